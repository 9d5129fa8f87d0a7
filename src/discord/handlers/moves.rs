//! Moves by button and by keyboard, and bringing a board back.

use std::{sync::Arc, time::Duration};

use super::picking::Purpose;
use crate::{
    discord::{
        Bot, Result, advice,
        call::Call,
        command::Options,
        painter::{Clicked, board_of},
        views::{self, Audience},
    },
    game::{Game, GameId, Refusal, Serial, Version},
    referee::{self, Scene},
    rules::Square,
    store::{BoardMessage, HouseRules, Seen},
};

/// How long the receipt for a typed move stays, so that receipts do not bury the board.
const RECEIPT_LIFE: Duration = Duration::from_secs(8);

impl Bot {
    /// Runs `change` if the clicked board is the live one, and shows what comes of it there.
    pub(super) async fn on_board(
        self: &Arc<Self>,
        call: &Call,
        id: GameId,
        change: impl Future<Output = referee::Result<Scene>>,
    ) -> Result {
        let Some(clicked) = self.clicked(call, id).await? else { return Ok(()) };
        match self.claiming(clicked, change).await {
            Ok((claim, scene)) => self.show_clicked(call, clicked, claim, &scene).await,
            Err(error) => self.refuse_click(call, clicked, error).await,
        }
    }

    pub(super) async fn in_game(
        self: &Arc<Self>,
        call: &Call,
        id: GameId,
        change: impl Future<Output = referee::Result<Game>>,
    ) -> Result {
        self.on_board(call, id, async { self.referee.scene_of(change.await?).await }).await
    }

    pub(super) async fn refuse_click(
        self: &Arc<Self>,
        call: &Call,
        clicked: Clicked,
        error: referee::Error,
    ) -> Result {
        match error {
            referee::Error::Refused(Refusal::Outdated) => self.acknowledge(call, clicked).await,
            referee::Error::Refused(refusal) if clicked.stranded => {
                self.acknowledge(call, clicked).await?;
                Err(refusal.into())
            }
            error => Err(error.into()),
        }
    }

    pub(super) async fn clicked_move(
        self: &Arc<Self>,
        call: &Call,
        id: GameId,
        serial: Serial,
        square: Square,
    ) -> Result {
        let played = self.referee.play(id, call.member(), square, Some(serial), call.moment);
        self.in_game(call, id, played).await
    }

    pub(super) async fn typed_move(self: &Arc<Self>, call: &Call, options: &Options<'_>) -> Result {
        let game = self.pick_game(call, options, Purpose::Move).await?;
        let hint = views::legal_moves(&game);
        let Ok(square) = options.text("square").unwrap_or_default().parse() else {
            return Err(advice(format!("A square is a letter and a digit, such as `f5`. {hint}")));
        };
        let board = &self.board_of(game.id, call).await?;
        // They may be typing because their board has not come.
        self.referee.credit_late_board(board.key, &game).await?;
        let game = match self.referee.play(game.id, call.member(), square, None, call.moment).await
        {
            Err(referee::Error::Refused(refusal @ Refusal::Illegal(_))) => {
                return Err(advice(format!("{} {hint}", views::refusal(refusal))));
            }
            played => played?,
        };
        if !board.can_be_edited(call.moment.now)
            && may_bring(call, &game, board)
            && self.closed_to(call, board).await?.is_none()
        {
            return self.repost(call, game, board).await;
        }
        self.refresh_soon(game.id);
        let receipt = call.reply(views::receipt(&game, &board.address), Seen::Privately).await?;
        let messages = Arc::clone(&self.messages);
        tokio::spawn(async move {
            tokio::time::sleep(RECEIPT_LIFE).await;
            // Its owner can dismiss it, if this fails.
            let _ = messages.delete(&receipt).await;
        });
        Ok(())
    }

    pub(super) async fn bring_board(
        self: &Arc<Self>,
        call: &Call,
        options: &Options<'_>,
    ) -> Result {
        let game = self.pick_game(call, options, Purpose::Look).await?;
        // A board that is being posted is not on record yet, and could not be taken away.
        drop(self.wait_briefly_for(self.board_of(game.id, call).await?.key).await);
        let mut board = self.board_of(game.id, call).await?;
        if let Some(rules) = self.closed_to(call, &board).await? {
            let (channels, link) = (views::channels(&rules.channels), views::link(&board.address));
            return Err(advice(format!(
                "In this server, games are played in {channels}. Your board is here: {link}"
            )));
        }
        if !may_bring(call, &game, &board) {
            // Only an edit tells whether its channel still exists.
            self.reached(board.key, &board.address, Some(Version::NOTHING)).await?;
            let _slow =
                tokio::time::timeout(Duration::from_millis(1500), self.refresh(game.id)).await;
            board = self.board_of(game.id, call).await?;
        }
        let board = &board;
        if !may_bring(call, &game, board) {
            let link = views::link(&board.address);
            return Err(advice(format!(
                "Your opponent plays on that board too, so it stays there: {link}"
            )));
        }
        self.repost(call, game, board).await
    }

    /// The server's rules, if they keep a board from being brought to the caller's channel.
    async fn closed_to(&self, call: &Call, board: &BoardMessage) -> Result<Option<HouseRules>> {
        let rules = self.house_rules(call).await?;
        let is_open =
            call.channel == board.address.channel || rules.allow(call.channel, call.thread_parent);
        Ok((!is_open).then_some(rules))
    }

    async fn board_of(&self, id: GameId, call: &Call) -> Result<BoardMessage> {
        let boards = self.store().read().await?.boards(id).await?;
        Ok(board_of(&boards, call.member()).ok_or(Refusal::UnknownGame)?.clone())
    }

    /// Answers with the board as a new message, and takes the old one away.
    async fn repost(self: &Arc<Self>, call: &Call, game: Game, old: &BoardMessage) -> Result {
        let was_shared = is_shared(&game, old);
        let scene = self.referee.scene_of(game).await?;
        let view = views::scene(&scene, Audience { guild: call.player.guild, owner: old.owner });
        let address = self.show_new(call, old.key, view, &scene, old.address.seen).await?;
        if was_shared && address.seen == Seen::Privately {
            return Ok(self
                .referee
                .split_board(scene.id(), call.member(), old.address.clone())
                .await?);
        }
        if address.guild != old.address.guild {
            self.referee.follow_board(scene.id()).await?;
        }
        self.refresh_soon(scene.id());

        let boards = self.store().read().await?.boards(scene.id()).await?;
        let Some(new) = boards.iter().find(|new| new.key == old.key) else { return Ok(()) };
        if old.address.message.is_none() || new.address.message == old.address.message {
            return Ok(());
        }
        let _drawing = self.drawing.lock(old.key).await;
        let retired = if new.address.channel == old.address.channel {
            self.messages.delete(&old.address).await
        } else {
            self.messages.show(&old.address, views::moved(&new.address)).await.map(drop)
        };
        if let Err(failure) = retired {
            // Its next click retires it.
            tracing::debug!("an old board of game {} stays: {failure}", scene.id());
        }
        Ok(())
    }
}

/// A board that two members share leaves its channel only if it is lost there, so that nobody can
/// take it where their opponent cannot see it.
fn may_bring(call: &Call, game: &Game, board: &BoardMessage) -> bool {
    let same_server = call.player.guild.is_some() && call.player.guild == board.address.guild;
    !is_shared(game, board)
        || call.channel == board.address.channel
        || same_server && board.due_at.is_none()
}

fn is_shared(game: &Game, board: &BoardMessage) -> bool {
    game.level().is_none() && board.owner.is_none()
}
