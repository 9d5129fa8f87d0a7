use std::fs;

use crate::support::*;

async fn closed() -> Rig {
    Rig::closed(Database::sqlite()).await
}

/// Starts the bot, and expects it to stop with one line that says `words`.
pub async fn assert_stops(mut rig: Rig, words: &str) -> String {
    rig.spawn();
    assert_eq!(rig.exit_status().await.code(), Some(1));
    let log = rig.log();
    assert!(
        log.contains(words) && log.lines().count() == 1,
        "expected {words:?} alone, not {log:?}"
    );
    log
}

#[tokio::test]
async fn a_bad_setting_stops_the_start_with_one_sentence() {
    for (name, value, words) in [
        ("DISCORD_TOKEN", "", "DISCORD_TOKEN is not set"),
        ("DISCORD_TOKEN", "s3cret.wrong", "Discord rejected DISCORD_TOKEN"),
        ("DISCORD_TOKEN", "s3cret with spaces", "DISCORD_TOKEN must be"),
        ("DISCORD_API_URL", "s3cret:3000", "DISCORD_API_URL must be"),
        ("DISCORD_GUILD_ID", "0", "DISCORD_GUILD_ID must be"),
        ("DISCORD_GUILD_ID", "12345", "not in the server that DISCORD_GUILD_ID names"),
        ("REVERSI_MOVE_SECONDS", "0", "REVERSI_MOVE_SECONDS must be"),
        ("REVERSI_SHARDS", "0-8/8", "REVERSI_SHARDS must be"),
        ("REVERSI_SHARDS", "0-999999999/1000000000", "at most 4096"),
        ("REVERSI_LOG", "trace", "REVERSI_LOG must be error, warn, info or debug"),
        ("REVERSI_HTTP_ADDR", "9090", "REVERSI_HTTP_ADDR must be"),
        ("REVERSI_THREADS", "many", "REVERSI_THREADS must be"),
        (
            "DATABASE_URL",
            "mysql://me:s3cret@127.0.0.1/db",
            "must start with sqlite:// or postgres://",
        ),
        ("DATABASE_URL", "sqlite::memory:", "must name a file"),
        ("DATABASE_URL", "sqlite://no/such/folder.db", "no/such/folder.db cannot be used"),
    ] {
        let mut rig = closed().await;
        rig.set(name, value);
        assert!(!assert_stops(rig, words).await.contains("s3cret"));
    }
}

#[tokio::test]
async fn an_api_that_fails_stops_the_start() {
    let rig = closed().await;
    rig.discord.world().sabotage(|_| Some(reversi_bot::demo::Fault::Drop));
    assert_stops(rig, "could not sign in").await;
}

#[tokio::test]
async fn a_file_that_is_no_database_is_left_as_it_is() {
    let (mut rig, other) = (closed().await, Database::sqlite());
    let (file, notes) = (other.folder.path().join("reversi.db"), "my notes\n".repeat(200));
    fs::write(&file, &notes).unwrap();
    rig.set("DATABASE_URL", &other.url);
    assert_stops(rig, "not a database").await;
    assert_eq!(fs::read_to_string(file).unwrap(), notes);
}

#[tokio::test]
async fn dot_env_works_as_windows_saves_it() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let utf8 = |text: &str| text.as_bytes().to_vec();
    for encode in [utf8, utf16] {
        let mut rig = closed().await;
        let file = format!(
            "\u{FEFF}DISCORD_TOKEN=\"{}\"\r\n# it's a comment\r\n\r\nREVERSI_MOVE_SECONDS = '45' \r\nDISCORD_GUILD_ID=\r\nDATABASE_URL=sqlite://ignored.db\r\n",
            rig.discord.token()
        );
        fs::write(rig.database.folder.path().join(".env"), encode(&file)).unwrap();
        rig.set("DISCORD_TOKEN", "");
        rig.start().await;
        rig.run(&rig.member("Ada"), "play").await.must_say("45 seconds a move");
        assert_eq!(rig.transcripts().await.len(), 1, "the environment wins over .env");
    }
}

#[tokio::test]
async fn a_bad_line_of_dot_env_is_named_but_not_repeated() {
    let rig = closed().await;
    fs::write(rig.database.folder.path().join(".env"), "A=1\nDISCORD_TOKEN s3cret\n").unwrap();
    assert!(!assert_stops(rig, "line 2 of .env").await.contains("s3cret"));
}

#[tokio::test]
async fn the_start_logs_the_database_and_an_invite_link() {
    let mut rig = closed().await;
    rig.set("DATABASE_URL", "");
    rig.set("DISCORD_GUILD_ID", &rig.guild.to_string());
    rig.start().await;
    let (log, file) =
        (rig.log(), rig.database.folder.path().canonicalize().unwrap().join("reversi.db"));
    assert!(file.exists() && log.contains(file.to_str().unwrap()), "{log}");
    assert!(log.contains(
        "client_id=900000000000000001&scope=bot+applications.commands&permissions=309237697536"
    ));
    assert!(log.contains("not in DMs"));
    assert!(
        log.contains(concat!("reversi-bot ", env!("CARGO_PKG_VERSION")))
            && log.contains("commands registered")
    );
    assert!(
        rig.discord.world().application.slash_commands().all(|(guild, _)| guild == Some(rig.guild))
    );
}

#[tokio::test]
async fn perft_prints_its_count() {
    assert_eq!(closed().await.binary().args(["perft", "6"]).output().unwrap().stdout, b"8200\n");
}
