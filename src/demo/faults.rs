use std::time::Duration;

use super::World;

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

impl World {
    /// Asks `saboteur` about every request from now on, given as `METHOD path`.
    pub fn sabotage(&mut self, saboteur: impl FnMut(&str) -> Option<Fault> + Send + 'static) {
        self.saboteur = Some(Box::new(saboteur));
    }

    pub fn stop_sabotage(&mut self) {
        self.saboteur = None;
    }
}
