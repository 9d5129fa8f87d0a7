//! One game as a pure state machine: seats, clock, offers and outcome. Time is an argument.

mod clock;
mod ids;
mod invitation;
mod outcome;
mod rating;
mod record;
mod refusal;
mod seat;
mod state;
mod time;

pub use clock::{Clock, GRACE, TimeControl};
pub use ids::{ChannelId, GameId, GuildId, MemberId, MessageId, Shard};
pub use invitation::{ColourChoice, Invitation, InvitationKind, InvitationState};
pub use outcome::{Ending, Outcome, Verdict};
pub use rating::{Rating, RatingChange};
pub use record::{Ladder, Opponent, Record, Scope, Tally};
pub use refusal::Refusal;
pub use seat::{Player, Seat};
pub use state::{Game, Offer, Serial, Stakes, Terms, Version};
pub use time::{Moment, Timestamp};
