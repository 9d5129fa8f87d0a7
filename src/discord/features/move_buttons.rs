//! The buttons that play or step through moves, on any kind of board.

use serenity::all::{ButtonStyle, CreateButton};

use crate::{
    discord::{
        Action,
        action::{button, menu},
        api::{View, option},
    },
    locale::{Locale, t},
    rules::{Bitboard, Square},
};

/// Discord's limits on the rows of a message, and on the buttons in a row.
pub const MAX_ROWS: usize = 5;
pub const ROW_WIDTH: usize = 5;

/// Squares in the order of their labels.
pub fn alphabetical(squares: Bitboard) -> Vec<Square> {
    let mut squares: Vec<_> = squares.into_iter().collect();
    squares.sort_by_key(|square| (square.column(), square.row()));
    squares
}

/// Fills up to `rows` rows with a button for each move. If they do not fit, the last row is a menu,
/// for which `overflow` has the action and each entry's value.
pub fn move_rows(
    view: View,
    (moves, label): (&[Square], impl Fn(Square) -> String),
    rows: usize,
    play: impl Fn(Square) -> (Action, ButtonStyle),
    (overflow, value): (Action, impl Fn(Square) -> String),
    locale: Locale,
) -> View {
    let (on_buttons, in_menu) = moves.split_at(if moves.len() <= rows * ROW_WIDTH {
        moves.len()
    } else {
        (rows - 1) * ROW_WIDTH
    });
    let square_button = |&square: &Square| {
        let (action, style) = play(square);
        button(label(square), action).style(style)
    };
    let view = on_buttons
        .chunks(ROW_WIDTH)
        .fold(view, |view, row| view.buttons(row.iter().map(square_button)));
    let (Some(first), Some(last)) = (in_menu.first(), in_menu.last()) else { return view };
    let entries = in_menu.iter().map(|&square| option(&label(square), value(square)));
    view.menu(menu(t!(locale, "menu-more-moves", first, last), overflow, entries))
}

/// First, previous, next and last. `step` is also given the button's place, which keeps their ids apart.
pub fn step_buttons(
    at: usize,
    last: usize,
    locale: Locale,
    step: impl Fn(u32, u32) -> Action,
) -> Vec<CreateButton> {
    let targets = [
        (t!(locale, "button-first"), 0),
        (t!(locale, "button-previous"), at.saturating_sub(1)),
        (t!(locale, "button-next"), last.min(at + 1)),
        (t!(locale, "button-last"), last),
    ];
    (0..)
        .zip(targets)
        .map(|(place, (label, to))| button(label, step(to as u32, place)).disabled(to == at))
        .collect()
}
