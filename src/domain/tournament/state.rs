use std::time::Duration;

use strum::{Display, EnumString};

use super::{Pairing, Rules, Seed, Standing, Weekly};
use crate::{
    domain::{Channel, GameId, Language, MemberId, Player, Timestamp, TournamentId},
    rules::{ByColour, Colour},
};

/// How long before the start the entrants are pinged, if the tournament was announced early enough.
const REMINDER: Duration = Duration::from_secs(10 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// It has not begun.
    Open,
    Playing,
    /// An arena pairs no more, and its games that have begun are played out.
    LastGames,
    /// Between two rounds.
    Pause {
        until: Timestamp,
    },
    Finished {
        at: Timestamp,
    },
    Cancelled {
        at: Timestamp,
        cause: Cancellation,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cancellation {
    ByOrganiser,
    TooFewPlayers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    Active,
    /// They left, or made no first move, and may rejoin.
    Withdrawn,
    /// By the organiser, after the start.
    Removed,
    /// By the organiser, before the start. They are listed only so that they stay out.
    Barred,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// None once they have been forgotten.
    pub player: Option<Player>,
    pub status: Status,
    /// The round of a Swiss in which they had a bye.
    pub bye: Option<u32>,
}

impl Entrant {
    pub fn is_active(&self) -> bool {
        self.status == Status::Active
    }

    pub fn member(&self) -> Option<MemberId> {
        self.player.as_ref().map(|player| player.id)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub id: TournamentId,
    pub name: String,
    /// Always in a server.
    pub channel: Channel,
    pub rules: Rules,
    /// That of whoever created it.
    pub language: Language,
    /// When it is to begin by itself; and once it has begun, when that was.
    pub starts_at: Option<Timestamp>,
    /// When to ping the entrants, until that is done.
    pub remind_at: Option<Timestamp>,
    pub repeat: Option<Weekly>,
    pub stage: Stage,
    /// The latest that has been paired, or 0.
    pub round: u32,
    /// How many there are to be, once it has begun. A Swiss may end before that.
    pub rounds: u32,
    pub entrants: Vec<Entrant>,
    /// In the order in which they were made.
    pub pairings: Vec<Pairing>,
    /// Kept from the end on, so that only a correction changes them.
    pub final_standings: Vec<Standing>,
}

impl Tournament {
    pub fn new(id: TournamentId, name: String, channel: Channel, rules: Rules) -> Self {
        Self {
            id,
            name,
            channel,
            rules,
            language: Language::default(),
            starts_at: None,
            remind_at: None,
            repeat: None,
            stage: Stage::Open,
            round: 0,
            rounds: 0,
            entrants: Vec::new(),
            pairings: Vec::new(),
            final_standings: Vec::new(),
        }
    }

    pub fn schedule(&mut self, at: Timestamp, now: Timestamp) {
        self.starts_at = Some(at);
        self.remind_at = Some(at - REMINDER.min(at.since(now) / 2));
    }

    pub fn ended_at(&self) -> Option<Timestamp> {
        match self.stage {
            Stage::Finished { at } | Stage::Cancelled { at, .. } => Some(at),
            Stage::Open | Stage::Playing | Stage::LastGames | Stage::Pause { .. } => None,
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Playing | Stage::LastGames | Stage::Pause { .. })
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Finished { .. })
    }

    pub fn seed_of(&self, member: MemberId) -> Option<Seed> {
        self.entrants.iter().position(|entrant| entrant.member() == Some(member))
    }

    /// Everyone who has a place in the standings.
    pub fn field(&self) -> impl Iterator<Item = Seed> {
        (0..self.entrants.len()).filter(|&seed| self.entrants[seed].status != Status::Barred)
    }

    pub fn active(&self) -> impl Iterator<Item = Seed> {
        (0..self.entrants.len()).filter(|&seed| self.entrants[seed].is_active())
    }

    /// An entrant's pairings, each with their colour in it.
    pub fn pairings_of(&self, seed: Seed) -> impl DoubleEndedIterator<Item = (&Pairing, Colour)> {
        self.pairings.iter().filter_map(move |pairing| Some((pairing, pairing.colour_of(seed)?)))
    }

    /// The games whose results it waits for.
    pub fn running_games(&self) -> impl Iterator<Item = GameId> {
        self.pairings.iter().filter(|_| self.is_running()).filter_map(Pairing::running_game)
    }

    /// How many more games an entrant has had as dark than as light.
    pub fn colour_balance(&self, seed: Seed) -> i32 {
        self.pairings_of(seed).map(|(_, colour)| if colour == Colour::Dark { 1 } else { -1 }).sum()
    }

    pub(super) fn last_colour(&self, seed: Seed) -> Option<Colour> {
        self.pairings_of(seed).next_back().map(|(_, colour)| colour)
    }

    /// Dark goes to whoever has had it less, or else less lately, or else to `first`.
    pub(super) fn fair_colours(&self, first: Seed, second: Seed) -> ByColour<Seed> {
        let surfeit =
            |seed| (self.colour_balance(seed), self.last_colour(seed) == Some(Colour::Dark));
        let colour = if surfeit(first) <= surfeit(second) { Colour::Dark } else { Colour::Light };
        ByColour::seen_by(colour, first, second)
    }
}
