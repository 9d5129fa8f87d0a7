use std::time::Duration;

use strum::{Display, EnumString};

use super::{
    InvitationId, MemberId, Player, Refusal, RoomCode, Terms, TimeControl, Timestamp, Version,
};
use crate::rules::Colour;

/// How long a quick match waits for a person before the AI takes the seat.
pub const QUICK_WAIT: Duration = Duration::from_secs(5);

/// The colour that a member asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum ColourChoice {
    /// The other colour than last time.
    #[default]
    Alternate,
    Dark,
    Light,
    Random,
}

impl From<Colour> for ColourChoice {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Dark => Self::Dark,
            Colour::Light => Self::Light,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InvitationKind {
    /// For one member, or for anyone who sees it.
    Challenge(Option<MemberId>),
    Room(RoomCode),
    /// In the queue for a match, until the AI steps in.
    Quick,
    /// In the queue, for a person only.
    Waiting,
}

impl InvitationKind {
    /// The one member whom it is for, if it is not for anyone.
    pub fn invitee(&self) -> Option<MemberId> {
        match self {
            Self::Challenge(invitee) => *invitee,
            _ => None,
        }
    }

    pub fn lifetime(&self, control: TimeControl) -> Duration {
        const USUAL: Duration = Duration::from_secs(5 * 60);
        match self {
            Self::Quick => QUICK_WAIT,
            Self::Waiting => USUAL,
            // Whoever is asked for a slow game is not expected to answer quickly either.
            Self::Challenge(_) => match control {
                TimeControl::PerMove(_) => 5 * control.allowance(),
                TimeControl::PerGame(_) | TimeControl::WithIncrement { .. } => control.allowance(),
            }
            .clamp(USUAL, Duration::from_secs(24 * 3600)),
            // Within the life of the token with which the host's board is posted.
            Self::Room(_) => Duration::from_secs(10 * 60),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum InvitationState {
    Open,
    Accepted,
    Declined,
    Cancelled,
    Expired,
}

/// A game that waits for its second player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub id: InvitationId,
    pub kind: InvitationKind,
    pub host: Player,
    pub colour: ColourChoice,
    pub terms: Terms,
    pub state: InvitationState,
    pub expires_at: Timestamp,
}

impl Invitation {
    pub fn version(&self) -> Version {
        match self.state {
            InvitationState::Open => Version::INVITED,
            _ => Version::INVITATION_CLOSED,
        }
    }

    fn check_open(&self, now: Timestamp) -> Result<(), Refusal> {
        let is_room = matches!(self.kind, InvitationKind::Room(_));
        Err(match self.state {
            InvitationState::Open if now <= self.expires_at => return Ok(()),
            InvitationState::Accepted if is_room => Refusal::CodeUsed,
            _ if is_room => Refusal::CodeExpired,
            InvitationState::Open | InvitationState::Expired => Refusal::InvitationExpired,
            InvitationState::Accepted => Refusal::InvitationTaken,
            InvitationState::Declined | InvitationState::Cancelled => Refusal::InvitationWithdrawn,
        })
    }

    pub fn accept(&mut self, member: MemberId, now: Timestamp) -> Result<(), Refusal> {
        self.check_guest(member)?;
        self.close(InvitationState::Accepted, now)
    }

    pub fn decline(&mut self, member: MemberId, now: Timestamp) -> Result<(), Refusal> {
        self.check_guest(member)?;
        self.kind.invitee().ok_or(Refusal::NotInvited)?;
        self.close(InvitationState::Declined, now)
    }

    pub fn cancel(&mut self, member: MemberId, now: Timestamp) -> Result<(), Refusal> {
        if member != self.host.id {
            return Err(Refusal::NotTheHost);
        }
        self.close(InvitationState::Cancelled, now)
    }

    fn check_guest(&self, member: MemberId) -> Result<(), Refusal> {
        match self.kind.invitee() {
            _ if member == self.host.id && matches!(self.kind, InvitationKind::Room(_)) => {
                Err(Refusal::OwnCode)
            }
            _ if member == self.host.id => Err(Refusal::OwnInvitation),
            Some(invitee) if invitee != member => Err(Refusal::NotInvited),
            _ => Ok(()),
        }
    }

    fn close(&mut self, state: InvitationState, now: Timestamp) -> Result<(), Refusal> {
        self.check_open(now)?;
        self.state = state;
        Ok(())
    }
}
