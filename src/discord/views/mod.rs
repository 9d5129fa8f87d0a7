//! Everything that members read, as functions from facts to a [`View`].

mod admin;
mod board;
mod controls;
mod help;
mod history;
mod invitation;
mod names;
mod notices;
mod picture;
mod puzzle;
mod records;
mod refusal;
mod review;
mod settings;

pub use admin::*;
pub use board::legal_moves;
pub use controls::sorted_moves;
pub use help::{Topic, help};
pub use history::{Bookmark, finished_label, history, replay, share};
pub use names::{Audience, link, plain_name};
pub use notices::*;
pub use puzzle::{puzzle, puzzle_name};
pub use records::{LeaderboardPage, PAGE_SIZE, Stats, board_name, leaderboard, stats};
pub use refusal::refusal;
pub use review::{Page, Study, review_progress, unreadable_game};
pub use settings::{Setting, confirm_forget, forgotten, settings};

use super::view::View;
use crate::referee::Scene;

/// A board message.
pub fn scene(scene: &Scene, audience: Audience) -> View {
    match scene {
        Scene::Invitation(invitation) => invitation::invitation(invitation),
        Scene::Game(scene) => board::board(scene, audience),
    }
}
