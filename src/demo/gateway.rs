//! The WebSocket on which the bot hears of interactions.

use std::{
    collections::{BTreeMap, VecDeque},
    fmt::Display,
    time::{Duration, Instant},
};

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message as Frame, WebSocket},
    },
    http::{StatusCode, Uri},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{BOT_ID, Id, StandIn, User, World, snowflake, world::push_bounded};

/// Members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
/// How many events a resumed session can catch up on.
const BACKLOG: usize = 100;
const OUTBOX: usize = 10_000;
/// How many events a connection may send in a minute.
const SEND_LIMIT: usize = 120;

/// A frame to send, or `None` to cut the connection without one.
type Outbox = mpsc::Sender<Option<Frame>>;

struct Session {
    id: String,
    outbox: Option<Outbox>,
    sequence: u64,
    backlog: VecDeque<(u64, Frame)>,
}

pub struct Gateway {
    /// The number of shards that `/gateway/bot` advises.
    pub advised_shards: u64,
    /// While set, no connection is accepted.
    pub down: bool,
    /// While set, a resume gets no answer, though heartbeats do.
    pub stalls_resumes: bool,
    pub identifies: usize,
    pub resumes: usize,
    /// The connections opened before this carry nothing any more.
    silenced_at: Option<Instant>,
    total: u64,
    sessions: BTreeMap<u64, Session>,
    last_interaction: Option<(Option<Id>, String)>,
}

impl Default for Gateway {
    fn default() -> Self {
        Self {
            advised_shards: 1,
            down: false,
            stalls_resumes: false,
            identifies: 0,
            resumes: 0,
            silenced_at: None,
            total: 1,
            sessions: BTreeMap::new(),
            last_interaction: None,
        }
    }
}

fn text(value: &Value) -> Frame {
    Frame::text(value.to_string())
}

fn close(code: u16) -> Frame {
    Frame::Close(Some(CloseFrame { code, reason: "".into() }))
}

fn push(outbox: &Outbox, frame: Option<Frame>) {
    // A bot that has gone, or has stopped reading, misses it.
    let _ = outbox.try_send(frame);
}

impl Session {
    fn dispatch(&mut self, name: &str, data: &impl Display) {
        self.sequence += 1;
        let frame =
            Frame::text(format!(r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#, self.sequence));
        push_bounded(&mut self.backlog, (self.sequence, frame.clone()), BACKLOG);
        self.outbox.iter().for_each(|outbox| push(outbox, Some(frame.clone())));
    }
}

impl Gateway {
    pub fn is_shard_connected(&self, shard: u64) -> bool {
        let outbox = self.sessions.get(&shard).and_then(|session| session.outbox.as_ref());
        outbox.is_some_and(|outbox| !outbox.is_closed())
    }

    pub fn is_connected(&self) -> bool {
        (0..self.total).all(|shard| self.is_shard_connected(shard))
    }

    /// Ends every connection: with a close code, or else as a failing network does.
    pub fn disconnect(&mut self, code: Option<u16>) {
        for outbox in self.sessions.values_mut().filter_map(|session| session.outbox.take()) {
            push(&outbox, code.map(close));
        }
    }

    /// Leaves every connection open but dead, as a router that has forgotten them does.
    pub fn silence(&mut self) {
        self.silenced_at = Some(Instant::now());
        self.sessions.values_mut().for_each(|session| session.outbox = None);
    }

    /// Sends the latest interaction again, as Discord may.
    pub fn repeat_last(&mut self) {
        if let Some((guild, event)) = self.last_interaction.take() {
            self.send_interaction(guild, event);
        }
    }

    pub(super) fn send_interaction(&mut self, guild: Option<Id>, event: String) {
        if let Some(session) = self.sessions.get_mut(&((guild.unwrap_or(0) >> 22) % self.total)) {
            session.dispatch("INTERACTION_CREATE", &event);
        }
        self.last_interaction = Some((guild, event));
    }

    fn identify(&mut self, data: &Value, connection: &Connection) {
        let outbox = &connection.outbox;
        self.identifies += 1;
        let shard = data["shard"][0].as_u64().unwrap_or(0);
        self.total = data["shard"][1].as_u64().unwrap_or(1).max(1);
        let id = snowflake().to_string();
        let ready = json!({
            "v": 10,
            "user": User::the_bot().json(),
            "guilds": [],
            "session_id": id,
            "shard": [shard, self.total],
            "resume_gateway_url": connection.resume_url,
            "application": { "id": BOT_ID.to_string(), "flags": 0 },
        });
        let mut session =
            Session { id, outbox: Some(outbox.clone()), sequence: 0, backlog: VecDeque::new() };
        session.dispatch("READY", &ready);
        self.sessions.insert(shard, session);
    }

    fn resume(&mut self, data: &Value, outbox: &Outbox) {
        let Some(session) =
            self.sessions.values_mut().find(|session| data["session_id"] == session.id)
        else {
            return push(outbox, Some(text(&json!({ "op": 9, "d": false }))));
        };
        self.resumes += 1;
        if self.stalls_resumes {
            return;
        }
        let seen = data["seq"].as_u64().unwrap_or(0);
        for (_, frame) in session.backlog.iter().filter(|(sequence, _)| *sequence > seen) {
            push(outbox, Some(frame.clone()));
        }
        session.outbox = Some(outbox.clone());
        session.dispatch("RESUMED", &json!({}));
    }
}

struct Connection {
    outbox: Outbox,
    opened_at: Instant,
    resume_url: String,
    is_at_resume_url: bool,
    /// When each of the last minute's events came.
    received: VecDeque<Instant>,
}

fn receive(world: &mut World, event: &Value, token: &str, connection: &mut Connection) {
    if world.gateway.silenced_at.is_some_and(|at| connection.opened_at < at) {
        return;
    }
    connection.received.retain(|at| at.elapsed() < Duration::from_secs(60));
    connection.received.push_back(Instant::now());
    let (data, outbox) = (&event["d"], &connection.outbox);
    let given = data["token"].as_str().unwrap_or_default();
    match event["op"].as_u64() {
        _ if connection.received.len() > SEND_LIMIT => {
            world.log_violation("sends too much on the gateway".to_owned());
            push(outbox, Some(close(4008)));
        }
        Some(op @ (2 | 6)) if connection.is_at_resume_url != (op == 6) => {
            world.log_violation(
                "resume_gateway_url is for resuming, and nothing else is".to_owned(),
            );
            push(outbox, Some(close(4000)));
        }
        Some(1) => push(outbox, Some(text(&json!({ "op": 11 })))),
        Some(2 | 6) if given.trim_start_matches("Bot ") != token => push(outbox, Some(close(4004))),
        Some(2) if data["intents"].as_u64().unwrap_or(0) & PRIVILEGED_INTENTS != 0 => {
            world.log_violation("asks for a privileged intent".to_owned());
            push(outbox, Some(close(4014)));
        }
        Some(2) => world.gateway.identify(data, connection),
        Some(6) => world.gateway.resume(data, outbox),
        Some(3) => {}
        _ => push(outbox, Some(close(4001))),
    }
}

pub(super) async fn connect(
    State(stand_in): State<StandIn>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    if stand_in.world().gateway.down {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    let is_at_resume_url = uri.path().ends_with("resume");
    upgrade
        .max_message_size(1 << 16)
        .on_upgrade(move |socket| converse(stand_in, socket, is_at_resume_url))
}

async fn converse(stand_in: StandIn, mut socket: WebSocket, is_at_resume_url: bool) {
    let (outbox, mut outgoing) = mpsc::channel(OUTBOX);
    push(&outbox, Some(text(&json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }))));
    let mut connection = Connection {
        outbox,
        opened_at: Instant::now(),
        resume_url: format!("{}/resume", stand_in.gateway_url()),
        is_at_resume_url,
        received: VecDeque::new(),
    };
    loop {
        tokio::select! {
            frame = outgoing.recv() => {
                let Some(frame) = frame.flatten() else { break };
                if socket.send(frame).await.is_err() {
                    break;
                }
            }
            frame = socket.recv() => match frame {
                Some(Ok(Frame::Text(event))) => {
                    let event = serde_json::from_str(&event).unwrap_or_default();
                    stand_in.change(|world| receive(world, &event, stand_in.token(), &mut connection));
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break,
            },
        }
    }
    stand_in.change(|_| drop(outgoing));
}
