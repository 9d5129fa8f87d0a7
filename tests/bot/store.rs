//! The store alone. With `REVERSI_TEST_POSTGRES` set, on PostgreSQL.

use futures_util::future::join_all;
use reversi_bot::{
    domain::*,
    engine::Level,
    store::{chat::*, *},
};

use crate::{
    game::{after, new_game},
    support::{model::player, *},
};

async fn store_with(games: &[Game]) -> (Database, Store) {
    let database = Database::new().await;
    let store = database.store().await;
    let mut tx = store.begin().await.unwrap();
    for game in games {
        tx.add_game(game).await.unwrap();
    }
    tx.commit().await.unwrap();
    (database, store)
}

async fn load(store: &Store, id: i64) -> Game {
    store.read().await.unwrap().game(GameId(id)).await.unwrap().unwrap()
}

#[tokio::test]
async fn a_game_reads_back_whole() {
    let mut against_ai = Game { id: GameId(i64::MAX), ..after("f5") };
    against_ai.seats.light = Seat::Ai(Level::Hard);
    against_ai.seats.dark = Seat::Member(Player {
        guild: None,
        name: "Bobby'); DROP TABLE games;-- 🎉".into(),
        ..player(1)
    });
    let games = [after(WIPE_OUT), against_ai];
    let (_database, store) = store_with(&games).await;
    for game in games {
        assert_eq!(load(&store, game.id.0).await, game);
    }
}

#[tokio::test]
async fn of_many_changes_to_one_version_one_is_saved() {
    let (_database, store) = store_with(&[after("")]).await;
    let save = async |_| {
        let mut tx = store.begin().await.unwrap();
        let saved = tx.save_game(&mut after("f5"), Change::Moved, Timestamp(0)).await.unwrap();
        tx.commit().await.unwrap();
        saved
    };
    assert_eq!(join_all((0..8).map(save)).await.iter().filter(|&&saved| saved).count(), 1);
    assert_eq!(load(&store, 1).await.version.0, Version::STARTED.0 + 1);
}

#[tokio::test]
async fn a_transaction_that_is_dropped_leaves_nothing() {
    let (_database, store) = store_with(&[after("")]).await;
    assert!(
        store
            .begin()
            .await
            .unwrap()
            .save_game(&mut after("f5"), Change::Moved, Timestamp(0))
            .await
            .unwrap()
    );
    assert_eq!(load(&store, 1).await, after(""));
}

#[tokio::test]
async fn an_outage_is_given_back_to_its_own_shard_with_time_to_notice() {
    let game = |id, seconds, deadline| {
        let mut game = Game { id: GameId(id), ..new_game(TimeControl::PerMove(seconds)) };
        game.clock.deadline = Timestamp(deadline);
        game
    };
    let mut elsewhere = game(5, 60, 1000);
    elsewhere.seats.dark = Seat::Member(Player { guild: None, ..player(1) });
    let games = [
        game(1, 86_400, 500_000),
        game(2, 86_400, 1000),
        game(3, 15, 1000),
        game(4, 15, 16_000),
        elsewhere,
    ];
    let (_database, store) = store_with(&games).await;
    let (mut tx, shard) = (store.begin().await.unwrap(), Shard { number: 1, total: 2 });
    tx.beat(shard, Timestamp(0)).await.unwrap();
    tx.credit_outage(shard, None, Timestamp(100_000)).await.unwrap();
    tx.commit().await.unwrap();
    for (id, deadline) in (1..).zip([600_000, 160_000, 115_000, 116_000, 1000]) {
        assert_eq!(load(&store, id).await.clock.deadline, Timestamp(deadline), "game {id}");
    }
}

#[tokio::test]
async fn an_outage_is_given_back_only_for_the_part_of_a_turn_that_it_covered() {
    let game = |id, since| {
        let clock = Clock::start(TimeControl::PerGame(300), Timestamp(since));
        Game { id: GameId(id), clock, ..new_game(clock.control) }
    };
    let (_database, store) = store_with(&[game(1, 0), game(2, 95_000)]).await;
    let (mut tx, shard) = (store.begin().await.unwrap(), Shard { number: 0, total: 1 });
    tx.beat(shard, Timestamp(20_000)).await.unwrap();
    for _ in 0..2 {
        tx.credit_outage(shard, Some(Timestamp(10_000)), Timestamp(100_000)).await.unwrap();
    }
    tx.commit().await.unwrap();
    for (id, since, deadline) in [(1, 0, 390_000), (2, 95_000, 400_000)] {
        let mut expected = game(id, since).clock;
        expected.give_back(Timestamp(10_000), Timestamp(100_000));
        assert_eq!(
            (load(&store, id).await.clock, expected.deadline),
            (expected, Timestamp(deadline))
        );
    }
}

#[tokio::test]
async fn the_newer_of_two_messages_stays_the_board() {
    let (_database, store) = store_with(&[]).await;
    let (key, now) = (BoardKey::main(GameId(1)), Timestamp(0));
    let at = |id: Option<i64>| Address {
        channel: Channel { guild: None, id: ChannelId(7), parent: Some(ChannelId(6)) },
        message: id.map(MessageId),
        reach: Reach::Channel,
        visibility: Visibility::Public,
        token: Some(Token { secret: "t".into(), role: TokenRole::Original, expires_at: now }),
    };
    let board = BoardMessage {
        languages: Default::default(),
        key,
        owner: None,
        thread: None,
        address: at(None),
        shown: Version(0),
        wanted: Version(5),
        turn: Some(TurnId(2)),
        is_awaited: true,
        due_at: Some(now),
        failures: 0,
    };
    let mut tx = store.begin().await.unwrap();
    tx.add_board(&board, now).await.unwrap();
    tx.commit().await.unwrap();
    ChatStore::new(store.clone())
        .record_delivery(key, &at(Some(20)), Some(Version(4)), now)
        .await
        .unwrap();
    ChatStore::new(store.clone())
        .record_delivery(key, &at(Some(10)), Some(Version(5)), now)
        .await
        .unwrap();
    let mut tx = store.begin().await.unwrap();
    tx.board_failed(&BoardMessage { address: at(Some(10)), ..board.clone() }, None).await.unwrap();
    let expected = BoardMessage { address: at(Some(20)), shown: Version(4), ..board };
    assert_eq!(tx.boards(key.game).await.unwrap(), [expected]);
    assert_eq!(tx.lagging_boards(Shard { number: 0, total: 1 }, now).await.unwrap(), [key]);
}

#[tokio::test]
async fn leaderboards_put_settled_ratings_first_and_fewest_losses_among_equal_wins() {
    let (_database, store) = store_with(&[]).await;
    let mut tx = store.begin().await.unwrap();
    let [ratings, easy] = [Opponent::Members, Opponent::Ai(Level::Easy)]
        .map(|opponent| Ladder { scope: Scope::Global, opponent });
    for (id, rating, deviation, won, lost) in [
        (1, 1900.0, 200.0, 5, 9),
        (2, 1400.0, 60.0, 5, 1),
        (3, 1600.0, 60.0, 4, 0),
        (4, 1400.0, 60.0, 6, 50),
    ] {
        let mut record =
            Record { tally: Tally { won, lost, drawn: 0 }, rated_games: 1, ..Record::default() };
        (record.rating.glicko.rating, record.rating.glicko.deviation) = (rating, deviation);
        tx.lock_members(vec![MemberId(id)]).await.unwrap();
        for ladder in [ratings, easy] {
            tx.set_record(ladder, &player(id), &record).await.unwrap();
        }
    }
    tx.commit().await.unwrap();
    let mut tx = store.read().await.unwrap();
    for (ladder, order, ranks) in
        [(ratings, [3, 2, 4, 1], [1, 2, 2, 4]), (easy, [4, 2, 1, 3], [1, 2, 3, 4])]
    {
        for skip in 0..=4 {
            let page = tx.standings(ladder, skip, 10).await.unwrap();
            let page: Vec<_> =
                page.iter().map(|standing| (standing.rank, standing.member.0)).collect();
            assert_eq!(page, ranks.into_iter().zip(order).skip(skip as usize).collect::<Vec<_>>());
        }
        for (rank, id) in ranks.into_iter().zip(order) {
            let placing = tx.placing(ladder, MemberId(id)).await.unwrap();
            assert_eq!((placing.own.unwrap().0, placing.size), (rank, 4));
        }
        assert_eq!(tx.placing(ladder, MemberId(5)).await.unwrap(), Placing { size: 4, own: None });
    }
}

const EACH_OF_1200: &str =
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200)";

#[tokio::test]
async fn old_boards_are_purged_but_for_those_that_are_live_or_owe_their_result() {
    let (database, store) = store_with(&[after("f5")]).await;
    // Board `i` changed at the time `i`, and every hundredth lags.
    let boards = format!(
        "{EACH_OF_1200} INSERT INTO boards (game_id, slot, shard_key, channel_id, reach, shown_version,
             wanted_version, failures, changed_at) SELECT i, 0, 0, 7, 'channel', i % 100, 1, 0, i FROM n"
    );
    database.execute(&boards).await;
    ChatStore::new(store.clone()).purge_boards(Timestamp(1199), Timestamp(1000)).await.unwrap();
    let left =
        database.texts("SELECT CAST(game_id AS TEXT) FROM boards ORDER BY boards.game_id").await;
    assert_eq!(left, ["1", "1000", "1100", "1199", "1200"]);
}

#[tokio::test]
async fn a_servers_games_come_once_each_whichever_side_played_from_it() {
    let (database, store) = store_with(&[]).await;
    let games = format!(
        "{EACH_OF_1200} INSERT INTO games (id, version, dark_guild_id, light_guild_id, stakes, moves, preset,
             serial, control, deadline, reserve, shard_key, started_at, ended_at, ending, verdict)
         SELECT i, 1, 5 + i % 2, 5 + i % 3, 'rated', '', 0, 0, 'move-60', 0, 0, 0, 0, 1, 'played-out', 'dark' FROM n"
    );
    database.execute(&games).await;
    let (mut db, mut ids) = (store.read().await.unwrap(), Vec::new());
    while let batch @ [_, ..] =
        &db.server_games(GuildId(5), ids.last().copied().map(GameId)).await.unwrap()[..]
    {
        ids.extend(batch.iter().map(|game| game.id.0));
    }
    assert_eq!(ids, (1..=1200).filter(|id| id % 2 == 0 || id % 3 == 0).collect::<Vec<_>>());
}

#[tokio::test]
async fn of_many_saves_that_share_a_transaction_each_gets_its_own_answer() {
    let other = |moves| Game { id: GameId(2), ..after(moves) };
    let (_database, store) = store_with(&[after(""), other("")]).await;
    let mut games = [after("f5"), after("d3"), other("c4"), other("e6")];
    let saves = games
        .iter_mut()
        .map(async |game| store.save_game(game, Change::Moved, Timestamp(0)).await.unwrap());
    let saved = join_all(saves).await;
    assert!(saved[0] != saved[1] && saved[2] != saved[3], "{saved:?}");
    for (game, saved) in games.iter().zip(saved) {
        assert_eq!(load(&store, game.id.0).await == *game, saved);
    }
}

#[tokio::test]
async fn a_checkpoint_moves_a_run_of_writes_into_the_database_file() {
    let database = Database::sqlite();
    let (store, mut game) = (database.store().await, after(""));
    let mut tx = store.begin().await.unwrap();
    tx.add_game(&game).await.unwrap();
    tx.commit().await.unwrap();
    for _ in 0..200 {
        assert!(store.save_game(&mut game, Change::Moved, Timestamp(0)).await.unwrap());
    }
    store.checkpoint_if_due().await.unwrap();
    let without_log = Database::sqlite();
    let [from, to] = [&database, &without_log].map(|it| it.folder.path().join("reversi.db"));
    std::fs::copy(from, to).unwrap();
    assert_eq!(without_log.number("SELECT version FROM games").await, game.version.0);
}

#[tokio::test]
async fn every_migration_file_is_applied() {
    let (database, _) = store_with(&[]).await;
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations")).unwrap();
    let mut files: Vec<_> =
        folder.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    files.sort();
    let names = database.texts("SELECT description FROM _sqlx_migrations ORDER BY version").await;
    let applied: Vec<_> = (1..).zip(names).map(|(n, name)| format!("{n:04}_{name}.sql")).collect();
    assert_eq!(files, applied);
}

#[tokio::test]
async fn a_gate_closes_only_while_nothing_is_stored_and_then_lets_nothing_through() {
    let (_database, store) = store_with(&[after("")]).await;
    let save = async |gate: &CommitGate, moves| {
        gate.clone()
            .scope(store.save_game(&mut after(moves), Change::Moved, Timestamp(0)))
            .await
            .ok()
    };
    let [closed, first, outdated] = [(); 3].map(|()| CommitGate::default());
    assert!(closed.close());
    assert_eq!(save(&closed, "d3").await, None);
    assert!(closed.clone().scope(store.begin().await.unwrap().commit()).await.is_err());
    assert_eq!(
        (save(&first, "f5").await, first.stored(), first.close()),
        (Some(true), Stored::Something, false)
    );
    assert_eq!((save(&outdated, "c4").await, outdated.close()), (Some(false), true));
    assert_eq!(load(&store, 1).await.line, line("f5"));
}
