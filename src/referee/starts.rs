//! Starting games.

use std::time::Duration;

use rand::RngExt;

use super::{Referee, Result, now};
use crate::{
    engine::{Level, openings},
    game::{
        ColourChoice, DOUBLE_TAP, Game, GameId, MemberId, Origin, Player, Refusal, Seat, Stakes,
        Terms, Version,
    },
    rules::{ByColour, Colour, Line},
    store::{Address, BoardKey, BoardMessage, Habits, Slot, Tx},
};

/// The most games that a member may have going at once.
pub const MAX_GAMES: usize = 20;

/// Whoever asked for a new board shows it. Only if they have not by now does the sweep step in.
const FIRST_SHOWING: Duration = Duration::from_secs(4);

/// A member's wishes for a game against the AI.
#[derive(Clone, Debug)]
pub struct AiRequest {
    /// Their last level, if none.
    pub level: Option<Level>,
    pub colour: ColourChoice,
    pub terms: Terms,
    pub origin: Origin,
}

/// A game's board that is about to be shown at `address`.
pub(super) fn new_board(game: &Game, slot: Slot, address: Address) -> BoardMessage {
    let board = new_message(BoardKey { game: game.id, slot }, address, game.version);
    BoardMessage { turn: Some(game.serial), is_awaited: true, ..board }
}

/// The same for a message that shows no turn.
pub(super) fn new_message(key: BoardKey, address: Address, wanted: Version) -> BoardMessage {
    BoardMessage {
        key,
        owner: None,
        address,
        shown: Version::NOTHING,
        wanted,
        turn: None,
        is_awaited: false,
        due_at: Some(now() + FIRST_SHOWING),
        failures: 0,
    }
}

pub(super) async fn has_room(tx: &mut Tx, member: MemberId) -> Result<bool> {
    Ok(tx.live_games(member).await?.len() < MAX_GAMES)
}

pub(super) async fn remember_habits(tx: &mut Tx, game: &Game) -> Result<()> {
    if let (Some(level), Some((colour, player))) = (game.level(), game.players().next()) {
        // The member did not choose a substitute's level.
        let level = (game.origin != Origin::Substitute).then_some(level);
        tx.set_habits(player.id, Habits { level, colour: Some(colour) }).await?;
    }
    Ok(())
}

impl Referee {
    /// The terms of a game for which nothing was chosen.
    pub fn usual_terms(&self) -> Terms {
        Terms { control: self.default_control, stakes: Stakes::Rated, opening: Line::default() }
    }

    pub(super) fn pick_colour(&self, choice: ColourChoice, last: Option<Colour>) -> Colour {
        match choice {
            ColourChoice::Alternate => last.map_or(Colour::Dark, |last| !last),
            ColourChoice::Fixed(colour) => colour,
            ColourChoice::Random => Colour::BOTH[self.rng().random_range(0..2)],
        }
    }

    pub async fn start_against_ai(
        &self,
        player: &Player,
        request: AiRequest,
        address: Address,
    ) -> Result<Game> {
        let game = self.prepare_against_ai(self.new_id(), player, request).await?;
        self.commit_against_ai(self.store.begin().await?, player, game, address).await
    }

    /// A new game like `previous`, with the other colour. A double tap starts only one.
    pub async fn play_again(
        &self,
        player: &Player,
        previous: &Game,
        level: Option<Level>,
        address: Address,
    ) -> Result<Game> {
        let origin =
            if previous.origin == Origin::Private { Origin::Private } else { Origin::Asked };
        let request = AiRequest {
            level: level.or(previous.level()),
            colour: ColourChoice::Alternate,
            terms: self.terms_after(previous),
            origin,
        };
        let game = self.prepare_against_ai(self.new_id(), player, request).await?;
        let mut tx = self.store.begin().await?;
        tx.lock_members(vec![player.id]).await?;
        let ended_at = previous.outcome.map_or(previous.started_at, |outcome| outcome.at);
        let is_twin = |other: &Game| {
            other.level() == game.level() && other.started_at >= ended_at.max(now() - DOUBLE_TAP)
        };
        if tx.live_games(player.id).await?.iter().any(is_twin) {
            return Err(Refusal::Outdated.into());
        }
        self.commit_against_ai(tx, player, game, address).await
    }

    /// The same terms again, but with a new opening if it was a balanced one, so that nobody prepares it.
    pub(super) fn terms_after(&self, previous: &Game) -> Terms {
        let mut terms = previous.terms();
        // Only a balanced opening leaves a game rated.
        if previous.preset > 0 && terms.stakes == Stakes::Rated {
            terms.opening = self.balanced_opening();
        }
        terms
    }

    pub fn balanced_opening(&self) -> Line {
        openings::random(&mut self.rng())
    }

    async fn commit_against_ai(
        &self,
        mut tx: Tx,
        player: &Player,
        game: Game,
        address: Address,
    ) -> Result<Game> {
        add_against_ai(&mut tx, player, &game).await?;
        tx.add_board(&new_board(&game, Slot::Main, address), now()).await?;
        tx.commit().await?;
        self.wake_thinker(&game);
        Ok(game)
    }

    /// A game that is not yet stored, with the AI's first move if it opens.
    pub(super) async fn prepare_against_ai(
        &self,
        id: GameId,
        player: &Player,
        request: AiRequest,
    ) -> Result<Game> {
        let habits = self.store.read().await?.habits(player.id).await?;
        let level = request.level.or(habits.level).unwrap_or(Level::Easy);
        let colour = self.pick_colour(request.colour, habits.colour);
        let seats = ByColour::seen_by(colour, Seat::Member(player.clone()), Seat::Ai(level));
        let mut game =
            Game { origin: request.origin, ..Game::start(id, seats, request.terms, now()) };
        self.reply_at_once(&mut game).await?;
        Ok(game)
    }
}

pub(super) async fn add_against_ai(tx: &mut Tx, player: &Player, game: &Game) -> Result<()> {
    tx.lock_members(vec![player.id]).await?;
    if !has_room(tx, player.id).await? {
        return Err(Refusal::TooManyGames.into());
    }
    tx.add_game(game).await?;
    remember_habits(tx, game).await
}
