//! A game as the page gets it: with the flips of every move, since the page knows no rules.

use std::{collections::BTreeMap, time::Duration};

use serde::Serialize;

use super::{
    study::Button,
    values::{Key, Ply, Side, Sides, Squares},
};
use crate::{
    domain::{
        self, Ending, GameId, Origin, Tally, TimeControl, Timestamp, TournamentId, TurnId, Verdict,
    },
    engine::Level,
    locale::{Locale, Localise},
    present::{
        advice, help_cost, hint, opening_name, plain_name, rating_change, stakes_notes, step_notes,
        tournament::game_notes,
    },
    rules::{Colour, Square},
    service::GameDetails,
};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Game {
    id: Key<GameId>,
    turn_id: TurnId,
    you: Option<Side>,
    turn: Option<Side>,
    players: Sides<Player>,
    start: Sides<Squares>,
    plies: Vec<Ply>,
    legal: BTreeMap<Key<Square>, Squares>,
    clock: Clock,
    level: Option<Key<Level>>,
    tournament: Option<Key<TournamentId>>,
    tally: Option<Tally>,
    notes: Vec<String>,
    opening: Option<String>,
    offer: Option<Offer>,
    outcome: Option<Outcome>,
    controls: Vec<Control>,
    help_cost: Option<String>,
    hint: Option<Hint>,
    advice: Option<Advice>,
    rematch: Option<Key<GameId>>,
    rematch_stakes: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Player {
    name: String,
    is_ai: bool,
    rating: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Hint {
    square: Key<Square>,
    text: String,
}

#[derive(Serialize)]
struct Advice {
    text: String,
    buttons: Vec<Button>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Clock {
    deadline: Timestamp,
    reserve: u128,
    allowance: u128,
    is_for_first_move: bool,
    name: String,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Offer {
    Draw { by: Side },
    DrawDeclined { by: Side },
    Rematch { by: Side },
    RematchLapsed,
    RematchTaken,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Outcome {
    ending: EndingKind,
    winner: Option<Side>,
    is_aborted: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum EndingKind {
    PlayedOut,
    Resigned,
    OutOfTime,
    DrawAgreed,
    NoShow,
    CalledOff,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Control {
    Resign,
    Abort,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    Hint,
    Undo,
    Level,
    KeepWaiting,
    OfferRematch,
    AcceptRematch,
    NewGame,
    Review,
    Share,
    WatchLink,
}

impl Game {
    pub fn for_onlooker(details: &GameDetails, locale: Locale) -> Self {
        let (game, clock) = (&details.game, details.game.clock);
        let player = |colour| Player {
            name: plain_name(game.name(colour), locale),
            is_ai: game.seats[colour].level().is_some(),
            rating: details.rating_changes[colour].map(|change| rating_change(change, locale)),
        };
        let notes = game_notes(details, str::to_owned, locale).into_iter();
        Self {
            id: Key(game.id),
            turn_id: game.turn_id,
            you: None,
            turn: game.turn().map(Into::into),
            players: Sides::from_fn(player),
            start: game.line.start().discs().into(),
            plies: game.line.plies().iter().map(Into::into).collect(),
            legal: BTreeMap::new(),
            clock: Clock {
                deadline: clock.deadline,
                reserve: clock.reserve.as_millis(),
                allowance: full_clock(game).as_millis(),
                is_for_first_move: game.awaits_first_move(),
                name: clock.control.localise(locale),
            },
            level: game.level().map(Key),
            tournament: game.tournament.map(Key),
            tally: details.tally,
            notes: notes
                .chain(stakes_notes(game, locale))
                .chain(step_notes(details, locale))
                .collect(),
            opening: opening_name(&game.line, locale),
            offer: game.offer.map(Into::into),
            outcome: Outcome::of(game),
            controls: Vec::new(),
            help_cost: None,
            hint: None,
            advice: None,
            rematch: None,
            rematch_stakes: None,
        }
    }

    pub fn for_player(
        details: &GameDetails,
        colour: Colour,
        rematch: Option<GameId>,
        now: Timestamp,
        locale: Locale,
    ) -> Self {
        let (game, position) = (&details.game, details.game.position());
        let with_flips = |square| {
            let flips = position.discs()[!colour] & position.play(square).ok()?.discs()[colour];
            Some((Key(square), Squares(flips)))
        };
        let moves = position.moves().into_iter().filter(|_| game.turn() == Some(colour));
        Self {
            you: Some(colour.into()),
            legal: moves.filter_map(with_flips).collect(),
            controls: controls(game, colour, now),
            help_cost: (game.level().is_some() && !game.is_assisted())
                .then(|| help_cost(game, locale)),
            hint: game
                .hint
                .first()
                .zip(hint(game, locale))
                .map(|(&square, text)| Hint { square: Key(square), text }),
            advice: details.advice.map(|it| advice(it, game.id, locale)).map(|(text, buttons)| {
                Advice { text, buttons: buttons.into_iter().map(Into::into).collect() }
            }),
            rematch: rematch.map(Key),
            rematch_stakes: details
                .next_stakes
                .filter(|&stakes| stakes != game.stakes)
                .map(|stakes| stakes.localise(locale)),
            ..Self::for_onlooker(details, locale)
        }
    }
}

/// The most that the side to move can have left in this turn.
fn full_clock(game: &domain::Game) -> Duration {
    let domain::Clock { control, deadline, running_since, .. } = game.clock;
    match control {
        _ if game.awaits_first_move() => control.time_to_show_up(),
        TimeControl::WithIncrement { .. } => control.allowance().max(deadline.since(running_since)),
        TimeControl::PerMove(_) | TimeControl::PerGame(_) => control.allowance(),
    }
}

/// Those that the game would not refuse now.
fn controls(game: &domain::Game, colour: Colour, now: Timestamp) -> Vec<Control> {
    use domain::Offer::{Draw, Rematch, RematchTaken};
    let (is_running, has_opponent) = (game.outcome.is_none(), game.players().count() == 2);
    let may_have_help = game.level().is_some() && game.turn() == Some(colour);
    let offered_by = match game.offer {
        Some(Draw { by } | Rematch { by, .. }) => Some(by),
        _ => None,
    };
    let may_offer = has_opponent && offered_by.is_none() && game.offer != Some(RematchTaken);
    let (is_asked, is_showable) =
        (offered_by == Some(!colour), !is_running && game.has_moves_to_show());
    [
        (Control::Resign, is_running && !game.can_be_aborted()),
        (Control::Abort, is_running && game.can_be_aborted()),
        (Control::OfferDraw, is_running && may_offer),
        (Control::AcceptDraw, is_running && is_asked),
        (Control::DeclineDraw, is_running && is_asked),
        (Control::Hint, may_have_help),
        (Control::Undo, may_have_help && game.undo_point().is_some()),
        (Control::Level, game.is_opening_board()),
        (Control::KeepWaiting, game.can_wait_for_person()),
        (
            Control::OfferRematch,
            game.has_ended_recently(now) && may_offer && game.tournament.is_none(),
        ),
        (Control::AcceptRematch, !is_running && is_asked),
        (Control::NewGame, !is_running && game.level().is_some()),
        (Control::Review, is_showable),
        (Control::Share, is_showable),
        (Control::WatchLink, game.origin != Origin::Private),
    ]
    .into_iter()
    .filter_map(|(control, is_offered)| is_offered.then_some(control))
    .collect()
}

impl From<domain::Offer> for Offer {
    fn from(offer: domain::Offer) -> Self {
        match offer {
            domain::Offer::Draw { by } => Self::Draw { by: by.into() },
            domain::Offer::DrawDeclined { by } => Self::DrawDeclined { by: by.into() },
            domain::Offer::Rematch { by, .. } => Self::Rematch { by: by.into() },
            domain::Offer::RematchLapsed => Self::RematchLapsed,
            domain::Offer::RematchTaken => Self::RematchTaken,
        }
    }
}

impl Outcome {
    fn of(game: &domain::Game) -> Option<Self> {
        let domain::Outcome { ending, verdict, .. } = game.outcome?;
        // It is aborted for the ratings, but won in its tournament.
        if let Some(absent) = game.no_show() {
            let winner = Some((!absent).into());
            return Some(Self { ending: EndingKind::NoShow, winner, is_aborted: false });
        }
        let ending = match ending {
            Ending::PlayedOut => EndingKind::PlayedOut,
            Ending::Resigned(_) => EndingKind::Resigned,
            Ending::OutOfTime(_) => EndingKind::OutOfTime,
            Ending::DrawAgreed => EndingKind::DrawAgreed,
            Ending::CalledOff => EndingKind::CalledOff,
        };
        let winner = match verdict {
            Verdict::Won(winner) => Some(winner.into()),
            Verdict::Drawn | Verdict::Aborted => None,
        };
        Some(Self { ending, winner, is_aborted: verdict == Verdict::Aborted })
    }
}
