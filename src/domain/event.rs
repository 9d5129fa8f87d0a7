use serde::{Deserialize, Serialize};

use super::{ChannelId, Game, GameId, InvitationId, MemberId, TournamentId};

/// What a commit has changed. A listener may miss one, so it reads the newest state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Invited(InvitationId),
    /// It was accepted, declined, cancelled or erased, or has expired.
    InvitationClosed(InvitationId),
    Game(GameId, Change),
    /// A game has begun between two members, of whom `host` was waiting and may have looked away.
    OpponentFound {
        game: GameId,
        host: MemberId,
    },
    RematchOffered {
        game: GameId,
        to: MemberId,
    },
    Tournament(TournamentId),
    /// The player to move is due a reminder.
    ReminderDue(GameId),
    /// The clocks of all of a shard's games got back the time of an outage.
    OutageCredited,
    /// Their theme has changed, or sessions of theirs have been ended.
    Member(MemberId),
    /// A member has asked in chat to see a game on the web board.
    BoardOpened {
        member: MemberId,
        channel: ChannelId,
        game: GameId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Started,
    /// Moves were played or taken back, and the game goes on.
    Moved,
    Ended,
    /// Anything else, such as an offer, the clock or a player's name.
    Updated,
}

impl Change {
    pub fn between(before: &Game, after: &Game) -> Self {
        match (before.outcome, after.outcome) {
            (None, Some(_)) => Self::Ended,
            _ if before.turn_id != after.turn_id => Self::Moved,
            _ => Self::Updated,
        }
    }
}
