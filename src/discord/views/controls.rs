//! The buttons and menus under a board: one row of controls, and then the moves.

use serenity::all::{ButtonStyle, CreateButton};

use super::help::level_summary;
use crate::{
    discord::{
        action::Action,
        view::{View, button, option},
    },
    engine::Level,
    game::{Game, Offer},
    rules::Square,
};

/// Discord's limit both on the rows of a message and on the buttons in a row.
const MOST: usize = 5;

/// The moves that a member may play now, in the alphabetical order of their labels.
pub fn sorted_moves(game: &Game) -> Vec<Square> {
    let mut moves: Vec<_> =
        game.mover().into_iter().flat_map(|_| game.position().moves()).collect();
    moves.sort_by_key(|square| (square.column(), square.row()));
    moves
}

pub fn add(view: View, game: &Game) -> View {
    let view = view.buttons(controls(game));
    let level_prompt = match (game.level(), game.outcome) {
        (Some(_), Some(_)) => Some("New game at another level…"),
        _ => game.is_opening_board().then_some("Change the level…"),
    };
    let view = add_moves(view, game, MOST - 1 - usize::from(level_prompt.is_some()));
    let Some(prompt) = level_prompt else { return view };
    let entry =
        |level: Level| option(level.to_string(), level.key()).description(level_summary(level));
    view.menu(Action::LevelMenu { game: game.id }, prompt, Level::ALL.map(entry))
}

/// Whatever comes and goes stands last, so that the others keep their places.
fn controls(game: &Game) -> Vec<CreateButton> {
    let (id, serial) = (game.id, game.serial);
    let between_members = game.players().count() == 2;
    let mut row = Vec::new();
    if game.outcome.is_none() {
        row.push(button("Resign", Action::AskResign { game: id }));
        row.extend(between_members.then(|| button("Draw", Action::OfferDraw { game: id })));
        row.extend(
            game.can_wait_for_person()
                .then(|| button("Wait for a person", Action::KeepWaiting { game: id })),
        );
        if let Some(Offer::Draw { .. }) = game.offer {
            row.push(
                button("Accept", Action::AcceptDraw { game: id, serial })
                    .style(ButtonStyle::Success),
            );
            row.push(button("Decline", Action::DeclineDraw { game: id, serial }));
        }
        return row;
    }
    row.extend(match game.offer {
        _ if game.level().is_some() => {
            Some(button("New game", Action::NewGame { game: id }).style(ButtonStyle::Primary))
        }
        _ if !between_members => None,
        Some(Offer::Rematch { .. }) => {
            Some(button("Rematch", Action::AcceptRematch { game: id }).style(ButtonStyle::Success))
        }
        offer => Some(
            button("Rematch", Action::OfferRematch { game: id })
                .style(ButtonStyle::Primary)
                .disabled(offer == Some(Offer::RematchTaken)),
        ),
    });
    row.extend(game.both_have_moved().then(|| button("Share", Action::Share { game: id })));
    row
}

fn add_moves(view: View, game: &Game, rows: usize) -> View {
    let (id, serial) = (game.id, game.serial);
    let menu = Action::MoveMenu { game: id, serial };
    squares(view, &sorted_moves(game), rows, menu, |square| Action::Move {
        game: id,
        serial,
        square,
    })
}

/// Fills up to `rows` rows with a button for each square; the last is a menu if they do not fit.
pub fn squares(
    mut view: View,
    squares: &[Square],
    rows: usize,
    menu: Action,
    action: impl Fn(Square) -> Action,
) -> View {
    let on_buttons = if squares.len() <= rows * MOST { squares.len() } else { (rows - 1) * MOST };
    let (on_buttons, in_menu) = squares.split_at(on_buttons);
    for row in on_buttons.chunks(MOST) {
        let square_button = |&square: &Square| button(square.to_string(), action(square));
        view = view.buttons(row.iter().map(square_button).map(|b| b.style(ButtonStyle::Primary)));
    }
    let (Some(first), Some(last)) = (in_menu.first(), in_menu.last()) else { return view };
    let entries = in_menu.iter().map(|square| option(square.to_string(), square.to_string()));
    view.menu(menu, &format!("More moves: {first} to {last}"), entries)
}
