//! Running the bot.

use std::sync::Arc;

use futures_util::{
    FutureExt,
    future::{OptionFuture, try_join3},
};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tracing::{error, info};

use super::{
    Environment, Error, Settings,
    database::open_store,
    process::{block_on, start_logging, stop_on_signal},
    web_board::Server,
};
use crate::{
    discord::{self, Chat, Finding, Session, Shards},
    domain::Theme,
    render,
    service::Service,
    store::{ShardLocks, chat::ChatStore},
    web::{WebBoard, monitoring},
};

pub fn main() -> Result<(), Error> {
    let settings = Settings::read(&Environment::load()?)?;
    start_logging(settings.log_level);
    block_on(async { run(settings, &stop_on_signal()?).await })
}

pub async fn run(settings: Settings, stop: &CancellationToken) -> Result<(), Error> {
    let sprites = tokio::task::spawn_blocking(|| render::prepare(Theme::default()));
    let store = open_store(&settings.database).await?;
    let (chat_store, only_guild) = (ChatStore::new(store.clone()), settings.discord.guild);
    let start = async {
        let session = Session::sign_in(settings.discord, settings.service.clock.clone()).await?;
        let Shards { own, total } = session.shards.clone();
        let locks = ShardLocks::take(&store, &settings.database, own, total).await?;
        let listener = match settings.monitoring {
            Some(address) => Some(TcpListener::bind(address).await.map_err(|error| {
                format!("REVERSI_HTTP_ADDR ({address}) cannot be opened: {error}")
            })?),
            None => None,
        };
        let web_listener = settings.web.listen()?;
        session.register_commands(&chat_store, discord::commands).await?;
        let findings = session.findings().into_iter().chain(settings.web.findings(&session).await);
        Ok::<_, Error>((session, locks, [listener, web_listener], findings))
    };
    let Some((session, mut locks, [listener, web_listener], findings)) =
        stop.run_until_cancelled(start).await.transpose()?
    else {
        return Ok(());
    };
    info!("reversi-bot {}", env!("CARGO_PKG_VERSION"));
    info!("database: {}", settings.database);
    for Finding { subject, result } in findings {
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
    let service = Arc::new(Service::new(store.clone(), &settings.service));
    if let Some(listener) = listener {
        monitoring::serve(listener, &service, session.shards.iter().count())?;
    }
    let chat = Chat::new(
        &session,
        Arc::clone(&service),
        chat_store,
        settings.contact,
        settings.web.offer(),
    );
    let board = settings.web.setup(&session, chat.page_posts());
    let board = board.map(|setup| WebBoard::new(setup, Arc::clone(&service), stop));
    if let (Some(board), Server::Other(serve)) = (&board, &settings.web.server) {
        serve(board.routes.clone());
    }
    let board = OptionFuture::from(board.map(|board| board.run(web_listener))).map(Ok);
    let jobs = service.run_jobs(stop, |shard| chat.check_reachability(shard)).map(Ok);
    tokio::select! {
        served = try_join3(chat.serve(stop), board, jobs) => served.map(drop)?,
        lost = locks.keep() => return Err(lost.into()),
    }
    store.close().await;
    info!("stopped");
    Ok(())
}
