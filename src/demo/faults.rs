use std::time::Duration;

/// What goes wrong with one request.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// An HTTP status and one of Discord's error codes.
    Refuse(u16, u32),
    /// Its body is refused, with this as the fault of a field.
    Invalid(&'static str),
    RateLimit(Duration),
    GlobalRateLimit(Duration),
    /// The request is served, and its headers say that its route has none left for this long.
    Exhaust(Duration),
    /// The request is served this much later.
    Delay(Duration),
    /// The request is never answered.
    Hang,
    /// The connection breaks before the request is served.
    Drop,
    /// The request is served, but the connection breaks before the answer.
    DropAnswer,
}

pub(super) type Saboteur = Box<dyn FnMut(&str) -> Option<Fault> + Send>;
