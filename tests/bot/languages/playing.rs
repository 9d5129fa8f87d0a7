//! A member's whole first evening, in each language. The stand-in holds each message to Discord's limits.

use std::collections::BTreeSet;

use reversi_bot::{
    demo::{Actor, Message},
    locale::Locale,
};

use super::{board_in, is_in, reading, words};
use crate::support::*;

async fn finish(rig: &Rig, member: &Actor, mut board: Message) -> Message {
    while let Some(square) = board.moves().first() {
        board = rig.press(member, board.id, &square.to_string()).await;
    }
    board
}

#[tokio::test]
async fn a_game_is_played_reviewed_and_shared_in_each_language() {
    let (rig, mut endings) = (Rig::open().await, BTreeSet::new());
    for locale in Locale::all() {
        let tag = &locale.language().to_string();
        let member = reading(tag, rig.member("高梨"));
        let first = rig.run(&member, "play").await;
        assert!(is_in(&first, tag), "{tag}: {}", first.text());
        let board = finish(&rig, &member, first).await.id;
        endings.insert(board_in(&rig, board, tag).await.labels());

        let review = rig.press(&member, board, &words(tag, "button-review")).await.id;
        let summary = rig.says(review, &words(tag, "review-cost-key")).await;
        assert!(summary.files[0].name.ends_with(".png"));
        let step = rig.press(&member, review, &words(tag, "button-step-through")).await;
        assert!(step.offers(&words(tag, "button-summary")), "{tag}: {:?}", step.labels());
        let shared = rig.press(&member, board, &words(tag, "button-share")).await;
        assert!(shared.offers(&words(tag, "button-post")));
    }
    assert_eq!(endings.len(), Locale::all().count());
    assert!(!rig.log().contains("ERROR"), "{}", rig.log());
}

#[tokio::test]
async fn help_lessons_and_settings_open_in_each_language() {
    let rig = Rig::open().await;
    for locale in Locale::all() {
        let tag = &locale.language().to_string();
        let member = reading(tag, rig.member("Ada"));
        let help = rig.run(&member, "help").await;
        help.must_say(&words(tag, "help-playing-title"));
        for topic in help.labels() {
            rig.press(&member, help.id, &topic).await.must_say(&topic);
        }
        let lesson = rig.run(&member, "learn").await;
        lesson.must_say(&words(tag, "lesson-flipping-1"));
        rig.press(&member, lesson.id, "f5").await.must_say(&words(tag, "lesson-flipping-1-right"));
        rig.run(&member, "settings").await.must_say(&words(tag, "settings-intro"));
    }
    assert!(!rig.log().contains("ERROR"), "{}", rig.log());
}

#[tokio::test]
async fn commands_keep_their_names_and_have_every_description_and_choice_translated() {
    fn check(part: &serde_json::Value, translated: &mut usize) {
        let is_choice = part["description"].is_null();
        let field = if is_choice { "name_localizations" } else { "description_localizations" };
        for tag in ["ja", "es-ES", "es-419", "pt-BR", "fr", "de", "it"] {
            assert!(part[field][tag].is_string(), "{tag}: {part}");
            assert!(is_choice || part["name_localizations"][tag].is_null(), "{part}");
        }
        *translated += 1;
        let children =
            ["options", "choices"].map(|list| part[list].as_array().into_iter().flatten());
        children.into_iter().flatten().for_each(|child| check(child, translated));
    }
    let (rig, mut translated) = (Rig::open().await, 0);
    let commands: Vec<_> =
        rig.discord.world().application.slash_commands().map(|it| it.1.clone()).collect();
    commands.iter().for_each(|command| check(command, &mut translated));
    assert!(translated > 150, "{translated}");
    let mut subcommands = commands.iter().flat_map(|it| it["options"].as_array().unwrap());
    let play = subcommands.find(|it| it["name"] == "play").unwrap();
    assert_eq!(play["description_localizations"]["ja"], words("ja", "play-description"));
    assert_eq!(
        play["options"][0]["choices"][0]["name_localizations"]["de"],
        words("de", "level-easy")
    );
}

#[tokio::test]
async fn openings_have_their_japanese_names_and_balanced_is_understood_in_any_language() {
    let rig = Rig::open().await;
    let (kei, uta) = (reading("ja", rig.member("Kei")), reading("de", rig.member("Uta")));
    rig.run(&kei, "play opening:f5d6c3d3c4").await.must_say("虎定石");
    rig.run(&uta, "play opening:f5d6c3d3c4").await.must_say("Tiger");
    let balanced = words("ja", "opening-balanced");
    assert_eq!(rig.suggest(&kei, "play", "opening", "bal").await[0].0, balanced);
    rig.run_with(&uta, "play", vec![("opening", text(&balanced))]).await;
    assert!(rig.transcripts().await[2].len() >= 16);
}
