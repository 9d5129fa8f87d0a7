//! The first showing of a round's boards. A channel's are opened one after another, so that each
//! request knows from the last how much of the channel's rate limit is left.

use std::{sync::Arc, time::Duration};

use super::{Audience, Boards, busy::Busy, pacing::retry_pause};
use crate::{
    discord::{
        api::{Failure, ThreadLife},
        error::Result,
    },
    domain::{ChannelId, GameId},
    service,
    store::chat::{BoardKey, BoardMessage, OwnThread},
};

const SWEEP_EVERY: Duration = Duration::from_millis(100);
/// A board that would wait longer for its thread goes in the channel.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

pub struct RoundBoards {
    boards: Arc<Boards>,
    busy: Busy<ChannelId>,
}

impl RoundBoards {
    pub fn new(boards: &Arc<Boards>) -> Self {
        Self { boards: Arc::clone(boards), busy: Busy::default() }
    }

    /// Starts on each channel that has boards waiting, and returns the time until the next look.
    pub async fn sweep(&self) -> service::Result<Duration> {
        let Boards { service, store, tasks, .. } = &*self.boards;
        for shard in service.uptime.live_shards() {
            for channel in store.channels_with_unopened_boards(shard, self.boards.now()).await? {
                let (Some(turn), boards) = (self.busy.take(channel), Arc::clone(&self.boards))
                else {
                    continue;
                };
                tasks.spawn(async move {
                    if let Err(error) = open_all(&boards, channel).await {
                        tracing::warn!("a round's boards are held up: {error}");
                    }
                    drop(turn);
                });
            }
        }
        Ok(SWEEP_EVERY)
    }
}

/// A shutdown cuts it short, and the next start goes on.
async fn open_all(boards: &Arc<Boards>, channel: ChannelId) -> Result {
    while !boards.tasks.is_closed()
        && let Some(game) = boards.store.next_unopened_board(channel, boards.now()).await?
    {
        open(boards, game).await?;
    }
    Ok(())
}

async fn open(boards: &Arc<Boards>, game: GameId) -> Result {
    let key = BoardKey::main(game);
    let lock = boards.locks.lock(key).await;
    let rows = boards.store.messages(game).await?;
    let Some(row) = rows.iter().find(|row| row.thread == Some(OwnThread::Wanted)) else {
        return Ok(());
    };
    let thread = match thread_for(boards, row).await {
        Ok(thread) => thread,
        Err(failure) => {
            tracing::info!("no thread for game {game}: {failure}");
            let pause = failure.retry_after().and_then(|wait| retry_pause(wait, row.failures));
            if let Some(pause) = pause.filter(|&pause| pause <= LONGEST_WAIT) {
                return Ok(boards.store.board_failed(row, Some(boards.now() + pause)).await?);
            }
            None
        }
    };
    boards.store.settle_thread(key, thread).await?;
    if thread.is_none() {
        return boards.redraw(lock, key).await;
    }
    // A thread has a rate limit of its own, so the next board need not wait for this one.
    drop(lock);
    boards.refresh_soon(game);
    Ok(())
}

/// `None` where there can be no thread, or nothing is left to play in one.
async fn thread_for(boards: &Boards, row: &BoardMessage) -> Result<Option<ChannelId>, Failure> {
    let board = boards.service.games.board(row.key.game, Audience::of(row).viewer()).await;
    let board = board.map_err(Failure::unavailable)?;
    let has_room = row.address.message.is_none() && row.address.channel.parent.is_none();
    let game =
        board.as_ref().and_then(|it| it.game()).filter(|game| has_room && game.outcome.is_none());
    let Some(game) = game else { return Ok(None) };
    let life = if game.clock.control.is_slow() { ThreadLife::Week } else { ThreadLife::Day };
    let name = boards.views.thread_name(board.as_ref(), Audience::of(row).locale(Some(game)));
    Ok(Some(boards.messages.open_thread(&row.address, &name, life).await?.channel.id))
}
