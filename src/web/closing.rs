/// Why a socket ends.
pub enum Closing {
    /// The page has gone, has fallen silent, or does not read.
    Lost,
    /// With words for the member. Trying again is no use.
    Denied(String),
    /// With words for the member. Trying again may work.
    Busy(String),
    /// It sent what our own page never would.
    Violation(&'static str),
    Restart,
}
