//! The analysis board in chat, its engine and its guard.

mod board;
mod engine;
mod guard;
mod links;

pub use board::hard_ending;
use reversi_bot::{
    demo::{Actor, Id, Message, snowflake},
    rules::Square,
};

use crate::support::*;

pub async fn analyse(rig: &Rig, member: &Actor, position: impl ToString) -> Message {
    rig.run_with(member, "analyse", vec![("position", text(&position.to_string()))]).await
}

/// Each move's control is its square, a space and its score.
pub fn scored_moves(board: &Message) -> Vec<(Square, i32)> {
    let scored = |label: &String| {
        let (square, score) = label.split_once(' ')?;
        Some((square.parse().ok()?, score.replace('−', "-").parse().ok()?))
    };
    board.labels().iter().filter_map(scored).collect()
}

pub async fn play(rig: &Rig, member: &Actor, board: Id, square: impl ToString) -> Message {
    let start = format!("{} ", square.to_string());
    let label = rig.message(board).labels().into_iter().find(|label| label.starts_with(&start));
    rig.press(member, board, &label.unwrap()).await
}

/// The private message that a click is answered with, whenever it comes.
pub async fn answer_to(rig: &Rig, member: &Actor, board: Id, control: &Control) -> Message {
    let before = snowflake();
    rig.click(member, board, control).await;
    rig.find(|it| it.id > before && it.private_to == Some(member.user.id) && !it.is_blank()).await
}
