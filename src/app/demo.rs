//! `reversi-bot demo`: the same bot, on a Discord of its own. It reads no settings.

use std::io;

use tracing::Level;

use super::{
    Error, bot,
    environment::Environment,
    process::{block_on, start_logging, stop_on_signal},
    settings::Settings,
};
use crate::{
    demo::{Capacity, StandIn},
    discord::Connection,
    store::Location,
};

const CAPACITY: Capacity = Capacity { messages: 200, interactions: 2000 };

pub fn main(port: u16) -> Result<(), Error> {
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
        let environment = Environment::default();
        let settings = Settings {
            database: Location::Sqlite(folder.path().join("demo.db")),
            ..Settings::with(
                Connection {
                    token: stand_in.token().to_owned(),
                    api_url: Some(stand_in.origin()),
                    guild: None,
                    shards: None,
                },
                &environment,
            )?
        };
        let announce = async {
            stand_in.until(|world| world.is_ready().then_some(())).await;
            println!(
                "Play at {}\nThis is a local demo, not Discord. Ctrl-C ends it and erases its games.",
                stand_in.origin()
            );
            std::future::pending().await
        };
        tokio::select! {
            ended = bot::run(settings, &stop) => ended,
            never = announce => never,
        }
    })
}
