//! The lobby's lists, and invitations.

use serde::Serialize;

use super::values::{Key, Side, Sides, Squares};
use crate::{
    domain::{
        GameId, InvitationId, InvitationKind, InvitationState, MemberId, Timestamp, TournamentId,
    },
    locale::{Locale, Localise, t},
    present::{SideResult, invitation_terms, opening_name, plain_name},
    service::{GameView, InvitationView, ListedTournament, Name, Overview},
};

#[derive(Serialize)]
pub struct Lobby {
    own: Vec<Summary>,
    others: Vec<Summary>,
    finished: Vec<Summary>,
    invitations: Vec<Invitation>,
    tournaments: Vec<TournamentEntry>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct TournamentEntry {
    id: Key<TournamentId>,
    name: String,
    notes: Vec<String>,
    is_entrant: bool,
}

#[derive(Serialize)]
struct Summary {
    id: Key<GameId>,
    names: Sides<String>,
    discs: Sides<Squares>,
    you: Option<Side>,
    turn: Option<Side>,
    result: Option<String>,
    opening: Option<String>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "invitation", rename_all = "camelCase")]
pub struct Invitation {
    id: Key<InvitationId>,
    kind: Kind,
    state: Key<InvitationState>,
    host: String,
    is_own: bool,
    invitee: Option<Key<MemberId>>,
    notes: Vec<String>,
    expires_at: Timestamp,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Kind {
    Challenge,
    Quick,
    Waiting,
    Room,
}

impl Lobby {
    pub fn new(
        overview: &Overview,
        tournaments: &[ListedTournament],
        member: MemberId,
        locale: Locale,
    ) -> Self {
        let list = |games: &[GameView]| {
            games.iter().map(|game| Summary::new(game, member, locale)).collect()
        };
        // Those that name the member come in the frame about the member, to be seen on any screen.
        let invitations =
            overview.invitations.iter().filter(|it| it.kind.invitee() != Some(member));
        Self {
            own: list(&overview.own),
            others: list(&overview.others),
            finished: list(&overview.finished),
            invitations: invitations
                .map(|invitation| Invitation::new(invitation, member, locale))
                .collect(),
            tournaments: tournaments.iter().map(|it| TournamentEntry::new(it, locale)).collect(),
        }
    }
}

impl TournamentEntry {
    fn new(ListedTournament { summary, is_entrant }: &ListedTournament, locale: Locale) -> Self {
        let it = &summary.tournament;
        let stage = match it.is_running() {
            false => t!(locale, "tournaments-coming"),
            true if it.rules.has_rounds() => {
                t!(locale, "web-round", round = it.round, rounds = it.rounds)
            }
            true => t!(locale, "tournaments-running"),
        };
        let players = t!(locale, "card-players", count = summary.players);
        Self {
            id: Key(it.id),
            name: it.name.clone(),
            notes: vec![stage, it.rules.localise(locale), players],
            is_entrant: *is_entrant,
        }
    }
}

impl Summary {
    fn new(game: &GameView, member: MemberId, locale: Locale) -> Self {
        let you = game.colour_of(member).ok();
        Self {
            id: Key(game.id),
            names: Sides::from_fn(|colour| plain_name(game.name(colour), locale)),
            discs: game.position().discs().into(),
            you: you.map(Into::into),
            turn: game.turn().map(Into::into),
            opening: opening_name(&game.line, locale),
            result: game.outcome.and(you).map(|side| SideResult::of(game, side).localise(locale)),
        }
    }
}

impl Invitation {
    pub fn new(invitation: &InvitationView, member: MemberId, locale: Locale) -> Self {
        let host = plain_name(&invitation.host, locale);
        Self {
            id: Key(invitation.id),
            kind: match invitation.kind {
                InvitationKind::Challenge(_) => Kind::Challenge,
                InvitationKind::Quick => Kind::Quick,
                InvitationKind::Waiting => Kind::Waiting,
                InvitationKind::Room(_) => Kind::Room,
            },
            state: Key(invitation.state),
            notes: invitation_terms(invitation, &host, ToString::to_string, locale),
            host,
            is_own: matches!(&invitation.host, Name::Local(host) if host.id == member),
            invitee: invitation.kind.invitee().map(Key),
            expires_at: invitation.expires_at,
        }
    }
}
