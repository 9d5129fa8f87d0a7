use crate::{
    discord::{Bot, Result, call::Call, views},
    game::{GameId, PuzzleKind},
    rules::Square,
};

impl Bot {
    /// A command gets a new private message, and a click reuses its own.
    pub(super) async fn puzzle(&self, call: &Call, kind: PuzzleKind) -> Result {
        if call.source.is_some() {
            call.acknowledge().await
        } else {
            call.defer_privately().await
        }?;
        let scene = self.referee.puzzle(&call.player, kind).await?;
        Ok(call.update_reply(views::puzzle(&scene, &call.player, self.theme(call).await?)).await?)
    }

    pub(super) async fn puzzle_move(
        &self,
        call: &Call,
        kind: PuzzleKind,
        attempt: GameId,
        seen: u32,
        square: Square,
    ) -> Result {
        let scene =
            self.referee.try_move(&call.player, kind, attempt, seen as usize, square).await?;
        Ok(call.update(views::puzzle(&scene, &call.player, self.theme(call).await?)).await?)
    }
}
