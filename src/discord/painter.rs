//! Keeping board messages in step with their games.
//!
//! A click is answered with its new board. Every other change, and every answer that failed, leaves
//! a board lagging in the database until [`Bot::refresh`] or the sweep redraws it.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use tokio::{sync::Semaphore, time::timeout};

use super::{
    Bot, Result,
    call::Call,
    locks::{Claim, Guard},
    rest::Failure,
    view::View,
    views::{self, Audience},
};
use crate::{
    game::{GameId, MemberId, Refusal, Version},
    referee::{self, Scene, now},
    store::{Address, BoardKey, BoardMessage, Seen},
};

const SWEEP_EVERY: Duration = Duration::from_millis(250);
/// Whoever changed a game has this long to draw it before the sweep does.
const HEAD_START: Duration = Duration::from_millis(250);
/// A click waits this long for an edit of its board to end, since that saves a request.
const BRIEF_WAIT: Duration = Duration::from_millis(750);
/// With pauses that double up to a minute, this rides out a day of failures.
const MOST_FAILURES: u32 = 1440;

/// The board that a click was made on.
#[derive(Clone, Copy)]
pub struct Clicked {
    pub key: BoardKey,
    pub audience: Audience,
    /// It lags, and no edit reaches it but the answer to a click.
    pub stranded: bool,
    /// The game's other board, if each player has their own.
    other: Option<BoardKey>,
}

impl Bot {
    /// Finds the clicked board. A message that has been replaced is told so, and gives `None`.
    pub async fn clicked(&self, call: &Call, game: GameId) -> Result<Option<Clicked>> {
        let boards = self.store().read().await?.boards(game).await?;
        let message = call.source.map(|(id, _)| id);
        let here = |owner| Audience { guild: call.player.guild, owner };
        let Some(first) = boards.first() else {
            return Ok(Some(Clicked {
                key: BoardKey::main(game),
                audience: here(None),
                stranded: false,
                other: None,
            }));
        };
        let board = match boards.iter().find(|board| board.address.message == message) {
            Some(board) => board,
            None if first.owner.is_none() => first,
            None => board_of(&boards, call.member()).ok_or(Refusal::NotAPlayer)?,
        };
        // A newer message than the one on record was posted just before a crash, or just now.
        if board.address.message <= message {
            return Ok(Some(Clicked {
                key: board.key,
                audience: here(board.owner),
                stranded: board.lags() && !board.can_be_edited(now()),
                other: boards.iter().map(|other| other.key).find(|&key| key != board.key),
            }));
        }
        call.update(views::moved(&board.address)).await?;
        Ok(None)
    }

    /// Makes a click's `change` with its board claimed, so that no redraw shows the change before
    /// the click's answer does: each picture flickers.
    pub async fn claiming<T>(
        &self,
        clicked: Clicked,
        change: impl Future<Output = referee::Result<T>>,
    ) -> referee::Result<(Claim<'_>, T)> {
        Ok((self.drawing.claim(clicked.key), change.await?))
    }

    /// Answers a click by showing `scene` in its message.
    pub async fn show_clicked(
        self: &Arc<Self>,
        call: &Call,
        clicked: Clicked,
        claim: Claim<'_>,
        scene: &Scene,
    ) -> Result {
        self.refresh_beside(clicked);
        let drawing = timeout(BRIEF_WAIT, self.drawing.lock(clicked.key)).await;
        drop(claim);
        let Ok(_drawing) = drawing else { return self.acknowledge(call, clicked).await };
        call.update(views::scene(scene, clicked.audience)).await?;
        self.reached(clicked.key, &call.source_address(), Some(scene.version())).await
    }

    /// Brings all of a game but the clicked board up to date, without making the click wait.
    fn refresh_beside(self: &Arc<Self>, Clicked { key, other, .. }: Clicked) {
        let bot = Arc::clone(self);
        self.background(key.game, async move {
            let board = async {
                let Some(other) = other else { return Ok(()) };
                bot.redraw(bot.drawing.lock(other).await, other).await
            };
            let (board, pings) = tokio::join!(board, bot.clear_pings(key.game));
            board.and(pings)
        });
    }

    /// Answers a click quietly, and then redraws its board if that lags.
    pub async fn acknowledge(self: &Arc<Self>, call: &Call, clicked: Clicked) -> Result {
        call.acknowledge().await?;
        self.reached(clicked.key, &call.source_address(), None).await?;
        self.refresh_soon(clicked.key.game);
        Ok(())
    }

    /// Answers with a new message, which becomes the board.
    pub async fn show_new(
        &self,
        call: &Call,
        key: BoardKey,
        view: View,
        version: Version,
        seen: Seen,
    ) -> Result {
        let _drawing = self.drawing.try_lock(key);
        let address = call.reply(view, seen).await?;
        // Without the message's id, the board stays lagging, and its redraw finds the id.
        self.reached(key, &address, address.message.map(|_| version)).await
    }

    pub async fn reached(
        &self,
        key: BoardKey,
        address: &Address,
        shown: Option<Version>,
    ) -> Result {
        Ok(self.store().board_reached(key, address, shown, now()).await?)
    }

    /// Brings a game's boards and pings up to date, without making the caller wait.
    pub fn refresh_soon(self: &Arc<Self>, game: GameId) {
        let bot = Arc::clone(self);
        self.background(game, async move {
            let (boards, pings) = tokio::join!(bot.refresh(game), bot.clear_pings(game));
            boards.and(pings)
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

/// The board on which a member plays.
pub fn board_of(boards: &[BoardMessage], member: MemberId) -> Option<&BoardMessage> {
    boards.iter().find(|board| board.serves(member))
}
