//! Starting a game against the AI or a chosen member: anew, by a challenge, or as a rematch.

use std::sync::Arc;

use super::{
    Actor, CommitHook, GameState, InvitationView, Pending, Result, TermsRequest,
    context::Context,
    guard::{self, Guard},
    seating::{Host, Strength, check_below_limit, close_invitation, remember_ai_game},
    terms::{check_channel, cross_server_refusal, may_start_for, terms_after},
};
use crate::{
    domain::{
        Change, ColourChoice, DOUBLE_TAP, Event, Game, GameId, Invitation, InvitationId,
        InvitationKind, MemberId, Offer, Opening, Origin, Refusal, Stakes,
    },
    engine::Level,
    rules::{Colour, Line},
    store::Tx,
};

#[derive(Clone, Debug, Default)]
pub struct AiRequest {
    /// The member's last level, if none.
    pub level: Option<Level>,
    pub colour: ColourChoice,
    pub terms: TermsRequest,
    pub is_private: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Challenge {
    /// Anyone, if none.
    pub invitee: Option<MemberId>,
    pub colour: ColourChoice,
    pub terms: TermsRequest,
}

/// How a member's next game against the AI differs from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Again {
    Same,
    At(Level),
    Easier,
    MoreTime,
}

/// What a player meant by pressing Rematch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RematchClick {
    Offer,
    /// Their board showed an offer.
    Accept,
}

#[derive(Debug)]
pub enum Rematch {
    /// The finished game, which now carries the offer.
    Offered(GameState),
    Begun(GameState),
}

pub struct Lobby {
    pub(super) context: Arc<Context>,
}

impl Lobby {
    /// Refuses if the actor's server does not allow games in their channel.
    pub async fn check_channel(&self, actor: &Actor) -> Result<()> {
        check_channel(&self.context, actor).await.map(drop)
    }

    pub async fn play_ai(
        &self,
        actor: &Actor,
        request: AiRequest,
        hook: &mut dyn CommitHook,
    ) -> Result<GameState> {
        let (context, AiRequest { level, colour, terms, is_private }) = (&*self.context, request);
        let host =
            Host { player: &actor.player, colour, terms: terms.grant(context, actor).await? };
        let origin = if is_private { Origin::Private } else { Origin::Asked };
        let strength = level.map_or(Strength::Last, Strength::Level);
        let game =
            host.game_against_ai(context, GameId(context.new_id()), strength, origin).await?;
        let mut tx = context.store.begin().await?;
        tx.lock_members(vec![actor.id()]).await?;
        self.commit_against_ai(tx, actor, game, hook).await
    }

    /// A private, friendly game against the AI from the end of a line. Without a colour, the actor has
    /// the side to move.
    pub async fn play_from(
        &self,
        actor: &Actor,
        line: Line,
        colour: Option<Colour>,
        hook: &mut dyn CommitHook,
    ) -> Result<GameState> {
        guard::admit(&self.context, actor.id()).await?;
        let request = AiRequest {
            level: None,
            colour: colour.or(line.position().turn()).ok_or(Refusal::GameOver)?.into(),
            terms: TermsRequest { opening: Opening::Moves(line), ..TermsRequest::default() },
            is_private: true,
        };
        self.play_ai(actor, request, hook).await
    }

    /// A new game like `previous`, with the other colour. A double tap starts only one.
    pub async fn play_ai_again(
        &self,
        actor: &Actor,
        previous: &GameState,
        again: Again,
        hook: &mut dyn CommitHook,
    ) -> Result<GameState> {
        let context = &*self.context;
        previous.colour_of(actor.id())?;
        check_channel(context, actor).await?;
        let origin =
            if previous.origin == Origin::Private { Origin::Private } else { Origin::Asked };
        let mut terms = terms_after(context, previous);
        if previous.has_set_opening() {
            Guard::load(context).await?.check_line(&terms.opening)?;
            // That is what playing on leaves.
            if origin == Origin::Private && terms.stakes == Stakes::Friendly {
                guard::admit(context, actor.id()).await?;
            }
        }
        if again == Again::MoreTime {
            terms.control = terms.control.slower().unwrap_or(terms.control);
        }
        let strength = match (again, previous.level()) {
            (Again::At(level), _) => Strength::Level(level),
            (Again::Easier, Some(level)) if level != Level::Adaptive => Strength::Below(level),
            (_, level) => level.map_or(Strength::Last, Strength::Level),
        };
        let host = Host { player: &actor.player, colour: ColourChoice::Alternate, terms };
        let game =
            host.game_against_ai(context, GameId(context.new_id()), strength, origin).await?;
        let mut tx = context.store.begin().await?;
        tx.lock_members(vec![actor.id()]).await?;
        let ended_at = previous.outcome.map_or(previous.started_at, |outcome| outcome.at);
        let since = ended_at.max(context.now() - DOUBLE_TAP);
        let is_duplicate =
            |other: &Game| other.level() == game.level() && other.started_at >= since;
        if tx.live_games(actor.id()).await?.iter().any(is_duplicate) {
            return Err(Refusal::Outdated.into());
        }
        self.commit_against_ai(tx, actor, game, hook).await
    }

    /// The actor must be locked.
    async fn commit_against_ai(
        &self,
        mut tx: Tx,
        actor: &Actor,
        game: Game,
        hook: &mut dyn CommitHook,
    ) -> Result<GameState> {
        check_below_limit(&mut tx, actor.id(), Refusal::TooManyGames).await?;
        tx.add_game(&game).await?;
        remember_ai_game(&mut tx, &game).await?;
        hook.before_commit(&mut tx, Pending::AgainstAi(&game)).await?;
        tx.commit().await?;
        self.context.wake_ai(&game);
        Ok(game.into())
    }

    pub async fn challenge(
        &self,
        actor: &Actor,
        challenge: Challenge,
        hook: &mut dyn CommitHook,
    ) -> Result<InvitationView> {
        let (context, Challenge { invitee, colour, terms }) = (&*self.context, challenge);
        if invitee == Some(actor.id()) {
            return Err(Refusal::SelfChallenge.into());
        }
        let host =
            Host { player: &actor.player, colour, terms: terms.grant(context, actor).await? };
        host.invite(context, context.store.begin().await?, InvitationKind::Challenge(invitee), hook)
            .await
    }

    pub async fn accept(&self, actor: &Actor, id: InvitationId) -> Result<GameState> {
        let context = &*self.context;
        check_channel(context, actor).await?;
        let mut tx = context.store.begin().await?;
        let accept = |open: &mut Invitation| match open.kind {
            InvitationKind::Challenge(_) => open.accept(actor.id(), actor.moment.acted),
            // A room takes its code, and the queue pairs by itself.
            _ => Err(Refusal::NotInvited),
        };
        let challenge = close_invitation(context, &mut tx, id, accept).await?;
        if let Some(refusal) = cross_server_refusal(&mut tx, &actor.player, &challenge.host).await?
        {
            return Err(refusal.into());
        }
        let game =
            Host::of(&challenge).game_against(context, &mut tx, id.game(), &actor.player).await?;
        tx.add_invited_game(&game).await?;
        tx.commit().await?;
        Ok(game.into())
    }

    pub async fn decline(&self, actor: &Actor, id: InvitationId) -> Result<InvitationView> {
        self.call_off(id, |open| open.decline(actor.id(), actor.moment.acted)).await
    }

    /// Withdraws the actor's challenge, room or place in the queue.
    pub async fn cancel(&self, actor: &Actor, id: InvitationId) -> Result<InvitationView> {
        self.call_off(id, |open| open.cancel(actor.id(), actor.moment.acted)).await
    }

    async fn call_off(
        &self,
        id: InvitationId,
        decide: impl Fn(&mut Invitation) -> Result<(), Refusal>,
    ) -> Result<InvitationView> {
        let mut tx = self.context.store.begin().await?;
        let invitation = close_invitation(&self.context, &mut tx, id, decide).await?;
        tx.commit().await?;
        Ok(InvitationView::for_players(invitation))
    }

    /// Offers a rematch, or begins the one that was offered.
    pub async fn rematch(
        &self,
        actor: &Actor,
        id: GameId,
        click: RematchClick,
        hook: &mut dyn CommitHook,
    ) -> Result<Rematch> {
        let context = &*self.context;
        check_channel(context, actor).await?;
        let mut tx = context.store.begin().await?;
        let old = loop {
            let mut old = tx.game(id).await?.ok_or(Refusal::UnknownGame)?;
            old.offer_rematch(actor.id(), context.now())?;
            if click == RematchClick::Accept && old.offer != Some(Offer::RematchTaken) {
                // They meant to take an offer that has lapsed, not to make one.
                old.offer = Some(Offer::RematchLapsed);
            }
            if tx.save_game(&mut old, Change::Updated, context.now()).await? {
                break old;
            }
        };
        if old.offer == Some(Offer::RematchLapsed) {
            tx.commit().await?;
            return Err(Refusal::OfferLapsed.into());
        }
        let colour = old.colour_of(actor.id())?;
        let opponent = old.seats[!colour].player().ok_or(Refusal::NobodyToAsk)?;
        // Nothing could tell the opponent, or say whether their channel still allows games.
        if !old.has_ended_recently(context.now()) && tx.channel_of(id, opponent.id).await?.is_none()
        {
            return Err(Refusal::RematchTooLate.into());
        }
        if let Some(refusal) = cross_server_refusal(&mut tx, &actor.player, opponent).await? {
            return Err(refusal.into());
        }
        if old.offer != Some(Offer::RematchTaken) {
            tx.announce(Event::RematchOffered { game: id, to: opponent.id });
            tx.commit().await?;
            return Ok(Rematch::Offered(old.into()));
        }
        let host = Host {
            player: opponent,
            colour: old.rematch_colour(!colour).into(),
            terms: terms_after(context, &old),
        };
        let game =
            host.game_against(context, &mut tx, GameId(context.new_id()), &actor.player).await?;
        if !may_start_for(&mut tx, opponent.id, id).await? {
            return Err(Refusal::OpponentsChannelClosed.into());
        }
        tx.add_game(&game).await?;
        tx.keep_page_seat(id, &game, opponent.id).await?;
        hook.before_commit(&mut tx, Pending::Rematch { game: &game, previous: id }).await?;
        tx.commit().await?;
        Ok(Rematch::Begun(game.into()))
    }
}
