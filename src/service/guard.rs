//! The one gate before the engine: it refuses what would help in a live game that counts.

use super::{Result, context::Context};
use crate::{
    domain::{GameId, Refusal},
    engine::{report::Report, review},
    rules::{Line, Ply, Position},
};

pub(super) async fn check_line(context: &Context, line: &Line) -> Result<()> {
    check_positions(context, &review::positions(line), None).await
}

/// Also refuses an opening one move short of such a game, since the AI would answer that move.
pub(super) async fn check_opening(context: &Context, opening: &Line) -> Result<()> {
    let (mut positions, end) = (review::positions(opening), opening.position());
    positions.extend(end.moves().into_iter().flat_map(|square| end.play(square)));
    check_positions(context, &positions, None).await
}

/// For an answer that shows these moves from `start`.
pub(super) async fn check_plies(context: &Context, start: Position, plies: &[Ply]) -> Result<()> {
    let positions: Vec<_> = [start].into_iter().chain(plies.iter().map(|ply| ply.after)).collect();
    check_positions(context, &positions, None).await
}

/// The lines that punish a review's mistakes leave its game, and may run into a live one.
pub(super) async fn check_punishments(context: &Context, report: &Report) -> Result<()> {
    let punishments =
        (0..).map_while(|index| report.judgement(index)).flat_map(|it| &it.punishment);
    let positions: Vec<_> = punishments.flat_map(|it| &it.plies).map(|ply| ply.after).collect();
    check_positions(context, &positions, None).await
}

/// `own` is the game that the help is for.
pub(super) async fn check_positions(
    context: &Context,
    positions: &[Position],
    own: Option<GameId>,
) -> Result<()> {
    let games = context.store.read().await?.guarded_games(positions).await?;
    if games.iter().all(|&game| Some(game) == own) {
        Ok(())
    } else {
        Err(Refusal::LivePosition.into())
    }
}
