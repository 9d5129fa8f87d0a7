use std::collections::BTreeSet;

use parking_lot::Mutex;
use serenity::all::InteractionId;

const REMEMBERED: usize = 10_000;
/// Discord may send an event twice.
#[derive(Default)]
pub struct SeenInteractions(Mutex<BTreeSet<InteractionId>>);

impl SeenInteractions {
    pub fn is_new(&self, id: InteractionId) -> bool {
        let mut seen = self.0.lock();
        if seen.len() == REMEMBERED {
            seen.pop_first();
        }
        seen.insert(id)
    }
}
