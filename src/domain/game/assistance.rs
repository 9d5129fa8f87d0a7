//! Hints and taking back moves, against the AI.

use super::{Game, TurnId};
use crate::{
    domain::{Assistance, MemberId, Moment, Refusal, Stakes},
    rules::{Colour, Square},
};

/// Up to this move, a position is too common to keep from the engine.
const OPEN_BOOK_MOVES: usize = 16;

impl Game {
    pub fn is_assisted(&self) -> bool {
        self.assistance != Assistance::None
    }

    /// Whether this side is a member who has had a hint or taken back a move.
    pub fn had_help(&self, colour: Colour) -> bool {
        self.is_assisted() && self.seats[colour].level().is_none()
    }

    /// Whether the member's result stays off the records: with help, only a loss counts.
    pub fn is_off_record(&self) -> bool {
        let lost = |(colour, _)| self.is_lost_by(colour);
        self.stakes != Stakes::Rated || self.is_assisted() && !self.players().any(lost)
    }

    fn is_live_and_counts(&self) -> bool {
        self.outcome.is_none() && (self.tournament.is_some() || !self.is_off_record())
    }

    /// Whether its players must do without analysis. In a game of days that would be for weeks.
    pub fn bars_analysis(&self) -> bool {
        self.is_live_and_counts() && !self.clock.control.takes_days()
    }

    /// Whether the engine must not be asked about the position, since that would be cheating here.
    pub fn is_guarded(&self) -> bool {
        self.is_live_and_counts() && self.line.plies().len() > OPEN_BOOK_MOVES
    }

    /// How many moves are left once the member's last is taken back, if they have made one.
    pub fn undo_point(&self) -> Option<usize> {
        let last = self
            .plies_after_opening()
            .iter()
            .rposition(|ply| self.seats[ply.colour].level().is_none());
        last.map(|last| self.opening_len + last)
    }

    /// Checks that a member who saw the turn `seen` may have help now.
    pub fn check_help(
        &self,
        member: MemberId,
        seen: TurnId,
        moment: Moment,
    ) -> Result<Colour, Refusal> {
        let colour = self.live_colour_of(member)?;
        match self.turn() {
            _ if self.level().is_none() => Err(Refusal::NoHelpBetweenMembers),
            _ if seen != self.turn_id => Err(Refusal::Outdated),
            turn if turn != Some(colour) => Err(Refusal::NotYourTurn),
            _ if self.clock.has_run_out(moment.acted) => Err(Refusal::TooLate),
            _ => Ok(colour),
        }
    }

    /// `hint` is the best move and the engine's line after it.
    pub fn take_hint(
        &mut self,
        member: MemberId,
        seen: TurnId,
        hint: &[Square],
        moment: Moment,
    ) -> Result<(), Refusal> {
        self.check_help(member, seen, moment)?;
        self.assistance = self.assistance.max(Assistance::Hint);
        self.hint = hint.to_vec();
        Ok(())
    }

    /// Takes back the member's last move, and the AI's since.
    pub fn undo(&mut self, member: MemberId, seen: TurnId, moment: Moment) -> Result<(), Refusal> {
        self.check_help(member, seen, moment)?;
        self.line.truncate(self.undo_point().ok_or(Refusal::NothingToUndo)?);
        self.turn_id.0 += 1;
        self.hint.clear();
        self.assistance = Assistance::Undo;
        self.clock.go_again(moment);
        Ok(())
    }
}
