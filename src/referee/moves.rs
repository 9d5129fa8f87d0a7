//! What a player does in a running game.

use super::{Referee, Result};
use crate::{
    engine::Level,
    game::{Game, GameId, MemberId, Moment, Refusal, Serial},
    rules::Square,
};

impl Referee {
    pub async fn play(
        &self,
        id: GameId,
        member: MemberId,
        square: Square,
        seen: Option<Serial>,
        moment: Moment,
    ) -> Result<Game> {
        self.change(id, |game| game.play(member, square, seen, moment)).await
    }

    pub async fn resign(&self, id: GameId, member: MemberId) -> Result<Game> {
        self.change(id, |game| game.resign(member, super::now())).await
    }

    pub async fn undo(
        &self,
        id: GameId,
        member: MemberId,
        seen: Serial,
        moment: Moment,
    ) -> Result<Game> {
        self.change(id, |game| game.undo(member, seen, moment)).await
    }

    /// Marks the game as assisted, and then finds the member's best move.
    pub async fn hint(
        &self,
        id: GameId,
        member: MemberId,
        seen: Serial,
        moment: Moment,
    ) -> Result<(Game, Square)> {
        self.guard_positions(&[self.game(id).await?.position()], Some(id)).await?;
        let game = self.change(id, |game| game.take_hint(member, seen, moment)).await?;
        let position = game.position();
        let best =
            self.pool.think(move |analyst, budget| analyst.best_move(position, budget)).await;
        Ok((game, best.ok_or(Refusal::GameOver)?.square))
    }

    /// Resigns, unless the game has come to count.
    pub async fn abort(&self, id: GameId, member: MemberId) -> Result<Game> {
        self.change(id, |game| {
            game.resign(member, super::now())?;
            if game.both_have_moved() { Err(Refusal::Outdated) } else { Ok(()) }
        })
        .await
    }

    pub async fn change_level(&self, id: GameId, member: MemberId, level: Level) -> Result<Game> {
        self.change(id, |game| game.change_level(member, level, super::now())).await
    }
}
