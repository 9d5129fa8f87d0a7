use crate::rules::IllegalMove;

/// Why a member's request changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    TooLongAgo,
    NoHelpBetweenMembers,
    NothingToUndo,
    /// The moves pass through the position of a rated game that is being played.
    LivePosition,
    ReviewRunning,
    ReviewsBusy,
    NothingToReview,
    PuzzleGone,
    PuzzleComing,
    PuzzlesBusy,
    ExportRunning,
    ExportsBusy,
}
