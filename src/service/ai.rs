//! The turns of the level that takes time to think. They are found in the database, so a turn that a
//! crash interrupted is taken up like any other.

use std::{collections::HashSet, panic::AssertUnwindSafe, time::Duration};

use futures_util::{FutureExt, StreamExt, stream::FuturesUnordered};
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use super::{Error, Games, Job, Jobs, Result, Uptime, error::unless_overtaken};
use crate::domain::{Game, GameId, Refusal};

/// Another process's games, and those left by a crash, come without a signal.
const LOOK_EVERY: Duration = Duration::from_millis(500);
const RETRY_AFTER: Duration = Duration::from_secs(1);

pub(super) async fn play_turns(
    games: &Games,
    uptime: &Uptime,
    jobs: &Jobs,
    stop: &CancellationToken,
) {
    let (context, (found, mut due)) = (&games.context, watch::channel(Vec::new()));
    let look = jobs.repeat(Job::urgent("find the AI's turns"), stop, || async {
        let mut waiting = Vec::new();
        for shard in uptime.live_shards() {
            waiting.extend(context.store.read().await?.thinking_games(shard).await?);
        }
        found.send_replace(waiting);
        let _signal_or_not = timeout(LOOK_EVERY, context.ai_turn_due.notified()).await;
        Ok(Duration::ZERO)
    });
    let search = async {
        let (mut searches, mut searching) = (FuturesUnordered::new(), HashSet::new());
        loop {
            tokio::select! {
                Some(id) = searches.next() => {
                    searching.remove(&id);
                    // Its next turn may have been found, and passed over, already.
                    context.ai_turn_due.notify_one();
                }
                Ok(()) = due.changed() => {
                    let new = due.borrow_and_update().clone().into_iter().filter(|&id| searching.insert(id));
                    searches.extend(new.map(|id| think_or_log(games, id)));
                }
            }
        }
    };
    tokio::join!(look, stop.run_until_cancelled(search));
}

/// One game's failure must not stop the AI in the others.
async fn think_or_log(games: &Games, id: GameId) -> GameId {
    match AssertUnwindSafe(think(games, id)).catch_unwind().await.map(unless_overtaken) {
        Ok(Ok(())) => return id,
        Ok(Err(error)) => tracing::warn!("the AI could not move in game {id}: {error}"),
        Err(_panic) => tracing::error!("the AI failed in game {id}"),
    }
    sleep(RETRY_AFTER).await;
    id
}

/// Plays on through the member's passes, so that the board shows those moves together.
async fn think(games: &Games, id: GameId) -> Result<()> {
    let context = &games.context;
    let before = context.game(id).await?;
    let (mut ahead, mut squares) = (before.clone(), Vec::new());
    while ahead.ai_to_move().is_some() {
        let (position, mut rng) = (ahead.position(), context.rng());
        let choice = context
            .engine
            .think(move |analyst, budget| analyst.master_move(position, budget, &mut rng));
        let square = choice.await.ok_or(Error::NoAiMove)?;
        ahead.play_ai(square, context.now())?;
        squares.push(square);
    }
    let play = |game: &mut Game| {
        // The member may have resigned or changed the level meanwhile.
        if game.ai_to_move().is_none()
            || game.line != before.line
            || game.level() != before.level()
            || squares.is_empty()
        {
            return Err(Refusal::Outdated);
        }
        squares.iter().try_for_each(|&square| game.play_ai(square, context.now()))
    };
    games.change(id, &play).await.map(drop)
}
