//! Everything that members read, as functions from facts to a [`View`].

mod board;
mod controls;
mod help;
mod invitation;
mod names;
mod notices;
mod picture;
mod records;
mod refusal;

pub use board::legal_moves;
pub use controls::sorted_moves;
pub use help::{Topic, help};
pub use names::{Audience, link};
pub use notices::*;
pub use records::{LeaderboardPage, PAGE_SIZE, Stats, board_name, leaderboard, stats};
pub use refusal::refusal;

use super::view::View;
use crate::referee::Scene;

/// A board message.
pub fn scene(scene: &Scene, audience: Audience) -> View {
    match scene {
        Scene::Invitation(invitation) => invitation::invitation(invitation),
        Scene::Game(scene) => board::board(scene, audience),
    }
}
