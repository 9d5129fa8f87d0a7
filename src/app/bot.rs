//! Running the bot.

use std::sync::Arc;

use tokio::signal;
use tokio_util::sync::CancellationToken;
use tracing::{Level, info};

use super::{
    Error, block_on, environment::Environment, monitoring, settings::Settings, start_logging,
};
use crate::{
    discord::Session,
    referee::Referee,
    render::{self, Theme},
    store::{Location, Store},
};

pub fn main() -> Result<(), Error> {
    let settings = Settings::read(&Environment::load()?)?;
    start_logging(Level::INFO);
    block_on(async { run(settings, &stop_on_signal()?).await })
}

/// For a command that would otherwise work on a new, empty database when run in the wrong folder.
pub fn check_exists(location: &Location) -> Result<(), Error> {
    match location {
        Location::Sqlite(file) if !file.exists() => Err(format!(
            "there is no database at {location}: set DATABASE_URL, or run this where the bot runs"
        )
        .into()),
        _ => Ok(()),
    }
}

pub async fn open_store(location: &Location) -> Result<Store, Error> {
    let opened = Store::open(location).await;
    opened.map_err(|error| format!("the database {location} cannot be used: {error}").into())
}

pub async fn run(settings: Settings, stop: &CancellationToken) -> Result<(), Error> {
    let sprites = tokio::task::spawn_blocking(|| render::prepare(Theme::default()));
    let store = open_store(&settings.database).await?;
    let listener = match settings.monitoring {
        Some(address) => Some(monitoring::listen(address).await?),
        None => None,
    };
    let only_guild = settings.discord.guild;
    let Some(session) = stop.run_until_cancelled(Session::sign_in(settings.discord)).await else {
        return Ok(());
    };
    let session = session?;
    info!("database: {}", settings.database);
    info!("invite the bot with {}", session.invite_link());
    if let Some(guild) = only_guild {
        info!(
            "DISCORD_GUILD_ID is set: the commands are registered only in server {guild}, and not in DMs"
        );
    }
    sprites.await?;
    let (referee, events) = Referee::new(store.clone(), &settings.referee);
    let referee = Arc::new(referee);
    if let Some(listener) = listener {
        monitoring::serve(listener, &referee, session.shard_count())?;
    }
    session.serve(referee, events, settings.contact, stop).await?;
    store.close().await;
    info!("stopped");
    Ok(())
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
