use std::time::Duration;

use super::{ChannelId, tournament::TournamentRefusal};
use crate::{notation::ImportError, rules::IllegalMove};

/// The most games that a member may have going at once.
pub const MAX_GAMES: usize = 20;
/// For how long a wrong room code counts against a member.
pub const GUESSING_SPAN: Duration = Duration::from_secs(10 * 60);

/// Why a member's request changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    UnknownGame,
    NotAPlayer,
    NotYourTurn,
    /// The click was on a board that a move has since replaced, as a double tap is.
    Outdated,
    Illegal(IllegalMove),
    GameOver,
    TooLate,
    LevelFixed,
    TooManyGames,
    OpponentHasTooManyGames,
    /// Games start only in these channels of the server.
    ChannelClosed(Vec<ChannelId>),
    SelfChallenge,
    /// The opening that was asked for leaves no move to play.
    FinishedOpening,
    OwnInvitation,
    NotInvited,
    NotTheHost,
    InvitationExpired,
    InvitationTaken,
    InvitationWithdrawn,
    AlreadyWaiting,
    WrongCode,
    CodeExpired,
    CodeUsed,
    OwnCode,
    TooManyWrongCodes,
    /// The member's own server has turned off play across servers.
    CrossServerOff,
    CrossServerOffForOpponent,
    /// Games may no longer start where the opponent waits.
    OpponentsChannelClosed,
    /// The other seat is the AI's, or vacant.
    NobodyToAsk,
    OwnOffer,
    OfferLapsed,
    StillPlaying,
    RematchTaken,
    RematchTooLate,

    NoHelpBetweenMembers,
    NothingToUndo,
    /// The moves come close to the position of a rated game that is being played.
    LivePosition,
    TodaysPuzzle,
    /// The member is playing a game that counts, on a clock of under a day.
    PlayingCountedGame,
    AnalysisBusy,
    /// The member has had their share of the engine's time.
    AnalysisSpent,
    SolveRunning,
    TooManyEmpties,
    SolveOutOfTime,
    SolveStopped,
    Unreadable(ImportError),
    /// A position without moves cannot be reviewed.
    OnlyAPosition,
    ImportRunning,
    ImportsBusy,
    UploadFailed,
    /// The page has asked for moves that are no line.
    UnknownLine,
    FileForgotten,
    /// None of a file's games has that number or player.
    NoSuchGame {
        games: usize,
    },
    ReviewRunning,
    ReviewsBusy,
    NothingToReview,
    UnknownReview,
    PuzzleGone,
    PuzzleComing,
    PuzzlesBusy,
    /// The member has no unsolved mistake from a reviewed game.
    NoOwnPuzzle,
    /// The link leads to no position that has a move to find.
    NothingToTry,
    UnknownStudyLink,
    /// One front end has refused what another asked of it, in these words.
    ByFrontEnd(String),
    NotAManager,
    TooManyChannels,
    ExportRunning,
    ExportsBusy,
    TooFast,
    /// It has been used or has expired, or there never was such a link.
    DeadLink,
    SessionEnded,
    UnknownWatchLink,
    /// The game is neither the member's own, nor of their session's channel.
    OtherChannel,
    /// It has no watch link.
    PrivateGame,
    /// The member to be challenged is not in the same Activity.
    NotPresent,
    NoTournamentRematch,
    TooManyBands,
    Tournament(TournamentRefusal),
}

impl From<TournamentRefusal> for Refusal {
    fn from(refusal: TournamentRefusal) -> Self {
        Self::Tournament(refusal)
    }
}
