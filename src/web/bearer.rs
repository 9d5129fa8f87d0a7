//! What the plain routes share that take a session's token as a bearer.

use axum::{
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};

use super::{language, shared::Shared};
use crate::{
    domain::{Refusal, Secret, Session},
    locale::{Locale, Localise, t},
    service::{Error, Result},
};

/// Each request counts towards the member's limit on commands.
async fn session(shared: &Shared, headers: &HeaderMap) -> Result<Session> {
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

/// Answers with what `work` gives, for the request's session and in its member's language.
pub async fn respond<T: IntoResponse>(
    shared: &Shared,
    headers: &HeaderMap,
    work: impl AsyncFnOnce(Session, Locale) -> Result<T>,
) -> Response {
    let mut locale = language::of_browser(headers);
    let result = async {
        let session = session(shared, headers).await?;
        locale = shared.locale(&session).await?;
        work(session, locale).await
    }
    .await;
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
