//! Redrawing the boards that lag: after any change that no click's answer shows, and after an
//! answer that failed.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use tokio::{
    sync::Semaphore,
    time::{Instant, timeout_at},
};

use super::{
    Bot, Result,
    failure::Failure,
    locks::Guard,
    rest::Patience,
    views::{self, Audience},
};
use crate::{
    game::{GameId, Seat},
    referee::{self, Scene, now},
    rules::ByColour,
    store::{Address, BoardKey, BoardMessage, Slot},
};

/// How long a sweep waits for room; the next takes up what it leaves.
const LONGEST_SWEEP: Duration = Duration::from_secs(5);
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
        let boards = self.store().read().await?.messages(game).await?;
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
        let boards = self.store().read().await?.messages(key.game).await?;
        let due = |board: &BoardMessage| board.due_at.is_some_and(|due_at| due_at <= now());
        let Some(board) =
            boards.iter().find(|board| board.key == key && self.owes(board) && due(board))
        else {
            return Ok(());
        };
        let scene = self.referee.scene(key.game).await;
        // If that click shows nothing after all, the sweep comes back.
        if self.drawing.is_claimed(key) {
            return Ok(());
        }
        let delivery = match &scene {
            Ok(scene) => self.draw(board, scene.as_ref()).await,
            Err(error) => Err(Failure::unavailable(error)),
        };
        let scene = scene.ok().flatten();
        if let Some(game) = scene.as_ref().and_then(Scene::game).filter(|_| board.is_awaited) {
            self.referee.credit_late_board(key, game).await?;
        }
        let failure = match delivery {
            Ok(address) => {
                let version = scene.map_or(board.wanted, |scene| scene.version().max(board.wanted));
                return self.reached(key, &address, Some(version)).await;
            }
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

    /// Without a scene, what the message showed has been erased.
    async fn draw(&self, board: &BoardMessage, scene: Option<&Scene>) -> Result<Address, Failure> {
        let is_starter = board.key.slot == Slot::ThreadStarter;
        if is_starter && has_lost_a_player(scene) {
            let name = scene.map_or("Reversi".to_owned(), views::thread_name);
            match self.messages.rename_thread(&board.address, &name).await {
                Err(failure @ Failure::Unavailable { .. }) => return Err(failure),
                Err(failure) => tracing::info!(
                    "the thread of game {} keeps its name: {failure}",
                    board.key.game
                ),
                Ok(()) => {}
            }
        }
        let view = match scene {
            Some(scene) if is_starter => views::thread_starter(scene),
            Some(scene) => views::scene(scene, Audience::of(board)),
            None if board.turn.is_some() => views::erased_game(),
            None => views::erased_invitation(),
        };
        // A click waits for this board's lock, and may have a way to it that is not limited.
        self.messages.show_payload(&board.address, view.payload().await, Patience::Brief).await
    }

    /// Starts redrawing the boards that nobody else is, and returns the time until the next sweep.
    pub async fn sweep(self: &Arc<Self>, room: &Arc<Semaphore>) -> referee::Result<Duration> {
        let give_up = Instant::now() + LONGEST_SWEEP;
        for shard in self.referee.present_shards() {
            let lagging =
                self.store().read().await?.lagging_boards(shard, now() - HEAD_START).await?;
            for key in lagging {
                if self.drawing.is_in_use(key) {
                    continue;
                }
                let Ok(permit) = timeout_at(give_up, Arc::clone(room).acquire_owned()).await else {
                    return Ok(Duration::ZERO);
                };
                let bot = Arc::clone(self);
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

fn has_lost_a_player(scene: Option<&Scene>) -> bool {
    let is_vacant =
        |seats: &ByColour<Seat>| seats.dark == Seat::Former || seats.light == Seat::Former;
    scene.is_none_or(|scene| scene.game().is_some_and(|game| is_vacant(&game.seats)))
}
