//! A finished game as a GIF, for one of its players.

use std::sync::Arc;

use axum::{
    extract::{Path, State},
    http::{HeaderMap, header},
    response::Response,
};

use super::{bearer, shared::Shared};
use crate::{
    domain::{GameId, Session},
    locale::Locale,
    present::{drawing, picture},
    service::Result,
};

pub const ROUTE: &str = "/games/{id}/reversi.gif";

/// From the page's own address.
pub fn address(game: GameId) -> String {
    format!("games/{game}/reversi.gif")
}

async fn draw(shared: &Shared, session: Session, id: GameId, locale: Locale) -> Result<Vec<u8>> {
    let service = &shared.service;
    service.reach.check_player(&session, id).await?;
    let game = service.records.finished_game(&shared.actor(&session), id).await?;
    Ok(drawing::gif(picture::frames(&game, game.theme, locale)).await)
}

pub async fn serve(
    State(shared): State<Arc<Shared>>,
    Path(id): Path<GameId>,
    headers: HeaderMap,
) -> Response {
    bearer::respond(&shared, &headers, async |session, locale| {
        Ok(([(header::CONTENT_TYPE, "image/gif")], draw(&shared, session, id, locale).await?))
    })
    .await
}
