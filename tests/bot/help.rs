//! `/reversi help` leads to everything, a short page at a time.

use crate::support::{Reading, Rig, assert_private};

#[tokio::test]
async fn help_has_every_topic() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let help = rig.run(&ada, "help").await;
    assert_private(&help, &ada, "60 seconds a move");
    for (topic, words) in [
        ("The rules", "Dark moves first"),
        ("Common questions", "Is this Othello?"),
        ("The rules", "England in the 1880s"),
        ("The AI's levels", "three moves ahead"),
        ("Strategy tips", "corner"),
        ("Records and ratings", "provisional"),
        ("The board", "Open board"),
        ("Coaching", "a game from elsewhere"),
        ("Records and ratings", "**Share** gives"),
        ("The AI's levels", "name an opening"),
        ("Coaching", "Hint and Undo"),
    ] {
        rig.press(&ada, help.id, topic).await.must_say(words);
    }
}

#[tokio::test]
async fn help_sums_up_the_data_and_names_the_operator() {
    let rig = Rig::with(&[("REVERSI_CONTACT", "mo@example.org")]).await;
    let ada = rig.member("Ada");
    let data = rig.press(&ada, rig.run(&ada, "help").await.id, "Your data").await;
    assert!(data.says("/reversi forget") && data.says("mo@example.org"));
}

#[tokio::test]
async fn help_names_every_registered_command() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let help = rig.run(&ada, "help").await;
    let mut pages = String::new();
    for topic in help.labels() {
        pages += &rig.press(&ada, help.id, &topic).await.text();
    }
    let commands = rig.discord.world().application.commands[&None].clone();
    assert_eq!(commands.len(), 3);
    for command in commands {
        for subcommand in command["options"].as_array().unwrap() {
            let [parent, name] = [&command, subcommand].map(|it| it["name"].as_str().unwrap());
            assert!(
                name == "help" || pages.contains(&format!("`/{parent} {name}`")),
                "/{parent} {name}"
            );
        }
    }
}

#[tokio::test]
async fn the_first_page_is_short_and_starts_a_game() {
    let rig = Rig::open().await;
    let page = rig.run(&rig.member("Ada"), "help").await.text();
    assert!(page.contains("`/reversi play`") && page.len() < 850, "{page}");
}
