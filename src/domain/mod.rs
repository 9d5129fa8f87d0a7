//! Pure state machines and values. Time is an argument.
//!
//! Where a value's `Display` and `FromStr` give a key such as `move-60`, that is its form in the
//! database, in buttons and in options, and never changes. Its words are in `locale`.

mod analysis;
mod assistance;
mod clock;
mod code;
mod event;
mod game;
mod honours;
mod ids;
mod invitation;
mod ladder;
mod language;
mod lesson;
mod offer;
mod outcome;
mod preferences;
mod puzzle;
mod rating;
mod record;
mod refusal;
mod seat;
mod server;
mod session;
mod study;
mod terms;
mod time;
pub mod tournament;

pub use analysis::{AnalysisLink, AnalysisPlace};
pub use assistance::Assistance;
pub use clock::{Clock, GRACE, TimeControl, TurnDelivery, WARNING};
pub use code::RoomCode;
pub use event::{Change, Event};
pub use game::{DOUBLE_TAP, Game, KEEP_PLACES, TurnId, Version};
pub use honours::{Award, Band, MAX_BANDS, Notice, RoleProblem, Topic};
pub use ids::{
    ApplicationId, AttemptId, ChannelId, FileId, GameId, GuildId, InvitationId, MemberId,
    MessageId, NoticeId, ReviewId, RoleId, SeasonId, Shard, TournamentId,
};
pub use invitation::{ColourChoice, Invitation, InvitationKind, InvitationState, QUICK_WAIT};
pub use ladder::{Ladder, Opponent, Scope, Season};
pub use language::{Language, Languages};
pub use lesson::{Lesson, LessonProgress, Task};
pub use offer::Offer;
pub use outcome::{Ending, Outcome, Verdict};
pub use preferences::{PingSetting, Preferences, Theme};
pub use puzzle::{Attempt, AttemptState, Day, PuzzleKind, PuzzleRecord};
pub use rating::{Rating, RatingChange};
pub use record::{Record, Tally};
pub use refusal::{GUESSING_SPAN, MAX_GAMES, Refusal};
pub use seat::{Player, Seat};
pub use server::{Channel, MAX_CHANNELS, ServerSettings};
pub use session::{InstanceId, LINK_LIFE, SESSION_LIFE, Secret, Session};
pub use study::{Answer, RetrySource, ReviewLink, StudyLink};
pub use terms::{CAP_SPAN, Opening, Origin, RATED_A_DAY, Stakes, Terms};
pub use time::{Moment, Timestamp};
