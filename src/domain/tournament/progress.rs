//! From the start, round by round, to the end.

use std::{cmp::Reverse, time::Duration};

use super::{
    Cancellation, Decision, Entrant, Format, GameResult, Pairing, Score, Stage, Status, Tournament,
    TournamentRefusal::{self, *},
};
use crate::{
    domain::{Game, Timestamp, TournamentId},
    rules::{ByColour, Colour},
};

/// For so long after the end, a result can be corrected.
pub const CORRECTION_TIME: Duration = Duration::from_secs(24 * 3600);
/// How often players who wait for each other are looked at: in an arena, and in a league.
const LOOK_AGAIN: Duration = Duration::from_secs(5);

impl Tournament {
    /// Has it begin now.
    pub fn start(&mut self, now: Timestamp) -> Result<(), TournamentRefusal> {
        self.check_not_over()?;
        match self.active().count() {
            _ if self.is_running() => return Err(AlreadyBegun),
            joined @ ..2 => return Err(TooFewPlayers(joined)),
            _ => self.starts_at = Some(now),
        }
        Ok(())
    }

    pub fn is_due_to_begin(&self, now: Timestamp) -> bool {
        self.stage == Stage::Open && self.starts_at.is_some_and(|at| at <= now)
    }

    /// Seeds the entrants by `strength`, highest first, or calls it off if they are too few.
    pub fn begin(&mut self, mut strength: impl FnMut(&Entrant) -> i64, now: Timestamp) {
        self.remind_at = None;
        if self.active().count() < 2 {
            self.stage = Stage::Cancelled { at: now, cause: Cancellation::TooFewPlayers };
            return;
        }
        self.entrants.sort_by_cached_key(|it| (it.status == Status::Barred, Reverse(strength(it))));
        self.rounds = match self.rules.format {
            Format::Swiss => self.swiss_rounds(),
            Format::RoundRobin => self.round_robin_rounds(),
            Format::Knockout => self.knockout_rounds(),
            Format::Arena => 1,
        };
        (self.starts_at, self.stage) = (Some(now), Stage::Pause { until: now });
    }

    /// Takes the result of one of its games, unless it has one for that. Whoever made no first move
    /// is withdrawn.
    pub fn record(&mut self, game: &Game) {
        let pairing = self.pairings.iter().position(|it| it.running_game() == Some(game.id));
        let Some(index) = pairing.filter(|_| self.is_running()) else { return };
        self.pairings[index].result = GameResult::of(game);
        if let Some(absent) = game.no_show() {
            self.withdraw(self.pairings[index].players[absent]);
        }
    }

    /// Does all that is due: it pairs, pauses and finishes. The caller opens the games of the
    /// pairings that [can be played](Self::playable).
    pub fn advance(&mut self, now: Timestamp) {
        loop {
            if self.stage == Stage::Playing {
                self.fill_round(now);
            }
            let (closes_at, is_decided) =
                (self.closes_at(), self.pairings.iter().all(|it| it.result.is_some()));
            match self.stage {
                Stage::Pause { until } if until <= now => self.pair_round(now),
                Stage::Playing if closes_at.is_some_and(|at| at <= now) => {
                    self.stage = Stage::LastGames
                }
                Stage::Playing if closes_at.is_some() => return,
                Stage::Playing | Stage::LastGames if is_decided => self.end_round(now),
                _ => return,
            }
        }
    }

    fn pair_round(&mut self, now: Timestamp) {
        loop {
            let format = self.rules.format;
            match format {
                Format::Swiss if !self.pair_swiss() => return self.finish(now),
                Format::RoundRobin => self.pair_round_robin(),
                Format::Knockout => self.pair_knockout(),
                Format::Swiss | Format::Arena => {}
            }
            (self.round, self.stage) = (self.round + 1, Stage::Playing);
            if !self.rules.is_league() || self.round == self.rounds {
                return;
            }
        }
    }

    /// Adds the pairings that a round gets while it runs, and settles those that cannot be played.
    fn fill_round(&mut self, now: Timestamp) {
        if self.closes_at().is_some_and(|at| now < at) {
            self.pair_arena(now);
        }
        self.add_replays();
        // In a league, someone who has withdrawn may come back for as long as anyone is playing.
        let can_wait = self.rules.is_league()
            && (self.running_games().next().is_some() || self.playable().next().is_some());
        let may_come = |it: &Entrant| {
            it.is_active() || can_wait && it.status == Status::Withdrawn && it.player.is_some()
        };
        for pairing in self.pairings.iter_mut().filter(|it| it.awaits_game()) {
            let is_coming =
                ByColour::from_fn(|side| may_come(&self.entrants[pairing.players[side]]));
            if !(is_coming.dark && is_coming.light) {
                pairing.result = Some(GameResult::forfeit(is_coming, now));
            }
        }
    }

    fn end_round(&mut self, now: Timestamp) {
        if self.round >= self.rounds {
            return self.finish(now);
        }
        let was_played = self.pairings.iter().any(|it| it.round == self.round && it.game.is_some());
        self.stage = Stage::Pause { until: if was_played { now + self.rules.pause } else { now } };
    }

    fn finish(&mut self, now: Timestamp) {
        self.stage = Stage::Finished { at: now };
        self.final_standings = self.work_out_standings();
    }

    /// The indices of the pairings that wait only for their games to be opened.
    pub fn playable(&self) -> impl Iterator<Item = usize> {
        let is_playable = |pairing: &Pairing| {
            let is_here = |colour| self.entrants[pairing.players[colour]].is_active();
            self.is_running() && pairing.awaits_game() && Colour::BOTH.into_iter().all(is_here)
        };
        (0..self.pairings.len()).filter(move |&index| is_playable(&self.pairings[index]))
    }

    /// When time alone next gives it something to do.
    pub fn due_at(&self, now: Timestamp) -> Option<Timestamp> {
        match self.stage {
            Stage::Open => self.remind_at.or(self.starts_at),
            Stage::Pause { until } => Some(until),
            Stage::Playing => match self.closes_at() {
                Some(at) if self.free_players().len() < 2 => Some(at),
                Some(at) => Some(at.min(now + LOOK_AGAIN)),
                None => self.playable().next().map(|_| now + LOOK_AGAIN),
            },
            Stage::LastGames | Stage::Finished { .. } | Stage::Cancelled { .. } => None,
        }
    }

    pub fn can_be_corrected(&self, now: Timestamp) -> bool {
        match self.stage {
            Stage::Finished { at } => now.since(at) <= CORRECTION_TIME,
            _ => self.is_running(),
        }
    }

    /// Replaces the result of the pairing at `index`. Its game, and any ratings, stay as they are.
    pub fn correct(
        &mut self,
        index: usize,
        score: Score,
        now: Timestamp,
    ) -> Result<(), TournamentRefusal> {
        if !self.can_be_corrected(now) {
            return Err(if self.is_finished() { TooLateToCorrect } else { Over });
        }
        let mut corrected = self.clone();
        let pairing = corrected.pairings.get_mut(index).ok_or(Unknown)?;
        let (round, at) = (pairing.round, pairing.result.ok_or(NoResultYet)?.at);
        pairing.result = Some(GameResult { score, decision: Decision::Corrected, at });
        if round < self.round && corrected.exits() != self.exits() {
            return Err(BracketMovedOn);
        }
        if self.is_finished() {
            if corrected.bracket().iter().flatten().any(|it| it.winner.is_none()) {
                return Err(NeedsWinner);
            }
            corrected.final_standings = corrected.work_out_standings();
        } else if round == self.round && self.rules.format == Format::Knockout {
            // The round may need a replay after all, or no longer need one.
            corrected.stage = Stage::Playing;
            corrected.drop_needless_replays();
        }
        *self = corrected;
        Ok(())
    }

    pub fn cancel(&mut self, now: Timestamp) -> Result<(), TournamentRefusal> {
        self.check_not_over()?;
        self.stage = Stage::Cancelled { at: now, cause: Cancellation::ByOrganiser };
        Ok(())
    }

    pub fn stop_repeat(&mut self) -> Result<(), TournamentRefusal> {
        self.repeat.take().map(drop).ok_or(NoRepeat)
    }

    /// Hands the repeat of a tournament that has ended on to the next one.
    pub fn take_successor(&mut self, id: TournamentId) -> Option<Self> {
        let now = self.ended_at()?;
        let was_empty =
            !matches!(self.stage, Stage::Cancelled { cause: Cancellation::ByOrganiser, .. })
                && !self.pairings.iter().any(Pairing::was_played);
        let (at, repeat) = self.repeat.take()?.next(was_empty, now)?;
        let mut next = Self::new(id, self.name.clone(), self.channel, self.rules.clone());
        next.schedule(at, now);
        Some(Self { repeat: Some(repeat), language: self.language, ..next })
    }
}
