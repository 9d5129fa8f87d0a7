//! What a server makes of its members' results: announcements and roles.

use strum::{Display, EnumString};

use super::{Channel, Day, GuildId, MemberId, NoticeId, Rating, RoleId, TournamentId};

/// The most rating bands that a server may have.
pub const MAX_BANDS: usize = 10;

/// Something that members are told once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// This and the next go to the tournament's own channel, and not to that for announcements.
    StartingSoon(TournamentId),
    RoundOver(TournamentId),
    TournamentWon(TournamentId),
    /// By its number.
    SeasonEnded(u32),
    NewLeader(MemberId),
    FirstMasterWin(MemberId),
    DailyPuzzle(Day),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notice {
    pub id: NoticeId,
    pub guild: GuildId,
    pub topic: Topic,
    /// Where it happened. It is told only to those who can see that channel.
    pub source: Option<Channel>,
    pub failures: u32,
}

/// A role for the ratings from `from` up to the next band.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    pub role: RoleId,
    pub from: u32,
}

impl Band {
    /// A provisional rating swings too widely to be in any.
    pub fn of(rating: Rating, bands: &[Self]) -> Option<Self> {
        let reached =
            bands.iter().filter(|band| f64::from(band.from) <= rating.glicko.rating.round());
        reached.max_by_key(|band| band.from).copied().filter(|_| !rating.is_provisional())
    }
}

/// A role that a member has earned, or has ceased to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub guild: GuildId,
    pub member: MemberId,
    pub role: RoleId,
    /// None for a rating band.
    pub tournament: Option<TournamentId>,
    pub is_deserved: bool,
}

/// Why the bot does not give a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum RoleProblem {
    TurnedOff,
    Deleted,
    /// It is `@everyone`, or belongs to an app or to Discord.
    Managed,
    /// It has a permission that `@everyone` lacks, in the server or in a channel.
    Powerful,
    BotLacksPermission,
    AboveBot,
    MemberLeft,
    /// They have it from someone else, so it is not the bot's to take back either.
    AlreadyHeld,
    /// Discord said no, for another reason.
    Refused,
}
