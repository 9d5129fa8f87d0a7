use std::{fmt, num::ParseIntError, str::FromStr, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{
    domain::{
        Assistance, Clock, Ending, GameId, MemberId, Moment, Offer, Origin, Outcome, Player,
        Refusal, Seat, Stakes, Terms, TimeControl, Timestamp, TournamentId, Verdict,
    },
    engine::{Level, adaptive::Step},
    rules::{Bitboard, ByColour, Colour, Line, Ply, Position, Square},
};

/// A second click on a button within this time is taken for a double tap.
pub const DOUBLE_TAP: Duration = Duration::from_secs(3);

/// Rises with every stored change, from an invitation through the game that it becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub i64);

impl Version {
    pub const NOTHING: Self = Self(0);
    pub const INVITED: Self = Self(1);
    pub const INVITATION_CLOSED: Self = Self(2);
    pub const STARTED: Self = Self(3);
}

/// Names a turn in its buttons. It rises with every move or undo, and with nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TurnId(pub u32);

impl fmt::Display for TurnId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for TurnId {
    type Err = ParseIntError;

    fn from_str(digits: &str) -> Result<Self, ParseIntError> {
        digits.parse().map(Self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub version: Version,
    pub seats: ByColour<Seat>,
    pub stakes: Stakes,
    pub origin: Origin,
    pub tournament: Option<TournamentId>,
    /// Of the AI, if it is the Adaptive one.
    pub step: Option<Step>,
    pub assistance: Assistance,
    /// The hinted move of this turn and the engine's line after it, or nothing.
    pub hint: Vec<Square>,
    /// The squares on which the member has played as a hint told them to.
    pub hinted: Bitboard,
    pub line: Line,
    /// How many of the line's moves were the agreed opening.
    pub opening_len: usize,
    pub turn_id: TurnId,
    pub clock: Clock,
    pub offer: Option<Offer>,
    pub started_at: Timestamp,
    pub outcome: Option<Outcome>,
}

impl Game {
    pub fn start(id: GameId, seats: ByColour<Seat>, terms: Terms, now: Timestamp) -> Self {
        Self {
            id,
            version: Version::STARTED,
            seats,
            stakes: terms.stakes,
            origin: Origin::default(),
            tournament: None,
            step: None,
            assistance: Assistance::None,
            hint: Vec::new(),
            hinted: Bitboard::EMPTY,
            opening_len: terms.opening.plies().len(),
            line: terms.opening,
            turn_id: TurnId(0),
            clock: Clock::start(terms.control, now),
            offer: None,
            started_at: now,
            outcome: None,
        }
    }

    /// Makes a game that has just begun one of a tournament's.
    pub fn in_tournament(mut self, tournament: TournamentId) -> Self {
        self.tournament = Some(tournament);
        self.wait_for_first_move(self.started_at);
        self
    }

    /// Whether the player to move has yet to show up for their tournament game.
    pub fn awaits_first_move(&self) -> bool {
        self.tournament.is_some() && self.turn().is_some_and(|colour| !self.has_moved(colour))
    }

    fn wait_for_first_move(&mut self, now: Timestamp) {
        if self.awaits_first_move() {
            self.clock.deadline = now + self.clock.control.time_to_show_up();
        }
    }

    /// The side that has forfeited a tournament game by making no first move.
    pub fn no_show(&self) -> Option<Colour> {
        match self.outcome?.ending {
            Ending::OutOfTime(late) if self.tournament.is_some() && self.is_aborted() => Some(late),
            _ => None,
        }
    }

    /// Whether giving up would cost nothing. In a tournament it always does.
    pub fn can_be_aborted(&self) -> bool {
        self.tournament.is_none() && !self.both_have_moved()
    }

    pub fn is_turn_of(&self, member: MemberId) -> bool {
        self.mover().is_some_and(|mover| mover.id == member)
    }

    /// The moves that a member may play now: none on the AI's turn.
    pub fn member_moves(&self) -> Bitboard {
        self.mover().map_or(Bitboard::EMPTY, |_| self.position().moves())
    }

    /// The terms that were asked for.
    pub fn terms(&self) -> Terms {
        let opening = self.line.first(self.opening_len);
        let stakes = if self.stakes == Stakes::Capped { Stakes::Rated } else { self.stakes };
        Terms { control: self.clock.control, stakes, opening }
    }

    pub fn position(&self) -> Position {
        self.line.position()
    }

    /// The side to move, or `None` once the game has ended in any way.
    pub fn turn(&self) -> Option<Colour> {
        self.position().turn().filter(|_| self.outcome.is_none())
    }

    /// The member whose clock is running.
    pub fn mover(&self) -> Option<&Player> {
        self.seats[self.turn()?].player()
    }

    /// What a side has left, while a game on a clock for all of its moves goes on.
    pub fn time_left(&self, colour: Colour, now: Timestamp) -> Option<Duration> {
        match (self.clock.control, self.turn()?) {
            (TimeControl::PerMove(_), _) => None,
            (_, turn) if turn != colour => Some(self.clock.reserve),
            (control, _) if self.awaits_first_move() => Some(control.allowance()),
            _ => Some(self.clock.deadline.since(now)),
        }
    }

    /// The AI's level, in a game against it.
    pub fn level(&self) -> Option<Level> {
        self.seats.dark.level().or(self.seats.light.level())
    }

    /// The AI's level, when it is the AI's turn.
    pub fn ai_to_move(&self) -> Option<Level> {
        self.seats[self.turn()?].level()
    }

    pub fn players(&self) -> impl Iterator<Item = (Colour, &Player)> {
        Colour::BOTH.into_iter().filter_map(|colour| Some((colour, self.seats[colour].player()?)))
    }

    pub fn colour_of(&self, member: MemberId) -> Result<Colour, Refusal> {
        let seat = self.players().find(|(_, player)| player.id == member);
        seat.map(|(colour, _)| colour).ok_or(Refusal::NotAPlayer)
    }

    /// The member's colour, if they play in this game and it still goes on.
    pub fn live_colour_of(&self, member: MemberId) -> Result<Colour, Refusal> {
        let colour = self.colour_of(member)?;
        self.outcome.map_or(Ok(colour), |_| Err(Refusal::GameOver))
    }

    /// Whether it began with some moves played, or from a position that was set up.
    pub fn has_set_opening(&self) -> bool {
        self.opening_len > 0 || self.line.is_set_up()
    }

    /// The moves that the players chose themselves.
    pub fn plies_after_opening(&self) -> &[Ply] {
        self.line.plies().get(self.opening_len..).unwrap_or_default()
    }

    /// A move that was taken back still counts, or undoing would be a way out of a loss.
    pub fn has_moved(&self, colour: Colour) -> bool {
        self.assistance == Assistance::Undo
            || self.plies_after_opening().iter().any(|ply| ply.colour == colour)
    }

    fn both_have_moved(&self) -> bool {
        Colour::BOTH.into_iter().all(|colour| self.has_moved(colour))
    }

    pub fn is_aborted(&self) -> bool {
        self.outcome.is_some_and(|outcome| outcome.verdict == Verdict::Aborted)
    }

    pub fn is_lost_by(&self, colour: Colour) -> bool {
        self.outcome.is_some_and(|outcome| outcome.verdict == Verdict::Won(!colour))
    }

    /// Whether there is anything to review or share. Undo can leave a game without a move.
    pub fn has_moves_to_show(&self) -> bool {
        !self.is_aborted() && !self.plies_after_opening().is_empty()
    }

    /// Whether this is a game against the AI in which the member has yet to move.
    pub fn is_opening_board(&self) -> bool {
        self.outcome.is_none()
            && self.level().is_some()
            && self.players().all(|(colour, _)| !self.has_moved(colour))
    }

    /// Whether the AI has only just stepped into a quick match, and can still be turned down.
    pub fn can_wait_for_person(&self) -> bool {
        self.origin == Origin::Substitute && self.is_opening_board()
    }

    /// A member's move. `seen` is the turn that they clicked on; a typed move has none.
    pub fn play(
        &mut self,
        member: MemberId,
        square: Square,
        seen: Option<TurnId>,
        moment: Moment,
    ) -> Result<(), Refusal> {
        let colour = self.colour_of(member)?;
        if seen.is_some_and(|seen| self.is_outdated(colour, seen, moment.acted)) {
            return Err(Refusal::Outdated);
        }
        if self.turn().ok_or(Refusal::GameOver)? != colour {
            return Err(Refusal::NotYourTurn);
        }
        if self.clock.has_run_out(moment.acted) {
            return Err(Refusal::TooLate);
        }
        self.advance(square, moment)
    }

    /// Whether a click was on an earlier turn. Once the game has ended, only a repeat of the member's
    /// final click is outdated; any other is told that the game is over.
    fn is_outdated(&self, colour: Colour, seen: TurnId, acted: Timestamp) -> bool {
        let Some(outcome) = self.outcome else { return seen != self.turn_id };
        let since_own = self.line.plies().iter().rev().position(|ply| ply.colour == colour);
        outcome.ending == Ending::PlayedOut
            && acted <= outcome.at + DOUBLE_TAP
            && since_own.is_some_and(|n| seen.0 as usize + n + 1 == self.turn_id.0 as usize)
    }

    /// The AI's move.
    pub fn play_ai(&mut self, square: Square, now: Timestamp) -> Result<(), Refusal> {
        self.ai_to_move().ok_or(Refusal::NotYourTurn)?;
        self.advance(square, now.into())
    }

    fn advance(&mut self, square: Square, moment: Moment) -> Result<(), Refusal> {
        let is_first_move = self.awaits_first_move();
        let ply = self.line.play(square).map_err(Refusal::Illegal)?;
        if is_first_move {
            self.clock.deadline = moment.acted + self.clock.control.allowance();
        }
        self.turn_id.0 += 1;
        let played = Bitboard::from_iter([square]);
        if self.hint.first() == Some(&square) {
            self.hinted = self.hinted | played;
        } else if self.seats[ply.colour].level().is_some() {
            // The member has taken that move back.
            self.hinted = self.hinted & !played;
        }
        self.hint.clear();
        self.offer = self.offer.and_then(|offer| offer.after_move(ply.colour));
        match ply.after.turn() {
            None => self.end(Ending::PlayedOut, moment.now),
            Some(next) if next == ply.colour => self.clock.go_again(moment),
            Some(_) => self.clock.hand_over(moment),
        }
        self.wait_for_first_move(moment.now);
        Ok(())
    }

    /// Ends the game if a member's clock had run out `at` this time, and says whether it did.
    pub fn end_on_time(&mut self, at: Timestamp) -> bool {
        let late = self.turn().filter(|_| self.mover().is_some() && self.clock.has_run_out(at));
        late.map(|colour| self.end(Ending::OutOfTime(colour), at)).is_some()
    }

    pub fn resign(&mut self, member: MemberId, now: Timestamp) -> Result<(), Refusal> {
        let colour = self.live_colour_of(member)?;
        self.end(Ending::Resigned(colour), now);
        Ok(())
    }

    pub fn call_off(&mut self, now: Timestamp) {
        self.end(Ending::CalledOff, now);
    }

    /// Swaps the AI for another level, and takes back its opening move for the new one to make.
    /// `step` is the member's own, for the Adaptive level.
    pub fn change_level(
        &mut self,
        member: MemberId,
        level: Level,
        step: Step,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let colour = self.live_colour_of(member)?;
        if !self.is_opening_board() {
            return Err(Refusal::LevelFixed);
        }
        self.seats[!colour] = Seat::Ai(level);
        self.step = (level == Level::Adaptive).then_some(step);
        self.hint.clear();
        self.line.truncate(self.opening_len);
        self.clock = Clock::start(self.clock.control, now);
        Ok(())
    }

    pub(super) fn end(&mut self, ending: Ending, at: Timestamp) {
        let verdict = match ending {
            Ending::PlayedOut => self.position().leader().map_or(Verdict::Drawn, Verdict::Won),
            Ending::CalledOff => Verdict::Aborted,
            Ending::OutOfTime(_) if self.awaits_first_move() => Verdict::Aborted,
            _ if self.can_be_aborted() => Verdict::Aborted,
            Ending::Resigned(loser) | Ending::OutOfTime(loser) => Verdict::Won(!loser),
            Ending::DrawAgreed => Verdict::Drawn,
        };
        self.offer = None;
        self.hint.clear();
        self.outcome = Some(Outcome { ending, verdict, at });
    }
}
