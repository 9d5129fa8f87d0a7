//! Which tournaments a session reaches: in its own server, those that its member has entered, and
//! those of the channel that it was opened from.

use super::{GameView, Result, SessionReach, TournamentView, Viewer};
use crate::domain::{
    GuildId, Session, TournamentId,
    tournament::{Tournament, TournamentGame, TournamentRefusal, TournamentSummary},
};

/// A tournament that has not ended, in a session's list of them.
pub struct ListedTournament {
    pub summary: TournamentSummary,
    pub is_entrant: bool,
}

/// A tournament's game that a member is playing.
pub struct OwnTournamentGame {
    pub game: GameView,
    pub place: TournamentGame,
}

fn reaches(session: &Session, tournament: &Tournament, is_entrant: bool) -> bool {
    let (here, there) = (session.channel, tournament.channel);
    here.guild == there.guild
        && (is_entrant || here.id == there.id || here.parent == Some(there.id))
}

impl SessionReach {
    /// Refuses a tournament that is beyond the session's reach. It takes one that has been loaded, so
    /// that many sessions can share a load.
    pub fn check_tournament(&self, session: &Session, view: &TournamentView) -> Result<()> {
        let is_entrant =
            view.field().any(|seed| view.entrants[seed].member() == Some(session.player.id));
        Ok(reaches(session, view, is_entrant).then_some(()).ok_or(TournamentRefusal::Unknown)?)
    }

    /// Those that are running, and then those to come.
    pub async fn tournaments(&self, session: &Session) -> Result<Vec<ListedTournament>> {
        let Some(guild) = session.channel.guild else { return Ok(Vec::new()) };
        let mut db = self.context.store.read().await?;
        let open = db.open_tournaments(guild, session.player.id).await?.into_iter();
        Ok(open
            .filter(|(summary, is_entrant)| reaches(session, &summary.tournament, *is_entrant))
            .map(|(summary, is_entrant)| ListedTournament { summary, is_entrant })
            .collect())
    }

    /// The server whose sessions may have a tournament in their list.
    pub async fn server_of(&self, id: TournamentId) -> Result<Option<GuildId>> {
        let tournament = self.context.store.read().await?.tournament_heading(id).await?;
        Ok(tournament.and_then(|it| it.channel.guild))
    }

    /// In any server, oldest first.
    pub async fn tournament_games(&self, session: &Session) -> Result<Vec<OwnTournamentGame>> {
        let (mut db, mut found) = (self.context.store.read().await?, Vec::new());
        for game in db
            .live_games(session.player.id)
            .await?
            .into_iter()
            .rev()
            .filter(|it| it.tournament.is_some())
        {
            let Some(place) = db.tournament_game(game.id).await? else { continue };
            let game = GameView::load(&mut db, game.into(), Viewer::of(&session.player)).await?;
            found.push(OwnTournamentGame { game, place });
        }
        Ok(found)
    }
}
