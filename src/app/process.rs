//! What the subcommands share: their error, the log, the runtime and signals.

use std::io;

use tokio::signal;
use tokio_util::sync::CancellationToken;
use tracing::Level;
use tracing_subscriber::{filter::Targets, prelude::*};

use crate::discord;

/// Whatever stops a command; it is printed as one sentence.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// Only the bot's own events are logged: serenity's hold whole requests, tokens included.
pub fn start_logging(level: Level) {
    let format = tracing_subscriber::fmt::layer().with_target(false).with_writer(io::stderr);
    let ours = Targets::new().with_target("reversi_bot", level);
    tracing_subscriber::registry()
        .with(format.with_filter(ours))
        .with(discord::close_listener())
        .init();
}

pub fn block_on(work: impl Future<Output = Result<(), Error>>) -> Result<(), Error> {
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let done = runtime.block_on(work);
    // A search that is still running has nobody left to answer.
    runtime.shutdown_background();
    done
}

/// A token that Ctrl-C and SIGTERM cancel.
pub fn stop_on_signal() -> Result<CancellationToken, Error> {
    let stop = CancellationToken::new();
    #[cfg(unix)]
    for kind in [signal::unix::SignalKind::terminate(), signal::unix::SignalKind::interrupt()] {
        let (mut signals, stop) = (signal::unix::signal(kind)?, stop.clone());
        tokio::spawn(async move { signals.recv().await.map(|()| stop.cancel()) });
    }
    #[cfg(not(unix))]
    {
        let stop = stop.clone();
        tokio::spawn(async move { signal::ctrl_c().await.map(|()| stop.cancel()) });
    }
    Ok(stop)
}
