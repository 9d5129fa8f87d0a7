//! The buttons that chat shares with the web board.

use serenity::all::{ButtonStyle, CreateButton};

use crate::{
    discord::{
        Action,
        action::{self, button},
    },
    domain::StudyLink,
    present::{Button, Target},
};

/// `study` says how a page is shown: in the same message, or in a new one.
pub fn page_button(it: Button, study: impl FnOnce(StudyLink) -> Action) -> CreateButton {
    let action = match it.target {
        Target::Study(link) => study(link),
        Target::Review { link, index } => {
            action::ReviewMistake { link, moves: index, place: 0 }.into()
        }
        Target::PlayOn { review, index, first } => {
            action::PlayOn { review, moves: index, first }.into()
        }
        Target::EasierGame(game) => action::EasierGame { game }.into(),
        Target::SlowerGame(game) => action::SlowerGame { game }.into(),
    };
    let style = if it.is_main { ButtonStyle::Primary } else { ButtonStyle::Secondary };
    button(it.label, action).style(style).disabled(!it.is_enabled)
}

/// For a message that is to stay as it is, such as a board.
pub fn new_message_button(it: Button) -> CreateButton {
    page_button(it, |link| action::OpenStudy { link }.into())
}
