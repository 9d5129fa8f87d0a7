//! What the plain routes share that take a session's token as a bearer.

use axum::{
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};

use super::shared::Shared;
use crate::{
    domain::{Refusal, Secret, Session},
    locale::{Locale, Localise, t},
    service::{Error, Result},
};

/// Each request counts towards the member's limit on commands.
pub async fn session(shared: &Shared, headers: &HeaderMap) -> Result<Session> {
    let token = headers
        .get(header::AUTHORIZATION)
        .and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
    let session =
        shared.service.sessions.resume(&Secret(token.unwrap_or_default().to_owned())).await?;
    if !shared.service.rate_limiter.allows(session.player.id) {
        return Err(Refusal::TooFast.into());
    }
    Ok(session)
}

pub fn respond(result: Result<impl IntoResponse>, locale: Locale) -> Response {
    match result {
        Ok(answer) => ([(header::CACHE_CONTROL, "no-store")], answer).into_response(),
        Err(Error::Refused(refusal)) => {
            (StatusCode::FORBIDDEN, refusal.localise(locale)).into_response()
        }
        Err(fault) => {
            tracing::error!("a request from the web board failed: {fault}");
            (StatusCode::SERVICE_UNAVAILABLE, t!(locale, "fault-no-records")).into_response()
        }
    }
}
