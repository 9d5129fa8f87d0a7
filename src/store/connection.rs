//! A connection on which no statement waits without a bound.

use std::{
    fmt,
    ops::{Deref, DerefMut},
};

use futures_util::{
    FutureExt, StreamExt, TryFutureExt, TryStreamExt,
    future::BoxFuture,
    stream::{self, BoxStream},
};
use sqlx::{
    Any, AnyConnection, Either, Execute, Executor, SqlStr,
    any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo},
    pool::PoolConnection,
};
use tokio::sync::{broadcast, mpsc};

use super::{
    CommitGate, Result,
    ladder_counts::Recounts,
    pools::{Pool, Timeouts},
};
use crate::domain::Event;

/// A connection. Any of them can read; only a [`Tx`] can write.
pub struct Db<C> {
    pub(super) connection: C,
    timeouts: Timeouts,
}

pub type Reader = Db<PoolConnection<Any>>;
/// A transaction, which is rolled back unless it is committed.
pub type Tx = Db<Transaction>;

/// Who hears of a commit's events.
#[derive(Clone)]
pub(super) struct Listeners {
    pub here: broadcast::Sender<Event>,
    /// The way to other processes.
    pub elsewhere: Option<mpsc::Sender<Event>>,
}

/// An open transaction, and what is left to do at its commit.
pub struct Transaction {
    open: sqlx::Transaction<'static, Any>,
    pub(super) recounts: Recounts,
    events: Vec<Event>,
    listeners: Listeners,
}

impl Transaction {
    pub(super) fn new(open: sqlx::Transaction<'static, Any>, listeners: Listeners) -> Self {
        Self { open, recounts: Recounts::default(), events: Vec::new(), listeners }
    }
}

impl Deref for Transaction {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        &self.open
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        &mut self.open
    }
}

pub trait DbConnection: DerefMut<Target = AnyConnection> + Send {}
impl<C: DerefMut<Target = AnyConnection> + Send> DbConnection for C {}

impl<C> Db<C> {
    pub(super) fn new(connection: C, timeouts: Timeouts) -> Self {
        Self { connection, timeouts }
    }
}

impl Reader {
    pub(super) async fn acquire(pool: &Pool) -> Result<Self> {
        let timeouts = pool.timeouts();
        Ok(Self::new(timeouts.wait(timeouts.pool.acquire()).await?, timeouts))
    }
}

impl Tx {
    /// Has `event` sent to the listeners if this transaction is committed.
    pub fn announce(&mut self, event: Event) {
        self.connection.events.push(event);
    }

    /// The one place where events are sent.
    pub async fn commit(mut self) -> Result<()> {
        self.write_recounts().await?;
        let Transaction { open, events, listeners, .. } = self.connection;
        let pending = CommitGate::current().enter()?;
        let committed = self.timeouts.wait(open.commit()).await.map_err(Into::into);
        pending.leave(committed.as_ref().map(|()| true));
        committed?;
        for event in events {
            // It fails only if nobody is listening.
            let _ = listeners.here.send(event);
            if let Some(elsewhere) = &listeners.elsewhere {
                // With the relay that far behind, they miss it.
                let _ = elsewhere.try_send(event);
            }
        }
        Ok(())
    }
}

impl<C> fmt::Debug for Db<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Db").finish_non_exhaustive()
    }
}

impl<'c, C: DbConnection> Executor<'c> for &'c mut Db<C> {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxStream<'e, sqlx::Result<Either<AnyQueryResult, AnyRow>>>
    where
        'c: 'e,
    {
        let steps = self.timeouts.wait(self.connection.fetch_many(query).try_collect::<Vec<_>>());
        steps.map_ok(|steps| stream::iter(steps).map(Ok)).try_flatten_stream().boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        'c: 'e,
    {
        self.timeouts.wait(self.connection.fetch_optional(query)).boxed()
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [AnyTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'c: 'e,
    {
        self.timeouts.wait(self.connection.prepare_with(sql, parameters)).boxed()
    }
}
