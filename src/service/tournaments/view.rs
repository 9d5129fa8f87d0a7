use std::ops::Deref;

use crate::{
    domain::{
        RoleProblem, TournamentId,
        tournament::{Seed, Standing, Tournament, TournamentRefusal},
    },
    service::{GameView, Name, Result},
    store::{Db, DbConnection},
};

/// A tournament as the members of its server see it. Show it to nobody else: it hides no names.
#[derive(Clone, Debug)]
pub struct TournamentView {
    tournament: Tournament,
    /// Best first; before the start, in the order of joining.
    pub standings: Vec<Standing>,
    /// Why its winner has not got its role.
    pub role_problem: Option<RoleProblem>,
}

impl Deref for TournamentView {
    type Target = Tournament;

    fn deref(&self) -> &Tournament {
        &self.tournament
    }
}

impl From<Tournament> for TournamentView {
    fn from(tournament: Tournament) -> Self {
        Self { standings: tournament.standings(), tournament, role_problem: None }
    }
}

impl TournamentView {
    pub(in crate::service) async fn load(
        db: &mut Db<impl DbConnection>,
        id: TournamentId,
    ) -> Result<Self> {
        let mut view = Self::from(db.tournament(id).await?.ok_or(TournamentRefusal::Unknown)?);
        if let Some(guild) = view.channel.guild.filter(|_| view.rules.role.is_some()) {
            view.role_problem = db.role_problem(guild, id).await?;
        }
        Ok(view)
    }

    pub fn entrant_name(&self, seed: Seed) -> Name {
        self.entrants[seed].player.clone().map_or(Name::Former, Name::Local)
    }
}

pub struct TournamentExport {
    pub tournament: TournamentView,
    /// In the order in which they were paired.
    pub games: Vec<GameView>,
}
