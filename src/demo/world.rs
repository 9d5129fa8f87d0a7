use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    time::Duration,
};

use super::{
    Channel, ChannelKind, Fault, File, Guild, Id, Message, activities::Activities,
    application::Application, bounded::push_bounded, faults::Saboteur, gateway::Gateway,
    interactions::Interaction, rate_limits::RateLimits, snowflake,
};

/// How much is remembered; beyond it, the oldest goes.
#[derive(Clone, Copy, Debug)]
pub struct Capacity {
    /// The bot may open as many threads.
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
    /// How many requests went beyond an enforced rate limit.
    pub rate_limited: usize,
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
    pub(super) rate_limits: Option<RateLimits>,
    pub(super) opened_threads: BTreeSet<Id>,
    guilds: BTreeMap<Id, Guild>,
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
            rate_limited: 0,
            violations: VecDeque::new(),
            token_life: Duration::from_secs(15 * 60),
            lead: Duration::ZERO,
            frozen_at: None,
            gateway: Gateway::default(),
            interactions: BTreeMap::new(),
            uploads: VecDeque::new(),
            saboteur: None,
            rate_limits: None,
            opened_threads: BTreeSet::new(),
            guilds: BTreeMap::new(),
            capacity,
        }
    }

    pub fn add_channel(&mut self, name: &str, kind: ChannelKind) -> Id {
        let channel = Channel::new(name, kind);
        let id = channel.id;
        self.channels.insert(id, channel);
        id
    }

    /// A server, which is made on first use. The bot is in it while it is in one of its channels.
    pub fn guild(&mut self, id: Id) -> &mut Guild {
        self.guilds.entry(id).or_insert_with(|| Guild::new(id))
    }

    pub(super) fn known_guild(&self, id: Id) -> Option<&Guild> {
        self.guilds.get(&id)
    }

    /// A server's channels and threads, oldest first.
    pub(super) fn channels_of(&self, guild: Id) -> impl DoubleEndedIterator<Item = &Channel> {
        self.channels.values().filter(move |channel| channel.guild() == Some(guild))
    }

    pub fn has_role(&self, guild: Id, user: Id, role: Id) -> bool {
        self.known_guild(guild)
            .is_some_and(|guild| guild.roles_of(user).any(|held| held.id == role))
    }

    /// A member's `roles`, as the API gives them.
    pub(super) fn role_ids(&self, guild: Id, user: Id) -> Vec<String> {
        let roles = self.known_guild(guild).into_iter().flat_map(|guild| guild.roles_of(user));
        roles.map(|role| role.id.to_string()).collect()
    }

    /// From now on, a request with the bot's token that goes beyond Discord's limits gets a 429.
    pub fn enforce_rate_limits(&mut self) {
        self.rate_limits.get_or_insert_default();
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

    pub(super) fn keep_thread(&mut self, thread: Channel) -> &Channel {
        if self.opened_threads.len() >= self.capacity.messages
            && let Some(oldest) = self.opened_threads.pop_first()
        {
            self.channels.remove(&oldest);
        }
        self.opened_threads.insert(thread.id);
        self.channels.entry(thread.id).or_insert(thread)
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
