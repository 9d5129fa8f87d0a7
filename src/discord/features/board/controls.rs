//! The buttons and menus under a board: one row of controls, and then the moves.

use serenity::all::{ButtonStyle, CreateButton};

use crate::{
    discord::{
        action::{self, button, menu},
        api::{View, option},
        features::{
            buttons::new_message_button,
            move_buttons::{MAX_ROWS, alphabetical, move_rows},
            tournament::card::standings_button,
        },
    },
    domain::{Game, Offer},
    engine::Level,
    locale::{Locale, Localise, t},
    present::{Button, level_summary},
    rules::Square,
};

/// The moves that a member may play now.
pub fn sorted_moves(game: &Game) -> Vec<Square> {
    alphabetical(game.member_moves())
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
    let rows =
        MAX_ROWS - 1 - usize::from(level_prompt.is_some()) - usize::from(!offered.is_empty());
    let view =
        add_moves(view, game, rows, locale).buttons(offered.into_iter().map(new_message_button));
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
