//! A finished game as a GIF, for one of its players.

use std::sync::Arc;

use axum::{
    extract::{Path, State},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};

use super::shared::Shared;
use crate::{
    domain::{GameId, Refusal, Secret},
    locale::{Locale, Localise, t},
    present::{drawing, picture},
    service::{Error, Result},
};

pub const ROUTE: &str = "/games/{id}/reversi.gif";

/// From the page's own address.
pub fn address(game: GameId) -> String {
    format!("games/{game}/reversi.gif")
}

async fn draw(shared: &Shared, token: &Secret, id: GameId, locale: Locale) -> Result<Vec<u8>> {
    let (service, session) = (&shared.service, shared.service.sessions.resume(token).await?);
    if !service.rate_limiter.allows(session.player.id) {
        return Err(Refusal::TooFast.into());
    }
    service.reach.check_player(&session, id).await?;
    let game = service.records.finished_game(&shared.actor(&session), id).await?;
    Ok(drawing::gif(picture::frames(&game, game.theme, locale)).await)
}

pub async fn serve(
    State(shared): State<Arc<Shared>>,
    Path(id): Path<GameId>,
    headers: HeaderMap,
) -> Response {
    let token = headers
        .get(header::AUTHORIZATION)
        .and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
    let (token, locale) = (Secret(token.unwrap_or_default().to_owned()), Locale::default());
    match draw(&shared, &token, id, locale).await {
        Ok(gif) => {
            ([(header::CONTENT_TYPE, "image/gif"), (header::CACHE_CONTROL, "no-store")], gif)
                .into_response()
        }
        Err(Error::Refused(refusal)) => {
            (StatusCode::FORBIDDEN, refusal.localise(locale)).into_response()
        }
        Err(fault) => {
            tracing::error!("an animation could not be made: {fault}");
            (StatusCode::SERVICE_UNAVAILABLE, t!(locale, "fault-no-records")).into_response()
        }
    }
}
