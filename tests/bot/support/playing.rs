//! Whole steps of play, as members take them.

use std::time::Duration;

use reversi_bot::{
    demo::{Actor, Id, Message, permission},
    rules::{Colour, Line},
};

use super::{Reading, Rig, eventually, line, user};

/// A game between two members.
pub struct Table {
    pub board: Id,
    pub dark: Actor,
    pub light: Actor,
    pub line: Line,
}

impl Rig {
    pub async fn table(&self, dark: &Actor, light: &Actor) -> Table {
        self.table_with(dark, light, "").await
    }

    pub async fn table_with(&self, dark: &Actor, light: &Actor, options: &str) -> Table {
        let command = format!("challenge colour:Dark {options}");
        let board = self.run_with(dark, command.trim(), vec![("opponent", user(light))]).await.id;
        self.press(light, board, "Accept").await;
        Table { board, dark: dark.clone(), light: light.clone(), line: Line::default() }
    }

    /// A room's private message, and its code.
    pub async fn room(&self, host: &Actor, options: &str) -> (Message, String) {
        let room = self.run(host, format!("room {options}").trim()).await;
        let code = room.content.split('`').nth(1).unwrap().to_owned();
        (room, code)
    }

    /// The boards of a host, who is dark, and of their guest.
    pub async fn meet(&self, host: &Actor, guest: &Actor, options: &str) -> (Id, Id) {
        let (room, code) = self.room(host, options).await;
        let guests = self.run(guest, &format!("join code:{code}")).await;
        let hosts = self.find(|message| {
            message.id > room.id && message.channel == host.channel && message.discs().is_some()
        });
        (hosts.await.id, guests.id)
    }

    /// Chooses an entry in `/reversi settings`.
    pub async fn prefer(&self, actor: &Actor, entry: &str) -> Message {
        self.press(actor, self.run(actor, "settings").await.id, entry).await
    }

    pub fn manager(&self) -> Actor {
        Actor { permissions: permission::USUAL | permission::MANAGE_GUILD, ..self.member("Mo") }
    }

    /// The messages that stand and have pinged `actor`.
    pub fn pings(&self, actor: &Actor) -> Vec<Message> {
        self.discord
            .world()
            .messages
            .values()
            .filter(|message| message.pinged.contains(&actor.user.id))
            .cloned()
            .collect()
    }

    pub async fn ping(&self, actor: &Actor, words: &str) -> Message {
        self.find(|message| message.pinged == [actor.user.id] && message.says(words)).await
    }

    /// Waits until the bot has dealt with every reminder that is due.
    pub async fn reminders_done(&self) {
        let due = format!("SELECT COUNT(*) FROM games WHERE remind_at <= {}", self.now().0);
        eventually("reminders", async || (self.database.number(&due).await == 0).then_some(()))
            .await;
        tokio::time::sleep(Duration::from_millis(300)).await;
    }

    /// Plays on by clicking, and returns the board after the last move.
    pub async fn play(&self, table: &mut Table, moves: &str) -> Message {
        for ply in &line(&format!("{}{moves}", table.line)).plies()[table.line.plies().len()..] {
            let mover = if ply.colour == Colour::Dark { &table.dark } else { &table.light };
            self.press(mover, table.board, &ply.square.to_string()).await;
            table.line.play(ply.square).unwrap();
            self.when(table.board, |board| board.shows(ply.after)).await;
        }
        self.message(table.board)
    }

    pub async fn resign(&self, actor: &Actor, board: Id) -> Message {
        let confirmation = self.press(actor, board, "Resign").await;
        self.press(actor, confirmation.id, "Resign").await;
        self.when(board, |board| !board.offers("Resign")).await
    }

    /// A short rated game that `winner` wins.
    pub async fn beat(&self, winner: &Actor, loser: &Actor) -> Message {
        let mut table = self.table(winner, loser).await;
        self.play(&mut table, "f5d6").await;
        self.resign(loser, table.board).await
    }

    /// Plays the first move offered until the game ends, and returns the last board.
    pub async fn finish(&self, actor: &Actor, board: Id) -> Message {
        loop {
            let now = self
                .when(board, |board| !board.moves().is_empty() || !board.offers("Resign"))
                .await;
            let Some(square) = now.moves().first().copied() else { return now };
            self.press(actor, board, &square.to_string()).await;
        }
    }
}
