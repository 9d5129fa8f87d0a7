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
    CrossServerOff,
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
    PuzzleGone,
}
