//! `reversi-bot demo`: the same bot, on a Discord of its own. It reads no settings.

use std::{io, path::Path};

use tracing::Level;

use super::{
    Error, bot,
    environment::Environment,
    process::{block_on, start_logging, stop_on_signal},
    settings::Settings,
    web_board::Server,
};
use crate::{
    demo::{APP_PATH, Capacity, StandIn},
    discord::Connection,
    present::PublicUrl,
    store::Location,
    web::Sdk,
};

/// Enough for every member to play every other, with pings and private answers.
const CAPACITY: Capacity = Capacity { messages: 2000, interactions: 5000 };

#[derive(clap::Args)]
pub struct Arguments {
    /// The page's port on 127.0.0.1; 0 takes any free one
    #[arg(long, default_value_t = 8064)]
    port: u16,
    /// Also host the Activity, with this folder of npm's @discord/embedded-app-sdk
    #[arg(long, value_name = "FOLDER", value_parser = sdk)]
    activity_sdk: Option<Sdk>,
    /// Start no bot, and print the settings with which to try your own set-up against the demo
    #[arg(long, conflicts_with = "activity_sdk")]
    without_bot: bool,
}

fn sdk(folder: &str) -> Result<Sdk, String> {
    Sdk::open(folder.as_ref()).ok_or_else(|| format!("it must be {}", Sdk::EXPECTED))
}

fn settings(stand_in: &StandIn, folder: &Path, sdk: Option<Sdk>) -> Result<Settings, Error> {
    let connection = Connection {
        token: stand_in.token().to_owned(),
        api_url: Some(stand_in.origin()),
        guild: None,
        shards: None,
    };
    let (mut settings, host) =
        (Settings::with(connection, &Environment::default())?, stand_in.clone());
    settings.database = Location::Sqlite(folder.join("demo.db"));
    settings.web.url = Some(PublicUrl(stand_in.origin() + APP_PATH));
    settings.web.server = Server::Other(Box::new(move |routes| host.serve_app(routes)));
    if sdk.is_some() {
        stand_in.change(|world| world.application.enable_activities());
        (settings.web.client_secret, settings.web.sdk) =
            (Some(stand_in.client_secret().to_owned()), sdk);
    }
    Ok(settings)
}

pub fn main(Arguments { port, activity_sdk, without_bot }: Arguments) -> Result<(), Error> {
    start_logging(Level::WARN);
    let folder = tempfile::Builder::new().prefix("reversi-demo").tempdir()?;
    block_on(async {
        let stop = stop_on_signal()?;
        let stand_in = StandIn::start_with_page(port, CAPACITY).await.map_err(|error| {
            let cause = match error.kind() {
                io::ErrorKind::AddrInUse => "is already in use".to_owned(),
                _ => format!("cannot be opened ({error})"),
            };
            format!(
                "port {port} {cause}: choose another with --port, or any free one with --port 0"
            )
        })?;
        let origin = stand_in.origin();
        if without_bot {
            println!(
                "Play at {origin} once a bot runs with these settings:\nDISCORD_API_URL={origin}\nDISCORD_TOKEN={}",
                stand_in.token()
            );
            stop.cancelled().await;
            return Ok(());
        }
        let announce = async {
            stand_in.until(|world| world.is_ready().then_some(())).await;
            println!(
                "Play at {origin}\nThis is a local demo, not Discord. Ctrl-C ends it and erases its games."
            );
            std::future::pending().await
        };
        tokio::select! {
            ended = bot::run(settings(&stand_in, folder.path(), activity_sdk)?, &stop) => ended,
            never = announce => never,
        }
    })
}
