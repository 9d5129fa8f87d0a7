//! The text of a game's message. It keeps its number of lines from turn to turn, so that the
//! picture and the buttons stay where they are. What matters most is also drawn in the picture.

use super::{attachment, controls};
use crate::{
    discord::{
        api::{
            View,
            markup::{deadline, escape, small_print, time},
        },
        delivery::ViewContext,
        features::names::{disc, escaped_name, marked_name},
    },
    domain::{Ending, Game, Offer, Outcome, Tally, Verdict},
    locale::{Locale, Localise, t},
    present::{
        advice, describe_moves, hint, opening_name, picture, rating_change, stakes_notes,
        step_change, step_notes, tournament,
    },
    render::BoardPicture,
    rules::Colour,
    service::{GameDetails, GameView},
};

pub fn view(details: &GameDetails, context: ViewContext, has_page: bool) -> View {
    let (game, locale) = (&details.game, context.locale);
    let counts = game.position().counts();
    let side = |colour| {
        let name = marked_name(game.name(colour), locale);
        let mut parts = vec![
            t!(locale, "board-side", disc = disc(colour), colour, count = counts[colour]),
            name,
        ];
        parts.extend(details.rating_changes[colour].map(|change| rating_change(change, locale)));
        parts.join(" · ")
    };
    let status = match game.outcome {
        Some(outcome) => result(game, outcome, locale),
        None => turn(game, context),
    };
    let advised = details.advice.map(|it| advice(it, game.id, locale));
    let (advised, offered) =
        advised.map_or((None, Vec::new()), |(text, buttons)| (Some(text), buttons));
    let hint = hint(game, locale);
    let news = [Some(last_moves(game, locale)), hint.as_ref().map(|hint| format!("💡 {hint}"))];
    let news = news.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let mut lines = vec![side(Colour::Dark), side(Colour::Light), news, status];
    lines.extend(offer(details, locale));
    lines.extend(advised.clone());
    lines.push(small_print(&notes(details, context)));
    let step = step_change(details, locale).map(|step| locale.sentence(&step));
    let banner = locale.sentences([step, hint.or(advised)]);
    let picture = BoardPicture {
        banner: picture::banner(&banner),
        ..picture::current(game, context.now, locale)
    };
    let view = View {
        text: lines.join("\n"),
        files: vec![attachment(picture, locale)],
        ..View::default()
    };
    controls::add(view, game, offered, has_page, locale)
}

/// The last move that a member made, and the AI's since.
pub fn last_moves(game: &Game, locale: Locale) -> String {
    let recent =
        game.undo_point().map_or(game.plies_after_opening(), |from| &game.line.plies()[from..]);
    match describe_moves(recent, locale) {
        moves if game.can_wait_for_person() => {
            t!(locale, "board-ai-seated", moves).trim_end().to_owned()
        }
        moves if !moves.is_empty() => moves,
        _ if game.outcome.is_some() => t!(locale, "board-no-move"),
        _ if game.line.is_set_up() => t!(locale, "board-set-up"),
        _ if game.opening_len > 0 => t!(locale, "board-opening", moves = game.line),
        _ => t!(locale, "board-first-turn"),
    }
}

fn turn(game: &GameView, ViewContext { locale, now, .. }: ViewContext) -> String {
    let Some(colour) = game.turn() else { return String::new() };
    let name = marked_name(game.name(colour), locale);
    match game.ai_to_move() {
        Some(_) => t!(locale, "board-thinking", name),
        None => t!(locale, "board-turn", name, deadline = deadline(game.clock.deadline, now)),
    }
}

pub fn result(game: &GameView, outcome: Outcome, locale: Locale) -> String {
    let name = |colour| marked_name(game.name(colour), locale);
    let (counts, points) = (game.position().counts(), game.position().tournament_score());
    let score = |first: Colour| {
        let (own, other) = (counts[first], counts[!first]);
        if points == counts {
            t!(locale, "result-discs", own, other)
        } else {
            t!(
                locale,
                "result-discs-and-points",
                own,
                other,
                points = points[first],
                conceded = points[!first]
            )
        }
    };
    match (outcome.verdict, outcome.ending) {
        (_, Ending::CalledOff) => t!(locale, "result-called-off"),
        (_, Ending::OutOfTime(absent)) if game.no_show().is_some() => {
            t!(locale, "result-no-show", winner = name(!absent), loser = name(absent))
        }
        (Verdict::Aborted, Ending::OutOfTime(late)) => {
            t!(locale, "result-aborted-on-time", name = name(late))
        }
        (Verdict::Aborted, _) => t!(locale, "result-aborted"),
        (Verdict::Drawn, Ending::DrawAgreed) => t!(locale, "result-draw-agreed"),
        (Verdict::Drawn, _) => t!(locale, "result-draw", score = score(Colour::Dark)),
        (Verdict::Won(winner), Ending::Resigned(loser)) => {
            t!(locale, "result-resigned", winner = name(winner), loser = name(loser))
        }
        (Verdict::Won(winner), Ending::OutOfTime(_)) => {
            t!(locale, "result-on-time", winner = name(winner))
        }
        (Verdict::Won(winner), _) => {
            t!(locale, "result-won", winner = name(winner), score = score(winner))
        }
    }
}

fn offer(GameDetails { game, next_stakes, .. }: &GameDetails, locale: Locale) -> Option<String> {
    let name = |colour| marked_name(game.name(colour), locale);
    Some(match game.offer? {
        Offer::Draw { by } => t!(locale, "offer-draw", name = name(by)),
        Offer::DrawDeclined { by } => t!(locale, "offer-draw-declined", name = name(by)),
        Offer::Rematch { by, until } => {
            t!(
                locale,
                "offer-rematch",
                name = name(by),
                until = time(until, 't'),
                stakes = next_stakes.unwrap_or(game.stakes)
            )
        }
        Offer::RematchLapsed => t!(locale, "offer-rematch-lapsed"),
        Offer::RematchTaken => t!(locale, "offer-rematch-taken"),
    })
}

fn notes(
    details: &GameDetails,
    ViewContext { locale, is_dm, now, .. }: ViewContext,
) -> Vec<String> {
    let game = &details.game;
    let mut notes = tournament::game_notes(details, escape, locale);
    notes.push(game.clock.control.localise(locale));
    if let (Some(turn), None) = (game.turn(), game.level())
        && let Some(time) = game.time_left(!turn, now).map(picture::minutes_and_seconds)
    {
        notes.push(t!(locale, "note-time-left", colour = !turn, time));
    }
    notes.extend(stakes_notes(game, locale).chain(step_notes(details, locale)));
    notes.extend(match (game.level(), details.tally) {
        (Some(level), Some(tally)) => Some(t!(locale, "note-at-level", level, tally)),
        (None, Some(tally @ Tally { won, lost, drawn })) if tally != Tally::default() => {
            let [dark, light] = Colour::BOTH.map(|colour| escaped_name(game.name(colour), locale));
            Some(t!(locale, "note-head-to-head", dark, light, won, lost, drawn))
        }
        _ => None,
    });
    notes.extend(opening_name(&game.line, locale));
    if game.clock.control.is_slow() && game.level().is_none() && is_dm {
        notes.push(t!(locale, "note-dm-pings"));
    }
    notes
}
