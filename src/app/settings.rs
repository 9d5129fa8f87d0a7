use std::{
    net::SocketAddr,
    num::{NonZeroU32, NonZeroUsize},
    str::FromStr,
    thread,
};

use reqwest::Url;
use tracing::Level;

use super::{
    environment::Environment,
    web_board::{DEFAULT_ADDRESS, Server, WebSettings},
};
use crate::{
    discord::{Connection, Shards},
    domain::{GuildId, TimeControl},
    present::PublicUrl,
    service,
    store::{Location, LocationError},
    web::{MOST_SOCKETS, Sdk},
};

pub struct Settings {
    pub discord: Connection,
    pub database: Location,
    pub service: service::Options,
    /// How members reach the operator.
    pub contact: Option<String>,
    /// Where to serve health and metrics.
    pub monitoring: Option<SocketAddr>,
    pub web: WebSettings,
    pub log_level: Level,
}

/// No message repeats a value: it could be a token or a password put in the wrong place.
#[derive(Debug, thiserror::Error)]
pub enum SettingError {
    #[error(
        "DISCORD_TOKEN is not set: put your bot's token in the environment or in a file named .env"
    )]
    NoToken,
    #[error("{name} must be {expected}")]
    Invalid { name: &'static str, expected: &'static str },
    #[error("DATABASE_URL cannot be used: {0}")]
    Database(#[from] LocationError),
}

impl Environment {
    fn setting<T>(
        &self,
        name: &'static str,
        expected: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, SettingError> {
        let invalid = SettingError::Invalid { name, expected };
        self.get(name).map(|value| parse(value).ok_or(invalid)).transpose()
    }

    pub fn database(&self) -> Result<Location, SettingError> {
        Ok(self.get("DATABASE_URL").unwrap_or("sqlite://reversi.db").parse()?)
    }
}

fn parsed<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

fn token(text: &str) -> Option<String> {
    let token = text.strip_prefix("Bot ").unwrap_or(text);
    token.chars().all(|c| c.is_ascii_graphic()).then(|| token.to_owned())
}

fn origin(text: &str) -> Option<String> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"))?;
    let origin = url.origin().ascii_serialization();
    (url.as_str() == format!("{origin}/")).then_some(origin)
}

fn log_level(text: &str) -> Option<Level> {
    let levels = [Level::ERROR, Level::WARN, Level::INFO, Level::DEBUG];
    levels.into_iter().find(|level| level.as_str().eq_ignore_ascii_case(text))
}

pub fn all_cores() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

impl Settings {
    pub fn read(environment: &Environment) -> Result<Self, SettingError> {
        let token =
            environment.setting("DISCORD_TOKEN", "a bot token, which has no spaces", token)?;
        let discord = Connection {
            token: token.ok_or(SettingError::NoToken)?,
            api_url: environment.setting(
                "DISCORD_API_URL",
                "an origin without a path, such as http://127.0.0.1:3000",
                origin,
            )?,
            guild: environment.setting("DISCORD_GUILD_ID", "a server's id, in digits", |id| {
                parsed(id).filter(|&id| id > 0).map(GuildId)
            })?,
            shards: environment.setting(
                "REVERSI_SHARDS",
                "this process's shards and the total, such as 0-3/8, with a total of at most 4096",
                Shards::parse,
            )?,
        };
        Self::with(discord, environment)
    }

    /// Reads everything but the connection.
    pub fn with(discord: Connection, environment: &Environment) -> Result<Self, SettingError> {
        let contact = environment.setting("REVERSI_CONTACT", "at most 300 characters", |text| {
            (text.chars().count() <= 300).then(|| text.to_owned())
        })?;
        Ok(Self {
            discord,
            database: environment.database()?,
            service: service_options(environment)?,
            contact,
            web: web_settings(environment)?,
            log_level: environment
                .setting("REVERSI_LOG", "error, warn, info or debug", log_level)?
                .unwrap_or(Level::INFO),
            monitoring: environment.setting(
                "REVERSI_HTTP_ADDR",
                "an address and port, such as 127.0.0.1:9090",
                parsed,
            )?,
        })
    }
}

fn web_settings(environment: &Environment) -> Result<WebSettings, SettingError> {
    let url = environment.setting(
        "REVERSI_PUBLIC_URL",
        "an origin without a path, such as https://reversi.example.org",
        origin,
    )?;
    let address = environment.setting(
        "REVERSI_WEB_ADDR",
        "an address and port, such as 127.0.0.1:8080",
        parsed,
    )?;
    Ok(WebSettings {
        url: url.map(PublicUrl),
        server: Server::Own(address.unwrap_or(DEFAULT_ADDRESS)),
        client_secret: environment.get("DISCORD_CLIENT_SECRET").map(str::to_owned),
        sdk: environment
            .setting("REVERSI_ACTIVITY_SDK", Sdk::EXPECTED, |folder| Sdk::open(folder.as_ref()))?,
        most_sockets: MOST_SOCKETS,
    })
}

pub fn service_options(environment: &Environment) -> Result<service::Options, SettingError> {
    let seconds: Option<NonZeroU32> =
        environment.setting("REVERSI_MOVE_SECONDS", "a whole number, 1 or more", parsed)?;
    let threads =
        environment.setting("REVERSI_THREADS", "a whole number from 1 to 256", |text| {
            parsed(text).filter(|threads| (1..=256).contains(threads))
        })?;
    Ok(service::Options {
        default_control: TimeControl::PerMove(seconds.map_or(60, NonZeroU32::get)),
        engine_threads: threads.unwrap_or_else(all_cores),
        analysis_allowance: service::ANALYSIS_ALLOWANCE,
        seed: environment.setting("REVERSI_SEED", "a whole number", parsed)?,
        clock: service::WallClock::default(),
    })
}
