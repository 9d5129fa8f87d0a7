//! The buttons and menus under a board: one row of controls, and then the moves.

use serenity::all::{ButtonStyle, CreateButton};

use crate::{
    discord::{
        Action,
        action::{self, button, menu},
        api::{View, option},
        features::{buttons::opening_button, tournament::card::standings_button},
    },
    domain::{Game, Offer},
    engine::Level,
    locale::{Locale, Localise, t},
    present::{Button, level_summary},
    rules::{Bitboard, Square},
};

/// Discord's limit both on the rows of a message and on the buttons in a row.
pub const MAX: usize = 5;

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

/// `offered` are the buttons of the advice on the board.
pub(super) fn add(
    view: View,
    game: &Game,
    offered: Vec<Button>,
    has_page: bool,
    locale: Locale,
) -> View {
    let open = has_page
        .then(|| button(t!(locale, "button-open-board"), action::OpenBoard { game: game.id }));
    let view = view.buttons(if game.outcome.is_none() {
        while_playing(game, open, locale)
    } else {
        afterwards(game, locale).into_iter().chain(open).collect()
    });
    let level_prompt = match (game.level(), game.outcome) {
        (Some(_), Some(_)) => Some(t!(locale, "menu-new-level")),
        _ => game.is_opening_board().then(|| t!(locale, "menu-change-level")),
    };
    let rows = MAX - 1 - usize::from(level_prompt.is_some()) - usize::from(!offered.is_empty());
    let view = add_moves(view, game, rows, locale).buttons(offered.into_iter().map(opening_button));
    let Some(prompt) = level_prompt else { return view };
    let entry = |&level: &Level| {
        option(&level.localise(locale), level).description(level_summary(level, locale))
    };
    view.menu(menu(prompt, action::LevelMenu { game: game.id }, Level::ALL.iter().map(entry)))
}

/// Whatever comes and goes stands last, so that the others keep their places.
fn while_playing(game: &Game, open: Option<CreateButton>, locale: Locale) -> Vec<CreateButton> {
    let (id, turn_id) = (game.id, game.turn_id);
    let mut row = vec![button(t!(locale, "button-resign"), action::AskResign { game: id })];
    if game.level().is_some() {
        let is_thinking = game.ai_to_move().is_some();
        row.push(
            button(t!(locale, "button-hint"), action::AskHint { game: id, turn_id })
                .disabled(is_thinking),
        );
        row.push(
            button(t!(locale, "button-undo"), action::AskUndo { game: id, turn_id })
                .disabled(is_thinking || game.undo_point().is_none()),
        );
    }
    if game.players().count() == 2 {
        row.push(button(t!(locale, "button-draw"), action::OfferDraw { game: id }));
    }
    row.extend(open);
    if game.can_wait_for_person() {
        row.push(button(
            t!(locale, "button-keep-waiting"),
            action::KeepWaiting { invitation: id.invitation() },
        ));
    }
    if let Some(Offer::Draw { .. }) = game.offer {
        row.push(
            button(t!(locale, "button-accept"), action::AcceptDraw { game: id, turn_id })
                .style(ButtonStyle::Success),
        );
        row.push(button(t!(locale, "button-decline"), action::DeclineDraw { game: id, turn_id }));
    }
    row
}

fn afterwards(game: &Game, locale: Locale) -> Vec<CreateButton> {
    let id = game.id;
    if let Some(tournament) = game.tournament {
        let standings = standings_button(tournament, locale).style(ButtonStyle::Primary);
        return [standings].into_iter().chain(review_and_share(game, locale)).collect();
    }
    let again = match game.offer {
        _ if game.level().is_some() => Some(
            button(t!(locale, "button-new-game"), action::NewGame { game: id })
                .style(ButtonStyle::Primary),
        ),
        _ if game.players().count() < 2 => None,
        Some(Offer::Rematch { .. }) => Some(
            button(t!(locale, "button-rematch"), action::AcceptRematch { game: id })
                .style(ButtonStyle::Success),
        ),
        offer => Some(
            button(t!(locale, "button-rematch"), action::OfferRematch { game: id })
                .style(ButtonStyle::Primary)
                .disabled(offer == Some(Offer::RematchTaken)),
        ),
    };
    again.into_iter().chain(review_and_share(game, locale)).collect()
}

/// The buttons for a finished game, if it has any moves.
pub fn review_and_share(game: &Game, locale: Locale) -> Vec<CreateButton> {
    if !game.has_moves_to_show() {
        return Vec::new();
    }
    vec![
        button(t!(locale, "button-review"), action::Review { game: game.id }),
        button(t!(locale, "button-share"), action::Share { game: game.id }),
    ]
}

fn add_moves(view: View, game: &Game, rows: usize, locale: Locale) -> View {
    let (id, turn_id) = (game.id, game.turn_id);
    let play = |square| {
        let is_hinted = game.hint.first() == Some(&square);
        let style = if is_hinted { ButtonStyle::Success } else { ButtonStyle::Primary };
        (action::Move { game: id, turn_id, square }.into(), style)
    };
    let overflow =
        (action::MoveMenu { game: id, turn_id }.into(), |square: Square| square.to_string());
    move_rows(
        view,
        (&sorted_moves(game), |square| square.to_string()),
        rows,
        play,
        overflow,
        locale,
    )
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
    let (on_buttons, in_menu) =
        moves.split_at(if moves.len() <= rows * MAX { moves.len() } else { (rows - 1) * MAX });
    let square_button = |&square: &Square| {
        let (action, style) = play(square);
        button(label(square), action).style(style)
    };
    let view =
        on_buttons.chunks(MAX).fold(view, |view, row| view.buttons(row.iter().map(square_button)));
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
