//! What a page shows of its own member: their theme, last level and challenges.

use axum::extract::ws::Utf8Bytes;

use super::{
    protocol::{Frame, Member},
    shared::Shared,
    sign_in::Visitor,
};
use crate::{locale::Locale, service};

/// Refuses a session that has ended.
pub async fn frame(
    shared: &Shared,
    visitor: &Visitor<'_>,
    locale: Locale,
) -> service::Result<Option<Utf8Bytes>> {
    let (Visitor::Member { token, session }, service) = (visitor, &shared.service) else {
        return Ok(None);
    };
    service.sessions.check(token).await?;
    let (theme, level) =
        (service.members.theme(session.player.id).await?, service.reach.last_level(session).await?);
    let invitations = service.reach.invitations(session).await?;
    Ok(Some(Frame::Member(Member::new(&session.player, theme, level, &invitations, locale)).into()))
}
