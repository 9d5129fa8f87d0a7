//! Waiting for the bot to do something.

use std::time::Duration;

use reversi_bot::demo::{Id, Message, World};

use super::{Reading, Rig};

/// Only a failing test waits this long.
pub(super) const PATIENCE: Duration = Duration::from_secs(30);

impl Rig {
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
