//! What delivery does by itself: it shows what no click has asked for, sweeps up what the events have
//! missed, and forgets what is old.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::Semaphore,
    time::{Instant, timeout_at},
};
use tokio_util::sync::CancellationToken;

use super::{Boards, Cards, Pings, honours::Honours, round_boards::RoundBoards};
use crate::{
    domain::{KEEP_PLACES, MemberId},
    service::{Job, Result},
};

/// How many boards the sweep redraws at once.
const SWEEP_WIDTH: usize = 64;
/// How long a sweep waits for a permit; the next takes up what it leaves.
const LONGEST_SWEEP: Duration = Duration::from_secs(5);
const SWEEP_EVERY: Duration = Duration::from_millis(250);
/// Whoever changed a game has this long to draw it before the sweep does.
const HEAD_START: Duration = Duration::from_millis(250);
const PURGE_EVERY: Duration = Duration::from_secs(3600);
/// How long a board that does not show the end yet is remembered, so that a click can still update it.
const KEEP_UNSHOWN: Duration = Duration::from_secs(90 * 24 * 3600);

pub async fn run_jobs(
    boards: &Arc<Boards>,
    cards: &Arc<Cards>,
    pings: &Pings,
    bot: MemberId,
    stop: &CancellationToken,
) {
    let (jobs, permits) = (&boards.service.jobs, Arc::new(Semaphore::new(SWEEP_WIDTH)));
    let (round_boards, honours) = (RoundBoards::new(boards), Honours { boards, bot });
    tokio::join!(
        jobs.repeat(Job::urgent("open a round's boards"), stop, || round_boards.sweep()),
        jobs.repeat(Job::urgent("redraw tournament cards"), stop, || cards.sweep()),
        jobs.repeat(Job::upkeep("post announcements"), stop, || honours.announce()),
        jobs.repeat(Job::upkeep("give roles"), stop, || honours.give_roles()),
        jobs.repeat(Job::urgent("redraw boards"), stop, || sweep(boards, &permits)),
        jobs.repeat(Job::upkeep("remove old pings"), stop, || pings.sweep()),
        jobs.repeat(Job::upkeep("forget old boards"), stop, || async {
            let now = boards.now();
            boards.store.purge_boards(now - KEEP_PLACES, now - KEEP_UNSHOWN).await?;
            Ok(PURGE_EVERY)
        }),
    );
}

/// Starts redrawing the lagging boards that nobody else is, and returns the time until the next sweep.
async fn sweep(boards: &Arc<Boards>, permits: &Arc<Semaphore>) -> Result<Duration> {
    let give_up = Instant::now() + LONGEST_SWEEP;
    for shard in boards.service.uptime.live_shards() {
        for key in boards.store.lagging_boards(shard, boards.now() - HEAD_START).await? {
            if boards.locks.is_in_use(key) {
                continue;
            }
            let Ok(permit) = timeout_at(give_up, Arc::clone(permits).acquire_owned()).await else {
                return Ok(Duration::ZERO);
            };
            let own = Arc::clone(boards);
            boards.spawn(key.game, async move {
                let _permit = permit;
                let Some(lock) = own.locks.try_lock(key) else { return Ok(()) };
                own.redraw(lock, key).await
            });
        }
    }
    Ok(SWEEP_EVERY)
}
