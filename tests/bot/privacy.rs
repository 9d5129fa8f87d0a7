//! A member's settings, and being forgotten.

use reversi_bot::demo::{Actor, Message};

use crate::support::*;

fn felt(board: &Message) -> [u8; 3] {
    decode(&board.files[0].data)[(40, 145)].0
}

#[tokio::test]
async fn a_theme_colours_ones_own_boards_and_high_contrast_wins_on_a_shared_one() {
    let club = Club::open().await;
    let ((ada, bo), cy) = (club.pair(), club.stranger("Cy"));
    let classic = felt(&club.run(&cy, "settings").await);
    let ocean = felt(&club.prefer(&ada, "Board: Ocean").await);
    let contrast = felt(&club.prefer(&bo, "Board: High contrast").await);
    assert!(classic != ocean && ocean != contrast && contrast != classic);
    assert_eq!(felt(&club.run(&ada, "play").await), ocean);
    assert_eq!(felt(&club.message(club.table(&ada, &bo).await.board)), contrast);
    let (hers, his) = club.meet(&ada, &cy, "").await;
    assert_eq!([hers, his].map(|board| felt(&club.message(board))), [ocean, classic]);
}

#[tokio::test]
async fn a_hidden_name_reaches_no_other_server() {
    let club = Club::open().await;
    let (ada, cy) = (club.member("Ada"), club.stranger("Cy"));
    club.prefer(&ada, "Other servers: hide my name").await;
    let (hers, his) = club.meet(&ada, &cy, "").await;
    club.message(hers).must_say(&mention(&ada));
    assert_eq!(
        club.suggest(&cy, "board", "game", "").await[0].0,
        "Light v Anonymous, 2–2, their move"
    );
    let with_her_name = club.meet(&club.member("Anonymous"), &cy, "").await.1;
    assert_eq!(club.message(his).files[0].data, club.message(with_her_name).files[0].data);
    club.press(&ada, hers, "f5").await;
    club.press(&cy, his, "d6").await;
    club.press(&cy, his, "Resign").await.must_say("Anonymous");
    club.resign(&ada, hers).await;
    club.says(his, "resigned").await;
    let history = club.run(&cy, "history").await;
    club.press(&cy, history.id, &history.labels()[0]).await;
    club.run(&cy, "history").await;
    club.run(&cy, "leaderboard scope:Global").await.must_say("Anonymous");
    let export = club.run(&club.manager().at(cy.channel), "/reversi-admin export").await;
    assert!(String::from_utf8_lossy(&export.files[0].data).contains("[Black \"Anonymous\"]"));
    for message in
        club.discord.world().messages.values().filter(|message| message.channel == cy.channel)
    {
        let all = format!("{} {:?}", message.text(), message.components);
        assert!(!all.contains("Ada") && !all.contains(&ada.user.id.to_string()), "{all}");
    }
    club.beat(&ada, &club.member("Bo")).await;
    club.run(&ada, "leaderboard").await.must_say("`1` 🥇 Ada");
}

#[tokio::test]
async fn a_member_can_stay_off_the_global_leaderboards() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    club.prefer(&ada, "Global leaderboards: leave me off").await;
    club.beat(&ada, &bo).await;
    let global = club.run(&bo, "leaderboard scope:Global").await;
    assert!(!global.says("Ada") && global.says("**#1** of 1"));
    club.run(&bo, "leaderboard").await.must_say("Ada");
    club.prefer(&ada, "Global leaderboards: list me").await;
    club.run(&bo, "leaderboard scope:Global").await.must_say("`1` 🥇 Ada · **1662?**");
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

async fn assert_forgotten(club: &Club, member: &Actor) {
    let dump = dump(&club.database).await;
    for trace in [
        member.user.id.to_string(),
        member.user.display_name.clone(),
        format!("'{}'", member.user.username),
    ] {
        assert_eq!(dump.lines().find(|line| line.contains(&trace)), None);
    }
}

#[tokio::test]
async fn forgetting_resigns_erases_and_leaves_opponents_their_results() {
    let mut club = Club::closed(Database::sqlite()).await;
    club.start().await;
    let (ada, bo, cy) = (club.member("Adalind"), club.member("Bo"), club.stranger("Cy"));
    club.prefer(&ada, "Global leaderboards: leave me off").await;
    club.beat(&ada, &bo).await;
    club.finish(&ada, club.run(&ada, "play").await.id).await;
    let against_ai = club.run(&ada, "play").await.id;
    let mut running = club.table(&bo, &ada).await;
    club.play(&mut running, "f5d6").await;
    let (_, his) = club.meet(&ada, &cy, "").await;
    let invitation = club.run_with(&bo, "challenge", vec![("opponent", user(&ada))]).await.id;
    club.run(&ada, "join code:OOOOOO").await;
    let puzzle = club.run(&ada, "puzzle difficulty:Easy").await;
    club.press(&ada, puzzle.id, &puzzle.labels()[0]).await;
    assert!(dump(&club.database).await.contains("Adalind"));

    let asked = club.run(&ada, "forget").await;
    assert_private(&asked, &ada, "cannot be undone");
    asked.must_say("Messages already posted stay");
    club.press(&ada, asked.id, "Erase my data").await.must_say("Done");
    assert_forgotten(&club, &ada).await;
    assert!(!club.says(running.board, "**a former player** resigned").await.offers("Rematch"));
    club.says(his, "a former player").await;
    for (id, words) in
        [(against_ai, "game has been erased"), (invitation, "invitation has been withdrawn")]
    {
        assert!(club.says(id, words).await.labels().is_empty());
    }
    club.run(&bo, "stats").await.must_say("1 won, 1 lost");
    club.run(&bo, "history").await.must_say("v a former player");
    club.run(&ada, "stats").await.must_say("No game has counted yet");
}

#[tokio::test]
async fn the_operator_can_forget_a_member_while_the_bot_runs() {
    let mut club = Club::closed(Database::sqlite()).await;
    let (ada, bo) = (club.member("Adalind"), club.member("Bo"));
    let forget =
        |club: &Club| club.binary().args(["forget", &ada.user.id.to_string()]).output().unwrap();
    assert!(String::from_utf8_lossy(&forget(&club).stderr).contains("there is no database"));
    club.start().await;
    let mut table = club.table(&ada, &bo).await;
    club.play(&mut table, "f5d6").await;
    assert!(forget(&club).stdout.starts_with(b"Erased user"));
    club.says(table.board, "**a former player** resigned").await;
    assert_forgotten(&club, &ada).await;
    assert!(String::from_utf8_lossy(&forget(&club).stdout).contains("holds nothing"));
}

#[tokio::test]
async fn help_sums_up_the_data_and_names_the_operator() {
    let club = Club::with(&[("REVERSI_CONTACT", "mo@example.org")]).await;
    let ada = club.member("Ada");
    let data = club.press(&ada, club.run(&ada, "help").await.id, "Your data").await;
    assert!(data.says("/reversi forget") && data.says("mo@example.org"));
}

async fn forget(club: &Club, member: &Actor) {
    club.press(member, club.run(member, "forget").await.id, "Erase my data").await.must_say("Done");
}

#[tokio::test]
async fn being_forgotten_lifts_neither_an_unlisting_nor_the_daily_cap() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    club.run_with(&club.manager(), "/reversi-admin unlist", vec![("player", user(&bo))]).await;
    for game in 1..=10 {
        club.beat(&ada, &bo).await.must_say("· Rated");
        if game % 5 == 0 {
            forget(&club, &bo).await;
        }
    }
    club.beat(&ada, &bo).await.must_say("Friendly, after 10 rated games");
    club.database.execute("UPDATE forgotten_games SET started_at = started_at - 86400000").await;
    club.beat(&bo, &ada).await.must_say("· Rated");
    assert!(!club.run(&ada, "leaderboard").await.says("Bo"));
    club.run(&ada, "leaderboard scope:Global").await.must_say("Bo");
}

#[tokio::test]
async fn being_forgotten_takes_the_name_off_the_bots_threads() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let mut threads = Vec::new();
    for command in ["play where:Thread", "challenge where:Thread", "challenge where:Thread"] {
        threads.push(club.run(&ada, command).await.id);
    }
    club.count_reaches("boards WHERE slot = 2", 3).await;
    club.press(&bo, club.find(|message| message.channel == threads[2]).await.id, "Accept").await;
    club.discord.world().channels.get_mut(&threads[0]).unwrap().archived = true;
    assert!(threads.iter().all(|id| club.discord.world().channels[id].name.contains("Ada")));
    forget(&club, &ada).await;
    for id in &threads {
        club.when(*id, |starter| !starter.says(&mention(&ada))).await;
        assert!(!club.discord.world().channels[id].name.contains("Ada"));
    }
}

#[tokio::test]
async fn hiding_ones_name_redraws_ones_boards() {
    let club = Club::open().await;
    let (ada, cy) = (club.member("Ada"), club.stranger("Cy"));
    let (hers, finished) = club.meet(&ada, &cy, "").await;
    club.resign(&ada, hers).await;
    let running = club.meet(&ada, &cy, "").await.1;
    club.message(running).must_say("Ada");
    club.prefer(&ada, "Other servers: hide my name").await;
    for board in [finished, running] {
        assert!(!club.says(board, "Anonymous").await.says("Ada"));
    }
}
