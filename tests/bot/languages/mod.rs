//! Every language, and who reads which.

mod choosing;
mod messages;
mod playing;

use reversi_bot::{
    demo::{Actor, Id, Message},
    locale::Locale,
};

use crate::support::*;

/// The same member, with their Discord in another language.
pub fn reading(tag: &str, mut actor: Actor) -> Actor {
    actor.user.locale = tag.to_owned();
    actor
}

/// A message that has no arguments.
pub fn words(tag: &str, id: &str) -> String {
    Locale::accepted(tag).format(id, [])
}

/// Whether a board's text, alt text and buttons are all in one language.
fn is_in(board: &Message, tag: &str) -> bool {
    let dark = words(tag, "colour-dark");
    let alt = board.files.first().and_then(|file| file.description.clone()).unwrap_or_default();
    let has_button =
        ["button-resign", "button-review"].iter().any(|id| board.offers(&words(tag, id)));
    board.says(&dark) && alt.to_lowercase().contains(&dark.to_lowercase()) && has_button
}

async fn board_in(rig: &Rig, board: Id, tag: &str) -> Message {
    rig.when(board, |board| is_in(board, tag)).await
}
