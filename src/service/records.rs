//! A member's stats.

use std::sync::Arc;

use super::{Actor, Learning, Result, context::Context};
use crate::{
    domain::{
        Day, Game, Ladder, MemberId, Opponent, PuzzleRecord, Rating, Record, Scope, Tally,
        tournament::Trophy,
    },
    rules::Line,
    store::HistoryQuery,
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

fn with_result(game: Game, member: MemberId) -> Option<(Line, Tally)> {
    let mut record = Record::default();
    record.count(&game, game.colour_of(member).ok()?);
    Some((game.line, record.tally))
}

/// Stats, leaderboards and finished games.
pub struct Records {
    pub(super) context: Arc<Context>,
}

impl Records {
    pub async fn stats(&self, actor: &Actor, member: MemberId) -> Result<Stats> {
        let (mut db, mut records, mut server_rating) =
            (self.context.store.read().await?, Vec::new(), None);
        for opponent in Opponent::all() {
            let record = db.record(Ladder { scope: Scope::Global, opponent }, member).await?;
            records.extend((record.tally != Tally::default()).then_some((opponent, record)));
        }
        if let Some(guild) = actor.player.guild {
            let ladder = Ladder { scope: Scope::Server(guild), opponent: Opponent::Members };
            server_rating = Some(db.record(ladder, member).await?.rating);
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
}
