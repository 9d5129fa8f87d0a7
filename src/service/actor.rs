use crate::domain::{
    Channel, GuildId, Language, MemberId, Moment, Player, Refusal, tournament::TournamentRefusal,
};

/// The member who asks for something, as their front end has identified them.
#[derive(Clone, Debug)]
pub struct Actor {
    pub player: Player,
    /// Where they ask, if that is in a channel.
    pub channel: Option<Channel>,
    /// That of their Discord.
    pub language: Language,
    /// Whether they may manage the server that they play from.
    pub is_manager: bool,
    /// Whether they may manage its events.
    pub is_organiser: bool,
    pub moment: Moment,
}

impl Actor {
    pub fn id(&self) -> MemberId {
        self.player.id
    }

    pub fn managed_guild(&self) -> Result<GuildId, Refusal> {
        self.player.guild.filter(|_| self.is_manager).ok_or(Refusal::NotAManager)
    }

    pub fn organised_guild(&self) -> Result<GuildId, TournamentRefusal> {
        self.player.guild.filter(|_| self.is_organiser).ok_or(TournamentRefusal::NotAnOrganiser)
    }

    pub fn viewer(&self) -> Viewer {
        Viewer::of(&self.player)
    }
}

/// Whom a view is made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// The players together. It hides nothing, so use it only where both play in one channel.
    Players,
    /// One member, in a server or else in a DM.
    Member { id: MemberId, guild: Option<GuildId> },
    /// Anyone who is not playing: in a server, or else anywhere.
    Onlooker { guild: Option<GuildId> },
}

impl Viewer {
    pub fn of(player: &Player) -> Self {
        Self::Member { id: player.id, guild: player.guild }
    }

    pub fn includes(self, player: MemberId) -> bool {
        match self {
            Self::Players => true,
            Self::Member { id, .. } => id == player,
            Self::Onlooker { .. } => false,
        }
    }

    /// Whether the player is the viewer, or plays from the viewer's server.
    pub(super) fn knows(self, player: &Player) -> bool {
        let guild = match self {
            Self::Players => None,
            Self::Member { guild, .. } | Self::Onlooker { guild } => guild,
        };
        self.includes(player.id) || guild.is_some() && guild == player.guild
    }
}
