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
    rules::{Bitboard, Square},
};

/// Discord's limit both on the rows of a message and on the buttons in a row.
const MOST: usize = 5;

/// Squares in the order of their labels.
pub fn alphabetical(squares: Bitboard) -> Vec<Square> {
    let mut squares: Vec<_> = squares.into_iter().collect();
    squares.sort_by_key(|square| (square.column(), square.row()));
    squares
}

/// The moves that a member may play now.
pub fn sorted_moves(game: &Game) -> Vec<Square> {
    alphabetical(game.mover().map_or(Bitboard::EMPTY, |_| game.position().moves()))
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
        if game.level().is_some() {
            let is_thinking = game.ai_to_move().is_some();
            row.push(button("Hint", Action::AskHint { game: id, serial }).disabled(is_thinking));
            row.push(
                button("Undo", Action::AskUndo { game: id, serial })
                    .disabled(is_thinking || game.undo_point().is_none()),
            );
        }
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
    if game.has_moves_to_show() {
        row.extend([
            button("Review", Action::Review { game: id }),
            button("Share", Action::Share { game: id }),
        ]);
    }
    row
}

/// Fills up to `rows` rows with a button for each move; the last is a menu if they do not fit.
fn add_moves(view: View, game: &Game, rows: usize) -> View {
    let (id, serial, moves) = (game.id, game.serial, sorted_moves(game));
    let (on_buttons, in_menu) =
        moves.split_at(if moves.len() <= rows * MOST { moves.len() } else { (rows - 1) * MOST });
    let view = square_buttons(view, on_buttons, |square| Action::Move { game: id, serial, square });
    let (Some(first), Some(last)) = (in_menu.first(), in_menu.last()) else { return view };
    let entries = in_menu.iter().map(|square| option(square.to_string(), square.to_string()));
    view.menu(
        Action::MoveMenu { game: id, serial },
        &format!("More moves: {first} to {last}"),
        entries,
    )
}

pub fn square_buttons(view: View, squares: &[Square], action: impl Fn(Square) -> Action) -> View {
    let square_button =
        |&square: &Square| button(square.to_string(), action(square)).style(ButtonStyle::Primary);
    squares.chunks(MOST).fold(view, |view, row| view.buttons(row.iter().map(square_button)))
}
