//! The pools of one database, from which every connection and transaction comes.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use tokio::sync::broadcast;

use super::{
    Location, Reader, Result, Tx,
    connection::{Listeners, Transaction},
    pools::Pool,
    relay::Relay,
};
use crate::domain::Event;

/// A listener that falls further behind misses events.
const EVENT_BACKLOG: usize = 4096;

#[derive(Clone)]
pub(super) struct Database {
    pub readers: Pool,
    pub writers: Pool,
    begin: &'static str,
    /// On SQLite, the writes since the last checkpoint.
    pub backlog: Option<Arc<AtomicUsize>>,
    pub events: broadcast::Sender<Event>,
    /// Only on PostgreSQL.
    pub relay: Option<Relay>,
}

impl Database {
    pub async fn connect(location: &Location) -> Result<Self> {
        let (url, events) = (location.url(), broadcast::Sender::new(EVENT_BACKLOG));
        Ok(match location {
            // SQLite has one writer at a time; queueing for one connection is faster and fairer
            // than its own sleeping and retrying.
            Location::Sqlite(_) => Self {
                readers: Pool::sqlite(&url, 4).await?,
                writers: Pool::sqlite(&url, 1).await?,
                begin: "BEGIN IMMEDIATE",
                backlog: Some(Arc::default()),
                events,
                relay: None,
            },
            Location::Postgres(_) => {
                let pool = Pool::postgres(&url).await?;
                let relay = Some(Relay::start(&url, pool.clone()));
                Self {
                    readers: pool.clone(),
                    writers: pool,
                    begin: "BEGIN",
                    backlog: None,
                    events,
                    relay,
                }
            }
        })
    }

    pub async fn read(&self) -> Result<Reader> {
        Reader::acquire(&self.readers).await
    }

    /// `limit` is for each of the transaction's statements.
    pub async fn begin(&self, limit: Duration) -> Result<Tx> {
        self.count_writes(1);
        let timeouts = self.writers.timeouts();
        let tx = timeouts.wait(timeouts.pool.begin_with(self.begin)).await?;
        let elsewhere = self.relay.as_ref().map(|relay| relay.outbox.clone());
        let listeners = Listeners { here: self.events.clone(), elsewhere };
        Ok(Tx::new(Transaction::new(tx, listeners), timeouts.with_limit(limit)))
    }

    pub fn count_writes(&self, writes: usize) {
        if let Some(backlog) = &self.backlog {
            backlog.fetch_add(writes, Relaxed);
        }
    }
}
