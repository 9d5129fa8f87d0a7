//! Each language's files, held to the English ones, to Discord's limits and to the pictures.

use std::collections::BTreeSet;

use fluent_bundle::FluentValue;
use reversi_bot::{
    domain::{Language, Theme},
    engine::Level,
    locale::{Catalogue, Locale, Localise},
    present::link_to_post,
    render::{BoardPicture, Graph, drawable_part},
};

use crate::{
    sources::{self, Source, assert_no_faults, in_memory},
    support::*,
    words::{Definitions, definitions, reached},
};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

fn files(locale: Locale) -> Vec<Source> {
    sources::read(&format!("assets/locales/{}", locale.language()), "ftl")
}

fn made_of<'a>(language: Language, files: impl IntoIterator<Item = &'a str>) -> Locale {
    Locale(Box::leak(Box::new(Catalogue::new(language, files).unwrap())))
}

/// The variables of a message, and the variants that the code chooses by name.
fn arguments<'a>(all: &'a Definitions, id: &'a str) -> BTreeSet<&'a str> {
    let parts = reached(all, id, |id| !id.starts_with('-')).into_iter().map(|id| &all[id]);
    let names = parts.flat_map(|it| {
        it.variables
            .iter()
            .chain(it.variants.iter().filter(|name| !PLURALS.contains(&name.as_str())))
    });
    names.map(String::as_str).collect()
}

fn differences(english: &[Source], translation: &[Source]) -> Vec<String> {
    let mut faults = Vec::new();
    let (english, translation) =
        (definitions(english, &mut faults), definitions(translation, &mut faults));
    for id in english.keys().filter(|&id| !translation.contains_key(id)) {
        faults.push(format!("{id} is missing"));
    }
    for (id, definition) in translation.iter().filter(|(id, _)| !id.starts_with('-')) {
        let (file, own) = (definition.file, arguments(&translation, id));
        let has_choice =
            reached(&translation, id, |_| true).iter().any(|&id| translation[id].has_choice);
        if !english.contains_key(id) {
            faults.push(format!("{file}: English has no {id}"));
        } else if own != arguments(&english, id) {
            faults.push(format!("{file}: {id} takes {own:?}, unlike the English"));
        } else if id.starts_with("page-") && has_choice {
            faults.push(format!("{file}: {id} has a selector, which the page cannot work out"));
        }
        for missing in definition.references.iter().filter(|&id| !translation.contains_key(id)) {
            faults.push(format!("{file}: {id} refers to {missing}, which is not defined"));
        }
    }
    faults
}

/// Every message as its reader sees it and as anyone else does, with two digits for most arguments.
fn texts(locale: Locale) -> Vec<(String, String)> {
    let files = files(locale);
    let all = definitions(&files, &mut Vec::new());
    let level = Level::ALL.iter().map(|it| it.localise(locale)).max_by_key(String::len).unwrap();
    let mut texts = Vec::new();
    for id in all.keys().filter(|id| !id.starts_with('-')) {
        for (who, teller) in [("reader", "player"), ("other", "onlooker")] {
            let value = |name: &str| match name {
                "who" => FluentValue::from(who),
                "teller" => teller.into(),
                "level" => level.as_str().into(),
                "time" => "10:00".into(),
                _ => 28.into(),
            };
            let values = arguments(&all, id).into_iter().map(|name| (name, value(name)));
            texts.push((id.clone(), locale.format(id, values)));
        }
    }
    texts.dedup();
    texts
}

#[test]
fn every_folder_is_a_language_with_the_english_messages_and_arguments() {
    let all = sources::read("assets/locales", "ftl");
    let folders =
        BTreeSet::from_iter(all.iter().map(|(path, _)| path.split('/').nth(2).unwrap().to_owned()));
    assert_eq!(folders, Locale::all().map(|it| it.language().to_string()).collect());
    for locale in Locale::all() {
        assert_no_faults(&differences(&files(Locale::default()), &files(locale)));
    }
}

#[test]
fn each_kind_of_difference_is_found() {
    let english = in_memory(&[(
        "en",
        "page-a = { $n } discs\nb = { $who ->\n[reader] You\n*[other] They\n}",
    )]);
    let (a, b) = ("page-a = { $n }石", "b = { $who ->\n[reader] 君\n*[other] 彼\n}");
    let faults_with = |a, b| differences(&english, &in_memory(&[("a", a), ("b", b)]));
    assert_no_faults(&faults_with(a, b));
    for (a, b, words) in [
        ("", b, "page-a is missing"),
        ("page-a = 石", b, "page-a takes {}"),
        ("page-a = { $n }{ $m }", b, "page-a takes"),
        ("page-a = { $n }\nc = C", b, "English has no c"),
        ("page-a = { $n }{ c }", b, "refers to c"),
        ("page-a = { $n }\nc = {", b, "syntax error"),
        ("page-a = { $n ->\n*[other] 石\n}", b, "has a selector"),
        (a, "b = { $who ->\n[lector] Tú\n*[other] Él\n}", "b takes"),
    ] {
        let faults = faults_with(a, b);
        assert!(matches!(&faults[..], [fault] if fault.contains(words)), "{words}: {faults:?}");
    }
}

#[test]
fn a_tag_gets_the_nearest_language_or_else_english() {
    for (tag, folder) in [
        ("ja", "ja"),
        ("es-ES", "es"),
        ("es-419", "es"),
        ("pt-BR", "pt-BR"),
        ("pt", "pt-BR"),
        ("pt-PT", "pt-BR"),
        ("de-CH", "de"),
        ("en-GB", "en"),
        ("en-US,de;q=0.8", "en"),
        ("tlh, fr-CA;q=0.9, en;q=0.8", "fr"),
        ("tlh", "en"),
        ("*", "en"),
        ("", "en"),
        ("../日本語", "en"),
    ] {
        assert_eq!(Locale::accepted(tag).language().as_str(), folder, "{tag}");
    }
}

#[test]
fn a_missing_or_broken_message_is_in_english() {
    let file = "button-resign = Geef op\nbutton-review = { $typo }\npage-draw = [{ button-draw }]\nbutton-hint = {";
    let dutch = made_of("nl".parse().unwrap(), [file]);
    let labels = ["button-resign", "button-hint", "button-undo", "button-review"]
        .map(|id| dutch.format(id, []));
    assert_eq!(labels, ["Geef op", "Hint", "Undo", "Review"]);
    let page = dutch.page_words();
    assert_eq!(
        ["page-resign", "page-draw", "page-close"].map(|id| &page[id]),
        ["Geef op", "[Draw]", "Close"]
    );
}

/// Those on commands are held by the stand-in, which refuses what Discord would.
#[test]
fn no_message_is_too_long_for_discord_or_loses_a_command() {
    let commands = |texts: &[(String, String)]| {
        let quoted =
            texts.iter().flat_map(|(id, text)| text.split('`').map(move |part| (id, part)));
        let named = quoted.filter(|(_, part)| part.starts_with("/reversi"));
        BTreeSet::from_iter(named.map(|(id, part)| format!("{id}: {part}")))
    };
    let english = commands(&texts(Locale::default()));
    for locale in Locale::all() {
        let texts = texts(locale);
        assert_eq!(
            Vec::from_iter(commands(&texts).symmetric_difference(&english)),
            [""; 0],
            "{locale:?}"
        );
        for (id, text) in texts {
            // Each leaves room for the longest arguments, or for what shares its message.
            let most = match id.split('-').next().unwrap() {
                "button" => 50,
                "menu" | "setting" | "thread" => 100,
                "help" => 3000,
                "announce" | "alt" => 200,
                _ => 800,
            };
            assert!(text.chars().count() <= most, "{id} in {locale:?}: {text}");
        }
    }
}

#[test]
fn a_post_fits_a_button_with_any_game_and_keeps_the_moves_of_a_usual_one() {
    let game = random_game(3);
    let first = game.plies()[0];
    let rest = String::from_iter(game.plies()[1..].iter().map(|ply| ply.square.to_string()));
    let set_up = line(&format!("{} {rest}", first.after));
    assert!(game.plies().len() == 60 && set_up.start() != game.start());
    for (id, text) in Locale::all().flat_map(texts) {
        if id.starts_with("post-") && !id.starts_with("post-here") {
            let [usual, longest] = [&game, &set_up].map(|line| link_to_post(&text, line));
            assert!(usual.len() <= 512 && usual.ends_with(&rest), "{text}");
            assert!(longest.len() <= 512, "{text}");
        }
    }
}

#[test]
fn the_fonts_have_every_letter_of_every_language() {
    for locale in Locale::all() {
        let letters = BTreeSet::from_iter(texts(locale).iter().flat_map(|(_, text)| text.chars()));
        // Emoji, and symbols like them, stay in Discord's text.
        let is_symbol = |c: char| matches!(c, '\u{2190}'..='\u{2BFF}' | '\u{FE0F}' | '\u{1F000}'..);
        for c in letters.into_iter().filter(|&c| !c.is_whitespace() && !is_symbol(c)) {
            assert_eq!(drawable_part(&format!("a{c}")), Some(format!("a{c}")), "{locale:?}");
        }
    }
}

#[test]
fn no_caption_name_or_banner_is_cut_short_and_a_board_stays_small() {
    let mut game = random_game(3);
    game.truncate(40);
    let plain = picture(&game, Theme::Classic, "高梨 悠介");
    for (locale, (id, text)) in
        Locale::all().flat_map(|it| texts(it).into_iter().map(move |text| (it, text)))
    {
        let place: fn(&mut BoardPicture) -> &mut String = match id.as_str() {
            id if id.contains("caption") && !id.starts_with("page-") => {
                |it| &mut it.plates.dark.caption
            }
            id if id.starts_with("name-") || id == "study-opponent" => {
                |it| &mut it.plates.dark.name
            }
            "help-rules-picture" | "advice-goal" | "lesson-parity-1" => |it| &mut it.banner,
            _ => continue,
        };
        let mut shown = plain.clone();
        *place(&mut shown) = text.clone();
        let whole = shown.draw().png();
        change_end(place(&mut shown));
        assert!(shown.draw().png() != whole, "{id} is cut short in {locale:?}: {text}");
        assert!(whole.len() <= 30_000, "{id} in {locale:?}: {} bytes", whole.len());
    }
}

#[test]
fn a_graphs_words_are_whole_and_clear_of_each_other() {
    let draw = |locale, exact_from| {
        let (theme, leads) = (Theme::Classic, vec![0.0; 61]);
        decode(&Graph { theme, locale, leads, exact_from, marks: Vec::new() }.draw().png())
    };
    for locale in Locale::all() {
        let (whole, review) = (draw(locale, Some(40)), files(locale));
        let review = &review.iter().find(|(path, _)| path.ends_with("/review.ftl")).unwrap().1;
        for id in ["graph-discs", "graph-move"] {
            let mut changed = format!("{id} = {}", locale.format(id, []));
            change_end(&mut changed);
            let changed = made_of(locale.language(), [review.as_str(), &changed]);
            assert!(draw(changed, Some(40)) != whole, "{id} is cut short in {locale:?}");
        }
        // A gap wider than a space stands before the legend's last part.
        let is_blank = |x| (14..54).all(|y| whole[(x, y)] == whole[(0, 0)]);
        let runs = Vec::from_iter((400..672).map(is_blank));
        let mut gaps = runs.chunk_by(|one, other| one == other).filter(|run| run[0]);
        assert!(gaps.any(|gap| gap.len() >= 20), "the legend is crowded in {locale:?}");
    }
}
