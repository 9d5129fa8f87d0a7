//! A member's running games in tournaments, which their page is told of on any screen.

use axum::extract::ws::Utf8Bytes;

use super::{
    hub::{Subscription, Topic},
    protocol::{Frame, TournamentGame},
    shared::Shared,
};
use crate::{domain::Session, locale::Locale, service::Result};

/// Has `news` follow all that could change it.
pub async fn frame(
    shared: &Shared,
    session: &Session,
    news: &mut Subscription<'_>,
    locale: Locale,
) -> Result<Utf8Bytes> {
    news.catch_up();
    let (member, own) = (session.player.id, shared.service.reach.tournament_games(session).await?);
    // Only in a league does it matter whose turn it is.
    let in_leagues = own.iter().filter(|it| it.place.is_league).map(|it| Topic::Game(it.game.id));
    news.follow(in_leagues.chain([Topic::GamesOf(member)]));
    let games = own.iter().filter_map(|it| TournamentGame::new(it, member, locale)).collect();
    Ok(Frame::TournamentGames { games }.into())
}
