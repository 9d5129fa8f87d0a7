use std::{fmt, num::ParseIntError, str::FromStr};

use super::{
    Actor, Result,
    records::{PAGE_SIZE, Records},
};
use crate::{
    domain::{Ladder, Opponent, Record, Scope, Season},
    store::{LeaderboardLine, Placing},
};

/// Whose games a leaderboard is to count, seen from the server that asks. As text it is the key in
/// buttons and options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ScopeChoice {
    #[default]
    Server,
    /// One that has ended, by its number.
    Season(u32),
    Global,
}

impl fmt::Display for ScopeChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Server => f.write_str("server"),
            Self::Season(number) => number.fmt(f),
            Self::Global => f.write_str("global"),
        }
    }
}

impl FromStr for ScopeChoice {
    type Err = ParseIntError;

    fn from_str(key: &str) -> Result<Self, ParseIntError> {
        match key {
            "server" => Ok(Self::Server),
            "global" => Ok(Self::Global),
            number => number.parse().map(Self::Season),
        }
    }
}

pub struct LeaderboardEntry {
    /// From 1.
    pub rank: u32,
    /// None if they are anonymous here.
    pub name: Option<String>,
    pub record: Record,
}

/// One page of a leaderboard.
pub struct Leaderboard {
    pub ladder: Ladder,
    /// Those that have ended in this server, latest first.
    pub seasons: Vec<Season>,
    pub size: u32,
    /// From 0.
    pub page: u32,
    pub entries: Vec<LeaderboardEntry>,
    /// The asker's rank and record.
    pub own: Option<(u32, Record)>,
}

impl Records {
    /// Without an opponent, the ladder is that of ratings, or else of the most played level.
    pub async fn leaderboard(
        &self,
        actor: &Actor,
        choice: ScopeChoice,
        opponent: Option<Opponent>,
        page: u32,
    ) -> Result<Leaderboard> {
        let mut db = self.context.store.read().await?;
        let seasons = match actor.player.guild {
            Some(guild) => db.seasons(guild).await?,
            None => Vec::new(),
        };
        let past = seasons.iter().find(|season| choice == ScopeChoice::Season(season.number));
        let scope = match (past, actor.player.guild) {
            (Some(&season), _) => Scope::Past(season),
            (None, Some(guild)) if choice != ScopeChoice::Global => Scope::Server(guild),
            _ => Scope::Global,
        };
        let ladder = match opponent {
            Some(opponent) => Ladder { scope, opponent },
            None => db.default_ladder(scope).await?,
        };
        let Placing { size, own } = db.placing(ladder, actor.id()).await?;
        let page = page.min(size.saturating_sub(1) / PAGE_SIZE);
        let entry = |LeaderboardLine { rank, name, shares_name, record, .. }| LeaderboardEntry {
            rank,
            name: (shares_name || scope != Scope::Global).then_some(name),
            record,
        };
        let standings = db.standings(ladder, page * PAGE_SIZE, PAGE_SIZE).await?;
        Ok(Leaderboard {
            ladder,
            seasons,
            size,
            page,
            entries: standings.into_iter().map(entry).collect(),
            own,
        })
    }
}
