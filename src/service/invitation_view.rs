use super::{Name, Result, Viewer};
use crate::{
    domain::{
        ColourChoice, Invitation, InvitationId, InvitationKind, InvitationState, Opening,
        Preferences, Refusal, Seat, Stakes, Terms, TimeControl, Timestamp, Version,
    },
    store::Reader,
};

/// An invitation, as far as a viewer may know it.
#[derive(Clone, Debug)]
pub struct InvitationView {
    pub id: InvitationId,
    pub version: Version,
    pub kind: InvitationKind,
    pub state: InvitationState,
    pub host: Name,
    pub colour: ColourChoice,
    pub control: TimeControl,
    pub stakes: Stakes,
    /// The moves of a balanced opening are left out, so that nobody prepares it.
    pub opening: Opening,
    pub expires_at: Timestamp,
}

impl InvitationView {
    /// For its host, or for the member who has just answered it.
    pub(super) fn for_players(invitation: Invitation) -> Self {
        Self::new(invitation, Preferences::default(), Viewer::Players)
    }

    /// Refuses a room, with its code, to all but its host.
    pub(super) async fn load(
        db: &mut Reader,
        invitation: Invitation,
        viewer: Viewer,
    ) -> Result<Self> {
        let host = invitation.host.id;
        if matches!(invitation.kind, InvitationKind::Room(_)) && !viewer.includes(host) {
            return Err(Refusal::NotInvited.into());
        }
        Ok(Self::new(invitation, db.preferences(host).await?, viewer))
    }

    fn new(invitation: Invitation, hosts_preferences: Preferences, viewer: Viewer) -> Self {
        let version = invitation.version();
        let Invitation { id, kind, host, colour, terms, state, expires_at } = invitation;
        let Terms { control, stakes, opening } = terms;
        let opening = match stakes {
            _ if opening.plies().is_empty() => Opening::Standard,
            Stakes::Friendly => Opening::Moves(opening),
            Stakes::Rated | Stakes::Capped => Opening::Balanced,
        };
        let host = Name::of(Seat::Member(host), hosts_preferences, viewer);
        Self { id, version, kind, state, host, colour, control, stakes, opening, expires_at }
    }
}
