//! What is shown of a tournament where the whole of it is not needed.

use super::{Score, Tournament};
use crate::domain::{Channel, Timestamp, TournamentId};

/// A line in a list of tournaments.
#[derive(Clone, Debug)]
pub struct TournamentSummary {
    /// Without its entrants, pairings and standings.
    pub tournament: Tournament,
    pub players: u32,
    /// The name of the first in the final standings, unless they have been forgotten.
    pub winner: Option<String>,
}

/// Where a game stands in its tournament.
#[derive(Clone, Debug)]
pub struct TournamentGame {
    pub id: TournamentId,
    pub name: String,
    /// None in an arena or a league.
    pub round: Option<u32>,
    /// A league's games are open all at once, so none of them is the one to be at.
    pub is_league: bool,
    /// What the organiser has made of its result.
    pub correction: Option<Score>,
}

#[derive(Clone, Debug)]
pub struct Trophy {
    /// From 1 to 3.
    pub rank: u32,
    pub name: String,
    pub channel: Channel,
    pub won_at: Timestamp,
}
