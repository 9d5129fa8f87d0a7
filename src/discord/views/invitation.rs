use serenity::all::ButtonStyle;

use super::{
    board::stakes,
    names::{deadline, mention},
};
use crate::{
    discord::{
        action::Action,
        view::{View, button},
    },
    game::{ColourChoice, Invitation, InvitationKind, InvitationState, RATED_A_DAY, Stakes},
};

const NAME_NOTICE: &str =
    "Your opponent will see your name, unless you hide it in `/reversi settings`.";

pub fn invitation(invitation: &Invitation) -> View {
    if invitation.state != InvitationState::Open {
        return closed(invitation);
    }
    let (id, host) = (invitation.id, mention(invitation.host.id));
    let (until, terms) = (deadline(invitation.expires_at), terms(invitation));
    let accept = button("Accept", Action::Accept { invitation: id }).style(ButtonStyle::Success);
    let (text, mut buttons) = match &invitation.kind {
        InvitationKind::Challenge(Some(invitee)) => (
            format!(
                "{}, {host} challenges you to Reversi!\nOpen until {until}\n-# {terms}",
                mention(*invitee)
            ),
            vec![accept, button("Decline", Action::Decline { invitation: id })],
        ),
        InvitationKind::Challenge(None) => (
            format!(
                "{host} wants a game of Reversi. Anyone may accept!\nOpen until {until}\n-# {terms}"
            ),
            vec![accept],
        ),
        InvitationKind::Room(code) => (
            format!(
                "Your room's code is `{code}`\nA friend in any server or DM enters it with `/reversi join`, by {until}. \
                 Your board will then appear in this channel.\n-# {terms}\n-# {NAME_NOTICE}"
            ),
            Vec::new(),
        ),
        InvitationKind::Quick => (
            format!(
                "Finding {host} an opponent… If nobody comes in 5 seconds, the AI will play.\n-# {terms}\n-# {NAME_NOTICE}"
            ),
            vec![
                button("Wait for a person", Action::KeepWaiting { game: id })
                    .style(ButtonStyle::Primary),
            ],
        ),
        InvitationKind::Waiting => (
            format!(
                "{host} is waiting for an opponent until {until}. Anyone can take the seat with `/reversi match`.\n-# {terms}\n-# {NAME_NOTICE}"
            ),
            Vec::new(),
        ),
    };
    buttons.push(button("Cancel", Action::Cancel { invitation: id }));
    View { ping: invitation.invitee(), ..View::text(text) }.buttons(buttons)
}

fn closed(invitation: &Invitation) -> View {
    let host = mention(invitation.host.id);
    let (what, command) = match invitation.kind {
        InvitationKind::Challenge(Some(invitee)) => {
            (format!("{host}'s challenge to {}", mention(invitee)), "challenge")
        }
        InvitationKind::Challenge(None) => (format!("{host}'s open challenge"), "challenge"),
        InvitationKind::Room(_) => ("Your room".to_owned(), "room"),
        InvitationKind::Quick | InvitationKind::Waiting => {
            (format!("{host}'s search for an opponent"), "match")
        }
    };
    View::text(match invitation.state {
        InvitationState::Open | InvitationState::Accepted => {
            "Your friend has joined, and the game has begun.".to_owned()
        }
        InvitationState::Declined => format!("{what} was declined."),
        InvitationState::Cancelled => format!("{what} was cancelled."),
        InvitationState::Expired => {
            format!("{what} has expired. `/reversi {command}` tries again.")
        }
    })
}

fn terms(invitation: &Invitation) -> String {
    let terms = &invitation.terms;
    let mut notes = vec![terms.control.to_string(), stakes(terms.stakes)];
    if terms.stakes == Stakes::Rated && invitation.invitee().is_none() {
        notes[1] += &format!(" (up to {RATED_A_DAY} games a day for the same two)");
    }
    notes.extend(match invitation.colour {
        ColourChoice::Alternate => None,
        ColourChoice::Fixed(colour) => {
            Some(format!("{} plays {colour}", mention(invitation.host.id)))
        }
        ColourChoice::Random => Some("Random colours".to_owned()),
    });
    notes.extend(match terms.stakes {
        _ if terms.opening.plies().is_empty() => None,
        Stakes::Friendly => Some(format!("From `{}`", terms.opening)),
        // Not shown, so that nobody prepares it.
        Stakes::Rated | Stakes::Capped => Some("Balanced opening".to_owned()),
    });
    notes.join(" · ")
}
