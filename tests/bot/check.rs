//! `reversi-bot check`, and the same findings at a normal start.

use std::fs;

use crate::support::*;

async fn check(club: &Club) -> (Option<i32>, String) {
    let mut command = club.binary();
    let output =
        tokio::task::spawn_blocking(move || command.arg("check").output()).await.unwrap().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(!report.contains(club.discord.token()) && !report.contains("s3cret"));
    (output.status.code(), report)
}

/// Each file beside the database, with what it holds.
fn files(club: &Club) -> Vec<(std::path::PathBuf, Option<Vec<u8>>)> {
    let paths = fs::read_dir(club.database.folder.path()).unwrap().map(|file| file.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
}

#[tokio::test]
async fn a_good_set_up_passes_and_nothing_changes() {
    let club = Club::closed(Database::new().await).await;
    for state in ["will be set up", "is up to date"] {
        let before = files(&club);
        let (code, report) = check(&club).await;
        let subjects: Vec<_> = report
            .lines()
            .filter_map(|line| line.strip_prefix("ok    ")?.split(':').next())
            .collect();
        assert_eq!(
            subjects,
            ["settings", "database", "token", "interactions", "installs", "gateway"]
        );
        assert!(code == Some(0) && report.contains(state), "{report}");
        assert!(files(&club) == before);
        club.database.store().await.close().await;
    }
    let world = club.discord.world();
    assert!(world.gateway.identifies == 0 && world.requests.iter().all(|it| it.starts_with("GET")));
}

#[tokio::test]
async fn it_passes_beside_a_running_bot() {
    let (code, report) = check(&Club::open().await).await;
    assert!(code == Some(0) && report.contains("is up to date"), "{report}");
}

#[tokio::test]
async fn each_fault_gets_one_line_with_its_mend() {
    type Spoil = fn(&mut Club);
    let faults: [(Spoil, &str, &str); 9] = [
        (|club| club.spoil("", u32::MAX, reversi_bot::demo::Fault::Drop), "api", "network"),
        (|club| club.set("REVERSI_THREADS", "0"), "settings", "REVERSI_THREADS must be"),
        (
            |club| club.set("DATABASE_URL", "sqlite://no/such.db"),
            "database",
            "folder that this user can write to",
        ),
        (
            |club| fs::write(club.database.folder.path().join("reversi.db"), [7; 999]).unwrap(),
            "database",
            "not a database",
        ),
        (|club| club.set("DISCORD_TOKEN", "s3cret"), "token", "copy a new token"),
        (|club| club.set("DISCORD_GUILD_ID", "5"), "server", "invite it with"),
        (|club| club.discord.world().gateway.down = true, "gateway", "open WebSockets"),
        (
            |club| club.discord.world().application.installs.clear(),
            "installs",
            "tick Guild Install",
        ),
        (
            |club| {
                club.discord.world().application.endpoint_url = Some("https://example.org".into())
            },
            "interactions",
            "clear Interactions Endpoint URL",
        ),
    ];
    for (spoil, subject, mend) in faults {
        let mut club = Club::closed(Database::sqlite()).await;
        spoil(&mut club);
        let (code, report) = check(&club).await;
        let failed: Vec<_> =
            report.lines().filter_map(|line| line.strip_prefix("FAIL  ")).collect();
        assert!(code == Some(1) && failed.len() == 1, "{report}");
        assert!(failed[0].starts_with(subject) && failed[0].contains(mend), "{report}");
    }
}

#[tokio::test]
async fn a_start_logs_what_is_wrong_at_any_level_and_debug_shows_no_token() {
    for (level, lines) in [("error", 1..2), ("DEBUG", 9..99)] {
        let mut club = Club::closed(Database::sqlite()).await;
        club.discord.world().application.endpoint_url = Some("https://example.org".into());
        club.set("REVERSI_LOG", level);
        club.start().await;
        club.logs("clear Interactions Endpoint URL").await;
        club.discord.world().application.endpoint_url = None;
        club.press(&club.member("Bo"), club.run(&club.member("Ada"), "play").await.id, "f5").await;
        assert!(lines.contains(&club.log().lines().count()), "{}", club.log());
        assert_eq!(club.log().contains("DEBUG"), level == "DEBUG");
    }
}
