//! Challenges, from the invitation to the game.

use super::{
    Event, Referee, Result, now,
    starts::{has_room, new_message},
};
use crate::{
    game::{
        CAP_SPAN, ColourChoice, Game, GameId, Invitation, InvitationKind, InvitationState,
        MemberId, Moment, Player, RATED_A_DAY, Refusal, Seat, Stakes, Terms,
    },
    rules::ByColour,
    store::{Address, BoardKey, Db, Link, Tx},
};

/// What a host offers.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub kind: InvitationKind,
    pub colour: ColourChoice,
    pub terms: Terms,
}

impl Referee {
    pub async fn invite(
        &self,
        host: &Player,
        proposal: Proposal,
        address: Address,
    ) -> Result<Invitation> {
        let mut tx = self.store.begin().await?;
        let invitation = self.add_invitation(&mut tx, host, proposal, address).await?;
        tx.commit().await?;
        Ok(invitation)
    }

    pub(super) async fn add_invitation(
        &self,
        tx: &mut Tx,
        host: &Player,
        Proposal { kind, colour, mut terms }: Proposal,
        address: Address,
    ) -> Result<Invitation> {
        if !has_room(tx, host.id).await? {
            return Err(Refusal::TooManyGames.into());
        }
        if let InvitationKind::Challenge(Some(invitee)) = kind {
            terms.stakes = stakes_between(tx, host.id, invitee, terms.stakes).await?;
        }
        let invitation = Invitation {
            id: self.new_id(),
            expires_at: now() + kind.lifetime(terms.control),
            kind,
            host: host.clone(),
            colour,
            terms,
            state: InvitationState::Open,
        };
        tx.add_invitation(&invitation).await?;
        let board = new_message(BoardKey::main(invitation.id), address, invitation.version());
        tx.add_board(&board, now()).await?;
        Ok(invitation)
    }

    pub async fn accept(&self, id: GameId, guest: &Player, moment: Moment) -> Result<Game> {
        let mut tx = self.store.begin().await?;
        let invitation = close(&mut tx, id, |open| open.accept(guest.id, moment.acted)).await?;
        let game = self.seat_members(&mut tx, id, &invitation, guest).await?;
        tx.commit().await?;
        Ok(game)
    }

    pub async fn decline(
        &self,
        id: GameId,
        member: MemberId,
        moment: Moment,
    ) -> Result<Invitation> {
        self.withdraw(id, |open| open.decline(member, moment.acted)).await
    }

    pub async fn cancel(&self, id: GameId, member: MemberId, moment: Moment) -> Result<Invitation> {
        self.withdraw(id, |open| open.cancel(member, moment.acted)).await
    }

    async fn withdraw(
        &self,
        id: GameId,
        decide: impl Fn(&mut Invitation) -> Result<(), Refusal>,
    ) -> Result<Invitation> {
        let mut tx = self.store.begin().await?;
        let invitation = close(&mut tx, id, decide).await?;
        tx.commit().await?;
        Ok(invitation)
    }

    /// Starts the game that an invitation describes.
    pub(super) async fn seat_members(
        &self,
        tx: &mut Tx,
        id: GameId,
        invitation: &Invitation,
        guest: &Player,
    ) -> Result<Game> {
        self.seat(tx, id, [&invitation.host, guest], invitation.colour, invitation.terms.clone())
            .await
    }

    /// Starts a game between two members; `colour` is the host's.
    pub(super) async fn seat(
        &self,
        tx: &mut Tx,
        id: GameId,
        [host, guest]: [&Player; 2],
        colour: ColourChoice,
        mut terms: Terms,
    ) -> Result<Game> {
        tx.lock_members(vec![host.id, guest.id]).await?;
        if !has_room(tx, guest.id).await? {
            return Err(Refusal::TooManyGames.into());
        }
        if !has_room(tx, host.id).await? {
            return Err(Refusal::OpponentHasTooManyGames.into());
        }
        let last = tx.last_colour_against(host.id, guest.id).await?;
        let colour = self.pick_colour(colour, last);
        terms.stakes = stakes_between(tx, host.id, guest.id, terms.stakes).await?;
        let seats =
            ByColour::seen_by(colour, Seat::Member(host.clone()), Seat::Member(guest.clone()));
        let game = Game::start(id, seats, terms, now());
        tx.add_game(&game).await?;
        tx.outdate_boards(&game, now()).await?;
        Ok(game)
    }

    pub(super) async fn expire_invitations(&self) -> Result<()> {
        let overdue = self.store.read().await?.overdue_invitations(now()).await?;
        let present = self.present_shards();
        for mut invitation in overdue {
            if !present.iter().any(|shard| shard.serves(invitation.host.guild)) {
                continue;
            }
            if invitation.kind == InvitationKind::Quick {
                self.substitute(&invitation).await?;
                continue;
            }
            invitation.state = InvitationState::Expired;
            let mut tx = self.store.begin().await?;
            tx.close_invitation(&invitation, now()).await?;
            tx.commit().await?;
            self.announce(Event::Changed(invitation.id));
        }
        Ok(())
    }
}

/// The stakes that a new game between two members would have.
pub(super) async fn stakes_between(
    db: &mut Db<impl Link>,
    one: MemberId,
    other: MemberId,
    asked: Stakes,
) -> Result<Stakes> {
    let since = now() - CAP_SPAN;
    let capped =
        asked == Stakes::Rated && db.rated_games_between(one, other, since).await? >= RATED_A_DAY;
    Ok(if capped { Stakes::Capped } else { asked })
}

/// Closes an invitation as `decide` says. Whoever loses a race decides again, and is refused.
pub(super) async fn close(
    tx: &mut Tx,
    id: GameId,
    decide: impl Fn(&mut Invitation) -> Result<(), Refusal>,
) -> Result<Invitation> {
    loop {
        let mut invitation = tx.invitation(id).await?.ok_or(Refusal::InvitationExpired)?;
        decide(&mut invitation)?;
        if tx.close_invitation(&invitation, now()).await? {
            return Ok(invitation);
        }
    }
}
