//! Keeping one shard connected, and knowing whether it still hears.
//!
//! serenity speaks the protocol, and resumes a session by itself. Its own supervision is not used:
//! that connects without a timeout, tells nobody of a failure, has one address for every shard,
//! and takes a shard that is stuck resuming for connected.

use std::{sync::Arc, time::Duration};

use futures_util::future::try_join_all;
use serenity::{
    all::{
        self as api, ConnectionStage, Context, GatewayIntents, Http, HttpBuilder, Interaction,
        RawEventHandler, ShardId, ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger,
        ShardRunner, ShardRunnerInfo, ShardRunnerMessage, ShardRunnerOptions,
    },
    async_trait,
};
use tokio::{
    runtime,
    sync::{Mutex, Notify, OwnedMutexGuard},
    time::{Instant, sleep, sleep_until, timeout},
};
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};

use super::{
    GatewayError, Session, SessionSpacing, fatal_closes,
    hello::UNREACHABLE_ADVICE,
    liveness::{DOUBT, Liveness},
    recovery::recover,
};
use crate::domain::Shard;

/// For opening a connection, and then again for its session to be ready.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// Discord allows one new session in this time.
const IDENTIFY_SPACING: Duration = Duration::from_secs(5);

/// A shard that has been quiet for this long is asked for a heartbeat.
const QUIET: Duration = Duration::from_secs(5);
/// This is half of the 120 sends a minute that Discord allows.
const ASK_SPACING: Duration = Duration::from_secs(1);
/// Without an answer for this long, it is reconnected.
const DEAF: Duration = Duration::from_secs(10);
/// serenity keeps the sequence number to itself, and sends it in its own heartbeats.
const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;

/// Hears what happens on the shards.
#[async_trait]
pub trait ShardListener: Send + Sync {
    fn connected(&self, shard: Shard);
    /// `silence` is the time since the shard's last sign of life.
    fn lost(&self, shard: Shard, silence: Duration);
    async fn interaction(&self, shard: Shard, interaction: Interaction);
}

/// All of a process's shards.
pub struct Gateway {
    listener: Arc<dyn ShardListener>,
    http: Arc<Http>,
    url: String,
    next_identify: Mutex<Instant>,
    shards: Vec<Arc<Liveness>>,
}

/// One session, from its identify to its end.
struct ShardSession {
    listener: Arc<dyn ShardListener>,
    liveness: Arc<Liveness>,
    /// Where serenity resumes. It is locked until Discord has said where that is, since serenity hands
    /// over that event in a task of its own, which a disconnection can overtake.
    resume_url: Mutex<Option<OwnedMutexGuard<String>>>,
    ready: Notify,
}

impl Gateway {
    pub fn new(session: &Session, listener: Arc<dyn ShardListener>) -> Self {
        // serenity's shards need one, but only for its token: every request goes through `Rest`.
        let http =
            HttpBuilder::new(&session.token).client(session.messages.rest.client.clone()).build();
        Self {
            listener,
            http: Arc::new(http),
            url: session.gateway_url.clone(),
            next_identify: Instant::now().into(),
            shards: session.shards.iter().map(Liveness::new).map(Arc::new).collect(),
        }
    }

    /// Whether a shard shows a sign of life when it is asked for one.
    pub async fn is_alive(&self, shard: Shard) -> bool {
        let Some(liveness) = self.shards.iter().find(|liveness| liveness.shard == shard) else {
            return false;
        };
        liveness.check().await
    }

    /// Returns at `stop`, or when Discord forbids reconnecting.
    pub async fn run(&self, stop: &CancellationToken) -> Result<(), GatewayError> {
        tokio::select! {
            ended = try_join_all(self.shards.iter().map(|shard| self.run_shard(shard, stop))) => ended.map(drop),
            cause = fatal_closes::closed() => Err(GatewayError::Closed(cause.to_owned())),
        }
    }

    async fn run_shard(
        &self,
        liveness: &Arc<Liveness>,
        stop: &CancellationToken,
    ) -> Result<(), GatewayError> {
        let Shard { number, total } = liveness.shard;
        let (mut spacing, mut pause) = (SessionSpacing::new(total), Duration::ZERO);
        loop {
            let url = Arc::new(Mutex::new(self.url.clone()));
            let connecting = self.connect(liveness.shard, &url, pause);
            let Some(shard) = stop.run_until_cancelled(connecting).await else { return Ok(()) };
            let session = Arc::new(ShardSession {
                listener: Arc::clone(&self.listener),
                liveness: Arc::clone(liveness),
                resume_url: Mutex::new(Some(url.lock_owned().await)),
                ready: Notify::new(),
            });
            let start = Instant::now();
            let cause = self.run_session(shard, &session, stop).await?;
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
                "shard {number} cannot connect to the gateway at {} ({cause}), and keeps trying: {UNREACHABLE_ADVICE}",
                self.url
            );
        }
    }

    /// Returns why the session ended, or `None` if that was `stop`.
    async fn run_session(
        &self,
        shard: api::Shard,
        session: &Arc<ShardSession>,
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

impl ShardSession {
    fn note_lost(&self) {
        self.listener.lost(self.liveness.shard, self.liveness.heard_at().elapsed());
    }

    /// Asks for heartbeats whenever a sign of life is needed, and returns once the shard is deaf.
    async fn listen(&self, manager: &ShardManager, messenger: &ShardMessenger) -> &'static str {
        if timeout(CONNECT_TIMEOUT, self.ready.notified()).await.is_err() {
            return "Discord did not start its session";
        }
        loop {
            self.listener.connected(self.liveness.shard);
            let is_wanted = timeout(
                QUIET.saturating_sub(self.liveness.heard_at().elapsed()),
                self.liveness.wanted.notified(),
            );
            if is_wanted.await.is_err() && self.liveness.heard_at().elapsed() < QUIET {
                continue;
            }
            let first_asked_at = Instant::now();
            while self.liveness.heard_at() < first_asked_at {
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
        let (id, asked_at) = (ShardId(self.liveness.shard.number), Instant::now());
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
                self.liveness.hear(looked_at);
            }
            looked_at = Instant::now();
        }
    }
}

/// The raw kind, since the other never hears of an event that serenity cannot parse.
#[async_trait]
impl RawEventHandler for ShardSession {
    async fn raw_event(&self, _: Context, event: api::Event) {
        let shard = self.liveness.shard;
        self.liveness.hear(Instant::now());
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
        self.listener.interaction(shard, interaction).await;
    }
}
