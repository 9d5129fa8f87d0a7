use image::RgbImage;
use reversi_bot::{
    domain::Theme,
    locale::Locale,
    render::{BoardPicture, Graph, MOST_CACHED_GLYPHS, cached_glyphs, drawable_part},
    rules::{Bitboard, Square},
};

use crate::support::*;

/// The pixels of a square, in grey: what is left for someone who sees no colours.
fn cell(image: &RgbImage, square: Square) -> image::GrayImage {
    let (x, y) = (32 + 80 * u32::from(square.column()), 136 + 80 * u32::from(square.row()));
    image::imageops::grayscale(&image::imageops::crop_imm(image, x, y, 80, 80).to_image())
}

#[test]
fn every_square_reads_in_grey_in_every_theme() {
    let mut game = random_game(3);
    game.truncate(30);
    let position = game.position();
    for &theme in <Theme as strum::VariantArray>::VARIANTS {
        let png = picture(&game, theme, "Ada").draw().png();
        let image = decode(&png);
        assert!(image.width() >= 640 && png.len() <= 30_000, "{} bytes", png.len());
        for square in Bitboard::FULL {
            let cell = cell(&image, square);
            let (felt, face, middle) = (cell[(5, 5)][0], cell[(40, 18)][0], cell[(40, 40)][0]);
            assert_eq!(face < 30, position.discs().dark.contains(square), "{theme:?} {square}");
            assert_eq!(face > 235, position.discs().light.contains(square), "{theme:?} {square}");
            let bare = face == felt && middle == felt;
            assert_eq!(
                bare,
                (position.empty() & !position.moves()).contains(square),
                "{theme:?} {square}"
            );
        }
    }
}

#[test]
fn last_moves_flips_and_each_legal_square_have_a_look_of_their_own() {
    let game = line("f5d6c3d3c4");
    let image = decode(&picture(&game, Theme::Classic, "Ada").draw().png());
    // Plain dark and light, the flipped disc, light's last move and the latest move.
    let marked =
        ["f5", "d6", "d4", "d3", "c4"].map(square).into_iter().chain(game.position().moves());
    let looks: Vec<_> = marked.map(|square| cell(&image, square).into_raw()).collect();
    assert_eq!(looks.iter().collect::<std::collections::HashSet<_>>().len(), looks.len());
    assert_eq!(cell(&image, square("f5")), cell(&image, square("c3")));
}

#[test]
fn a_name_loses_its_emoji_and_stray_glyphs_but_never_a_word() {
    let whole = [
        "Ada",
        "Zoë Ångström",
        "Мария",
        "Αθηνά",
        "髙﨑 悠介",
        "みんと★",
        "김민수",
        "张伟",
        "陳志豪",
        "^_^",
    ];
    for name in whole {
        assert_eq!(drawable_part(name).as_deref(), Some(name));
    }
    for (name, drawn) in [
        ("Sam 🎉", "Sam"),
        ("👨‍👩‍👧 高梨 🇯🇵", "高梨"),
        ("꧁Sam꧂", "Sam"),
        ("Sam 🅰️🅱️ ㊗️🈵❤️", "Sam"),
        ("Sam 1️⃣", "Sam 1"),
        ("Samuel ಠ_ಠ", "Samuel _"),
        ("𝓐𝓭𝓪", "Ada"),
        ("ｶﾞﾝﾀﾞﾑ", "ガンダム"),
        ("か\u{3099}く", "がく"),
        ("a\nb", "a b"),
    ] {
        assert_eq!(drawable_part(name).as_deref(), Some(drawn), "{name:?}");
    }
    let needing_shaping = ["محمد", "Samuel محمد", "Priyanka प्रिया", "สมชาย", "דני 2000"];
    let too_little = ["", "  ", "\u{200B}", "\u{3164}", "🎉!", "𠀋田"];
    for name in needing_shaping.into_iter().chain(too_little) {
        assert_eq!(drawable_part(name), None, "{name:?}");
    }
}

#[tokio::test]
async fn a_member_with_no_name_that_can_be_drawn_is_called_player() {
    let rig = Rig::open().await;
    let first_picture = async |name: &str| {
        let mut member = rig.member(name);
        member.user.username = name.to_owned();
        decode(&rig.run(&member, "play").await.files[0].data)
    };
    let undrawable = first_picture("محمد").await;
    assert!(undrawable == first_picture("Player").await);
    assert!(undrawable != first_picture("Ada").await);
}

#[tokio::test]
async fn a_board_shows_what_can_be_drawn_of_a_name_or_else_the_username() {
    let rig = Rig::open().await;
    let first_picture = async |name: &str| {
        let mut member = rig.member(name);
        member.user.username = "handle".to_owned();
        rig.run(&member, "play").await.files[0].data.clone()
    };
    let handle = first_picture("handle").await;
    assert!(first_picture("สมชาย").await == handle);
    assert!(first_picture("Sam 🎉").await == first_picture("Sam").await);
    let mut seen = vec![handle];
    for name in ["高梨", "高橋", "김민수", "김민지", "刘佳", "劉佳"] {
        let picture = first_picture(name).await;
        assert!(!seen.contains(&picture), "{name}");
        seen.push(picture);
    }
}

#[test]
fn the_glyph_cache_is_bounded_and_forgets_nothing_for_good() {
    let draw = |name: &str| picture(&line(""), Theme::Classic, name).draw();
    let first = draw("高梨").png();
    let syllables = ('가'..='힣').filter(|it| drawable_part(&it.to_string()).is_some());
    let syllables = Vec::from_iter(syllables);
    assert!(syllables.len() > MOST_CACHED_GLYPHS.get());
    for name in syllables.chunks(7) {
        draw(&String::from_iter(name));
    }
    assert_eq!(cached_glyphs(), MOST_CACHED_GLYPHS.get());
    assert!(draw("高梨").png() == first);
}

#[test]
fn a_long_name_stays_on_its_plate() {
    let draw = |name: &str| decode(&picture(&line(""), Theme::Classic, name).draw().png());
    for letter in ["W", "鬱"] {
        let (short, long) = (draw("A"), draw(&letter.repeat(64)));
        let changed: Vec<_> =
            short.enumerate_pixels().filter(|&(x, y, pixel)| long[(x, y)] != *pixel).collect();
        let on_plate = |x, y| y < 94 && ((116..340).contains(&x) || (444..668).contains(&x));
        assert!(!changed.is_empty() && changed.iter().all(|&(x, y, _)| on_plate(x, y)));
    }
}

#[test]
fn no_markers_overlap_on_a_graph_and_none_with_a_number_is_lost() {
    for lead in [-64.0, -30.0, 0.0, 7.9, 64.0] {
        for first in [1, 30, 54] {
            let numbers = [Some(2), None, Some(1), None, Some(3), None, None];
            let marks = (first..).zip(numbers).collect();
            let (theme, locale) = (Theme::default(), Locale::default());
            let graph = Graph { theme, locale, leads: vec![lead; 61], exact_from: None, marks };
            let markers = graph.markers();
            assert_eq!(markers.iter().filter(|marker| marker.number.is_some()).count(), 3);
            for (index, one) in markers.iter().enumerate() {
                for other in &markers[..index] {
                    assert!((one.x - other.x).hypot(one.y - other.y) > one.radius + other.radius);
                }
            }
        }
    }
}

#[test]
fn a_banner_adds_lines_under_the_board_and_stays_inside_its_margins() {
    let plain = picture(&line("f5d6"), Theme::default(), "Ada");
    let draw = |banner: String| decode(&BoardPicture { banner, ..plain.clone() }.draw().png());
    let [none, short, long] = [0, 1, 40].map(|words| draw("wide words ".repeat(words)));
    assert!(none.height() < short.height() && short.height() < long.height());
    let frame = long[(0, long.height() - 1)];
    for y in none.height()..long.height() {
        assert!([8, 31, 672, 700].iter().all(|&x| long[(x, y)] == frame));
    }
}

#[test]
fn a_line_of_more_than_two_moves_is_numbered_on_its_discs() {
    let game = line("f5d6c3d3");
    let draw = |moves: usize| {
        let mut shown = picture(&game, Theme::default(), "Ada");
        let line = shown.plies.split_off(4 - moves);
        shown.show_line(&line);
        decode(&shown.draw().png())
    };
    assert_eq!(draw(2), draw(0));
    let [three, four] = [draw(3), draw(4)];
    for (name, differs) in [("f5", true), ("d6", true), ("d3", true), ("e4", false)] {
        assert_eq!(cell(&three, square(name)) != cell(&four, square(name)), differs, "{name}");
    }
}
