//! All SQL. Each query exists once and runs on SQLite and on PostgreSQL.

mod addresses;
mod batches;
mod boards;
mod checkpoints;
mod columns;
mod copies;
mod erasure;
mod games;
mod heartbeats;
mod history;
mod invitations;
mod location;
mod members;
mod migrations;
mod pairing;
mod pings;
mod purges;
mod puzzles;
mod records;
mod reviews;
mod servers;

use std::{
    ops::DerefMut,
    sync::{Arc, atomic::AtomicUsize},
    time::Duration,
};

pub use addresses::{Address, Reach, Seen, Token, TokenRole};
pub use boards::{BoardKey, BoardMessage, Slot};
pub use copies::back_up;
pub use history::Shelf;
pub use location::{Location, LocationError};
pub use members::{Habits, Pings, Preferences};
pub use pings::Ping;
pub use records::{Placing, Standing};
pub use servers::HouseRules;
use sqlx::{
    Any, AnyConnection, AnyPool, Connection, Transaction,
    any::{AnyArguments, AnyPoolOptions},
    pool::PoolConnection,
    query::Query,
};

/// How long to wait for a lock or a connection. Both waits together stay under Discord's 3 seconds.
const PATIENCE: Duration = Duration::from_millis(1000);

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
    #[error("a newer release has upgraded it, so run that release, or restore a copy from before")]
    Newer,
    #[error("its table {0} already has rows")]
    NotEmpty(String),
    #[error("the table {0} has another number of rows there")]
    Miscounted(String),
    #[error("the column {column} holds {value:?}, which this release cannot read")]
    Unreadable { column: String, value: String },
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone)]
pub struct Store {
    readers: AnyPool,
    writers: AnyPool,
    begin: &'static str,
    /// On SQLite, the writes since the last checkpoint.
    backlog: Option<Arc<AtomicUsize>>,
    batches: Option<batches::Queue>,
}

/// A connection. Any of them can read; only a [`Tx`] can write.
pub struct Db<C>(C);
pub type Reader = Db<PoolConnection<Any>>;
/// A transaction, which is rolled back unless it is committed.
pub type Tx = Db<Transaction<'static, Any>>;

type Sql = Query<'static, Any, AnyArguments>;

pub trait Link: DerefMut<Target = AnyConnection> + Send {}
impl<C: DerefMut<Target = AnyConnection> + Send> Link for C {}

impl Store {
    /// Connects, creating a SQLite file if there is none, and brings the tables up to date.
    pub async fn open(location: &Location) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let url = location.url();
        // A pool would hide why a first connection fails behind its timeout.
        let mut first = AnyConnection::connect(&url).await?;
        migrations::run(&mut first, location).await?;
        first.close().await?;
        Ok(match location {
            // SQLite has one writer at a time; queueing for one connection is faster and fairer
            // than its own sleeping and retrying.
            Location::Sqlite(_) => Self {
                readers: pool(4, SQLITE_SETUP).connect(&url).await?,
                writers: pool(1, SQLITE_SETUP).connect(&url).await?,
                begin: "BEGIN IMMEDIATE",
                backlog: Some(Arc::default()),
                batches: None,
            }
            .batching(),
            Location::Postgres(_) => {
                let pool = pool(16, POSTGRES_SETUP).connect(&url).await?;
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
        Ok(Db(self.readers.acquire().await?))
    }

    pub async fn begin(&self) -> Result<Tx> {
        self.count_writes(1);
        Ok(Db(self.writers.begin_with(self.begin).await?))
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

impl Tx {
    pub async fn commit(self) -> Result<()> {
        Ok(self.0.commit().await?)
    }
}

/// In WAL mode, `NORMAL` loses nothing when the process dies, and stays whole when the power fails.
/// `secure_delete` overwrites what is erased. SQLite's own checkpoints, at 200 MB, only back up ours.
const SQLITE_SETUP: &str = "
    PRAGMA busy_timeout = 1000; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;
    PRAGMA wal_autocheckpoint = 50000; PRAGMA journal_size_limit = 128000000";
/// The second keeps a machine that has vanished from holding its locks for hours.
const POSTGRES_SETUP: &str =
    "SET lock_timeout = 1000; SET idle_in_transaction_session_timeout = 10000";

fn pool(connections: u32, setup: &'static str) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(PATIENCE)
        .test_before_acquire(false)
        .after_connect(move |connection, _| {
            Box::pin(async move { sqlx::raw_sql(setup).execute(connection).await.map(drop) })
        })
}
