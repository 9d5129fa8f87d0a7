//! A connection on which no statement waits without a bound.

use std::{fmt, ops::DerefMut};

use futures_util::{
    FutureExt, StreamExt, TryFutureExt, TryStreamExt,
    future::BoxFuture,
    stream::{self, BoxStream},
};
use sqlx::{
    Any, AnyConnection, Either, Execute, Executor, SqlStr, Transaction,
    any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo},
    pool::PoolConnection,
};

use super::{
    CommitGate, Result,
    leaderboards::Recounts,
    pools::{Pool, Watch},
};

/// A connection. Any of them can read; only a [`Tx`] can write.
pub struct Db<C> {
    pub(super) link: C,
    watch: Watch,
    pub(super) recounts: Recounts,
}

pub type Reader = Db<PoolConnection<Any>>;
/// A transaction, which is rolled back unless it is committed.
pub type Tx = Db<Transaction<'static, Any>>;

pub trait Link: DerefMut<Target = AnyConnection> + Send {}
impl<C: DerefMut<Target = AnyConnection> + Send> Link for C {}

impl<C> Db<C> {
    pub(super) fn new(link: C, watch: Watch) -> Self {
        Self { link, watch, recounts: Recounts::default() }
    }
}

impl Reader {
    pub(super) async fn acquire(pool: &Pool) -> Result<Self> {
        let watch = pool.watch();
        Ok(Self::new(watch.wait(watch.pool.acquire()).await?, watch))
    }
}

impl Tx {
    pub async fn commit(mut self) -> Result<()> {
        self.recount_ladders().await?;
        let passage = CommitGate::current().enter()?;
        let committed = self.watch.wait(self.link.commit()).await.map_err(Into::into);
        passage.leave(committed.as_ref().map(|()| true));
        committed
    }
}

impl<C> fmt::Debug for Db<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Db").finish_non_exhaustive()
    }
}

impl<'c, C: Link> Executor<'c> for &'c mut Db<C> {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxStream<'e, sqlx::Result<Either<AnyQueryResult, AnyRow>>>
    where
        'c: 'e,
    {
        let steps = self.watch.wait(self.link.fetch_many(query).try_collect::<Vec<_>>());
        steps.map_ok(|steps| stream::iter(steps).map(Ok)).try_flatten_stream().boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        'c: 'e,
    {
        self.watch.wait(self.link.fetch_optional(query)).boxed()
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [AnyTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'c: 'e,
    {
        self.watch.wait(self.link.prepare_with(sql, parameters)).boxed()
    }
}
