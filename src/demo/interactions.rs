//! A command or click that the bot has been sent, and its answer.

use std::time::{Duration, Instant};

use serde_json::Value;
use tokio::sync::oneshot;

use super::{Id, Message, message::EPHEMERAL};

/// How long the bot has for its first answer.
pub(super) const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// With the command's name.
    Command(String),
    /// With the clicked message.
    Click(Id),
    Typing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerKind {
    Message,
    Deferred,
    Acknowledged,
    Updated,
    Choices,
    Launched,
}

/// The bot's first answer to an interaction.
#[derive(Clone, Debug)]
pub struct Answer {
    pub kind: AnswerKind,
    /// The new or clicked message, just after the answer.
    pub message: Option<Message>,
    /// Autocomplete's suggestions, each with a `name` and a `value`.
    pub choices: Vec<Value>,
    pub latency: Duration,
}

pub(super) struct Interaction {
    pub cause: Cause,
    pub user: Id,
    channel: Id,
    /// The member may not use the app in public here.
    pub is_forced_private: bool,
    secret: u64,
    pub sent: Instant,
    /// Taken by the first answer.
    pub waiting: Option<oneshot::Sender<Answer>>,
    pub original: Option<Id>,
    pub follow_ups: Vec<Id>,
}

impl Interaction {
    pub fn new(cause: Cause, user: Id, channel: Id) -> (Self, oneshot::Receiver<Answer>) {
        let (waiting, answer) = oneshot::channel();
        let interaction = Self {
            cause,
            user,
            channel,
            is_forced_private: false,
            secret: rand::random(),
            sent: Instant::now(),
            waiting: Some(waiting),
            original: None,
            follow_ups: Vec::new(),
        };
        (interaction, answer)
    }

    pub fn token(&self, id: Id) -> String {
        format!("interaction-{id}-{:x}", self.secret)
    }

    pub fn blank_message(&self, body: &Value) -> Message {
        let private =
            self.is_forced_private || body["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0;
        Message::blank(self.channel, private.then_some(self.user))
    }
}
