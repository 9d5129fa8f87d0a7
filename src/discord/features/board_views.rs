//! The messages that delivery sends by itself: boards, threads, cards and announcements.

use super::{announcements, board, invitation, names::marked_name, tournament::card};
use crate::{
    discord::{
        api::{View, markup::mention},
        delivery::{ViewContext, Views},
    },
    domain::InvitationState,
    locale::{Locale, t},
    present::{plain_name, tournament},
    rules::Colour,
    service::{Announcement, BoardView, TournamentView},
    store::chat::CardKind,
};

pub struct BoardViews {
    /// Whether there is a web board to offer.
    pub has_page: bool,
}

impl Views for BoardViews {
    fn board(&self, board: &BoardView, context: ViewContext) -> View {
        match board {
            BoardView::Invitation(invitation) => invitation::view(invitation, context),
            BoardView::Game(details) => board::view(details, context, self.has_page),
        }
    }

    fn thread_starter(&self, board: &BoardView, context: ViewContext) -> View {
        let locale = context.locale;
        View::text(match board {
            BoardView::Invitation(closed) if closed.state != InvitationState::Open => {
                return invitation::view(closed, context);
            }
            BoardView::Invitation(open) => {
                match (marked_name(&open.host, locale), open.kind.invitee().map(mention)) {
                    (host, Some(invitee)) => t!(locale, "thread-challenge", host, invitee),
                    (host, None) => t!(locale, "thread-open-challenge", host),
                }
            }
            BoardView::Game(details) => {
                let game = &details.game;
                let [dark, light] =
                    Colour::BOTH.map(|colour| marked_name(game.name(colour), locale));
                match game.outcome {
                    Some(outcome) => t!(
                        locale,
                        "thread-ended",
                        dark,
                        light,
                        result = board::result(game, outcome, locale)
                    ),
                    None => t!(locale, "thread-playing", dark, light),
                }
            }
        })
    }

    fn thread_name(&self, board: Option<&BoardView>, locale: Locale) -> String {
        match board {
            Some(BoardView::Invitation(invitation)) => {
                t!(locale, "thread-name-invitation", host = plain_name(&invitation.host, locale))
            }
            Some(BoardView::Game(details)) => {
                let [dark, light] =
                    Colour::BOTH.map(|colour| plain_name(details.game.name(colour), locale));
                match details
                    .tournament
                    .as_ref()
                    .map(|it| tournament::place(it, str::to_owned, locale))
                {
                    Some(place) => t!(locale, "thread-name-tournament", dark, light, place),
                    None => t!(locale, "thread-name-game", dark, light),
                }
            }
            None => t!(locale, "thread-name-erased"),
        }
    }

    fn card(&self, tournament: &TournamentView, kind: CardKind, context: ViewContext) -> View {
        match kind {
            CardKind::Card => card::card(tournament, None, context.now, context.locale),
            CardKind::Results => card::results(tournament, context.locale),
        }
    }

    fn announcement(&self, announcement: &Announcement, locale: Locale) -> Vec<View> {
        announcements::views(announcement, locale)
    }
}
