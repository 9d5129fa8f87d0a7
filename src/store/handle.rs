use std::{convert::Infallible, future};

use sqlx::Connection;
use tokio::sync::broadcast;

use super::{
    Location, News, Reader, Result, Tx,
    batches::{Batcher, Write},
    database::Database,
    migrations,
    pools::{self, BULK_SILENCE, SILENCE},
};
use crate::domain::{Change, Event, Game, Timestamp};

#[derive(Clone)]
pub struct Store {
    pub(super) database: Database,
    pub(super) batcher: Batcher,
}

impl Store {
    /// Connects, creating a SQLite file if there is none, and brings the tables up to date.
    pub async fn open(location: &Location) -> Result<Self> {
        let mut first = pools::connect(&location.url()).await?;
        migrations::run(&mut first, location).await?;
        first.close().await?;
        let database = Database::connect(location).await?;
        Ok(Self { batcher: Batcher::start(database.clone(), location), database })
    }

    /// What this process commits from now on.
    pub fn subscribe(&self) -> broadcast::Receiver<Event> {
        self.database.events.subscribe()
    }

    /// Passes on what other processes commit, for ever. On SQLite there is no hearing of that.
    pub async fn listen_to_others(&self, hear: &impl Fn(News)) -> Infallible {
        match &self.database.relay {
            Some(relay) => relay.listen(hear).await,
            None => future::pending().await,
        }
    }

    pub async fn read(&self) -> Result<Reader> {
        self.database.read().await
    }

    pub async fn begin(&self) -> Result<Tx> {
        self.database.begin(SILENCE).await
    }

    /// For a transaction that changes a whole server's or shard's rows, and so may take a while.
    pub async fn begin_bulk(&self) -> Result<Tx> {
        self.database.begin(BULK_SILENCE).await
    }

    /// [`Tx::save_game`] for a change that nothing else must be committed with.
    pub async fn save_game(&self, game: &mut Game, change: Change, now: Timestamp) -> Result<bool> {
        let saved = self.batcher.write(Write::Game(Box::new(game.clone()), change), now).await?;
        game.version.0 += i64::from(saved);
        Ok(saved)
    }

    pub async fn close(&self) {
        if let Some(relay) = &self.database.relay {
            relay.close().await;
        }
        self.database.readers.close().await;
        self.database.writers.close().await;
    }
}
