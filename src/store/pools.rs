//! Connections, and how long each wait for the database may be.
//!
//! SQLite bounds its own waits. A PostgreSQL connection can go silent, after a failover or when a
//! router forgets it, and usually all do at once; so one silence replaces the whole pool.

use std::{io, mem, sync::Arc, time::Duration};

use parking_lot::Mutex;
use sqlx::{AnyConnection, AnyPool, Connection, any::AnyPoolOptions};
use tokio::time::{Instant, sleep, timeout};

/// How long to wait for a connection to SQLite. In a rush of results the line for its one writer is
/// long but moving, so this is most of an interaction's budget.
pub(super) const SQLITE_WAIT: Duration = Duration::from_secs(2);
const POSTGRES_WAIT: Duration = Duration::from_secs(1);
/// How long PostgreSQL may take over an ordinary statement.
pub(super) const SILENCE: Duration = Duration::from_secs(3);
/// The same, for one that changes a whole server's or shard's rows.
pub(super) const BULK_SILENCE: Duration = Duration::from_secs(60);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// In WAL mode, `NORMAL` loses nothing when the process dies, and stays whole when the power fails.
/// `secure_delete` overwrites what is erased. SQLite's own checkpoints, at 200 MB, only back up ours.
const SQLITE_SETUP: &str = "
    PRAGMA busy_timeout = 1000; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;
    PRAGMA wal_autocheckpoint = 50000; PRAGMA journal_size_limit = 128000000";
/// The second keeps a machine that has vanished from holding its locks for hours.
const POSTGRES_SETUP: &str =
    "SET lock_timeout = 1000; SET idle_in_transaction_session_timeout = 10000";

fn no_answer(limit: Duration) -> sqlx::Error {
    let cause = format!("no answer in {} seconds", limit.as_secs());
    io::Error::new(io::ErrorKind::TimedOut, cause).into()
}

/// Gives up `work` after `limit`.
pub(super) async fn within<T, E: From<sqlx::Error>>(
    limit: Duration,
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, E> {
    timeout(limit, work).await.unwrap_or_else(|_| Err(no_answer(limit).into()))
}

/// A connection outside any pool. Unlike a pool, it says why it fails.
pub(super) async fn connect(url: &str) -> sqlx::Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    within(CONNECT_TIMEOUT, AnyConnection::connect(url)).await
}

fn options(connections: u32, wait: Duration, setup: &'static str) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(wait)
        .test_before_acquire(false)
        .after_connect(move |connection, _| {
            Box::pin(async move { sqlx::raw_sql(setup).execute(connection).await.map(drop) })
        })
}

#[derive(Clone)]
pub(super) enum Pool {
    Sqlite(AnyPool),
    Postgres(Arc<ReplaceablePool>),
}

pub(super) struct ReplaceablePool {
    current: Mutex<AnyPool>,
    answered_at: Mutex<Instant>,
}

/// Bounds the waits on a connection from one pool.
pub(super) struct Timeouts {
    pub pool: AnyPool,
    owner: Option<Arc<ReplaceablePool>>,
    limit: Duration,
}

impl Pool {
    pub async fn sqlite(url: &str, connections: u32) -> sqlx::Result<Self> {
        options(connections, SQLITE_WAIT, SQLITE_SETUP).connect(url).await.map(Self::Sqlite)
    }

    pub async fn postgres(url: &str) -> sqlx::Result<Self> {
        let current = Mutex::new(options(16, POSTGRES_WAIT, POSTGRES_SETUP).connect(url).await?);
        let answered_at = Mutex::new(Instant::now());
        Ok(Self::Postgres(Arc::new(ReplaceablePool { current, answered_at })))
    }

    pub fn timeouts(&self) -> Timeouts {
        let limit = SILENCE;
        match self {
            Self::Sqlite(pool) => Timeouts { pool: pool.clone(), owner: None, limit },
            Self::Postgres(owner) => Timeouts {
                pool: owner.current.lock().clone(),
                owner: Some(Arc::clone(owner)),
                limit,
            },
        }
    }

    pub async fn close(&self) {
        // A silent connection never comes back to be closed.
        let _ = timeout(SILENCE, self.timeouts().pool.close()).await;
    }
}

impl ReplaceablePool {
    fn replace(&self, silent: &AnyPool) {
        let mut current = self.current.lock();
        if silent.is_closed() {
            return;
        }
        tracing::warn!("the database does not answer, so its connections are being replaced");
        let new = silent.options().clone().connect_lazy_with((*silent.connect_options()).clone());
        let old = mem::replace(&mut *current, new);
        *self.answered_at.lock() = Instant::now();
        // The call alone marks it closed, so that it drops what is handed back instead of testing it.
        drop(old.close());
        tokio::spawn(async move { timeout(SILENCE, old.close()).await });
    }
}

impl Timeouts {
    pub fn with_limit(self, limit: Duration) -> Self {
        Self { limit, ..self }
    }

    pub async fn wait<T>(&self, work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
        let Some(owner) = &self.owner else { return work.await };
        let give_up = async {
            sleep(SILENCE).await;
            // A long statement ends early if another has found the pool silent.
            let _ = timeout(self.limit.saturating_sub(SILENCE), self.pool.close_event()).await;
        };
        let done = tokio::select! {
            biased;
            done = work => done,
            () = give_up => {
                owner.replace(&self.pool);
                return Err(no_answer(self.limit));
            }
        };
        if !matches!(done, Err(sqlx::Error::PoolTimedOut)) {
            *owner.answered_at.lock() = Instant::now();
        } else if owner.answered_at.lock().elapsed() > SILENCE {
            // Every connection may be stuck in the test that the pool makes on getting it back.
            owner.replace(&self.pool);
        }
        done
    }
}
