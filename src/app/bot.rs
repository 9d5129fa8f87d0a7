//! Running the bot.

use std::sync::Arc;

use tokio::signal;
use tokio_util::sync::CancellationToken;
use tracing::{error, info};

use super::{
    Error, block_on, environment::Environment, monitoring, settings::Settings, start_logging,
};
use crate::{
    discord::{Finding, Session, Shards},
    referee::Referee,
    render::{self, Theme},
    store::{Location, ShardLocks, Store, StoreError},
};

pub fn main() -> Result<(), Error> {
    let settings = Settings::read(&Environment::load()?)?;
    start_logging(settings.log_level);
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
    Store::open(location).await.map_err(|error| unusable(location, &error).into())
}

pub fn unusable(location: &Location, error: &StoreError) -> String {
    let mend = match (error, location) {
        (StoreError::Newer | StoreError::ReadOnly, _) => "",
        (_, Location::Sqlite(_)) => {
            "; DATABASE_URL must name a SQLite file in a folder that this user can write to"
        }
        (_, Location::Postgres(_)) => {
            "; check the address, that the server is running, and that it admits this user"
        }
    };
    format!("the database {location} cannot be used: {error}{mend}")
}

pub async fn run(settings: Settings, stop: &CancellationToken) -> Result<(), Error> {
    let sprites = tokio::task::spawn_blocking(|| render::prepare(Theme::default()));
    let store = open_store(&settings.database).await?;
    let only_guild = settings.discord.guild;
    let start = async {
        let session = Session::sign_in(settings.discord).await?;
        let Shards { own, total } = session.shards.clone();
        let locks = ShardLocks::take(&store, &settings.database, own, total).await?;
        let listener = match settings.monitoring {
            Some(address) => Some(monitoring::listen(address).await?),
            None => None,
        };
        session.register_commands(&store).await?;
        Ok::<_, Error>((session, locks, listener))
    };
    let Some((session, mut locks, listener)) = stop.run_until_cancelled(start).await.transpose()?
    else {
        return Ok(());
    };
    info!("reversi-bot {}", env!("CARGO_PKG_VERSION"));
    info!("database: {}", settings.database);
    for Finding { subject, result } in session.findings() {
        match result {
            Ok(fact) => info!("{subject}: {fact}"),
            Err(problem) => error!("{subject}: {problem}"),
        }
    }
    info!("commands registered");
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
        monitoring::serve(listener, &referee, session.shards.iter().count())?;
    }
    tokio::select! {
        served = session.serve(referee, events, settings.contact, stop) => served?,
        lost = locks.keep() => return Err(lost.into()),
    }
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
