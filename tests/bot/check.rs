//! `reversi-bot check`, and the same findings at a normal start.

use std::fs;

use crate::support::*;

async fn check(rig: &Rig) -> (Option<i32>, String) {
    let mut command = rig.binary();
    let output =
        tokio::task::spawn_blocking(move || command.arg("check").output()).await.unwrap().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(!report.contains(rig.discord.token()) && !report.contains("s3cret"));
    (output.status.code(), report)
}

type Spoil = fn(&mut Rig);

async fn assert_fails(rig: &Rig, subject: &str, mend: &str) {
    let (code, report) = check(rig).await;
    let failed: Vec<_> = report.lines().filter_map(|line| line.strip_prefix("FAIL  ")).collect();
    assert!(code == Some(1) && failed.len() == 1, "{report}");
    assert!(failed[0].starts_with(subject) && failed[0].contains(mend), "{report}");
}

/// Each file beside the database, with what it holds.
fn files(rig: &Rig) -> Vec<(std::path::PathBuf, Option<Vec<u8>>)> {
    let paths = fs::read_dir(rig.database.folder.path()).unwrap().map(|file| file.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
}

#[tokio::test]
async fn a_good_set_up_passes_and_nothing_changes() {
    let rig = Rig::closed(Database::new().await).await;
    for state in ["will be set up", "is up to date"] {
        let before = files(&rig);
        let (code, report) = check(&rig).await;
        let subjects: Vec<_> = report
            .lines()
            .filter_map(|line| line.strip_prefix("ok    ")?.split(':').next())
            .collect();
        assert_eq!(
            subjects,
            ["settings", "database", "token", "interactions", "installs", "gateway"]
        );
        assert!(code == Some(0) && report.contains(state), "{report}");
        assert!(files(&rig) == before);
        rig.database.store().await.close().await;
    }
    let world = rig.discord.world();
    assert!(world.gateway.identifies == 0 && world.requests.iter().all(|it| it.starts_with("GET")));
}

#[tokio::test]
async fn it_passes_beside_a_running_bot() {
    let (code, report) = check(&Rig::open().await).await;
    assert!(code == Some(0) && report.contains("is up to date"), "{report}");
}

#[tokio::test]
async fn each_fault_gets_one_line_with_its_mend() {
    let faults: [(Spoil, &str, &str); 9] = [
        (|rig| rig.spoil("", u32::MAX, reversi_bot::demo::Fault::Drop), "api", "network"),
        (|rig| rig.set("REVERSI_THREADS", "0"), "settings", "REVERSI_THREADS must be"),
        (
            |rig| rig.set("DATABASE_URL", "sqlite://no/such.db"),
            "database",
            "folder that this user can write to",
        ),
        (
            |rig| fs::write(rig.database.folder.path().join("reversi.db"), [7; 999]).unwrap(),
            "database",
            "not a database",
        ),
        (|rig| rig.set("DISCORD_TOKEN", "s3cret"), "token", "copy a new token"),
        (|rig| rig.set("DISCORD_GUILD_ID", "5"), "server", "invite it with"),
        (|rig| rig.discord.world().gateway.down = true, "gateway", "open WebSockets"),
        (|rig| rig.discord.world().application.installs.clear(), "installs", "tick Guild Install"),
        (
            |rig| rig.discord.world().application.endpoint_url = Some("https://example.org".into()),
            "interactions",
            "clear Interactions Endpoint URL",
        ),
    ];
    for (spoil, subject, mend) in faults {
        let mut rig = Rig::closed(Database::sqlite()).await;
        spoil(&mut rig);
        assert_fails(&rig, subject, mend).await;
    }
}

#[tokio::test]
async fn a_start_logs_what_is_wrong_at_any_level_and_debug_shows_no_token() {
    for (level, lines) in [("error", 1..2), ("DEBUG", 9..99)] {
        let mut rig = Rig::closed(Database::sqlite()).await;
        rig.discord.world().application.endpoint_url = Some("https://example.org".into());
        rig.set("REVERSI_LOG", level);
        rig.start().await;
        rig.logs("clear Interactions Endpoint URL").await;
        rig.discord.world().application.endpoint_url = None;
        rig.press(&rig.member("Bo"), rig.run(&rig.member("Ada"), "play").await.id, "f5").await;
        assert!(lines.contains(&rig.log().lines().count()), "{}", rig.log());
        assert_eq!(rig.log().contains("DEBUG"), level == "DEBUG");
    }
}

#[tokio::test]
async fn the_web_board_and_the_activity_are_checked_too() {
    let mut rig = Rig::closed(Database::sqlite()).await;
    rig.serve_activity();
    let (code, report) = check(&rig).await;
    let passes = |subject| report.contains(&format!("ok    {subject}:"));
    assert!(
        code == Some(0) && ["web address", "web board", "activity"].into_iter().all(passes),
        "{report}"
    );
    let faults: [(Spoil, &str, &str); 10] = [
        (
            |rig| rig.set("REVERSI_PUBLIC_URL", "reversi.example.org"),
            "settings",
            "REVERSI_PUBLIC_URL must be an origin",
        ),
        (
            |rig| rig.set("REVERSI_PUBLIC_URL", "https://example.org/reversi"),
            "settings",
            "without a path",
        ),
        (|rig| rig.set("REVERSI_WEB_ADDR", "8080"), "settings", "REVERSI_WEB_ADDR must be"),
        (|rig| rig.set("REVERSI_ACTIVITY_SDK", "."), "settings", "holds package.json"),
        (|rig| rig.set("REVERSI_HTTP_ADDR", &rig.site().0), "web address", "must differ"),
        (|rig| rig.set("REVERSI_PUBLIC_URL", ""), "activity", "until REVERSI_PUBLIC_URL is set"),
        (|rig| rig.set("REVERSI_PUBLIC_URL", "http://example.org"), "activity", "https"),
        (
            |rig| rig.set("REVERSI_ACTIVITY_SDK", ""),
            "activity",
            "until REVERSI_ACTIVITY_SDK is set",
        ),
        (
            |rig| rig.set("DISCORD_CLIENT_SECRET", "s3cret"),
            "activity",
            "rejected DISCORD_CLIENT_SECRET",
        ),
        (
            |rig| rig.discord.world().application.commands.clear(),
            "activity",
            "tick Enable Activities",
        ),
    ];
    for (spoil, subject, mend) in faults {
        let mut rig = Rig::closed(Database::sqlite()).await;
        rig.serve_activity();
        spoil(&mut rig);
        assert_fails(&rig, subject, mend).await;
    }
}
