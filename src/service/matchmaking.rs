//! The queue for a quick match with anyone, in any server.

use std::sync::Arc;

use super::{
    Actor, CommitHook, GameState, InvitationView, Pending, Result,
    context::Context,
    seating::{Host, Strength, close_invitation, is_below_limit, remember_ai_game},
    terms::{check_channel, cross_server_refusal, may_start_for},
};
use crate::{
    domain::{
        Change, ColourChoice, Invitation, InvitationId, InvitationKind, InvitationState, Ladder,
        Opponent, Origin, Refusal, Scope, Stakes, Terms,
    },
    engine::Level,
    rules::Line,
    store::Tx,
};

#[derive(Debug)]
pub enum MatchResult {
    Paired(Box<GameState>),
    Waiting(InvitationView),
}

pub struct Matchmaking {
    pub(super) context: Arc<Context>,
}

impl Matchmaking {
    /// Pairs the actor with the nearest in rating who waits, or else lets them wait briefly.
    pub async fn quick_match(
        &self,
        actor: &Actor,
        hook: &mut dyn CommitHook,
    ) -> Result<MatchResult> {
        check_channel(&self.context, actor).await?;
        self.pair_or_wait(self.lock_queue().await?, actor, InvitationKind::Quick, hook).await
    }

    /// Gives up the brief wait `id`, or the game against the AI that it became, for a longer wait.
    pub async fn keep_waiting(
        &self,
        actor: &Actor,
        id: InvitationId,
        hook: &mut dyn CommitHook,
    ) -> Result<MatchResult> {
        let context = &*self.context;
        check_channel(context, actor).await?;
        let mut tx = self.lock_queue().await?;
        if let Some(mut game) = tx.game(id.game()).await? {
            game.colour_of(actor.id()).map_err(|_| Refusal::NotTheHost)?;
            if !game.can_wait_for_person() {
                return Err(Refusal::Outdated.into());
            }
            game.resign(actor.id(), context.now())?;
            if !tx.save_game(&mut game, Change::Ended, context.now()).await? {
                return Err(Refusal::Outdated.into());
            }
        } else {
            let cancel = |open: &mut Invitation| match open.kind {
                // Even if its time is up: the AI is then due, which is what the member is turning down.
                InvitationKind::Quick => {
                    open.cancel(actor.id(), open.expires_at).map_err(|refusal| match refusal {
                        Refusal::NotTheHost => refusal,
                        _ => Refusal::Outdated,
                    })
                }
                _ => Err(Refusal::Outdated),
            };
            close_invitation(context, &mut tx, id, cancel).await?;
        }
        self.pair_or_wait(tx, actor, InvitationKind::Waiting, hook).await
    }

    async fn lock_queue(&self) -> Result<Tx> {
        let mut tx = self.context.store.begin().await?;
        tx.lock_queue().await?;
        Ok(tx)
    }

    async fn pair_or_wait(
        &self,
        mut tx: Tx,
        actor: &Actor,
        kind: InvitationKind,
        hook: &mut dyn CommitHook,
    ) -> Result<MatchResult> {
        let (context, player) = (&*self.context, &actor.player);
        let ladder = Ladder { scope: Scope::Global, opponent: Opponent::Members };
        let rating = tx.record(ladder, player.id).await?.rating.glicko.rating;
        for mut waiting in tx.queue(player, rating).await? {
            if waiting.host.id == player.id {
                return Err(Refusal::AlreadyWaiting.into());
            }
            let is_available = waiting.accept(player.id, context.now()).is_ok()
                && cross_server_refusal(&mut tx, player, &waiting.host).await?.is_none()
                && may_start_for(&mut tx, waiting.host.id, waiting.id.game()).await?
                && is_below_limit(&mut tx, waiting.host.id).await?;
            if is_available && tx.close_invitation(&waiting, context.now()).await? {
                let game = Host::of(&waiting)
                    .game_against(context, &mut tx, waiting.id.game(), player)
                    .await?;
                tx.add_invited_game(&game).await?;
                hook.before_commit(&mut tx, Pending::Match(&game)).await?;
                tx.commit().await?;
                return Ok(MatchResult::Paired(Box::new(game.into())));
            }
        }
        let terms = Terms {
            control: context.default_control,
            stakes: Stakes::Rated,
            opening: Line::default(),
        };
        let host = Host { player, colour: ColourChoice::Alternate, terms };
        host.invite(context, tx, kind, hook).await.map(MatchResult::Waiting)
    }

    /// Seats the AI in a quick match for which nobody came. If the member may no longer start a
    /// game, the wait just ends.
    pub(super) async fn substitute_ai(&self, waiting: &Invitation) -> Result<()> {
        let (context, member, id) = (&*self.context, waiting.host.id, waiting.id.game());
        let strength = Strength::Level(Level::Adaptive);
        let game =
            Host::of(waiting).game_against_ai(context, id, strength, Origin::Substitute).await?;
        let mut tx = self.lock_queue().await?;
        let expired = Invitation { state: InvitationState::Expired, ..waiting.clone() };
        if tx.close_invitation(&expired, context.now()).await?
            && may_start_for(&mut tx, member, id).await?
        {
            tx.lock_members(vec![member]).await?;
            if is_below_limit(&mut tx, member).await? {
                tx.add_invited_game(&game).await?;
                remember_ai_game(&mut tx, &game).await?;
            }
        }
        tx.commit().await?;
        context.wake_ai(&game);
        Ok(())
    }
}
