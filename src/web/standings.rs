//! The standings that a page shows: beside a tournament's game, or on a screen of their own.

use std::{sync::Arc, time::Duration};

use axum::extract::ws::Utf8Bytes;

use super::{
    hub::{Subscription, Topic},
    protocol::{Frame, Standings},
    shared::Shared,
};
use crate::{
    domain::{Session, TournamentId},
    locale::Locale,
    service::{Error, Result},
};

/// Results come in bursts, and a page is sent the standings no more often than this.
const PAUSE: Duration = Duration::from_secs(1);

pub struct StandingsPanel<'a> {
    shared: &'a Shared,
    locale: Locale,
    tournament: Option<TournamentId>,
    pub news: Subscription<'a>,
}

/// Refuses a tournament that the session may not see.
pub async fn load(
    shared: &Shared,
    session: &Session,
    id: TournamentId,
    locale: Locale,
) -> Result<Arc<Standings>> {
    let make = async {
        let view = shared.service.tournaments.card(id).await?;
        Ok::<_, Error>(Arc::new(Standings::new(view, locale)))
    };
    let standings = shared.hub.shared_standings(id, locale.language(), make).await?;
    shared.service.reach.check_tournament(session, &standings.view)?;
    Ok(standings)
}

impl<'a> StandingsPanel<'a> {
    pub fn new(shared: &'a Shared, locale: Locale) -> Self {
        Self { shared, locale, tournament: None, news: Subscription::new(&shared.hub) }
    }

    pub fn follow(&mut self, tournament: Option<TournamentId>) {
        if self.tournament != tournament {
            self.tournament = tournament;
            self.news.follow(tournament.map(Topic::Tournament));
        }
    }

    pub async fn frame(&mut self, session: &Session) -> Result<Option<Utf8Bytes>> {
        self.news.catch_up();
        let Self { shared, locale, tournament: Some(id), .. } = *self else { return Ok(None) };
        self.news.pause(PAUSE);
        let standings = load(shared, session, id, locale).await?;
        let frame = standings.for_member(session.player.id, shared.now(), locale);
        Ok(Some(Frame::Tournament(Box::new(frame)).into()))
    }
}
