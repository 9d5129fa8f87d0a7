//! Quick matches and rooms.

use std::sync::Arc;

use super::starts::Place;
use crate::{
    discord::{
        Bot, Result, advice,
        call::Call,
        command::Options,
        views::{self, Audience, Occasion},
    },
    game::{GameId, Refusal, RoomCode},
    referee::{self, Scene, Seated, Sought},
    store::{BoardKey, Seen},
};

impl Bot {
    pub(super) async fn quick_match(self: &Arc<Self>, call: &Call) -> Result {
        self.admit(call).await?;
        match self.referee.quick_match(&call.player, call.board_address(Seen::ByAll)).await? {
            Sought::Waiting(entry) => self
                .place(call, &Scene::Invitation(entry), Place::Here(Seen::ByAll))
                .await
                .map(drop),
            Sought::Seated(seated) => self.show_seated(call, *seated).await,
        }
    }

    pub(super) async fn keep_waiting(self: &Arc<Self>, call: &Call, id: GameId) -> Result {
        if self.clicked(call, id).await?.is_none() {
            return Ok(());
        }
        self.admit(call).await?;
        // The message is about to get another id, so no edit under this one may come after that.
        call.acknowledge().await?;
        let drawing = self.drawing.lock(BoardKey::main(id)).await;
        let sought = match self.referee.keep_waiting(id, &call.player, call.source_address()).await
        {
            // A double tap, or someone has just come: either way the message shows it.
            Err(referee::Error::Refused(Refusal::Outdated)) => return Ok(()),
            sought => sought?,
        };
        drop(drawing);
        let key = match &sought {
            Sought::Waiting(entry) => BoardKey::main(entry.id),
            Sought::Seated(seated) => {
                seated.board.as_ref().map_or(BoardKey::main(seated.game.id), |board| board.key)
            }
        };
        self.reached(key, &call.source_address(), None).await?;
        self.refresh_soon(id);
        match sought {
            Sought::Waiting(_) => self.refresh(key.game).await,
            Sought::Seated(_) => self.ping_opponent(key.game, call.member(), Occasion::Begun).await,
        }
    }

    pub(super) async fn room(&self, call: &Call, options: &Options<'_>) -> Result {
        let terms = self.terms(call, options).await?;
        let room = self
            .referee
            .open_room(&call.player, terms, call.board_address(Seen::Privately))
            .await?;
        self.place(call, &Scene::Invitation(room), Place::Here(Seen::Privately)).await.map(drop)
    }

    pub(super) async fn join(self: &Arc<Self>, call: &Call, options: &Options<'_>) -> Result {
        self.admit(call).await?;
        let code = RoomCode::parse(options.text("code").unwrap_or_default());
        let code = code.ok_or_else(|| {
            advice("A room's code has six letters and digits. Check it with your friend.")
        })?;
        let seated =
            self.referee.join(&code, &call.player, call.board_address(Seen::ByAll)).await?;
        self.show_seated(call, seated).await
    }

    /// Answers the member who completed a game, and calls the one who was waiting.
    pub(super) async fn show_seated(
        self: &Arc<Self>,
        call: &Call,
        Seated { game, board, opponents_place }: Seated,
    ) -> Result {
        let id = game.id;
        self.refresh_soon(id);
        let shown = async {
            let Some(board) = board else {
                return Ok(call.whisper(views::seated_here(&opponents_place)).await?);
            };
            let scene = self.referee.scene_of(game).await?;
            let view = views::scene(&scene, Audience::of(&board));
            let address = self.show_new(call, board.key, view, &scene, Seen::ByAll).await?;
            if address.seen == Seen::Privately && board.owner.is_none() {
                self.referee.split_board(id, call.member(), opponents_place).await?;
            }
            Ok(())
        };
        // The host's clock may be running, whatever became of this answer.
        let shown = shown.await;
        self.ping_opponent(id, call.member(), Occasion::Begun).await.and(shown)
    }
}
