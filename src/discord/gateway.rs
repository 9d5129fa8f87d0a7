//! Signing in to Discord and staying connected.

use std::{ops::RangeInclusive, sync::Arc, time::Duration};

use serenity::{
    all::{
        self as api, ApplicationId, ClientBuilder, ConnectionStage, Context, GatewayIntents,
        HttpBuilder, Permissions, RawEventHandler, ShardManager,
    },
    async_trait,
    http::{LightMethod, Route},
};
use tokio::sync::{Semaphore, mpsc};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    Bot, fatal,
    messages::{Messages, id_of},
    registry::{self, Installs},
    rest::{Body, Failure, Rest},
};
use crate::{
    game::{GuildId, MemberId, Shard},
    referee::{Event, Referee, repeat},
};

/// Threads need the last two; the rest is for boards that outlive their interaction token.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

/// How many boards the sweep redraws at once.
const SWEEP_WIDTH: usize = 64;
/// How long a shutdown waits for answers and edits that are in flight.
const DRAIN: Duration = Duration::from_secs(10);

/// The shards that one process runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shards {
    own: RangeInclusive<u32>,
    total: u32,
}

impl Shards {
    /// Reads `0-3/8` or `2/8`.
    pub fn parse(text: &str) -> Option<Self> {
        let (own, total) = text.split_once('/')?;
        let (first, last) = own.split_once('-').unwrap_or((own, own));
        let [first, last, total] =
            [first, last, total].map(|number| number.trim().parse::<u32>().ok());
        (first? <= last? && last? < total?).then_some(Self { own: first?..=last?, total: total? })
    }
}

/// How to reach Discord. It has no `Debug`, so that the token cannot be logged.
#[derive(Clone)]
pub struct Connection {
    pub token: String,
    /// The origin of a proxy or stand-in.
    pub api_url: Option<String>,
    /// The only server in which to register the commands.
    pub guild: Option<GuildId>,
    /// Without it, all of as many as Discord advises.
    pub shards: Option<Shards>,
}

#[derive(Debug, thiserror::Error)]
pub enum GatewayError {
    #[error(
        "Discord rejected DISCORD_TOKEN: copy a new token from the Bot page of your application"
    )]
    TokenRejected,
    #[error("could not {doing}: {failure}")]
    Request { doing: &'static str, failure: Failure },
    #[error("could not {0}: the answer is not Discord's, so check DISCORD_API_URL")]
    NotDiscord(&'static str),
    #[error(
        "the bot is not in the server that DISCORD_GUILD_ID names: check the id, or invite it with {0}"
    )]
    NotInGuild(String),
    #[error("could not set up HTTPS: {0}")]
    Client(#[from] reqwest::Error),
    #[error("Discord closed the connection for good: {0}")]
    Closed(String),
}

/// A bot whose token works and whose commands are registered.
pub struct Session {
    token: String,
    api_url: Option<String>,
    messages: Arc<Messages>,
    user: MemberId,
    gateway_url: String,
    shards: Shards,
}

fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    )
}

impl Session {
    pub async fn sign_in(connection: Connection) -> Result<Self, GatewayError> {
        let Connection { token, api_url, guild, shards } = connection;
        let rest = Arc::new(Rest::new(&token, api_url.as_deref())?);
        let get = async |route| match rest.send(LightMethod::Get, route, &Body::default()).await {
            Err(Failure::Refused { status: 401, .. }) => Err(GatewayError::TokenRejected),
            answer => answer.map_err(|failure| GatewayError::Request { doing: "sign in", failure }),
        };
        let gateway = get(Route::GatewayBot).await?;
        let (user, app) = (get(Route::UserMe).await?, get(Route::Oauth2ApplicationCurrent).await?);
        let (Some(url), Some(user), Some(application_id)) =
            (gateway["url"].as_str(), id_of(&user), id_of(&app))
        else {
            return Err(GatewayError::NotDiscord("sign in"));
        };
        let application_id = ApplicationId::new(application_id as u64);

        let (route, installs) = match guild {
            Some(guild) => {
                let guild_id = api::GuildId::new(guild.0 as u64);
                (Route::GuildCommands { application_id, guild_id }, Installs::OneServer)
            }
            // Discord refuses commands for a kind of install that the application has turned off.
            None => match app["integration_types_config"].as_object() {
                Some(enabled) if !enabled.contains_key("1") => {
                    (Route::Commands { application_id }, Installs::Servers)
                }
                _ => (Route::Commands { application_id }, Installs::ServersAndUsers),
            },
        };
        match rest.send(LightMethod::Put, route, &Body::json(&registry::commands(installs))).await {
            Ok(_) => {}
            Err(Failure::Refused { status: 403 | 404, .. }) if guild.is_some() => {
                return Err(GatewayError::NotInGuild(invite_link(application_id)));
            }
            Err(failure) => {
                return Err(GatewayError::Request { doing: "register the commands", failure });
            }
        }
        let total = gateway["shards"]
            .as_u64()
            .and_then(|advised| advised.try_into().ok())
            .unwrap_or(1_u32)
            .max(1);
        Ok(Self {
            token,
            api_url,
            gateway_url: url.to_owned(),
            shards: shards.unwrap_or(Shards { own: 0..=total - 1, total }),
            user: MemberId(user),
            messages: Arc::new(Messages { rest, application: application_id }),
        })
    }

    pub fn shard_count(&self) -> usize {
        self.shards.own.clone().count()
    }

    pub fn invite_link(&self) -> String {
        invite_link(self.messages.application)
    }

    /// Serves members until `stop`, and then finishes what is in flight.
    pub async fn serve(
        self,
        referee: Arc<Referee>,
        events: mpsc::Receiver<Event>,
        contact: Option<String>,
        stop: &CancellationToken,
    ) -> Result<(), GatewayError> {
        let mut http = HttpBuilder::new(&self.token)
            .client(self.messages.rest.client.clone())
            .application_id(self.messages.application)
            .ratelimiter_disabled(true);
        if let Some(origin) = &self.api_url {
            http = http.proxy(origin);
        }
        let bot = Arc::new(Bot {
            id: self.user,
            contact,
            referee,
            messages: self.messages,
            doorman: Default::default(),
            drawing: Default::default(),
            tasks: TaskTracker::new(),
        });
        let Shards { own, total } = self.shards;
        let closed = |error| match error {
            serenity::Error::Gateway(api::GatewayError::InvalidAuthentication) => {
                GatewayError::TokenRejected
            }
            error => GatewayError::Closed(error.to_string()),
        };
        let mut client = ClientBuilder::new_with_http(http.build(), GatewayIntents::empty())
            .raw_event_handler(Handler { bot: Arc::clone(&bot), total })
            .await
            .map_err(closed)?;
        // serenity asks for the address too, and falls back to discord.gg if that fails.
        *client.ws_url.lock().await = self.gateway_url;
        let shards = Arc::clone(&client.shard_manager);

        let connect = async {
            tokio::select! {
                // serenity takes the end of this range for the last shard, not for one past it.
                ended = client.start_shard_range(*own.start()..*own.end(), total) => {
                    stop.cancel();
                    ended.map_err(closed)
                }
                cause = fatal::closed() => Err(GatewayError::Closed(cause.to_owned())),
                () = stop.cancelled() => Ok(()),
            }
        };
        let room = Arc::new(Semaphore::new(SWEEP_WIDTH));
        let chores = async {
            tokio::join!(
                repeat("watch the gateway", stop, || async {
                    bot.referee.set_connected(connected(&shards, total).await);
                    Ok(Duration::from_millis(100))
                }),
                repeat("redraw boards", stop, || bot.sweep(&room)),
                repeat("remove old pings", stop, || bot.sweep_pings()),
                stop.run_until_cancelled(bot.follow(events)),
                bot.referee.keep_time(stop, || async {
                    stop.run_until_cancelled(bot.messages.rest.is_reachable()).await == Some(true)
                }),
            );
            Ok(())
        };
        // After a fatal close serenity may spin on a worker and stall the timers, so nothing is
        // waited for; that is as safe as any crash.
        tokio::try_join!(connect, chores)?;
        bot.tasks.close();
        let drained = async {
            tokio::join!(shards.shutdown_all(), bot.tasks.wait());
            bot.tasks.wait().await;
        };
        if tokio::time::timeout(DRAIN, drained).await.is_err() {
            tracing::warn!("some boards were still being drawn; the next start redraws them");
        }
        Ok(())
    }
}

async fn connected(shards: &ShardManager, total: u32) -> Vec<Shard> {
    let runners = shards.runners.lock().await;
    let up = runners.iter().filter(|(_, runner)| runner.stage == ConnectionStage::Connected);
    up.map(|(id, _)| Shard { number: id.0, total }).collect()
}

impl Bot {
    async fn follow(self: &Arc<Self>, mut events: mpsc::Receiver<Event>) {
        while let Some(event) = events.recv().await {
            match event {
                Event::Changed(game) => self.refresh_soon(game),
                Event::Reminder(game) => {
                    let bot = Arc::clone(self);
                    self.background(game, async move { bot.remind(game).await });
                }
            }
        }
    }
}

struct Handler {
    bot: Arc<Bot>,
    total: u32,
}

/// The raw kind, since the other never hears of an event that serenity cannot parse.
#[async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, context: Context, event: api::Event) {
        let shard = Shard { number: context.shard_id.0, total: self.total };
        match event {
            api::Event::InteractionCreate(api::InteractionCreateEvent { interaction, .. })
                if self.bot.doorman.is_new(interaction.id()) =>
            {
                self.bot.tasks.track_future(self.bot.handle(shard, interaction)).await;
            }
            api::Event::Ready(event) => {
                let name = &event.ready.user.name;
                tracing::info!("connected as {name} (shard {} of {})", shard.number, shard.total);
            }
            api::Event::Unknown(unknown) if unknown.kind == "INTERACTION_CREATE" => {
                tracing::warn!("Discord sent an interaction that could not be read");
            }
            _ => {}
        }
    }
}
