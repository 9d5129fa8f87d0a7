//! What a server is told without asking. A notice is stored with what it tells of, so a crash loses
//! none; its words are made only when it is due, from how things then stand.

use std::{sync::Arc, time::Duration};

use super::{Puzzles, Result, Sight, context::Context, tournaments::TournamentView};
use crate::{
    domain::{
        Channel, Day, GuildId, Ladder, Language, Languages, MemberId, Notice, NoticeId, Opponent,
        PingSetting, Rating, Record, Scope, Shard, Topic, TournamentId, tournament::Stage,
    },
    engine::Level,
    rules::Line,
    store::{LeaderboardLine, Reader, Tx},
};

const LOOK_FOR_NEW_DAY: Duration = Duration::from_secs(2);
/// With pauses that double up to five minutes, this rides out some hours of failures.
const MAX_FAILURES: u32 = 50;

pub struct Champion {
    pub opponent: Opponent,
    pub rank: u32,
    pub name: String,
    pub record: Record,
}

pub enum Announcement {
    /// With the entrants who take pings.
    StartingSoon(TournamentView, Vec<MemberId>),
    /// By now the round's boards have buried the card.
    RoundOver(TournamentView),
    TournamentWon(TournamentView),
    /// With the first three by rating, and the first at each level.
    SeasonEnded {
        number: u32,
        champions: Vec<Champion>,
    },
    NewLeader {
        name: String,
        rating: Rating,
    },
    FirstMasterWin {
        name: String,
    },
    /// `line` leads to the puzzle. The solvers are yesterday's, quickest first.
    DailyPuzzle {
        line: Line,
        solvers: Vec<String>,
    },
}

pub(super) async fn add_notice(
    context: &Context,
    tx: &mut Tx,
    guild: GuildId,
    topic: Topic,
    source: Option<Channel>,
) -> Result<()> {
    let notice = Notice { id: NoticeId(context.new_id()), guild, topic, source, failures: 0 };
    Ok(tx.add_notice(notice, context.now()).await?)
}

pub(super) async fn add_notice_if_announcing(
    context: &Context,
    tx: &mut Tx,
    guild: GuildId,
    topic: Topic,
    source: Option<Channel>,
) -> Result<()> {
    match tx.server_settings(Some(guild)).await?.announcements {
        Some(_) => add_notice(context, tx, guild, topic, source).await,
        None => Ok(()),
    }
}

pub struct Announcements {
    pub(super) context: Arc<Context>,
}

impl Announcements {
    /// Some of a shard's notices that are due.
    pub async fn due(&self, shard: Shard) -> Result<Vec<Notice>> {
        let notices =
            self.context.store.read().await?.due_notices(shard, self.context.now()).await?;
        let readable = notices.into_iter().filter_map(|notice| {
            notice.inspect_err(|error| tracing::warn!("a notice is passed over: {error}")).ok()
        });
        Ok(readable.collect())
    }

    /// Where a notice goes, and in which language; nowhere, if announcements have been turned off.
    pub async fn destination(&self, notice: &Notice) -> Result<Option<(Channel, Language)>> {
        let (mut db, guild) = (self.context.store.read().await?, Some(notice.guild));
        let settings = db.server_settings(guild).await?;
        let found = match notice.topic {
            Topic::StartingSoon(id) | Topic::RoundOver(id) => {
                db.tournament_heading(id).await?.map(|it| (it.channel, it.language))
            }
            _ => settings
                .announcements
                .map(|id| (Channel { guild, id, parent: None }, settings.announcer_language)),
        };
        let shared = |member| Languages { member, server: settings.language }.shared();
        Ok(found.map(|(channel, starter)| (channel, shared(starter))))
    }

    /// What a notice says to readers with this `sight`. `None` if it is not for them, or no longer true.
    pub async fn prepare(
        &self,
        notice: &Notice,
        sight: &mut dyn Sight,
    ) -> Result<Option<Announcement>> {
        if let Some(source) = notice.source
            && !sight.shows(source).await
        {
            tracing::info!(
                "what happened in channel {} is not announced, since not all who would read it can see that channel",
                source.id
            );
            return Ok(None);
        }
        let (guild, store) = (notice.guild, &self.context.store);
        let ladder = |opponent| Ladder { scope: Scope::Server(guild), opponent };
        Ok(match notice.topic {
            Topic::StartingSoon(id) => starting_soon(&mut store.read().await?, id).await?,
            Topic::RoundOver(id) => {
                let view = TournamentView::load(&mut store.read().await?, id).await?;
                matches!(view.stage, Stage::Pause { .. }).then_some(Announcement::RoundOver(view))
            }
            Topic::TournamentWon(id) => {
                let view = TournamentView::load(&mut store.read().await?, id).await?;
                let has_winner = view.winners().next().is_some();
                has_winner.then_some(Announcement::TournamentWon(view))
            }
            Topic::SeasonEnded(number) => {
                season_ended(&mut store.read().await?, guild, number).await?
            }
            Topic::NewLeader(member) => {
                let first =
                    store.read().await?.standings(ladder(Opponent::Members), 0, 1).await?.pop();
                first
                    .filter(|it| it.member == member)
                    .map(|it| Announcement::NewLeader { name: it.name, rating: it.record.rating })
            }
            Topic::FirstMasterWin(member) => {
                let master = ladder(Opponent::Ai(Level::Master));
                let name = store.read().await?.listed_name(master, member).await?;
                name.map(|name| Announcement::FirstMasterWin { name })
            }
            Topic::DailyPuzzle(day) => self.daily_puzzle(guild, day, sight).await?,
        })
    }

    async fn daily_puzzle(
        &self,
        guild: GuildId,
        day: Day,
        sight: &mut dyn Sight,
    ) -> Result<Option<Announcement>> {
        let mut db = self.context.store.read().await?;
        let (line, all) = (db.daily_puzzle(day).await?, db.solvers(guild, Day(day.0 - 1)).await?);
        drop(db);
        let mut solvers = Vec::new();
        for solver in all {
            if sight.shows(solver.channel).await {
                solvers.push(solver.name);
            }
        }
        let line = line.filter(|_| day == Day::of(self.context.now()));
        Ok(line.map(|line| Announcement::DailyPuzzle { line, solvers }))
    }

    /// It has been told, or never will be.
    pub async fn close(&self, notice: &Notice) -> Result<()> {
        let mut tx = self.context.store.begin().await?;
        tx.remove_notice(notice.id).await?;
        Ok(tx.commit().await?)
    }

    /// It could not be told just now, nor for at least `wait`.
    pub async fn put_off(&self, notice: &Notice, wait: Duration) -> Result<()> {
        if notice.failures >= MAX_FAILURES {
            return self.close(notice).await;
        }
        let pause = wait.max(Duration::from_secs((1 << notice.failures.min(9)).min(300)));
        let mut tx = self.context.store.begin().await?;
        tx.put_off_notice(notice.id, self.context.now() + pause).await?;
        Ok(tx.commit().await?)
    }

    /// One round of the job that brings each day's puzzle. Returns the time until the next.
    pub(super) async fn offer_puzzle(&self, puzzles: &Puzzles) -> Result<Duration> {
        let (context, day) = (&*self.context, Day::of(self.context.now()));
        let servers = context.store.read().await?.servers_awaiting_puzzle(day).await?;
        if !servers.is_empty() {
            puzzles.make_daily_puzzle(day).await?;
            let mut tx = context.store.begin().await?;
            for guild in servers {
                if tx.claim_puzzle_day(guild, day).await? {
                    add_notice(context, &mut tx, guild, Topic::DailyPuzzle(day), None).await?;
                }
            }
            tx.commit().await?;
        }
        Ok(LOOK_FOR_NEW_DAY)
    }
}

async fn starting_soon(db: &mut Reader, id: TournamentId) -> Result<Option<Announcement>> {
    let view = TournamentView::load(db, id).await?;
    if view.stage != Stage::Open || !db.server_settings(view.channel.guild).await?.pings {
        return Ok(None);
    }
    let mut pinged = Vec::new();
    for member in Vec::from_iter(view.active().filter_map(|seed| view.entrants[seed].member())) {
        if db.preferences(member).await?.pings >= PingSetting::InServers {
            pinged.push(member);
        }
    }
    Ok(Some(Announcement::StartingSoon(view, pinged)))
}

async fn season_ended(
    db: &mut Reader,
    guild: GuildId,
    number: u32,
) -> Result<Option<Announcement>> {
    let season = db.seasons(guild).await?.into_iter().find(|season| season.number == number);
    let Some(scope) = season.map(Scope::Past) else { return Ok(None) };
    let mut champions = Vec::new();
    for opponent in Opponent::all() {
        let last_rank = if opponent == Opponent::Members { 3 } else { 1 };
        let mut best = db.standings(Ladder { scope, opponent }, 0, last_rank + 1).await?;
        best.retain(|it| it.rank <= last_rank && it.record.ladder_wins(opponent) > 0);
        champions.extend(best.into_iter().map(|LeaderboardLine { rank, name, record, .. }| {
            Champion { opponent, rank, name, record }
        }));
    }
    Ok(Some(Announcement::SeasonEnded { number, champions }))
}
