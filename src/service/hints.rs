//! Hints, against the AI.

use super::{Actor, GameState, Games, Result, guard::Guard};
use crate::{
    domain::{GameId, Refusal, TurnId},
    engine::{book::BOOK, explain},
};

pub struct Hints {
    pub(super) games: Games,
}

impl Hints {
    /// The game, if the actor may have a hint or take back a move in it on the turn `seen`.
    pub async fn check_help(&self, actor: &Actor, id: GameId, seen: TurnId) -> Result<GameState> {
        let game = self.games.state(id).await?;
        game.check_help(actor.id(), seen, actor.moment)?;
        Ok(game)
    }

    /// Puts the actor's best move on the game's boards, in the commit that marks it as assisted.
    pub async fn give(&self, actor: &Actor, id: GameId, seen: TurnId) -> Result<GameState> {
        let (context, game) = (&self.games.context, self.check_help(actor, id, seen).await?);
        if !game.hint.is_empty() {
            return Ok(game);
        }
        let position = game.position();
        Guard::load(context).await?.except(id).check(position)?;
        let hint = context.engine.think(move |analyst, budget| {
            let searched = || analyst.best_move(position, budget).map(|best| best.square);
            let best = BOOK.best_move(position).or_else(searched)?;
            Some(explain::extend(analyst, position, &[best]))
        });
        let hint = hint.await.ok_or(Refusal::GameOver)?;
        self.games
            .change(id, &|game| {
                // A change of level takes back the AI's first move within the same turn.
                if game.position() != position {
                    return Err(Refusal::Outdated);
                }
                game.take_hint(actor.id(), seen, &hint, actor.moment)
            })
            .await
    }
}
