//! All SQL. Each query exists once and runs on SQLite and on PostgreSQL.

mod addresses;
mod batches;
mod boards;
mod checkpoints;
mod columns;
mod connection;
mod copies;
mod erasure;
mod games;
mod gate;
mod heartbeats;
mod history;
mod inspection;
mod invitations;
mod leaderboards;
mod location;
mod members;
mod migrations;
mod pairing;
mod pings;
mod pools;
mod purges;
mod puzzles;
mod records;
mod registrations;
mod reviews;
mod servers;
mod shard_locks;

use std::{
    sync::{Arc, atomic::AtomicUsize},
    time::Duration,
};

pub use addresses::{Address, Reach, Seen, Token, TokenRole};
pub use boards::{BoardKey, BoardMessage, Slot};
pub use connection::{Db, Link, Reader, Tx};
pub use copies::back_up;
pub use gate::{CommitGate, Stored, housekeeping};
pub use history::Shelf;
pub use inspection::{Condition, inspect};
pub use leaderboards::{Placing, Standing};
pub use location::{Location, LocationError};
pub use members::{Habits, Pings, Preferences};
pub use pings::Ping;

pub use servers::HouseRules;
pub use shard_locks::{ShardLockError, ShardLocks};
use sqlx::{Any, Connection, any::AnyArguments, query::Query};

use self::pools::{BULK_SILENCE, Pool, SILENCE};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error(transparent)]
    Migration(#[from] sqlx::migrate::MigrateError),
    #[error(transparent)]
    File(#[from] std::io::Error),
    /// What failed for all the writes that shared a transaction.
    #[error(transparent)]
    Batch(Arc<Self>),
    #[error("it took too long, so the request was given up")]
    GivenUp,
    #[error("a newer release has upgraded it, so run that release, or restore a copy from before")]
    Newer,
    #[error(
        "its user may not create tables there, so grant CREATE on the schema of a writable server"
    )]
    ReadOnly,
    #[error("its table {0} already has rows")]
    NotEmpty(String),
    #[error("the table {0} has another number of rows there")]
    Miscounted(String),
    #[error("the column {column} holds {value:?}, which this release cannot read")]
    Unreadable { column: String, value: String },
}

impl StoreError {
    /// Whether the database itself said no, rather than falling silent.
    fn is_from_database(&self) -> bool {
        matches!(self, Self::Database(sqlx::Error::Database(_)))
    }
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone)]
pub struct Store {
    readers: Pool,
    writers: Pool,
    begin: &'static str,
    /// On SQLite, the writes since the last checkpoint.
    backlog: Option<Arc<AtomicUsize>>,
    batches: Option<batches::Queue>,
}

type Sql = Query<'static, Any, AnyArguments>;

impl Store {
    /// Connects, creating a SQLite file if there is none, and brings the tables up to date.
    pub async fn open(location: &Location) -> Result<Self> {
        let url = location.url();
        let mut first = pools::connect(&url).await?;
        migrations::run(&mut first, location).await?;
        first.close().await?;
        Ok(match location {
            // SQLite has one writer at a time; queueing for one connection is faster and fairer
            // than its own sleeping and retrying.
            Location::Sqlite(_) => Self {
                readers: Pool::sqlite(&url, 4).await?,
                writers: Pool::sqlite(&url, 1).await?,
                begin: "BEGIN IMMEDIATE",
                backlog: Some(Arc::default()),
                batches: None,
            }
            .batching(),
            Location::Postgres(_) => {
                let pool = Pool::postgres(&url).await?;
                Self {
                    readers: pool.clone(),
                    writers: pool,
                    begin: "BEGIN",
                    backlog: None,
                    batches: None,
                }
            }
        })
    }

    pub async fn read(&self) -> Result<Reader> {
        Reader::acquire(&self.readers).await
    }

    pub async fn begin(&self) -> Result<Tx> {
        self.begin_within(SILENCE).await
    }

    /// For a transaction that changes a whole server's or shard's rows, and so may take a while.
    pub async fn begin_bulk(&self) -> Result<Tx> {
        self.begin_within(BULK_SILENCE).await
    }

    async fn begin_within(&self, limit: Duration) -> Result<Tx> {
        self.count_writes(1);
        let watch = self.writers.watch();
        let tx = watch.wait(watch.pool.begin_with(self.begin)).await?;
        Ok(Db::new(tx, watch.with_limit(limit)))
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}
