//! Faults that only PostgreSQL has. They need `REVERSI_TEST_POSTGRES`.

use std::time::Duration;

use futures_util::FutureExt;
use reqwest::Url;
use reversi_bot::{demo::AnswerKind, domain::*};
use sqlx::raw_sql;
use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
    sync::watch,
    time::sleep,
};

use crate::support::*;

/// The database's address through a relay. While it is told `true`, every connection, old or new,
/// is left open but dead, for good.
async fn relay(database: &Database) -> (String, watch::Sender<bool>) {
    let mut url = Url::parse(&database.url).unwrap();
    let server = format!("{}:{}", url.host().unwrap(), url.port().unwrap_or(5432));
    let (listener, silence) =
        (TcpListener::bind("127.0.0.1:0").await.unwrap(), watch::Sender::new(false));
    url.set_host(Some("127.0.0.1")).unwrap();
    url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
    let signal = silence.clone();
    tokio::spawn(async move {
        while let Ok((mut client, _)) = listener.accept().await {
            let (mut server, mut silenced) =
                (TcpStream::connect(&server).await.unwrap(), signal.subscribe());
            [&client, &server].iter().for_each(|socket| socket.set_nodelay(true).unwrap());
            tokio::spawn(async move {
                tokio::select! {
                    biased;
                    _ = silenced.wait_for(|&is_silent| is_silent).map(drop) => std::future::pending().await,
                    _ = copy_bidirectional(&mut client, &mut server) => {}
                }
            });
        }
    });
    (url.into(), silence)
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn silent_connections_are_replaced_and_clicks_clocks_and_master_go_on() {
    let mut rig = Rig::closed(Database::new().await).await;
    let (url, silence) = relay(&rig.database).await;
    rig.set("DATABASE_URL", &url);
    rig.start().await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table(&ada, &bo).await;
    rig.play(&mut table, "f5d6").await;
    rig.count_reaches("boards WHERE awaited_version IS NULL", 1).await;
    silence.send_replace(true);
    assert_private(&rig.press(&ada, table.board, "c3").await, &ada, "try again");
    silence.send_replace(false);
    rig.logs("its connections are being replaced").await;
    // A transaction that was cut off keeps its locks for ten seconds.
    eventually("a move", async || {
        rig.press(&ada, table.board, "c3").await.private_to.is_none().then_some(())
    })
    .await;
    let board = rig.run(&ada, "play level:Master colour:Light").await.id;
    rig.says(board, "Dark played").await;
    rig.shift_deadlines(200).await;
    rig.says(table.board, "wins on time").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn clocks_get_back_the_time_for_which_the_games_were_locked() {
    let rig = Rig::with(&[("REVERSI_MOVE_SECONDS", "4")]).await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table(&ada, &bo).await;
    let before = rig.play(&mut table, "f5d6").await;
    let mut lock = rig.database.connect().await;
    raw_sql("BEGIN; LOCK TABLE games IN SHARE MODE").execute(&mut lock).await.unwrap();
    sleep(Duration::from_secs(7)).await;
    raw_sql("COMMIT").execute(&mut lock).await.unwrap();
    let after = rig.when(table.board, |board| board.content != before.content).await;
    assert!(!after.moves().is_empty() && after.deadline() > now().seconds(), "{}", after.text());
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_process_that_loses_its_session_takes_its_shards_again() {
    let mut rig = Rig::open().await;
    let locks = "pg_locks JOIN pg_database ON oid = database AND datname = current_database()
        WHERE locktype = 'advisory'";
    let old = rig.database.number(&format!("SELECT CAST(pid AS BIGINT) FROM {locks}")).await;
    rig.database.execute(&format!("SELECT CAST(pg_terminate_backend({old}) AS TEXT)")).await;
    rig.count_reaches(&format!("{locks} AND pid <> {old}"), 1).await;
    rig.spawn();
    assert_eq!(rig.exit_status().await.code(), Some(1));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_season_locks_members_in_the_order_that_a_result_does() {
    let database = Database::new().await;
    let (store, guild) = (database.store().await, GuildId(5));
    let mut tx = store.begin().await.unwrap();
    // Stored in falling order, in which a plain scan would lock them.
    for id in (1..=20).rev() {
        tx.lock_members(vec![MemberId(id)]).await.unwrap();
        let ladder = Ladder { scope: Scope::Server(guild), opponent: Opponent::Members };
        tx.set_record(ladder, &model::player(id), &Record::default()).await.unwrap();
    }
    tx.commit().await.unwrap();
    database.execute("ANALYZE").await;
    let mut result = store.begin().await.unwrap();
    result.lock_members(vec![MemberId(1)]).await.unwrap();
    let finish_result = async {
        sleep(Duration::from_millis(300)).await;
        result.lock_members((2..=20).map(MemberId).collect()).await.unwrap();
        result.commit().await.unwrap();
    };
    let mut season = store.begin_bulk().await.unwrap();
    let ending = season.end_season(guild, Season { id: SeasonId(1), number: 1, ended_at: now() });
    assert!(tokio::join!(ending, finish_result).0.unwrap());
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_commit_that_outlasts_the_budget_gets_its_board_in_public() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let old = rig.beat(&ada, &bo).await.id;
    rig.press(&ada, old, "Rematch").await;
    // The first is answered late, and the second only after its connection has been given up.
    for (seconds, label) in [(2.6, Some("Rematch")), (3.5, None)] {
        let slow_commit = format!(
            "CREATE OR REPLACE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql
                 AS 'BEGIN PERFORM pg_sleep({seconds}); RETURN NULL; END';
             DROP TRIGGER IF EXISTS slow ON games;
             CREATE CONSTRAINT TRIGGER slow AFTER INSERT ON games DEFERRABLE INITIALLY DEFERRED
                 FOR EACH ROW EXECUTE FUNCTION dawdle()"
        );
        rig.database.execute(&slow_commit).await;
        let answer = match label {
            Some(label) => rig.click(&bo, old, &rig.message(old).control(label)).await,
            None => rig.discord.invoke(&bo, &invocation("play", vec![])).await.unwrap(),
        };
        assert_eq!(answer.kind, AnswerKind::Deferred);
        assert_eq!(rig.says(answer.message.unwrap().id, "to move").await.private_to, None);
    }
    rig.says(old, "The rematch is on").await;
}
