use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use super::{
    Channel, ChannelKind, Fault, File, Id, Message, activities::Activities,
    application::Application, bounded::push_bounded, faults::Saboteur, gateway::Gateway,
    interactions::Interaction, snowflake,
};

/// How much is remembered; beyond it, the oldest goes.
#[derive(Clone, Copy, Debug)]
pub struct Capacity {
    pub messages: usize,
    pub interactions: usize,
}

const LOG_LENGTH: usize = 1000;
const UPLOADS: usize = 4;

pub struct World {
    pub channels: BTreeMap<Id, Channel>,
    pub messages: BTreeMap<Id, Message>,
    pub application: Application,
    pub activities: Activities,
    /// By server and user. Only an Activity's sign-in looks them up.
    pub nicknames: BTreeMap<(Id, Id), String>,
    /// The latest requests, as `METHOD path`.
    pub requests: VecDeque<String>,
    pub request_count: usize,
    /// The latest requests that were wrong in themselves, and why.
    pub violations: VecDeque<String>,
    pub token_life: Duration,
    /// How far the times in interactions are set ahead, so that a test can pause without waiting.
    pub lead: Duration,
    /// While set, interactions take their time from this id instead of the clock.
    pub frozen_at: Option<Id>,
    pub gateway: Gateway,
    pub(super) interactions: BTreeMap<Id, Interaction>,
    /// Files that members attached to commands.
    pub(super) uploads: VecDeque<File>,
    pub(super) saboteur: Option<Saboteur>,
    capacity: Capacity,
}

impl World {
    pub(super) fn new(capacity: Capacity) -> Self {
        Self {
            channels: BTreeMap::new(),
            messages: BTreeMap::new(),
            application: Application::default(),
            activities: Activities::default(),
            nicknames: BTreeMap::new(),
            requests: VecDeque::new(),
            request_count: 0,
            violations: VecDeque::new(),
            token_life: Duration::from_secs(15 * 60),
            lead: Duration::ZERO,
            frozen_at: None,
            gateway: Gateway::default(),
            interactions: BTreeMap::new(),
            uploads: VecDeque::new(),
            saboteur: None,
            capacity,
        }
    }

    pub fn add_channel(&mut self, name: &str, kind: ChannelKind) -> Id {
        let channel = Channel::new(name, kind);
        let id = channel.id;
        self.channels.insert(id, channel);
        id
    }

    /// Asks `saboteur` about every request from now on, given as `METHOD path`.
    pub fn sabotage(&mut self, saboteur: impl FnMut(&str) -> Option<Fault> + Send + 'static) {
        self.saboteur = Some(Box::new(saboteur));
    }

    pub fn stop_sabotage(&mut self) {
        self.saboteur = None;
    }

    /// Whether the bot has registered its commands and is connected on every shard.
    pub fn is_ready(&self) -> bool {
        self.application.slash_commands().next().is_some() && self.gateway.is_connected()
    }

    pub(super) fn keep_message(&mut self, message: Message) {
        self.messages.insert(message.id, message);
        if self.messages.len() > self.capacity.messages
            && let Some((oldest, _)) = self.messages.pop_first()
        {
            // A thread has the id of the message that it was opened on.
            self.channels.remove(&oldest);
        }
    }

    pub(super) fn interaction_id(&mut self) -> Id {
        self.frozen_at = self.frozen_at.map(|id| id + 1);
        self.frozen_at.unwrap_or_else(snowflake) + ((self.lead.as_millis() as Id) << 22)
    }

    pub(super) fn keep_interaction(&mut self, id: Id, interaction: Interaction) {
        self.interactions.insert(id, interaction);
        if self.interactions.len() > self.capacity.interactions {
            self.interactions.pop_first();
        }
    }

    pub(super) fn keep_upload(&mut self, file: File) {
        push_bounded(&mut self.uploads, file, UPLOADS);
    }

    pub(super) fn log_request(&mut self, request: String) {
        self.request_count += 1;
        push_bounded(&mut self.requests, request, LOG_LENGTH);
    }

    pub(super) fn log_violation(&mut self, violation: String) {
        push_bounded(&mut self.violations, violation, LOG_LENGTH);
    }
}
