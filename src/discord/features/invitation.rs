//! The message of a challenge, a room or a place in the queue.

use serenity::all::ButtonStyle;

use super::names::marked_name;
use crate::{
    discord::{
        action::{self, button},
        api::{
            Interaction, View,
            markup::{deadline, mention, small_print},
        },
        bot::{Bot, Handler},
        delivery::{ClickedBoard, ViewContext},
        error::Result,
    },
    domain::{InvitationKind, InvitationState, QUICK_WAIT},
    locale::{Locale, t},
    present::invitation_terms,
    service::InvitationView,
};

impl Handler for action::Cancel {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let cancelled = bot.service.lobby.cancel(&interaction.actor, self.invitation);
        ClickedBoard::change_invitation(&bot.boards, interaction, self.invitation.game(), cancelled)
            .await
    }
}

pub fn view(invitation: &InvitationView, ViewContext { locale, now, .. }: ViewContext) -> View {
    if invitation.state != InvitationState::Open {
        return View::text(closed(invitation, locale));
    }
    let (id, host, until) = (
        invitation.id,
        marked_name(&invitation.host, locale),
        deadline(invitation.expires_at, now),
    );
    let accept = button(t!(locale, "button-accept"), action::Accept { invitation: id })
        .style(ButtonStyle::Success);
    let (news, mut buttons) = match &invitation.kind {
        InvitationKind::Challenge(Some(invitee)) => (
            t!(locale, "invitation-challenge", invitee = mention(*invitee), host, until),
            vec![accept, button(t!(locale, "button-decline"), action::Decline { invitation: id })],
        ),
        InvitationKind::Challenge(None) => {
            (t!(locale, "invitation-open-challenge", host, until), vec![accept])
        }
        InvitationKind::Room(code) => {
            (t!(locale, "invitation-room", code = code.to_string(), until), Vec::new())
        }
        InvitationKind::Quick => (
            t!(locale, "invitation-quick", host, seconds = QUICK_WAIT.as_secs()),
            vec![
                button(t!(locale, "button-keep-waiting"), action::KeepWaiting { invitation: id })
                    .style(ButtonStyle::Primary),
            ],
        ),
        InvitationKind::Waiting => (t!(locale, "invitation-waiting", host, until), Vec::new()),
    };
    let terms = invitation_terms(invitation, &host, |moves| format!("`{moves}`"), locale);
    let mut lines = vec![news, small_print(&terms)];
    if !matches!(invitation.kind, InvitationKind::Challenge(_)) {
        lines.push(small_print(&[t!(locale, "invitation-name-notice")]));
    }
    buttons.push(button(t!(locale, "button-cancel"), action::Cancel { invitation: id }));
    View { pings: Vec::from_iter(invitation.kind.invitee()), ..View::text(lines.join("\n")) }
        .buttons(buttons)
}

fn closed(invitation: &InvitationView, locale: Locale) -> String {
    use InvitationKind::{Challenge, Quick, Room, Waiting};
    use InvitationState::{Accepted, Cancelled, Declined};
    let host = marked_name(&invitation.host, locale);
    match (&invitation.kind, invitation.state) {
        (_, Accepted) => t!(locale, "closed-by-joining"),
        (&Challenge(Some(invitee)), state) => {
            let invitee = mention(invitee);
            match state {
                Declined => t!(locale, "challenge-declined", host, invitee),
                Cancelled => t!(locale, "challenge-cancelled", host, invitee),
                _ => t!(locale, "challenge-expired", host, invitee),
            }
        }
        (Challenge(None), Cancelled) => t!(locale, "open-challenge-cancelled", host),
        (Challenge(None), _) => t!(locale, "open-challenge-expired", host),
        (Room(_), Cancelled) => t!(locale, "room-cancelled"),
        (Room(_), _) => t!(locale, "room-expired"),
        (Quick | Waiting, Cancelled) => t!(locale, "search-cancelled", host),
        (Quick | Waiting, _) => t!(locale, "search-expired", host),
    }
}
