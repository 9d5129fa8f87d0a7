/// The most tournaments that a server may have coming or running.
pub const MAX_OPEN: usize = 10;
/// In characters.
pub const LONGEST_NAME: usize = 60;

/// Why a request about a tournament changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentRefusal {
    Unknown,
    NotAnOrganiser,
    TooManyOpen,
    BadName,
    RoundsWithoutSwiss,
    MinutesWithoutArena,
    PauseWithoutRounds,
    SlowArena,
    RepeatWithoutStart,
    RolesOff,
    AlreadyIn,
    NotIn,
    /// The organiser has named someone who is not in it.
    NotAnEntrant,
    Removed,
    KnockedOut,
    /// With how many it holds.
    Full(usize),
    EntryClosed,
    /// With how many have joined.
    TooFewPlayers(usize),
    AlreadyBegun,
    Over,
    NoResultYet,
    TooLateToCorrect,
    /// The next round of the knockout has been paired with the old winner.
    BracketMovedOn,
    NeedsWinner,
    NoRepeat,
    NotFinished,
}
