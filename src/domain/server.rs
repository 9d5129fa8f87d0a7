use super::{ChannelId, GuildId, Language, TimeControl};

/// The longest list of channels; so many mentions still fit in a message.
pub const MAX_CHANNELS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel {
    /// None for a DM.
    pub guild: Option<GuildId>,
    pub id: ChannelId,
    /// The channel that holds this one, if it is a thread.
    pub parent: Option<ChannelId>,
}

/// What a server's managers decide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerSettings {
    /// Where games may start; anywhere, if there are none.
    pub channels: Vec<ChannelId>,
    /// The default clock, if it is not the bot's.
    pub control: Option<TimeControl>,
    pub pings: bool,
    pub cross_server: bool,
    /// Where announcements go, if they are on.
    pub announcements: Option<ChannelId>,
    /// Whether the bot gives roles.
    pub roles: bool,
    /// That of what its channels share. `None` follows whoever starts each thing.
    pub language: Option<Language>,
    /// That of the manager who turned the announcements on.
    pub announcer_language: Language,
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self {
            channels: Vec::new(),
            control: None,
            pings: true,
            cross_server: true,
            announcements: None,
            roles: false,
            language: None,
            announcer_language: Language::default(),
        }
    }
}

impl ServerSettings {
    pub fn allow_games_in(&self, channel: Channel) -> bool {
        let is_listed = |id| self.channels.contains(&id);
        self.channels.is_empty() || is_listed(channel.id) || channel.parent.is_some_and(is_listed)
    }
}
