use std::collections::BTreeMap;

use crate::domain::Opponent;

/// Names a row of `ladder_counts`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CountKey {
    pub guild_id: i64,
    pub opponent: Opponent,
    pub rank_key: i64,
}

/// A transaction's changes to `ladder_counts`. They are written last and in order, so that two
/// transactions never wait for each other.
#[derive(Default)]
pub(super) struct Recounts(pub BTreeMap<CountKey, i64>);

impl Recounts {
    pub fn add(&mut self, key: CountKey, members: i64) {
        *self.0.entry(key).or_default() += members;
    }
}
