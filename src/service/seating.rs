//! The steps that all ways of starting a game share.

use rand::RngExt;

use super::{CommitHook, InvitationView, Pending, Result, context::Context, terms::stakes_between};
use crate::{
    domain::{
        ColourChoice, Event, Game, GameId, Invitation, InvitationId, InvitationKind,
        InvitationState, MAX_GAMES, MemberId, Origin, Player, Refusal, Seat, Terms,
    },
    engine::{Level, adaptive::Step},
    rules::{ByColour, Colour},
    store::{LastAiGame, Tx},
};

/// How strong an AI is asked for.
#[derive(Clone, Copy)]
pub(super) enum Strength {
    /// The member's last level.
    Last,
    Level(Level),
    /// The Adaptive AI, at the member's step or lower, so as to be weaker than this level.
    Below(Level),
}

/// What the member who starts something brings to it.
pub(super) struct Host<'a> {
    pub player: &'a Player,
    pub colour: ColourChoice,
    pub terms: Terms,
}

impl<'a> Host<'a> {
    pub fn of(invitation: &'a Invitation) -> Self {
        Self {
            player: &invitation.host,
            colour: invitation.colour,
            terms: invitation.terms.clone(),
        }
    }

    /// `last` is their colour in the game before.
    fn pick_colour(&self, context: &Context, last: Option<Colour>) -> Colour {
        match self.colour {
            ColourChoice::Alternate => last.map_or(Colour::Dark, |last| !last),
            ColourChoice::Dark => Colour::Dark,
            ColourChoice::Light => Colour::Light,
            ColourChoice::Random => Colour::BOTH[context.rng().random_range(0..2)],
        }
    }

    /// Opens an invitation, and commits it.
    pub async fn invite(
        self,
        context: &Context,
        mut tx: Tx,
        kind: InvitationKind,
        hook: &mut dyn CommitHook,
    ) -> Result<InvitationView> {
        let Self { player, colour, mut terms } = self;
        check_below_limit(&mut tx, player.id, Refusal::TooManyGames).await?;
        if let InvitationKind::Challenge(Some(invitee)) = kind {
            terms.stakes =
                stakes_between(&mut tx, [player.id, invitee], terms.stakes, context.now()).await?;
        }
        let invitation = Invitation {
            id: InvitationId(context.new_id()),
            expires_at: context.now() + kind.lifetime(terms.control),
            kind,
            host: player.clone(),
            colour,
            terms,
            state: InvitationState::Open,
        };
        tx.add_invitation(&invitation).await?;
        hook.before_commit(&mut tx, Pending::Invitation(&invitation)).await?;
        tx.commit().await?;
        Ok(InvitationView::for_players(invitation))
    }

    /// A game against `guest`, which is not yet stored. Both members stay locked until the commit.
    pub async fn game_against(
        mut self,
        context: &Context,
        tx: &mut Tx,
        id: GameId,
        guest: &Player,
    ) -> Result<Game> {
        let members = [self.player.id, guest.id];
        tx.lock_members(members.into()).await?;
        check_below_limit(tx, guest.id, Refusal::TooManyGames).await?;
        check_below_limit(tx, self.player.id, Refusal::OpponentHasTooManyGames).await?;
        let colour =
            self.pick_colour(context, tx.last_colour_against(self.player.id, guest.id).await?);
        self.terms.stakes = stakes_between(tx, members, self.terms.stakes, context.now()).await?;
        let seats = ByColour::seen_by(
            colour,
            Seat::Member(self.player.clone()),
            Seat::Member(guest.clone()),
        );
        tx.announce(Event::OpponentFound { game: id, host: self.player.id });
        Ok(Game::start(id, seats, self.terms, context.now()))
    }

    /// A game that is not yet stored, with the AI's first move if it opens.
    pub async fn game_against_ai(
        self,
        context: &Context,
        id: GameId,
        strength: Strength,
        origin: Origin,
    ) -> Result<Game> {
        let last = context.store.read().await?.last_ai_game(self.player.id).await?;
        let level = match strength {
            Strength::Last => last.level.unwrap_or(Level::Easy),
            Strength::Level(level) => level,
            Strength::Below(_) => Level::Adaptive,
        };
        let mut step = None;
        if level == Level::Adaptive {
            let own = context.store.read().await?.step_progress(self.player.id).await?;
            step = Some(match strength {
                Strength::Below(level) => Step::below(level).min(own.step),
                Strength::Last | Strength::Level(_) => own.step,
            });
        }
        let colour = self.pick_colour(context, last.colour);
        let seats = ByColour::seen_by(colour, Seat::Member(self.player.clone()), Seat::Ai(level));
        let mut game = Game { origin, step, ..Game::start(id, seats, self.terms, context.now()) };
        context.play_instant_replies(&mut game).await?;
        Ok(game)
    }
}

/// Whether a member may have one more game.
pub(super) async fn is_below_limit(tx: &mut Tx, member: MemberId) -> Result<bool> {
    Ok(tx.live_games(member).await?.len() < MAX_GAMES)
}

pub(super) async fn check_below_limit(
    tx: &mut Tx,
    member: MemberId,
    refusal: Refusal,
) -> Result<()> {
    if is_below_limit(tx, member).await? { Ok(()) } else { Err(refusal.into()) }
}

/// Notes the level and colour, from which the member's next game against the AI follows.
pub(super) async fn remember_ai_game(tx: &mut Tx, game: &Game) -> Result<()> {
    if let (Some(level), Some((colour, player))) = (game.level(), game.players().next()) {
        // The member did not choose a substitute's level.
        let level = (game.origin != Origin::Substitute).then_some(level);
        tx.set_last_ai_game(player.id, LastAiGame { level, colour: Some(colour) }).await?;
    }
    Ok(())
}

/// Closes an invitation as `decide` says. Whoever loses a race decides again, and is refused.
pub(super) async fn close_invitation(
    context: &Context,
    tx: &mut Tx,
    id: InvitationId,
    decide: impl Fn(&mut Invitation) -> Result<(), Refusal>,
) -> Result<Invitation> {
    loop {
        let mut invitation = tx.invitation(id).await?.ok_or(Refusal::InvitationExpired)?;
        decide(&mut invitation)?;
        if tx.close_invitation(&invitation, context.now()).await? {
            return Ok(invitation);
        }
    }
}
