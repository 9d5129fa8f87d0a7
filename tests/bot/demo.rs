//! The `demo` command from outside. `tests/browser` plays in its page.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::TcpListener,
    process::{Child, Stdio},
};

use reversi_bot::demo::{Actor, Capacity, ChannelKind, StandIn, User};

use crate::support::*;

struct Demo {
    process: Child,
    origin: String,
}

impl Demo {
    fn start(rig: &Rig) -> Self {
        let mut process =
            rig.binary().args(["demo", "--port", "0"]).stdout(Stdio::piped()).spawn().unwrap();
        let first_line =
            BufReader::new(process.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Self { process, origin: first_line.replace("Play at ", "") }
    }
}

impl Drop for Demo {
    fn drop(&mut self) {
        terminate(&self.process);
        self.process.wait().unwrap();
    }
}

#[tokio::test]
async fn it_ignores_the_real_settings_and_leaves_nothing_behind() {
    let mut rig = Rig::closed(Database::sqlite()).await;
    let folder = rig.database.folder.path().to_owned();
    rig.set("TMPDIR", folder.to_str().unwrap());
    fs::write(folder.join(".env"), "this would stop the bot").unwrap();
    let demo = Demo::start(&rig);
    assert!(demo.origin.starts_with("http://127.0.0.1:"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    drop(demo);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(rig.discord.world().request_count, 0);
}

#[tokio::test]
async fn it_answers_only_its_own_page() {
    let demo = Demo::start(&Rig::closed(Database::sqlite()).await);
    let (client, port) = (http_client(), demo.origin.rsplit(':').next().unwrap());
    for path in ["/", "/page/events"] {
        for (header, value, status) in [
            ("origin", demo.origin.clone(), 200),
            ("host", format!("localhost:{port}"), 200),
            ("origin", "https://other.example".to_owned(), 403),
            ("origin", "http://127.0.0.1:1".to_owned(), 403),
            ("origin", "null".to_owned(), 403),
            ("host", format!("other.example:{port}"), 403),
            ("sec-fetch-site", "cross-site".to_owned(), 403),
        ] {
            let response =
                client.get(format!("{}{path}", demo.origin)).header(header, &value).send().await;
            assert_eq!(response.unwrap().status(), status, "{path} with {header}: {value}");
        }
    }
    let garbage = client.post(format!("{}/page/command", demo.origin)).body("[1").send().await;
    assert!(garbage.unwrap().text().await.unwrap().contains("could not be sent"));
}

#[tokio::test]
async fn a_busy_port_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let output = Rig::closed(Database::sqlite())
        .await
        .binary()
        .args(["demo", "--port", &port])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains(&format!("port {port} is already in use"))
    );
}

#[tokio::test]
async fn the_oldest_messages_and_their_threads_make_room() {
    let mut rig = Rig::closed(Database::sqlite()).await;
    rig.discord = StandIn::start(0, Capacity { messages: 4, interactions: 4 }).await.unwrap();
    let (token, origin) = (rig.discord.token().to_owned(), rig.discord.origin());
    rig.set("DISCORD_TOKEN", &token);
    rig.set("DISCORD_API_URL", &origin);
    rig.start().await;
    let ada = Actor::new(User::new("Ada"), rig.add_channel(ChannelKind::Text { guild: rig.guild }));
    for _ in 0..6 {
        let thread = rig.run(&ada, "play where:Thread").await.id;
        rig.find(|message| message.channel == thread).await;
    }
    let world = rig.discord.world();
    assert_eq!((world.messages.len(), world.channels.len()), (4, 3));
}
