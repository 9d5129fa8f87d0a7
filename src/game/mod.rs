//! One game as a pure state machine: seats, clock, offers and outcome. Time is an argument.

mod assistance;
mod clock;
mod code;
mod ids;
mod import;
mod invitation;
mod offer;
mod outcome;
mod pgn;
mod puzzle;
mod rating;
mod record;
mod refusal;
mod seat;
mod state;
mod terms;
mod time;

pub use assistance::Assistance;
pub use clock::{Clock, GRACE, TimeControl};
pub use code::RoomCode;
pub use ids::{ApplicationId, ChannelId, GameId, GuildId, MemberId, MessageId, ReviewId, Shard};
pub use import::{ImportError, import};
pub use invitation::{ColourChoice, Invitation, InvitationKind, InvitationState};
pub use offer::Offer;
pub use outcome::{Ending, Outcome, Verdict};
pub use puzzle::{Attempt, AttemptState, Day, PuzzleKind, PuzzleRecord};
pub use rating::{Rating, RatingChange};
pub use record::{Ladder, Opponent, Record, Scope, Season, Tally};
pub use refusal::Refusal;
pub use seat::{Player, Seat};
pub use state::{DOUBLE_TAP, Game, Serial, Version};
pub use terms::{CAP_SPAN, Origin, RATED_A_DAY, Stakes, Terms};
pub use time::{Moment, Timestamp};
