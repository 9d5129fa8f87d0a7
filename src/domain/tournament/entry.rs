//! Joining and leaving.

use super::{
    Entrant, Format, GameResult, Seed, Stage, Status, Tournament,
    TournamentRefusal::{self, *},
};
use crate::{
    domain::{MemberId, Player, Timestamp},
    rules::ByColour,
};

impl Tournament {
    /// Whether anyone who enters, or comes back, could still be paired.
    pub fn has_games_to_pair(&self, now: Timestamp) -> bool {
        match self.stage {
            Stage::Open => true,
            Stage::Finished { .. } | Stage::Cancelled { .. } => false,
            _ if self.rules.format == Format::Arena => self.closes_at().is_some_and(|at| now < at),
            _ => self.round < self.rounds || self.pairings.iter().any(|it| it.awaits_game()),
        }
    }

    /// Whether someone who has withdrawn may still come back. A league holds their games open, and
    /// a knockout's last match may yet need a replay.
    pub fn takes_back_leavers(&self, now: Timestamp) -> bool {
        self.has_games_to_pair(now)
            || self.is_running()
                && (self.rules.is_league() || self.rules.format == Format::Knockout)
    }

    pub fn join(&mut self, player: &Player, now: Timestamp) -> Result<(), TournamentRefusal> {
        self.check_not_over()?;
        let Some(seed) = self.seed_of(player.id) else { return self.enter(player, now) };
        match self.entrants[seed].status {
            Status::Removed | Status::Barred => Err(Removed),
            _ if self.is_knocked_out(seed) => Err(KnockedOut),
            Status::Active => Err(AlreadyIn),
            Status::Withdrawn if !self.takes_back_leavers(now) => Err(EntryClosed),
            Status::Withdrawn => {
                self.entrants[seed].status = Status::Active;
                Ok(())
            }
        }
    }

    fn enter(&mut self, player: &Player, now: Timestamp) -> Result<(), TournamentRefusal> {
        let format = self.rules.format;
        let has_room_for_late = matches!(format, Format::Swiss | Format::Arena);
        if !self.has_games_to_pair(now) || self.is_running() && !has_room_for_late {
            return Err(EntryClosed);
        }
        if self.field().count() >= format.capacity() {
            return Err(Full(format.capacity()));
        }
        let player = Some(player.clone());
        self.entrants.push(Entrant { player, status: Status::Active, bye: None });
        Ok(())
    }

    /// Their games that have begun go on.
    pub fn leave(&mut self, member: MemberId) -> Result<(), TournamentRefusal> {
        self.check_not_over()?;
        let seed = self.seed_of(member).filter(|&seed| self.entrants[seed].is_active());
        match seed.ok_or(NotIn)? {
            seed if self.stage == Stage::Open => drop(self.entrants.remove(seed)),
            seed => self.withdraw(seed),
        }
        Ok(())
    }

    pub(super) fn withdraw(&mut self, seed: Seed) {
        if self.entrants[seed].is_active() {
            self.entrants[seed].status = Status::Withdrawn;
        }
    }

    /// Puts a member out for good. They forfeit the games that they are playing.
    pub fn remove(&mut self, member: MemberId, now: Timestamp) -> Result<(), TournamentRefusal> {
        self.check_not_over()?;
        let is_in =
            |&seed: &Seed| matches!(self.entrants[seed].status, Status::Active | Status::Withdrawn);
        let seed = self.seed_of(member).filter(is_in).ok_or(NotAnEntrant)?;
        self.entrants[seed].status =
            if self.stage == Stage::Open { Status::Barred } else { Status::Removed };
        for pairing in self.pairings.iter_mut().filter(|it| it.running_game().is_some()) {
            if let Some(colour) = pairing.colour_of(seed) {
                let is_present = ByColour::seen_by(colour, false, true);
                pairing.result = Some(GameResult::forfeit(is_present, now));
            }
        }
        Ok(())
    }

    /// Takes a member's name off their results, which stay.
    pub fn forget(&mut self, member: MemberId) {
        let Some(seed) = self.seed_of(member) else { return };
        if self.round == 0 {
            self.entrants.remove(seed);
            return;
        }
        self.entrants[seed].player = None;
        if self.is_running() {
            self.withdraw(seed);
        }
    }

    pub(super) fn check_not_over(&self) -> Result<(), TournamentRefusal> {
        self.ended_at().map_or(Ok(()), |_| Err(Over))
    }
}
