use std::{convert::Infallible, sync::Arc, time::Duration};

use governor::clock::MonotonicClock;
use tokio::sync::broadcast;
use tokio_util::sync::CancellationToken;

use super::{
    Analysis, Announcements, Coach, Exports, Games, Hints, Imports, Job, Jobs, Lessons, Lobby,
    LostTime, Matchmaking, Members, Options, Puzzles, RateLimiter, Reachability, Records, Result,
    Retries, Roles, Rooms, Servers, SessionReach, Sessions, Spectators, Tournaments, Uptime,
    WallClock, ai, context::Context, timekeeper::Timekeeper,
};
use crate::{
    domain::{Event, GameId, MemberId, Shard, TimeControl},
    store::{News, Store},
};

const HEARTBEAT_EVERY: Duration = Duration::from_secs(1);
const CHECKPOINT_EVERY: Duration = Duration::from_millis(500);

/// All the use cases, on one database.
pub struct Service {
    context: Arc<Context>,
    pub games: Games,
    pub lobby: Lobby,
    pub matchmaking: Matchmaking,
    pub rooms: Rooms,
    pub tournaments: Tournaments,
    pub announcements: Announcements,
    pub roles: Roles,
    pub spectators: Spectators,
    pub coach: Coach,
    pub analysis: Analysis,
    pub imports: Imports,
    pub exports: Exports,
    pub hints: Hints,
    pub lessons: Lessons,
    pub retries: Retries,
    pub puzzles: Puzzles,
    pub records: Records,
    pub members: Members,
    pub servers: Servers,
    pub sessions: Sessions,
    pub reach: SessionReach,
    pub rate_limiter: RateLimiter,
    pub lost_time: LostTime,
    pub uptime: Uptime,
    pub jobs: Jobs,
}

impl Service {
    pub fn new(store: Store, options: &Options) -> Self {
        let context = Arc::new(Context::new(store, options));
        let games = Games { context: context.clone() };
        Self {
            lobby: Lobby { context: context.clone() },
            matchmaking: Matchmaking { context: context.clone() },
            rooms: Rooms { context: context.clone() },
            tournaments: Tournaments { context: context.clone() },
            announcements: Announcements { context: context.clone() },
            roles: Roles { context: context.clone() },
            spectators: Spectators { context: context.clone() },
            coach: Coach::new(games.clone()),
            analysis: Analysis::new(context.clone(), options),
            imports: Imports::new(context.clone()),
            exports: Exports::new(context.clone()),
            hints: Hints { games: games.clone() },
            lessons: Lessons::new(context.clone()),
            retries: Retries::new(context.clone()),
            puzzles: Puzzles::new(context.clone()),
            records: Records { context: context.clone() },
            members: Members { games: games.clone() },
            servers: Servers { context: context.clone() },
            sessions: Sessions { context: context.clone() },
            reach: SessionReach { context: context.clone() },
            rate_limiter: RateLimiter::new(MonotonicClock),
            lost_time: LostTime::new(games.clone()),
            uptime: Uptime::new(context.clone()),
            jobs: Jobs::default(),
            games,
            context,
        }
    }

    /// An event for everything that this process commits from now on.
    pub fn subscribe(&self) -> broadcast::Receiver<Event> {
        self.context.store.subscribe()
    }

    /// Passes on what any process commits, for ever.
    pub async fn listen(&self, hear: impl Fn(News)) -> Infallible {
        let mut own = self.subscribe();
        let own = async {
            loop {
                // It never closes, since `self` holds the sender.
                hear(own.recv().await.map_or(News::Missed, News::Event));
            }
        };
        tokio::select! {
            never = own => never,
            never = self.context.store.listen_to_others(&hear) => never,
        }
    }

    /// Gives back the time that faults have cost a player. Call it before they act against the clock,
    /// unless that comes through a shard.
    pub async fn credit_faults(&self, member: MemberId, game: GameId) -> Result<()> {
        if !self.uptime.are_all_live() {
            self.lost_time.credit_outage_so_far(game).await?;
        }
        self.lost_time.credit_failed_moves(Some(member)).await
    }

    pub fn wall_clock(&self) -> &WallClock {
        &self.context.clock
    }

    /// The clock of a game for which neither the member nor their server has chosen one.
    pub fn default_control(&self) -> TimeControl {
        self.context.default_control
    }

    pub async fn count_open_games(&self) -> Result<u32> {
        Ok(self.context.store.read().await?.open_games().await?)
    }

    /// Keeps heartbeats, clocks, invitations, tournaments and the AI going until `stop`, for the shards that
    /// [`Uptime`] has been told of. `reachability` is asked before any clock on a shard ends a game.
    pub async fn run_jobs<F: Future<Output = Reachability>>(
        &self,
        stop: &CancellationToken,
        reachability: impl Fn(Shard) -> F,
    ) {
        let Self { context, games, lost_time, matchmaking, uptime, jobs, .. } = self;
        let timekeeper = Timekeeper { context, games, lost_time, matchmaking, uptime };
        tokio::join!(
            jobs.repeat(Job::urgent("keep the heartbeat"), stop, || async {
                uptime.write_heartbeats().await.map(|()| HEARTBEAT_EVERY)
            }),
            jobs.repeat(Job::urgent("watch the clocks"), stop, || timekeeper
                .watch_clocks(&reachability)),
            jobs.repeat(Job::urgent("give back lost time"), stop, || timekeeper
                .credit_failed_moves()),
            jobs.repeat(Job::urgent("expire invitations"), stop, || timekeeper
                .expire_invitations()),
            jobs.repeat(Job::urgent("expire offers"), stop, || timekeeper.expire_offers()),
            jobs.repeat(Job::urgent("remind players"), stop, || timekeeper.remind()),
            jobs.repeat(Job::urgent("run tournaments"), stop, || self
                .tournaments
                .keep_going(uptime)),
            jobs.repeat(Job::upkeep("announce the daily puzzle"), stop, || self
                .announcements
                .offer_puzzle(&self.puzzles)),
            ai::play_turns(games, uptime, jobs, stop),
            jobs.repeat(Job::upkeep("tidy the database"), stop, || timekeeper.purge()),
            jobs.repeat(Job::upkeep("forget idle members"), stop, || async {
                self.analysis.forget_idle_members();
                self.imports.forget_old_lists();
                Ok(self.rate_limiter.forget_idle_members())
            }),
            jobs.repeat(Job::upkeep("checkpoint the database"), stop, || async {
                Ok(context.store.checkpoint_if_due().await.map(|()| CHECKPOINT_EVERY)?)
            }),
        );
    }
}
