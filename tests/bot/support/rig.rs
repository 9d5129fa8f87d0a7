//! The bot, connected to a stand-in with one server. It is the real binary, unless the test needs to
//! hand it a clock.

use std::process::Child;

use reversi_bot::{
    demo::{Capacity, ChannelKind, Fault, Id, Message, StandIn, snowflake},
    rules::Position,
    service::WallClock,
};

use super::{Database, in_process::InProcessBot, line};

pub struct Rig {
    pub discord: StandIn,
    pub database: Database,
    pub guild: Id,
    pub channel: Id,
    pub settings: Vec<(String, String)>,
    pub bots: Vec<Child>,
    pub(super) clock: Option<WallClock>,
    pub(super) in_process: Option<InProcessBot>,
}

impl Rig {
    pub async fn open() -> Self {
        Self::with(&[]).await
    }

    pub async fn with(settings: &[(&str, &str)]) -> Self {
        let mut rig = Self::closed(Database::new().await).await;
        settings.iter().for_each(|(name, value)| rig.set(name, value));
        rig.start().await;
        rig
    }

    /// Everything but a running bot.
    pub async fn closed(database: Database) -> Self {
        let capacity = Capacity { messages: 50_000, interactions: 100_000 };
        let (discord, guild) = (StandIn::start(0, capacity).await.unwrap(), snowflake());
        let channel = discord.world().add_channel("general", ChannelKind::Text { guild });
        let settings = [
            ("DISCORD_TOKEN", discord.token()),
            ("DISCORD_API_URL", &discord.origin()),
            ("DATABASE_URL", &database.url),
            ("REVERSI_SEED", "1"),
        ]
        .map(|(name, value)| (name.to_owned(), value.to_owned()));
        Self {
            discord,
            database,
            guild,
            channel,
            settings: settings.into(),
            bots: Vec::new(),
            clock: None,
            in_process: None,
        }
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.settings.retain(|(known, _)| known != name);
        self.settings.push((name.to_owned(), value.to_owned()));
    }

    #[track_caller]
    pub fn message(&self, id: Id) -> Message {
        self.discord.world().messages[&id].clone()
    }

    /// Spoils the next `times` requests that start with `prefix`.
    pub fn spoil(&self, prefix: &'static str, mut times: u32, fault: Fault) {
        self.discord.world().sabotage(move |request| {
            (request.starts_with(prefix) && times > 0).then(|| {
                times -= 1;
                fault
            })
        });
    }

    /// The moves of every game, oldest first.
    pub async fn transcripts(&self) -> Vec<String> {
        self.database.texts("SELECT moves FROM games ORDER BY id").await
    }

    /// The position of the newest game.
    pub async fn position(&self) -> Position {
        line(self.transcripts().await.last().unwrap()).position()
    }
}

/// Every test also checks that nothing panicked, no secret was logged, and no request was malformed.
impl Drop for Rig {
    fn drop(&mut self) {
        // Read first: tasks that are dropped one by one may trip over each other.
        let log = self.log();
        self.in_process = None;
        for bot in &mut self.bots {
            bot.kill().unwrap();
            bot.wait().unwrap();
        }
        let violations = self.discord.world().violations.clone();
        if std::thread::panicking() {
            return eprintln!("the bot's log:\n{log}\nrefused requests: {violations:#?}");
        }
        assert!(violations.is_empty(), "Discord would refuse {violations:#?}");
        for forbidden in [
            "panicked",
            self.discord.token(),
            self.discord.client_secret(),
            "interaction-",
            "oauth-",
        ] {
            assert!(!log.contains(forbidden), "{forbidden} is in the log:\n{log}");
        }
    }
}
