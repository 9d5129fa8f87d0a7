//! The bot, connected to a stand-in with one server. It is the real binary, unless the test needs to
//! hand it a clock.

use std::{
    fs,
    process::{Child, Command, ExitStatus},
    time::Duration,
};

use reversi_bot::{
    demo::{
        Actor, Answer, Argument, Capacity, ChannelKind, Fault, Id, Invocation, Message, StandIn,
        User, World, snowflake,
    },
    rules::Position,
    service::WallClock,
};

use super::{Control, Database, Reading, in_process::InProcessBot, line};

/// Only a failing test waits this long.
pub(super) const PATIENCE: Duration = Duration::from_secs(30);

pub struct Rig {
    pub discord: StandIn,
    pub database: Database,
    pub guild: Id,
    pub channel: Id,
    pub settings: Vec<(String, String)>,
    pub bots: Vec<Child>,
    pub(super) clock: Option<WallClock>,
    in_process: Option<InProcessBot>,
}

/// `play level:Hard`, with `reversi` in front unless it starts with a slash.
pub fn invocation(command: &str, more: Vec<(&str, Argument)>) -> Invocation {
    let command = command.strip_prefix('/').map_or(format!("reversi {command}"), str::to_owned);
    let (options, path): (Vec<_>, Vec<_>) = command.split(' ').partition(|word| word.contains(':'));
    let options = options.iter().filter_map(|option| option.split_once(':'));
    let options = options.map(|(name, value)| (name, Argument::Text(value.to_owned()))).chain(more);
    Invocation {
        name: path.join(" "),
        options: options.map(|(name, value)| (name.to_owned(), value)).collect(),
    }
}

pub fn text(value: &str) -> Argument {
    Argument::Text(value.to_owned())
}

pub fn user(actor: &Actor) -> Argument {
    Argument::User(actor.user.clone())
}

pub fn mention(actor: &Actor) -> String {
    format!("<@{}>", actor.user.id)
}

/// Asserts that `message` is seen by `actor` alone, and says `words`.
#[track_caller]
pub fn assert_private(message: &Message, actor: &Actor, words: &str) {
    message.must_say(words);
    assert_eq!(message.private_to, Some(actor.user.id), "{}", message.text());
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

    /// The binary, with these settings and no others.
    pub fn binary(&self) -> Command {
        self.program(&binary_path())
    }

    pub fn program(&self, path: &str) -> Command {
        let mut command = Command::new(path);
        command.env_clear().envs(self.settings.clone()).current_dir(self.database.folder.path());
        command
    }

    pub fn spawn(&mut self) {
        match self.clock.clone() {
            Some(clock) => {
                self.in_process = Some(InProcessBot::start(&self.settings, clock, self.open_log()))
            }
            None => self.spawn_as(self.binary()),
        }
    }

    fn open_log(&self) -> fs::File {
        let path = self.database.folder.path().join("log");
        fs::File::options().create(true).append(true).open(path).unwrap()
    }

    pub fn spawn_as(&mut self, mut command: Command) {
        let log = self.open_log();
        self.bots.push(command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap());
    }

    pub async fn start(&mut self) {
        self.spawn();
        self.connected().await;
    }

    pub async fn connected(&self) {
        self.until("the bot to connect", |world| world.is_ready().then_some(())).await;
    }

    /// `kill -9`.
    pub async fn kill(&mut self) {
        if let Some(bot) = self.in_process.take() {
            bot.kill().await;
        } else {
            self.bots.last_mut().unwrap().kill().unwrap();
            self.exit_status().await;
        }
        self.until("the bot to be missed", |world| (!world.is_ready()).then_some(())).await;
    }

    pub async fn restart(&mut self) {
        self.kill().await;
        self.start().await;
    }

    /// Waits for the latest bot to end.
    pub async fn exit_status(&mut self) -> ExitStatus {
        let bot = self.bots.last_mut().unwrap();
        let status = eventually("the bot to exit", async || bot.try_wait().unwrap()).await;
        self.bots.pop().unwrap().wait().unwrap();
        status
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.database.folder.path().join("log")).unwrap_or_default()
    }

    pub fn clear_log(&self) {
        fs::write(self.database.folder.path().join("log"), "").unwrap();
    }

    pub fn member(&self, name: &str) -> Actor {
        Actor::new(User::new(name), self.channel)
    }

    pub fn pair(&self) -> (Actor, Actor) {
        (self.member("Ada"), self.member("Bo"))
    }

    pub fn add_channel(&self, kind: ChannelKind) -> Id {
        self.discord.world().add_channel("other", kind)
    }

    /// A member of a server of their own.
    pub fn stranger(&self, name: &str) -> Actor {
        Actor::new(User::new(name), self.add_channel(ChannelKind::Text { guild: snowflake() }))
    }

    pub fn permit(&self, channel: Id, permissions: Option<u64>) {
        self.discord.world().channels.get_mut(&channel).unwrap().permissions = permissions;
    }

    pub async fn run(&self, actor: &Actor, command: &str) -> Message {
        self.run_with(actor, command, Vec::new()).await
    }

    /// The answer to a command, once it is more than "thinking".
    pub async fn run_with(
        &self,
        actor: &Actor,
        command: &str,
        more: Vec<(&str, Argument)>,
    ) -> Message {
        let answer = self.discord.invoke(actor, &invocation(command, more)).await;
        self.filled(answer.unwrap_or_else(|failed| panic!("{command}: {failed}"))).await
    }

    async fn filled(&self, answer: Answer) -> Message {
        match answer.message.unwrap() {
            message if message.is_blank() => {
                self.when(message.id, |message| !message.is_blank()).await
            }
            message => message,
        }
    }

    /// The labels and values suggested for an option.
    pub async fn suggest(
        &self,
        actor: &Actor,
        command: &str,
        option: &str,
        typed: &str,
    ) -> Vec<(String, String)> {
        let typing = invocation(command, vec![(option, Argument::Typing(typed.to_owned()))]);
        let choices = self.discord.invoke(actor, &typing).await.unwrap().choices;
        let field = |choice: &serde_json::Value, name| choice[name].as_str().unwrap().to_owned();
        choices.iter().map(|choice| (field(choice, "name"), field(choice, "value"))).collect()
    }

    /// A deliberate click, which by Discord's clock comes too late to be half of a double tap.
    pub async fn click(&self, actor: &Actor, message: Id, control: &Control) -> Answer {
        self.discord.world().lead += Duration::from_millis(500);
        self.tap(actor, message, control).await
    }

    /// A click without any pause before it.
    pub async fn tap(&self, actor: &Actor, message: Id, control: &Control) -> Answer {
        let values = control.value.as_ref().map(std::slice::from_ref);
        let answer = self.discord.click(actor, message, &control.custom_id, values).await;
        answer.unwrap_or_else(|failed| panic!("{control:?}: {failed}"))
    }

    /// Presses the control with this label, and returns the new or changed message.
    pub async fn press(&self, actor: &Actor, message: Id, label: &str) -> Message {
        let before = self.when(message, |message| message.offers(label)).await;
        let answer = self.click(actor, message, &before.control(label)).await;
        if answer.kind != reversi_bot::demo::AnswerKind::Acknowledged {
            return self.filled(answer).await;
        }
        self.when(message, |now| {
            now.content != before.content || now.components != before.components
        })
        .await
    }

    #[track_caller]
    pub fn message(&self, id: Id) -> Message {
        self.discord.world().messages[&id].clone()
    }

    pub async fn until<T>(&self, what: &str, find: impl FnMut(&World) -> Option<T>) -> T {
        tokio::time::timeout(PATIENCE, self.discord.until(find)).await.unwrap_or_else(|_| {
            let world = self.discord.world();
            let latest = world.messages.values().rev().take(6);
            let latest: Vec<_> =
                latest.map(|message| (message.id, message.text(), message.labels())).collect();
            drop(world);
            panic!("waited in vain for {what}; the latest messages are {latest:#?}")
        })
    }

    /// The message, once `holds`.
    pub async fn when(&self, id: Id, holds: impl Fn(&Message) -> bool) -> Message {
        self.until(&format!("message {id}"), |world| {
            world.messages.get(&id).filter(|message| holds(message)).cloned()
        })
        .await
    }

    pub async fn says(&self, id: Id, words: &str) -> Message {
        self.when(id, |message| message.says(words)).await
    }

    /// The newest message for which `holds`, once there is one.
    pub async fn find(&self, holds: impl Fn(&Message) -> bool) -> Message {
        self.until("a message", |world| {
            world.messages.values().rfind(|message| holds(message)).cloned()
        })
        .await
    }

    pub async fn gone(&self, id: Id) {
        self.until("a message to go", |world| (!world.messages.contains_key(&id)).then_some(()))
            .await;
    }

    /// Waits until so many rows are in `rows`: a table, and any condition.
    pub async fn count_reaches(&self, rows: &str, count: i64) {
        let sql = format!("SELECT COUNT(*) FROM {rows}");
        eventually(rows, async || (self.database.number(&sql).await == count).then_some(())).await;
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

    pub async fn logs(&self, words: &str) {
        eventually(words, async || self.log().contains(words).then_some(())).await;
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

/// Sends SIGTERM.
pub fn terminate(process: &Child) {
    let kill = format!("kill -TERM {}", process.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Polls for what the stand-in cannot see.
pub async fn eventually<T>(what: &str, mut find: impl AsyncFnMut() -> Option<T>) -> T {
    let give_up = tokio::time::Instant::now() + PATIENCE;
    loop {
        if let Some(found) = find().await {
            return found;
        }
        assert!(tokio::time::Instant::now() < give_up, "waited in vain for {what}");
        tokio::time::sleep(Duration::from_millis(20)).await;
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

/// This build, unless `REVERSI_BENCH_BINARY` names another.
pub fn binary_path() -> String {
    let Some(other) = std::env::var_os("REVERSI_BENCH_BINARY") else {
        return env!("CARGO_BIN_EXE_reversi-bot").to_owned();
    };
    // It runs in the database's folder, where a relative path would lead nowhere.
    let other = fs::canonicalize(other).expect("REVERSI_BENCH_BINARY names a file");
    other.to_str().unwrap().to_owned()
}
