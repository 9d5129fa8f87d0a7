//! A member's settings, and being forgotten.

use reversi_bot::demo::{Actor, Message};

use crate::{coaching::lose_as_beginner, support::*};

fn felt(board: &Message) -> [u8; 3] {
    decode(&board.files[0].data)[(40, 145)].0
}

#[tokio::test]
async fn a_theme_colours_ones_own_boards_and_high_contrast_wins_on_a_shared_one() {
    let rig = Rig::open().await;
    let ((ada, bo), cy) = (rig.pair(), rig.stranger("Cy"));
    let classic = felt(&rig.run(&cy, "settings").await);
    let ocean = felt(&rig.prefer(&ada, "Board: Ocean").await);
    let contrast = felt(&rig.prefer(&bo, "Board: High contrast").await);
    assert!(classic != ocean && ocean != contrast && contrast != classic);
    assert_eq!(felt(&rig.run(&ada, "play").await), ocean);
    assert_eq!(felt(&rig.message(rig.table(&ada, &bo).await.board)), contrast);
    let (hers, his) = rig.meet(&ada, &cy, "").await;
    assert_eq!([hers, his].map(|board| felt(&rig.message(board))), [ocean, classic]);
}

#[tokio::test]
async fn a_hidden_name_reaches_no_other_server() {
    let rig = Rig::open().await;
    let (ada, cy) = (rig.member("Ada"), rig.stranger("Cy"));
    rig.prefer(&ada, "Other servers: hide my name").await;
    let (hers, his) = rig.meet(&ada, &cy, "").await;
    rig.message(hers).must_say(&mention(&ada));
    assert_eq!(
        rig.suggest(&cy, "board", "game", "").await[0].0,
        "Light v Anonymous, 2–2, their move"
    );
    // For another newcomer, since a first board also states the goal.
    let with_her_name = rig.meet(&rig.member("Anonymous"), &rig.stranger("Cy"), "").await.1;
    assert_eq!(rig.message(his).files[0].data, rig.message(with_her_name).files[0].data);
    rig.press(&ada, hers, "f5").await;
    rig.press(&cy, his, "d6").await;
    rig.press(&cy, his, "Resign").await.must_say("Anonymous");
    rig.resign(&ada, hers).await;
    rig.says(his, "resigned").await;
    let history = rig.run(&cy, "history").await;
    rig.press(&cy, history.id, &history.labels()[0]).await;
    rig.run(&cy, "history").await;
    rig.run(&cy, "leaderboard scope:Global").await.must_say("Anonymous");
    let export = rig.run(&rig.manager().at(cy.channel), "/reversi-admin export").await;
    assert!(String::from_utf8_lossy(&export.files[0].data).contains("[Black \"Anonymous\"]"));
    for message in
        rig.discord.world().messages.values().filter(|message| message.channel == cy.channel)
    {
        let all = format!("{} {:?}", message.text(), message.components);
        let all = all.replace("Adaptive", "");
        assert!(!all.contains("Ada") && !all.contains(&ada.user.id.to_string()), "{all}");
    }
    rig.beat(&ada, &rig.member("Bo")).await;
    rig.run(&ada, "leaderboard").await.must_say("`1` 🥇 Ada");
}

#[tokio::test]
async fn a_member_can_stay_off_the_global_leaderboards() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    rig.prefer(&ada, "Global leaderboards: leave me off").await;
    rig.beat(&ada, &bo).await;
    let global = rig.run(&bo, "leaderboard scope:Global").await;
    assert!(!global.says("Ada") && global.says("**#1** of 1"));
    rig.run(&bo, "leaderboard").await.must_say("Ada");
    rig.prefer(&ada, "Global leaderboards: list me").await;
    rig.run(&bo, "leaderboard scope:Global").await.must_say("`1` 🥇 Ada · **1662?**");
}

/// Every value in every table, so that a new table cannot be overlooked.
async fn dump(database: &Database) -> String {
    let mut dump = String::new();
    for table in database.texts("SELECT name FROM sqlite_master WHERE type = 'table'").await {
        for column in
            database.texts(&format!("SELECT name FROM pragma_table_info('{table}')")).await
        {
            dump += &format!(
                "{table}.{column}: {:?}\n",
                database.texts(&format!("SELECT quote({column}) FROM {table}")).await
            );
        }
    }
    dump
}

pub async fn assert_forgotten(rig: &Rig, member: &Actor) {
    let dump = dump(&rig.database).await;
    for trace in [
        member.user.id.to_string(),
        member.user.display_name.clone(),
        format!("'{}'", member.user.username),
    ] {
        assert_eq!(dump.lines().find(|line| line.contains(&trace)), None);
    }
}

#[tokio::test]
async fn forgetting_erases_lessons_steps_accuracy_and_own_puzzles() {
    let mut rig = Rig::closed(Database::sqlite()).await;
    rig.start().await;
    let ada = rig.member("Adalind");
    rig.press(&ada, rig.run(&ada, "learn").await.id, "f5").await;
    rig.resign(&ada, rig.press(&ada, rig.run(&ada, "play level:Adaptive").await.id, "f5").await.id)
        .await;
    lose_as_beginner(&rig, &ada, 1, 24).await;
    let review = rig.run(&ada, "review").await;
    for table in ["lesson_progress", "steps", "reviewed_games", "mistakes"] {
        assert!(rig.database.number(&format!("SELECT COUNT(*) FROM {table}")).await > 0, "{table}");
    }
    rig.press(&ada, rig.run(&ada, "forget").await.id, "Erase my data").await.must_say("Done");
    // Nor does turning the pages of an old review bring any of it back.
    rig.press(&ada, review.id, "Next mistake").await;
    assert_forgotten(&rig, &ada).await;
}

#[tokio::test]
async fn forgetting_resigns_erases_and_leaves_opponents_their_results() {
    let mut rig = Rig::closed(Database::sqlite()).await;
    rig.serve_page();
    rig.start().await;
    let (ada, bo, cy) = (rig.member("Adalind"), rig.member("Bo"), rig.stranger("Cy"));
    rig.prefer(&ada, "Global leaderboards: leave me off").await;
    rig.beat(&ada, &bo).await;
    rig.finish(&ada, rig.run(&ada, "play").await.id).await;
    let against_ai = rig.run(&ada, "play").await.id;
    rig.page(&ada, against_ai).await.ask(serde_json::json!({ "type": "play" })).await.unwrap();
    rig.link(&ada, against_ai).await;
    let mut running = rig.table(&bo, &ada).await;
    rig.play(&mut running, "f5d6").await;
    let (_, his) = rig.meet(&ada, &cy, "").await;
    let invitation = rig.run_with(&bo, "challenge", vec![("opponent", user(&ada))]).await.id;
    rig.run(&ada, "join code:OOOOOO").await;
    let puzzle = rig.run(&ada, "puzzle difficulty:Easy").await;
    rig.press(&ada, puzzle.id, &puzzle.labels()[0]).await;
    assert!(dump(&rig.database).await.contains("Adalind"));

    let asked = rig.run(&ada, "forget").await;
    assert_private(&asked, &ada, "cannot be undone");
    asked.must_say("Messages already posted stay");
    rig.press(&ada, asked.id, "Erase my data").await.must_say("Done");
    assert_forgotten(&rig, &ada).await;
    assert!(!rig.says(running.board, "**a former player** resigned").await.offers("Rematch"));
    rig.says(his, "a former player").await;
    for (id, words) in
        [(against_ai, "game has been erased"), (invitation, "invitation has been withdrawn")]
    {
        assert!(rig.says(id, words).await.labels().is_empty());
    }
    rig.run(&bo, "stats").await.must_say("1 won, 1 lost");
    rig.run(&bo, "history").await.must_say("v a former player");
    rig.run(&ada, "stats").await.must_say("No game has counted yet");
}

#[tokio::test]
async fn the_operator_can_forget_a_member_while_the_bot_runs() {
    let mut rig = Rig::closed(Database::sqlite()).await;
    let (ada, bo) = (rig.member("Adalind"), rig.member("Bo"));
    let forget =
        |rig: &Rig| rig.binary().args(["forget", &ada.user.id.to_string()]).output().unwrap();
    assert!(String::from_utf8_lossy(&forget(&rig).stderr).contains("there is no database"));
    rig.start().await;
    let mut table = rig.table(&ada, &bo).await;
    rig.play(&mut table, "f5d6").await;
    assert!(forget(&rig).stdout.starts_with(b"Erased user"));
    rig.says(table.board, "**a former player** resigned").await;
    assert_forgotten(&rig, &ada).await;
    assert!(String::from_utf8_lossy(&forget(&rig).stdout).contains("holds nothing"));
}

pub async fn forget(rig: &Rig, member: &Actor) {
    rig.press(member, rig.run(member, "forget").await.id, "Erase my data").await.must_say("Done");
}

#[tokio::test]
async fn being_forgotten_lifts_neither_an_unlisting_nor_the_daily_cap() {
    let rig = Rig::with_clock().await;
    let (ada, bo) = rig.pair();
    rig.run_with(&rig.manager(), "/reversi-admin unlist", vec![("player", user(&bo))]).await;
    for game in 1..=10 {
        rig.beat(&ada, &bo).await.must_say("· Rated");
        if game % 5 == 0 {
            forget(&rig, &bo).await;
        }
    }
    rig.beat(&ada, &bo).await.must_say("Friendly, after 10 rated games");
    rig.pass_time(86_400).await;
    rig.beat(&bo, &ada).await.must_say("· Rated");
    assert!(!rig.run(&ada, "leaderboard").await.says("Bo"));
    rig.run(&ada, "leaderboard scope:Global").await.must_say("Bo");
}

#[tokio::test]
async fn being_forgotten_takes_the_name_off_the_bots_threads() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let mut threads = Vec::new();
    for command in ["play where:Thread", "challenge where:Thread", "challenge where:Thread"] {
        threads.push(rig.run(&ada, command).await.id);
    }
    rig.count_reaches("boards WHERE slot = 2", 3).await;
    rig.press(&bo, rig.find(|message| message.channel == threads[2]).await.id, "Accept").await;
    rig.discord.world().channels.get_mut(&threads[0]).unwrap().archived = true;
    assert!(threads.iter().all(|id| rig.discord.world().channels[id].name.contains("Ada")));
    forget(&rig, &ada).await;
    for id in &threads {
        rig.when(*id, |starter| !starter.says(&mention(&ada))).await;
        assert!(!rig.discord.world().channels[id].name.contains("Ada"));
    }
}

#[tokio::test]
async fn hiding_ones_name_redraws_ones_boards() {
    let rig = Rig::open().await;
    let (ada, cy) = (rig.member("Ada"), rig.stranger("Cy"));
    let (hers, finished) = rig.meet(&ada, &cy, "").await;
    rig.resign(&ada, hers).await;
    let running = rig.meet(&ada, &cy, "").await.1;
    rig.message(running).must_say("Ada");
    rig.prefer(&ada, "Other servers: hide my name").await;
    for board in [finished, running] {
        assert!(!rig.says(board, "Anonymous").await.says("Ada"));
    }
}
