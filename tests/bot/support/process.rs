//! Starting and stopping the bot, and reading its log.

use std::{
    fs,
    io::Write,
    process::{Child, Command, ExitStatus, Output, Stdio},
};

use super::{Rig, eventually, in_process::InProcessBot};

impl Rig {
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

    pub async fn logs(&self, words: &str) {
        eventually(words, async || self.log().contains(words).then_some(())).await;
    }
}

/// Sends SIGTERM.
pub fn terminate(process: &Child) {
    let kill = format!("kill -TERM {}", process.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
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

/// Runs a subcommand to its end.
pub fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_reversi-bot"));
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}
