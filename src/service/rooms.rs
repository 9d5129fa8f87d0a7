//! Rooms, which a friend in any server enters with a code.

use std::sync::Arc;

use super::{
    Actor, CommitHook, GameState, InvitationView, Pending, Result, TermsRequest,
    context::Context,
    seating::{Host, close_invitation},
    terms::{check_channel, cross_server_refusal, may_start_for},
};
use crate::domain::{
    ColourChoice, GUESSING_SPAN, GameId, InvitationId, InvitationKind, MemberId, Refusal, RoomCode,
};

/// How many codes a member may get wrong in [`GUESSING_SPAN`].
const MAX_WRONG_CODES: u32 = 5;

pub struct Rooms {
    pub(super) context: Arc<Context>,
}

impl Rooms {
    pub async fn open(
        &self,
        actor: &Actor,
        terms: TermsRequest,
        hook: &mut dyn CommitHook,
    ) -> Result<InvitationView> {
        let context = &*self.context;
        let host = Host {
            player: &actor.player,
            colour: ColourChoice::Alternate,
            terms: terms.grant(context, actor).await?,
        };
        let mut tx = context.store.begin().await?;
        let code = loop {
            // Never the seeded generator: a code must not be guessable.
            let code = RoomCode::random(&mut rand::rng());
            if tx.room(&code).await?.is_none() {
                break code;
            }
        };
        host.invite(context, tx, InvitationKind::Room(code), hook).await
    }

    pub async fn join(
        &self,
        actor: &Actor,
        code: &RoomCode,
        hook: &mut dyn CommitHook,
    ) -> Result<GameState> {
        let context = &*self.context;
        check_channel(context, actor).await?;
        let id = self.find(code, actor.id()).await?;
        let mut tx = context.store.begin().await?;
        let room =
            close_invitation(context, &mut tx, id, |room| room.accept(actor.id(), context.now()))
                .await?;
        if let Some(refusal) = cross_server_refusal(&mut tx, &actor.player, &room.host).await? {
            return Err(refusal.into());
        }
        // Only its host sees a room's board, so the game gets an id, and boards, of its own.
        let game = Host::of(&room)
            .game_against(context, &mut tx, GameId(context.new_id()), &actor.player)
            .await?;
        if !may_start_for(&mut tx, room.host.id, id.game()).await? {
            return Err(Refusal::OpponentsChannelClosed.into());
        }
        tx.add_game(&game).await?;
        hook.before_commit(&mut tx, Pending::RoomGame { game: &game, room: id.game() }).await?;
        tx.commit().await?;
        Ok(game.into())
    }

    async fn find(&self, code: &RoomCode, guest: MemberId) -> Result<InvitationId> {
        let (mut tx, now) = (self.context.store.begin().await?, self.context.now());
        tx.lock_members(vec![guest]).await?;
        if tx.wrong_codes(guest, now - GUESSING_SPAN).await? >= MAX_WRONG_CODES {
            return Err(Refusal::TooManyWrongCodes.into());
        }
        if let Some(room) = tx.room(code).await? {
            return Ok(room.id);
        }
        tx.add_wrong_code(guest, now).await?;
        tx.commit().await?;
        Err(Refusal::WrongCode.into())
    }
}
