//! Keeping one shard connected, and knowing whether it still hears.
//!
//! serenity speaks the protocol, and resumes a session by itself. Its own supervision is not used:
//! that connects without a timeout, tells nobody of a failure, has one address for every shard,
//! and takes a shard that is stuck resuming for connected.

use std::{sync::Arc, time::Duration};

use serenity::{
    all::{
        self as api, ConnectionStage, Context, GatewayIntents, Http, RawEventHandler, ShardId,
        ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerInfo,
        ShardRunnerMessage, ShardRunnerOptions,
    },
    async_trait,
};
use tokio::{
    runtime,
    sync::{Mutex, Notify, OwnedMutexGuard, watch},
    time::{Instant, sleep, sleep_until, timeout},
};
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};

use super::{Bot, GatewayError, SessionSpacing, hello::UNREACHABLE_MEND, recovery::recover};
use crate::{game::Shard, referee::now};

/// For opening a connection, and then again for its session to be ready.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// Discord allows one new session in this time.
const IDENTIFY_SPACING: Duration = Duration::from_secs(5);

/// A shard that has been quiet for this long is asked for a heartbeat.
const QUIET: Duration = Duration::from_secs(5);
/// This is half of the 120 sends a minute that Discord allows.
const ASK_SPACING: Duration = Duration::from_secs(1);
/// Without an answer for this long, a shard's clocks wait.
const DOUBT: Duration = Duration::from_secs(3);
/// Without an answer for this long, it is reconnected.
const DEAF: Duration = Duration::from_secs(10);
/// serenity keeps the sequence number to itself, and sends it in its own heartbeats.
const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;

/// What all of a process's shards connect with.
pub struct Gateway {
    pub bot: Arc<Bot>,
    pub http: Arc<Http>,
    pub url: String,
    pub next_identify: Mutex<Instant>,
}

/// A shard's signs of life.
pub struct Pulse {
    pub shard: Shard,
    heard_at: watch::Sender<Instant>,
    wanted: Notify,
}

impl Pulse {
    pub fn new(shard: Shard) -> Self {
        Self { shard, heard_at: watch::Sender::new(Instant::now()), wanted: Notify::new() }
    }

    /// Whether the shard shows life from now on, shortly.
    pub async fn check(&self) -> bool {
        let (asked_at, mut heard) = (Instant::now(), self.heard_at.subscribe());
        self.wanted.notify_one();
        timeout(DOUBT, heard.wait_for(|&at| at >= asked_at)).await.is_ok()
    }

    fn heard_at(&self) -> Instant {
        *self.heard_at.borrow()
    }

    fn hear(&self, at: Instant) {
        self.heard_at.send_modify(|latest| *latest = at.max(*latest));
    }
}

/// One session, from its identify to its end.
struct Session {
    bot: Arc<Bot>,
    pulse: Arc<Pulse>,
    /// Where serenity resumes. It is locked until Discord has said where that is, since serenity hands
    /// over that event in a task of its own, which a disconnection can overtake.
    resume_url: Mutex<Option<OwnedMutexGuard<String>>>,
    ready: Notify,
}

impl Gateway {
    /// Returns at `stop`, or when Discord forbids reconnecting.
    pub async fn run(
        &self,
        pulse: &Arc<Pulse>,
        stop: &CancellationToken,
    ) -> Result<(), GatewayError> {
        let Shard { number, total } = pulse.shard;
        let (mut spacing, mut pause) = (SessionSpacing::new(total), Duration::ZERO);
        loop {
            let url = Arc::new(Mutex::new(self.url.clone()));
            let connecting = self.connect(pulse.shard, &url, pause);
            let Some(shard) = stop.run_until_cancelled(connecting).await else { return Ok(()) };
            let session = Arc::new(Session {
                bot: Arc::clone(&self.bot),
                pulse: Arc::clone(pulse),
                resume_url: Mutex::new(Some(url.lock_owned().await)),
                ready: Notify::new(),
            });
            let start = Instant::now();
            let cause = self.converse(shard, &session, stop).await?;
            session.note_lost();
            let Some(cause) = cause else { return Ok(()) };
            pause = spacing.pause_after(start.elapsed());
            let seconds = pause.as_secs();
            tracing::warn!("shard {number} is reconnecting to the gateway in {seconds} s: {cause}");
        }
    }

    /// Tries until it succeeds.
    async fn connect(&self, shard: Shard, url: &Arc<Mutex<String>>, pause: Duration) -> api::Shard {
        let Shard { number, total } = shard;
        sleep(pause).await;
        loop {
            let mut turn = self.next_identify.lock().await;
            sleep_until(*turn).await;
            let (url, info) = (Arc::clone(url), ShardInfo { id: ShardId(number), total });
            let opening =
                api::Shard::new(url, self.http.token(), info, GatewayIntents::empty(), None);
            let opened = timeout(CONNECT_TIMEOUT, opening).await;
            *turn = Instant::now() + IDENTIFY_SPACING;
            let cause = match opened {
                Ok(Ok(shard)) => return shard,
                Ok(Err(error)) => error.to_string(),
                Err(_) => "no answer in time".to_owned(),
            };
            tracing::warn!(
                "shard {number} cannot connect to the gateway at {} ({cause}), and keeps trying: {UNREACHABLE_MEND}",
                self.url
            );
        }
    }

    /// Returns why the session ended, or `None` if that was `stop`.
    async fn converse(
        &self,
        shard: api::Shard,
        session: &Arc<Session>,
        stop: &CancellationToken,
    ) -> Result<Option<&'static str>, GatewayError> {
        let (id, manager) = (shard.shard_info().id, self.idle_manager()?);
        // A runner that wants a restart waits for this word.
        manager.shutdown_finished(id);
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::clone(session) as _],
            manager: Arc::clone(&manager),
            shard,
            http: Arc::clone(&self.http),
        });
        let (messenger, stage) = (ShardMessenger::new(&runner), ConnectionStage::Handshake);
        let info = ShardRunnerInfo { latency: None, runner_tx: messenger.clone(), stage };
        manager.runners.lock().await.insert(id, info);
        let mut running = AbortOnDropHandle::new(tokio::spawn(async move { runner.run().await }));
        tokio::select! {
            ended = &mut running => match ended {
                Ok(Err(serenity::Error::Gateway(api::GatewayError::InvalidAuthentication))) => {
                    Err(GatewayError::TokenRejected)
                }
                Ok(Err(error)) => Err(GatewayError::Closed(error.to_string())),
                Ok(Ok(())) | Err(_) => Ok(Some("its session has ended")),
            },
            cause = session.listen(&manager, &messenger) => Ok(Some(cause)),
            () = stop.cancelled() => {
                messenger.send_to_shard(ShardRunnerMessage::Shutdown(id, 1000));
                // Without its goodbye, the bot only looks online for a little longer.
                let _ = timeout(Duration::from_secs(1), running).await;
                Ok(None)
            }
        }
    }

    /// A runner needs a manager to report to. The task with which that would restart shards is
    /// spawned on a runtime that never runs.
    fn idle_manager(&self) -> Result<Arc<ShardManager>, GatewayError> {
        let never_run = runtime::Builder::new_current_thread().build()?;
        let entered = never_run.enter();
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: 0,
            shard_init: 0,
            shard_total: 0,
            ws_url: Arc::default(),
            http: Arc::clone(&self.http),
            intents: GatewayIntents::empty(),
            presence: None,
        });
        drop(entered);
        never_run.shutdown_background();
        Ok(manager)
    }
}

impl Session {
    fn note_lost(&self) {
        self.bot.referee.shard_lost(self.pulse.shard, now() - self.pulse.heard_at().elapsed());
    }

    /// Asks for heartbeats whenever a sign of life is needed, and returns once the shard is deaf.
    async fn listen(&self, manager: &ShardManager, messenger: &ShardMessenger) -> &'static str {
        if timeout(CONNECT_TIMEOUT, self.ready.notified()).await.is_err() {
            return "Discord did not start its session";
        }
        loop {
            self.bot.referee.shard_connected(self.pulse.shard);
            let is_wanted = timeout(
                QUIET.saturating_sub(self.pulse.heard_at().elapsed()),
                self.pulse.wanted.notified(),
            );
            if is_wanted.await.is_err() && self.pulse.heard_at().elapsed() < QUIET {
                continue;
            }
            let first_asked_at = Instant::now();
            while self.pulse.heard_at() < first_asked_at {
                match first_asked_at.elapsed() {
                    silence if silence >= DEAF => return "it has stopped answering",
                    silence if silence >= DOUBT => self.note_lost(),
                    _ => {}
                }
                self.ask(manager, messenger).await;
            }
        }
    }

    /// Sends a heartbeat, and watches for its answer until the next may be sent.
    async fn ask(&self, manager: &ShardManager, messenger: &ShardMessenger) {
        let (id, asked_at) = (ShardId(self.pulse.shard.number), Instant::now());
        // serenity tells of an answer only by setting the latency.
        let take_answer = async || {
            let mut runners = manager.runners.lock().await;
            runners.get_mut(&id).is_some_and(|runner| {
                runner.latency.take().is_some() && runner.stage == ConnectionStage::Connected
            })
        };
        take_answer().await;
        messenger.websocket_message(HEARTBEAT.into());
        let mut looked_at = asked_at;
        while asked_at.elapsed() < ASK_SPACING {
            sleep(Duration::from_millis(20)).await;
            if take_answer().await {
                self.pulse.hear(looked_at);
            }
            looked_at = Instant::now();
        }
    }
}

/// The raw kind, since the other never hears of an event that serenity cannot parse.
#[async_trait]
impl RawEventHandler for Session {
    async fn raw_event(&self, _: Context, event: api::Event) {
        let shard = self.pulse.shard;
        self.pulse.hear(Instant::now());
        let interaction = match event {
            api::Event::InteractionCreate(event) => event.interaction,
            api::Event::Unknown(unknown) if unknown.kind == "INTERACTION_CREATE" => {
                let Some(interaction) = recover(unknown.value) else {
                    return tracing::warn!("Discord sent an interaction that could not be read");
                };
                interaction
            }
            api::Event::Ready(api::ReadyEvent { ready, .. }) => {
                tracing::info!(
                    "connected as {} (shard {} of {})",
                    ready.user.name,
                    shard.number,
                    shard.total
                );
                if let Some(mut url) = self.resume_url.lock().await.take() {
                    *url = ready.resume_gateway_url;
                }
                return self.ready.notify_one();
            }
            _ => return,
        };
        if self.bot.doorman.is_new(interaction.id()) {
            self.bot.tasks.track_future(self.bot.handle(shard, interaction)).await;
        }
    }
}
