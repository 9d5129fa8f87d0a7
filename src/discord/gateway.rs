//! Staying connected to Discord, and the chores that run meanwhile.

use std::{sync::Arc, time::Duration};

use serenity::{
    all::{
        self as api, ClientBuilder, ConnectionStage, Context, GatewayIntents, HttpBuilder,
        RawEventHandler, ShardManager,
    },
    async_trait,
};
use tokio::sync::{Semaphore, mpsc};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{Bot, GatewayError, Session, Shards, fatal};
use crate::{
    game::Shard,
    referee::{Event, Referee, repeat},
};

/// How many boards the sweep redraws at once.
const SWEEP_WIDTH: usize = 64;
/// How long a shutdown waits for answers and edits that are in flight.
const DRAIN: Duration = Duration::from_secs(10);

impl Session {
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
                bot.referee.keep_time(stop, || bot.messages.rest.is_reachable()),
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
