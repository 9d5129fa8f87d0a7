//! Redrawing the boards that lag: after any change that no click's answer shows, and after an
//! answer that failed.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use tokio::sync::Semaphore;

use super::{
    Bot, Result,
    locks::Guard,
    rest::Failure,
    views::{self, Audience},
};
use crate::{
    game::GameId,
    referee::{self, now},
    store::{BoardKey, BoardMessage},
};

const SWEEP_EVERY: Duration = Duration::from_millis(250);
/// Whoever changed a game has this long to draw it before the sweep does.
const HEAD_START: Duration = Duration::from_millis(250);
/// With pauses that double up to a minute, this rides out a day of failures.
const MOST_FAILURES: u32 = 1440;

impl Bot {
    /// Brings a game's boards and pings up to date, without making the caller wait.
    pub fn refresh_soon(self: &Arc<Self>, game: GameId) {
        let bot = Arc::clone(self);
        self.background(game, async move {
            let (boards, pings) = tokio::join!(bot.refresh(game), bot.clear_pings(game));
            boards.and(pings)
        });
    }

    /// The same for all but a clicked board, which the click's answer shows.
    pub fn refresh_beside(self: &Arc<Self>, game: GameId, other: Option<BoardKey>) {
        let bot = Arc::clone(self);
        self.background(game, async move {
            let board = async {
                let Some(other) = other else { return Ok(()) };
                bot.redraw(bot.drawing.lock(other).await, other).await
            };
            let (board, pings) = tokio::join!(board, bot.clear_pings(game));
            board.and(pings)
        });
    }

    /// Redraws those of a game's boards that lag, each after any edit of it that is in flight.
    pub async fn refresh(&self, game: GameId) -> Result {
        let boards = self.store().read().await?.boards(game).await?;
        let redraws = boards.iter().filter(|board| self.owes(board)).map(|board| async {
            self.redraw(self.drawing.lock(board.key).await, board.key).await
        });
        join_all(redraws).await.into_iter().collect()
    }

    /// Whether a board lags, and is this process's to draw.
    fn owes(&self, board: &BoardMessage) -> bool {
        board.lags() && self.referee.serves(board.address.guild)
    }

    async fn redraw(&self, _drawing: Guard<'_>, key: BoardKey) -> Result {
        let boards = self.store().read().await?.boards(key.game).await?;
        let due = |board: &BoardMessage| board.due_at.is_some_and(|due_at| due_at <= now());
        let Some(board) =
            boards.iter().find(|board| board.key == key && self.owes(board) && due(board))
        else {
            return Ok(());
        };
        if board.is_held_up(now()) && self.referee.is_held_up(key.game).await.unwrap_or(false) {
            // It may have ended meanwhile, which is drawn all the same.
            let _ = self.referee.spare_time(key.game).await;
        }
        let delivery = match self.referee.scene(key.game).await {
            // If that click shows nothing after all, the sweep comes back.
            _ if self.drawing.is_claimed(key) => return Ok(()),
            Ok(Some(scene)) => {
                let view = views::scene(&scene, Audience::of(board));
                let shown = self.messages.show(&board.address, view).await;
                shown.map(|address| (address, scene.version().max(board.wanted)))
            }
            Ok(None) => {
                let shown = self.messages.show(&board.address, views::erased()).await;
                shown.map(|address| (address, board.wanted))
            }
            Err(error) => Err(Failure::unavailable(error)),
        };
        let failure = match delivery {
            Ok((address, version)) => return self.reached(key, &address, Some(version)).await,
            Err(failure) => failure,
        };
        let retry_at = match failure {
            Failure::Unavailable { retry_after, .. } if board.failures < MOST_FAILURES => Some(
                now() + retry_after.max(Duration::from_secs((1 << board.failures.min(6)).min(60))),
            ),
            _ => None,
        };
        tracing::info!("the board of game {} was not drawn: {failure}", key.game);
        let mut tx = self.store().begin().await?;
        tx.board_failed(board, retry_at).await?;
        Ok(tx.commit().await?)
    }

    /// Starts redrawing the boards that nobody else is, and returns the time until the next sweep.
    pub async fn sweep(self: &Arc<Self>, room: &Arc<Semaphore>) -> referee::Result<Duration> {
        for shard in self.referee.present_shards() {
            let lagging =
                self.store().read().await?.lagging_boards(shard, now() - HEAD_START).await?;
            for key in lagging {
                if self.drawing.is_in_use(key) {
                    continue;
                }
                let (bot, permit) = (Arc::clone(self), Arc::clone(room).acquire_owned().await);
                self.background(key.game, async move {
                    let (_permit, drawing) = (permit, bot.drawing.try_lock(key));
                    let Some(drawing) = drawing else { return Ok(()) };
                    bot.redraw(drawing, key).await
                });
            }
        }
        Ok(SWEEP_EVERY)
    }
}
