//! Stats, leaderboards and finished games.

use std::{fmt, num::ParseIntError, str::FromStr, sync::Arc};

use super::{Actor, GameView, Learning, Result, context::Context};
use crate::{
    domain::{
        Day, Game, GameId, Ladder, MemberId, Opponent, PuzzleRecord, Rating, Record, Refusal,
        Scope, Season, Tally, tournament::Trophy,
    },
    rules::Line,
    store::{HistoryQuery, Placing, Standing},
};

pub const PAGE_SIZE: u32 = 10;
/// A member's openings are those of so many of their latest games.
const GAMES_FOR_OPENINGS: u32 = 200;

pub struct Stats {
    /// The global records that have a game in them.
    pub records: Vec<(Opponent, Record)>,
    /// In the server from which the stats were asked for.
    pub server_rating: Option<Rating>,
    pub puzzles: PuzzleRecord,
    pub today: Day,
    pub learning: Learning,
    /// From all servers, latest first. One's name is for those who can see its channel.
    pub trophies: Vec<Trophy>,
    /// Their latest games that counted and had no set opening, each with its result.
    pub games: Vec<(Line, Tally)>,
}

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

/// One page of a member's finished games, latest first.
pub struct History {
    pub games: Vec<GameView>,
    pub has_next: bool,
}

fn with_result(game: Game, member: MemberId) -> Option<(Line, Tally)> {
    let mut record = Record::default();
    record.count(&game, game.colour_of(member).ok()?);
    Some((game.line, record.tally))
}

pub struct Records {
    pub(super) context: Arc<Context>,
}

impl Records {
    pub async fn stats(&self, actor: &Actor, member: MemberId) -> Result<Stats> {
        let (mut db, mut records, mut server_rating) =
            (self.context.store.read().await?, Vec::new(), None);
        for opponent in Opponent::all() {
            let record = db.record(Ladder { scope: Scope::Global, opponent }, member).await?;
            let played = record.filter(|record| record.tally != Tally::default());
            records.extend(played.map(|record| (opponent, record)));
        }
        if let Some(guild) = actor.player.guild {
            let ladder = Ladder { scope: Scope::Server(guild), opponent: Opponent::Members };
            server_rating = Some(db.record(ladder, member).await?.unwrap_or_default().rating);
        }
        let all = HistoryQuery { member, reader: member, guild: None };
        let games = db.history(all, 0, GAMES_FOR_OPENINGS).await?.into_iter();
        let counted = games.filter(|game| !game.is_off_record() && !game.has_set_opening());
        Ok(Stats {
            games: counted.filter_map(|game| with_result(game, member)).collect(),
            records,
            server_rating,
            puzzles: db.puzzle_record(member).await?,
            learning: Learning::load(&mut db, member).await?,
            trophies: db.trophies(member).await?,
            today: Day::of(self.context.now()),
        })
    }

    pub async fn learning(&self, member: MemberId) -> Result<Learning> {
        Learning::load(&mut self.context.store.read().await?, member).await
    }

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
        let entry = |Standing { rank, name, shares_name, record, .. }| LeaderboardEntry {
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

    pub async fn history(&self, actor: &Actor, member: MemberId, page: u32) -> Result<History> {
        // One more than a page tells whether there is a next.
        let mut games = self
            .finished_games(actor, member, page.saturating_mul(PAGE_SIZE), PAGE_SIZE + 1)
            .await?;
        let has_next = games.len() > PAGE_SIZE as usize;
        games.truncate(PAGE_SIZE as usize);
        Ok(History { games, has_next })
    }

    /// Up to `limit` of the member's games that the actor may see, latest first, after the first `skip`.
    pub async fn finished_games(
        &self,
        actor: &Actor,
        member: MemberId,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<GameView>> {
        let mut db = self.context.store.read().await?;
        let games = db
            .history(
                HistoryQuery { member, reader: actor.id(), guild: actor.player.guild },
                skip,
                limit,
            )
            .await?;
        GameView::load_all(&mut db, games, actor.viewer()).await
    }

    /// A finished game that the actor may see.
    pub async fn finished_game(&self, actor: &Actor, id: GameId) -> Result<GameView> {
        let game = self.context.game(id).await?.into();
        let game =
            GameView::load(&mut self.context.store.read().await?, game, actor.viewer()).await?;
        game.outcome.ok_or(Refusal::StillPlaying)?;
        Ok(game)
    }
}
