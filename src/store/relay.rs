//! Events between processes, by PostgreSQL's LISTEN and NOTIFY.
//!
//! They are sent after their commits, and in batches: a NOTIFY inside a transaction would make all
//! commits on the server wait for each other.

use std::{convert::Infallible, io, time::Duration};

use serde::{Deserialize, Serialize};
use sqlx::{postgres::PgListener, query, raw_sql};
use tokio::{
    sync::mpsc,
    time::{sleep, timeout},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::pools::{Pool, SILENCE, within};
use crate::domain::Event;

const CHANNEL: &str = "reversi_events";
/// So many fit in a notification's 8,000 bytes.
const LARGEST_BATCH: usize = 50;
const BACKLOG: usize = 4096;
/// A connection that has brought nothing for this long is tested.
const QUIET: Duration = Duration::from_secs(5);
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// What a listener hears.
#[derive(Clone, Copy, Debug)]
pub enum News {
    Event(Event),
    /// Anything may have changed.
    Missed,
}

#[derive(Serialize, Deserialize)]
struct Notification {
    process: u64,
    events: Vec<Event>,
}

#[derive(Clone)]
pub(super) struct Relay {
    url: String,
    process: u64,
    pub outbox: mpsc::Sender<Event>,
    closing: CancellationToken,
    sending: TaskTracker,
}

async fn notify(pool: &Pool, notification: &Notification) -> sqlx::Result<()> {
    let (timeouts, payload) =
        (pool.timeouts(), serde_json::to_string(notification).map_err(io::Error::from)?);
    let sql = query("SELECT pg_notify($1, $2)").bind(CHANNEL).bind(payload);
    timeouts.wait(sql.execute(&timeouts.pool)).await.map(drop)
}

impl Relay {
    pub fn start(url: &str, pool: Pool) -> Self {
        let ((outbox, mut waiting), process) = (mpsc::channel(BACKLOG), rand::random());
        let (closing, sending) = (CancellationToken::new(), TaskTracker::new());
        let closed = closing.clone();
        sending.spawn(async move {
            loop {
                let mut events = Vec::new();
                tokio::select! {
                    biased;
                    count = waiting.recv_many(&mut events, LARGEST_BATCH) => if count == 0 { return },
                    () = closed.cancelled() => return,
                }
                if let Err(error) = notify(&pool, &Notification { process, events }).await {
                    tracing::warn!("could not tell other processes of a change: {error}");
                }
            }
        });
        sending.close();
        Self { url: url.to_owned(), process, outbox, closing, sending }
    }

    /// Sends what is still waiting.
    pub async fn close(&self) {
        self.closing.cancel();
        // A listener that misses them finds out by itself, only later.
        let _ = timeout(SILENCE, self.sending.wait()).await;
    }

    /// Passes on what other processes commit, for ever.
    pub async fn listen(&self, hear: &impl Fn(News)) -> Infallible {
        loop {
            let Err(error) = self.listen_until_lost(hear).await;
            tracing::warn!("cannot hear of other processes' changes, and keeps trying: {error}");
            sleep(RETRY_AFTER).await;
        }
    }

    async fn listen_until_lost(&self, hear: &impl Fn(News)) -> sqlx::Result<Infallible> {
        let mut listener = within(SILENCE, PgListener::connect(&self.url)).await?;
        listener.eager_reconnect(false);
        within(SILENCE, listener.listen(CHANNEL)).await?;
        hear(News::Missed);
        loop {
            let Ok(received) = timeout(QUIET, listener.try_recv()).await else {
                within(SILENCE, raw_sql("SELECT 1").execute(&mut listener)).await?;
                continue;
            };
            let received = received?.ok_or(io::Error::from(io::ErrorKind::ConnectionReset))?;
            match serde_json::from_str(received.payload()) {
                Ok(Notification { process, .. }) if process == self.process => {}
                Ok(Notification { events, .. }) => {
                    events.into_iter().map(News::Event).for_each(hear)
                }
                // It is from a newer release.
                Err(_) => hear(News::Missed),
            }
        }
    }
}
