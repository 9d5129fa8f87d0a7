//! One process for each shard. The locks are the operating system's or PostgreSQL's, so they go
//! when their process does, and a restart after a crash finds them free.

use std::{
    collections::HashMap,
    fs::{self, File, TryLockError},
    ops::RangeInclusive,
    path::PathBuf,
    time::Duration,
};

use sqlx::{AnyConnection, query, raw_sql};
use tokio::time::{Instant, sleep};

use super::{
    Location, Result, Store, StoreError,
    columns::Columns,
    pools::{SILENCE, connect, within},
};

/// PostgreSQL takes a moment to notice that a process has died.
const HANDOVER: Duration = Duration::from_secs(2);
const CHECK_EVERY: Duration = Duration::from_secs(5);
/// Frees the locks of a machine that has vanished, in about 25 seconds.
const KEEPALIVE: &str = "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5;
    SET tcp_keepalives_count = 3; SET tcp_user_timeout = 25000";

#[derive(Debug, thiserror::Error)]
pub enum ShardLockError {
    #[error(
        "another process is running shard {0} on this database: stop it, or give each its own part of REVERSI_SHARDS"
    )]
    Taken(u32),
    #[error(
        "another process is running on this database with a total of {0} shards: stop it, or give both the same total in REVERSI_SHARDS"
    )]
    OtherTotal(u32),
    #[error("could not lock the shards: {0}")]
    Store(#[from] StoreError),
}

/// The shards are this process's for as long as it lives.
pub struct ShardLocks {
    holder: LockHolder,
    own: RangeInclusive<u32>,
}

enum LockHolder {
    Files { folder: PathBuf, held: HashMap<u32, File> },
    Session { url: String, connection: AnyConnection, id: i64 },
}

impl LockHolder {
    async fn new(location: &Location) -> Result<Self> {
        match location {
            Location::Sqlite(file) => {
                let folder = file.canonicalize()?.with_added_extension("locks");
                fs::create_dir_all(&folder)?;
                Ok(Self::Files { folder, held: HashMap::new() })
            }
            Location::Postgres(url) => Self::session(url).await,
        }
    }

    async fn session(url: &str) -> Result<Self> {
        let mut connection = connect(url).await?;
        within(SILENCE, raw_sql(KEEPALIVE).execute(&mut connection)).await?;
        let sql = query("SELECT CAST(pg_backend_pid() AS BIGINT) AS id");
        let id = within(SILENCE, sql.fetch_one(&mut connection)).await?.int("id")?;
        Ok(Self::Session { url: url.to_owned(), connection, id })
    }

    /// False if another holds it.
    async fn try_lock(&mut self, shard: u32) -> Result<bool> {
        match self {
            Self::Files { folder, held } => {
                let file = File::create(folder.join(format!("shard-{shard}")))?;
                match file.try_lock() {
                    Ok(()) => Ok(held.insert(shard, file).is_none()),
                    Err(TryLockError::WouldBlock) => Ok(false),
                    Err(TryLockError::Error(error)) => Err(error.into()),
                }
            }
            // The table's id keeps apart bots that have a schema each in one database.
            Self::Session { connection, .. } => {
                let sql = query(
                    "SELECT 1 AS locked WHERE pg_try_advisory_lock('shards'::regclass::oid::int, $1::int)",
                );
                let row = within(SILENCE, sql.bind(i64::from(shard)).fetch_optional(connection));
                Ok(row.await?.is_some())
            }
        }
    }

    /// Whether the PostgreSQL session with this id still holds locks.
    async fn is_locking(&mut self, session: i64) -> Result<bool> {
        let Self::Session { connection, .. } = self else { return Ok(false) };
        let sql = query("SELECT 1 AS held FROM pg_locks WHERE locktype = 'advisory' AND pid = $1");
        Ok(within(SILENCE, sql.bind(session).fetch_optional(connection)).await?.is_some())
    }

    async fn lock_by(&mut self, shard: u32, give_up: Instant) -> Result<bool> {
        while !self.try_lock(shard).await? {
            if Instant::now() > give_up {
                return Ok(false);
            }
            sleep(Duration::from_millis(50)).await;
        }
        Ok(true)
    }
}

impl ShardLocks {
    pub async fn take(
        store: &Store,
        location: &Location,
        own: RangeInclusive<u32>,
        total: u32,
    ) -> Result<Self, ShardLockError> {
        let (mut holder, give_up) = (LockHolder::new(location).await?, Instant::now() + HANDOVER);
        for shard in own.clone() {
            if !holder.lock_by(shard, give_up).await? {
                return Err(ShardLockError::Taken(shard));
            }
        }
        // Shards of different totals overlap whatever their numbers, so none of those may be running.
        for (shard, other_total) in store.note_shards(own.clone(), total).await? {
            if !LockHolder::new(location).await?.lock_by(shard, give_up).await? {
                return Err(ShardLockError::OtherTotal(other_total));
            }
            store.drop_shard(shard, other_total).await?;
        }
        Ok(Self { holder, own })
    }

    /// Takes the locks again whenever their connection is lost, and returns if another process was
    /// quicker.
    pub async fn keep(&mut self) -> ShardLockError {
        loop {
            sleep(CHECK_EVERY).await;
            match self.renew().await {
                Ok(()) => {}
                Err(ShardLockError::Store(error)) => {
                    tracing::warn!("could not renew the locks on the shards: {error}");
                }
                Err(taken) => return taken,
            }
        }
    }

    async fn renew(&mut self) -> Result<(), ShardLockError> {
        let LockHolder::Session { url, connection, id } = &mut self.holder else { return Ok(()) };
        if within(SILENCE, raw_sql("SELECT 1").execute(connection)).await.is_ok() {
            return Ok(());
        }
        let mut new = LockHolder::session(url).await?;
        if new.is_locking(*id).await? {
            // The silent session still holds them for this process.
            return Ok(());
        }
        for shard in self.own.clone() {
            if !new.try_lock(shard).await? {
                return Err(ShardLockError::Taken(shard));
            }
        }
        self.holder = new;
        Ok(())
    }
}

impl Store {
    /// Notes this process's shards, and returns those last run with another total, with that total.
    async fn note_shards(&self, own: RangeInclusive<u32>, total: u32) -> Result<Vec<(u32, u32)>> {
        let mut tx = self.begin().await?;
        for shard in own {
            let sql = query(
                "INSERT INTO shards (number, total) VALUES ($1, $2)
                 ON CONFLICT (number) DO UPDATE SET total = $2",
            );
            sql.bind(i64::from(shard)).bind(i64::from(total)).execute(&mut tx).await?;
        }
        tx.commit().await?;
        let sql = query("SELECT * FROM shards WHERE total <> $1").bind(i64::from(total));
        let rows = sql.fetch_all(&mut self.read().await?).await?;
        rows.iter().map(|row| Ok((row.count("number")?, row.count("total")?))).collect()
    }

    async fn drop_shard(&self, shard: u32, total: u32) -> Result<()> {
        let mut tx = self.begin().await?;
        let sql = query("DELETE FROM shards WHERE number = $1 AND total = $2");
        sql.bind(i64::from(shard)).bind(i64::from(total)).execute(&mut tx).await?;
        tx.commit().await
    }
}
