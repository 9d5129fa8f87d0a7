//! The bot's sessions on the gateway, one for each shard.

use std::{
    collections::{BTreeMap, VecDeque},
    fmt::Display,
    time::Instant,
};

use axum::extract::ws::{CloseFrame, Message as Frame};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{BOT_ID, Id, User, bounded::push_bounded, snowflake};

/// How many events a resumed session can catch up on.
const BACKLOG: usize = 100;

/// A frame to send, or `None` to cut the connection without one.
pub(super) type Outbox = mpsc::Sender<Option<Frame>>;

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
    pub(super) silenced_at: Option<Instant>,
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

pub(super) fn text(value: &Value) -> Frame {
    Frame::text(value.to_string())
}

pub(super) fn close(code: u16) -> Frame {
    Frame::Close(Some(CloseFrame { code, reason: "".into() }))
}

pub(super) fn push(outbox: &Outbox, frame: Option<Frame>) {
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

    pub(super) fn identify(&mut self, data: &Value, outbox: &Outbox, resume_url: &str) {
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
            "resume_gateway_url": resume_url,
            "application": { "id": BOT_ID.to_string(), "flags": 0 },
        });
        let mut session =
            Session { id, outbox: Some(outbox.clone()), sequence: 0, backlog: VecDeque::new() };
        session.dispatch("READY", &ready);
        self.sessions.insert(shard, session);
    }

    pub(super) fn resume(&mut self, data: &Value, outbox: &Outbox) {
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
