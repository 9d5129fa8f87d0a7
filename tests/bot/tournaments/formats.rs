//! Each format to its end, through the stand-in.

use reversi_bot::demo::{Actor, Message, permission};

use crate::{importing::import, support::*};

/// The rank, name and points of each row.
fn table(rows: &[Vec<String>]) -> Vec<String> {
    rows.iter().map(|row| format!("{} {} {}", row[0], row[2], row[3])).collect()
}

fn board_of(boards: &[Message], player: &Actor) -> Message {
    boards.iter().find(|board| board.says(&mention(player))).unwrap().clone()
}

async fn agree_a_draw(rig: &Rig, table: &Table) {
    rig.press(&table.dark, table.board, "Draw").await;
    rig.press(&table.light, table.board, "Accept").await.must_say("Drawn");
}

#[tokio::test]
async fn a_name_alone_makes_a_swiss_that_runs_itself_to_a_champion() {
    let rig = Rig::with_clock().await;
    let (olga, onlooker) = (rig.organiser(), rig.member("Zed"));
    let card = rig.create(&olga, "").await;
    assert_eq!(
        (card.private_to, card.labels()),
        (None, ["Join", "Leave", "Start"].map(String::from).into())
    );
    card.must_say("Swiss · 10 minutes each for the game · Rated");
    let cup = rig.fill(olga, card.id, 4).await;
    rig.says(cup.card, "4 players").await;
    rig.press(&cup.organiser, cup.card, "Start").await;

    for board in rig.boards(&cup, 2).await {
        let Table { dark, light, .. } = cup.table(&board);
        let thread = rig.discord.world().channels[&board.channel].clone();
        assert_eq!(thread.parent(), Some(rig.channel));
        let names = [&dark, &light].map(|actor| &actor.user.display_name);
        assert_eq!(thread.name, format!("{} v {} · Cup, round 1", names[0], names[1]));
        assert_eq!(
            board.pinged,
            [dark.user.id.min(light.user.id), dark.user.id.max(light.user.id)]
        );
        assert!(!board.offers("Hint") && board.moves().len() == 4);
        rig.count_reaches("boards WHERE message_id IS NULL", 0).await;
        assert_private(
            &rig.press(&dark, cup.card, "My game").await,
            &dark,
            &format!("/{}/{}", board.channel, board.id),
        );
    }
    rig.press(&onlooker, cup.card, "My game").await.must_say("You are not in this tournament");

    for round in 1..=3 {
        rig.says(cup.card, &format!("Round {round} of 3 · 2 games")).await;
        let boards = rig.boards(&cup, 2).await;
        let mut played = cup.table(&boards[0]);
        rig.play(&mut played, "f5d6").await;
        rig.play_round(&cup, 2).await;
        assert_eq!(rig.message(played.board).labels(), ["Standings", "Review", "Share"]);
        if round < 3 {
            rig.says(cup.card, &format!("Round {} of 3 starts at", round + 1)).await;
            rig.press(&played.dark, cup.card, "My game").await.must_say("The next round starts");
            rig.pass_time(30).await;
        }
    }
    let results = rig.results(&cup).await;
    results.must_say(&format!(
        "🥇 {} · 3 points\n🥈 {}",
        mention(&cup.players[0]),
        mention(&cup.players[1])
    ));
    assert!(decode(&results.files[0].data).width() > 500);
    assert_eq!(rig.says(cup.card, "Finished, after 3 rounds").await.labels(), ["Export"]);

    let (rows, pgn) = rig.export(&cup).await;
    assert_eq!(table(&rows), ["1 P1 3", "2 P2 2", "3 P3 1", "4 P4 0"]);
    // 192 discs, and 64 / 3 for each of the opponents' three points.
    assert_eq!(rows[0], ["1", &cup.players[0].user.id.to_string(), "P1", "3", "256", "192"]);
    let games: Vec<_> = pgn.split("[Event \"Cup\"]").skip(1).collect();
    assert_eq!(games.len(), 6);
    // A round's boards are posted in any order, so either game may be the one that was played.
    for round in games.chunks(2) {
        assert_eq!(round.iter().filter(|game| import(game) == Ok(line("f5d6"))).count(), 1);
    }
    let stats = rig.run(&cup.players[0], "stats").await;
    stats.must_say("Trophies\n🥇 Cup");
    stats.must_say("3 won, 0 lost");
    assert!(!rig.run(&cup.players[3], "stats").await.says("Trophies"));
    rig.run(&onlooker, "tournaments").await.must_say(&format!(
        "🥇 P1 · [Card](https://discord.com/channels/{}/{}/{})",
        rig.guild, rig.channel, cup.card
    ));
}

#[tokio::test]
async fn a_no_show_forfeits_unrated_is_withdrawn_and_may_rejoin_and_a_latecomer_enters() {
    let rig = Rig::with_clock().await;
    let mut cup = rig.hold("rounds:2 clock:game-600", 2).await;
    let mut first = cup.table(&rig.boards(&cup, 1).await[0]);
    rig.play(&mut first, "f5").await;
    rig.pass_time(110).await;
    rig.ping(&first.light, "seconds left").await;
    assert!(rig.message(first.board).offers("Resign"));
    rig.pass_time(15).await;
    rig.says(first.board, &format!("{} wins by forfeit", mention(&first.dark))).await;
    rig.says(cup.card, "withdrawn").await;
    assert_eq!(rig.database.number("SELECT COUNT(*) FROM records").await, 0);

    rig.press(&first.light, cup.card, "My game").await.must_say("You are withdrawn");
    rig.press(&first.light, cup.card, "Join").await.must_say("You are in");
    cup.players.push(rig.member("Late"));
    let notice = rig.find(|it| it.says("round 1 is over. Round 2 of 2 starts")).await;
    rig.press(&cup.players[2], notice.id, "Join").await.must_say("You are in");
    rig.pass_time(30).await;
    let second = rig.play_round(&cup, 1).await;
    second[0].must_say(&mention(&cup.players[2]));
    let (rows, pgn) = rig.export(&cup).await;
    assert_eq!(
        rows.iter().map(|row| row[3].parse::<u32>().unwrap()).sum::<u32>(),
        3,
        "two games and a bye"
    );
    assert!(pgn.contains("[Scored \"64-0 (forfeit)\"]"), "{pgn}");
}

#[tokio::test]
async fn a_round_robin_is_played_in_the_channel_where_threads_are_not_permitted() {
    let rig = Rig::open().await;
    for lacking in [permission::CREATE_PUBLIC_THREADS, permission::SEND_IN_THREADS] {
        rig.permit(rig.channel, Some(permission::USUAL & !lacking));
        let cup = rig.hold("format:round-robin pause:0 rated:false opening:Balanced", 3).await;
        for _ in 0..3 {
            let board = &rig.play_round(&cup, 1).await[0];
            assert_eq!((board.channel, board.pinged.len()), (rig.channel, 2));
            assert!(board.says("Friendly") && board.says("Starting after"), "{}", board.text());
        }
        assert_eq!(table(&rig.export(&cup).await.0), ["1 P1 2", "2 P2 1", "3 P3 0"]);
    }
}

#[tokio::test]
async fn a_league_opens_all_its_games_at_once_within_each_members_limit() {
    let rig = Rig::with_clock().await;
    let card = rig.create(&rig.organiser(), "format:round-robin clock:move-86400").await;
    card.must_say("League");
    let cup = rig.fill(rig.organiser(), card.id, 4).await;
    let busy = &cup.players[0];
    for _ in 0..19 {
        rig.run(busy, "play clock:move-259200 colour:Dark").await;
    }
    rig.press(&cup.organiser, cup.card, "Start").await;
    let boards = rig.boards(&cup, 4).await;
    assert!((boards[0].deadline() - rig.now().seconds() - 86_400).abs() < 30);
    rig.press(&cup.players[1], cup.card, "My game").await.must_say("Your games");
    rig.pass_time(3600).await;

    let mut open = board_of(&boards, busy);
    for left in [4, 4, 3] {
        rig.resign(&cup.by_seniority(&cup.table(&open))[1], open.id).await;
        let boards = rig.boards(&cup, left).await;
        open = if left == 4 { board_of(&boards, busy) } else { open };
    }
    rig.says(cup.card, "3 of 6 games decided").await;
    rig.play_round(&cup, 3).await;
    assert_eq!(table(&rig.export(&cup).await.0), ["1 P1 3", "2 P2 2", "3 P3 1", "4 P4 0"]);
}

#[tokio::test]
async fn a_knockout_is_seeded_by_rating_and_a_second_draw_goes_to_the_higher_seed() {
    let rig = Rig::open().await;
    let card = rig.create(&rig.organiser(), "format:knockout pause:0").await.id;
    let cup = rig.fill(rig.organiser(), card, 3).await;
    let [weakest, middle, strongest] = &cup.players[..] else { unreachable!() };
    rig.beat(strongest, weakest).await;
    rig.press(&cup.organiser, cup.card, "Start").await;

    let first = cup.table(&rig.boards(&cup, 1).await[0]);
    assert_eq!((&first.dark.user, &first.light.user), (&middle.user, &weakest.user));
    agree_a_draw(&rig, &first).await;
    let replay = cup.table(&rig.boards(&cup, 1).await[0]);
    assert_eq!((&replay.dark.user, &replay.light.user), (&weakest.user, &middle.user));
    agree_a_draw(&rig, &replay).await;
    rig.boards(&cup, 1).await[0].must_say(&mention(middle));
    rig.press(weakest, cup.card, "My game").await.must_say("knocked out");
    rig.play_round(&cup, 1).await;
    assert_eq!(table(&rig.export(&cup).await.0), ["1 P2 2", "2 P3 0", "3 P1 1"]);
}

#[tokio::test]
async fn an_arena_pairs_at_once_takes_anyone_at_any_time_and_lets_its_last_games_finish() {
    let rig = Rig::with_clock().await;
    let mut cup = rig.hold("minutes:1", 2).await;
    for _ in 0..3 {
        rig.play_round(&cup, 1).await;
    }
    rig.says(cup.card, "P1 · **8** · 🔥").await.must_say("Arena · 1 minute · 5+3");
    rig.boards(&cup, 1).await;
    rig.press(&cup.players[1], cup.card, "Leave").await.must_say("goes on, and counts");
    cup.players.push(rig.member("Late"));
    rig.press(&cup.players[2], cup.card, "Join").await;
    rig.press(&cup.players[2], cup.card, "My game")
        .await
        .must_say("as soon as an opponent is free");
    rig.play_round(&cup, 1).await;

    rig.boards(&cup, 1).await[0].must_say(&mention(&cup.players[2]));
    rig.pass_time(61).await;
    rig.says(cup.card, "No more pairings").await;
    rig.press(&rig.member("Later"), cup.card, "Join").await.must_say("too late to join");
    rig.play_round(&cup, 1).await;
    assert_eq!(table(&rig.export(&cup).await.0), ["1 P1 16", "2 P2 0", "2 Late 0"]);
}

#[tokio::test]
async fn the_standings_are_paged_privately_and_names_stay_text() {
    let rig = Rig::open().await;
    let command = vec![("name", text("**Big** @everyone [x](y)"))];
    let card = rig.run_with(&rig.organiser(), "/reversi-tournament create", command).await;
    card.must_say("\\*\\*Big\\*\\* @\u{200B}everyone \\[x\\]\\(y\\)");
    let cup = rig.fill(rig.organiser(), card.id, 11).await;
    let wild = rig.member("_<@1>_");
    rig.press(&wild, cup.card, "Join").await;
    assert!(!rig.says(cup.card, "12 players · Page 1 of 2").await.says("P11"));
    let second = rig.press(&wild, cup.card, "Next").await;
    assert_private(&second, &wild, "P11\n• \\_\\<@\u{200B}1\\>\\_");
    let first = rig.press(&wild, second.id, "Previous").await;
    assert!(first.id == second.id && first.says("P10\n…\n• \\_"), "{}", first.text());
}
