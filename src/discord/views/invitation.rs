use serenity::all::ButtonStyle;

use super::names::{deadline, mention};
use crate::{
    discord::{
        action::Action,
        view::{View, button},
    },
    game::{ColourChoice, Invitation, InvitationState, Stakes},
};

pub fn invitation(invitation: &Invitation) -> View {
    let (id, host) = (invitation.id, mention(invitation.host.id));
    let invitee = invitation.invitee().map(mention);
    let challenge = match &invitee {
        Some(invitee) => format!("{host}'s challenge to {invitee}"),
        None => format!("{host}'s open challenge"),
    };
    let closed = match invitation.state {
        InvitationState::Open => None,
        InvitationState::Accepted => Some("was accepted."),
        InvitationState::Declined => Some("was declined."),
        InvitationState::Cancelled => Some("was cancelled."),
        InvitationState::Expired => Some("has expired. `/reversi challenge` makes a new one."),
    };
    if let Some(closed) = closed {
        return View::text(format!("{challenge} {closed}"));
    }
    let call = match &invitee {
        Some(invitee) => format!("{invitee}, {host} challenges you to Reversi!"),
        None => format!("{host} wants a game of Reversi. Anyone may accept!"),
    };
    let until = deadline(invitation.expires_at);
    let text = format!("{call}\nOpen until {until}\n-# {}", terms(invitation));
    let accept = button("Accept", Action::Accept { invitation: id }).style(ButtonStyle::Success);
    let decline = invitee.map(|_| button("Decline", Action::Decline { invitation: id }));
    let cancel = button("Cancel", Action::Cancel { invitation: id });
    let view = View { ping: invitation.invitee(), ..View::text(text) };
    view.buttons([Some(accept), decline, Some(cancel)].into_iter().flatten())
}

fn terms(invitation: &Invitation) -> String {
    let mut notes = vec![invitation.terms.control.to_string()];
    notes.push(match invitation.terms.stakes {
        Stakes::Rated => "Rated".to_owned(),
        Stakes::Friendly => "Friendly".to_owned(),
    });
    notes.extend(match invitation.colour {
        ColourChoice::Alternate => None,
        ColourChoice::Fixed(colour) => {
            Some(format!("{} plays {colour}", mention(invitation.host.id)))
        }
        ColourChoice::Random => Some("Random colours".to_owned()),
    });
    notes.join(" · ")
}
