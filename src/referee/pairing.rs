//! Games between members who may be in different servers: quick matches and rooms.

use std::time::Duration;

use super::{
    AiRequest, Error, Event, Proposal, Referee, Result,
    invitations::close,
    now,
    seating::{Seated, add_boards, can_share, cross_server_refusal, may_start_at},
    starts::{add_against_ai, has_room, new_board},
};
use crate::{
    engine::Level,
    game::{
        ColourChoice, GameId, Invitation, InvitationKind, InvitationState, Ladder, MemberId,
        Opponent, Origin, Player, Refusal, RoomCode, Scope, Terms,
    },
    store::{Address, BoardMessage, Reader, Slot, Tx},
};

/// How many codes a member may get wrong in [`GUESSING_SPAN`].
const MOST_WRONG_CODES: u32 = 5;
pub const GUESSING_SPAN: Duration = Duration::from_secs(10 * 60);

pub enum Sought {
    Seated(Box<Seated>),
    Waiting(Invitation),
}

/// One above the highest level against which the member has won more than they have lost.
async fn suitable_level(db: &mut Reader, member: MemberId) -> Result<Level> {
    let mut suitable = Level::Easy;
    for (index, level) in Level::ALL.into_iter().enumerate() {
        let ladder = Ladder { scope: Scope::Global, opponent: Opponent::Ai(level) };
        if db
            .record(ladder, member)
            .await?
            .is_some_and(|record| record.tally.won > record.tally.lost)
        {
            suitable = *Level::ALL.get(index + 1).unwrap_or(&level);
        }
    }
    Ok(suitable)
}

impl Referee {
    /// Pairs a member with the nearest in rating who waits, or else lets them wait briefly.
    pub async fn quick_match(&self, player: &Player, address: Address) -> Result<Sought> {
        let mut tx = self.store.begin().await?;
        tx.lock_queue().await?;
        let sought = self.seek(&mut tx, player, InvitationKind::Quick, address).await?;
        tx.commit().await?;
        Ok(sought)
    }

    /// Gives up the brief wait `id`, or the AI game that it became, for a longer wait in the same
    /// message.
    pub async fn keep_waiting(
        &self,
        id: GameId,
        player: &Player,
        address: Address,
    ) -> Result<Sought> {
        let mut tx = self.store.begin().await?;
        tx.lock_queue().await?;
        if let Some(mut game) = tx.game(id).await? {
            game.colour_of(player.id).map_err(|_| Refusal::NotTheHost)?;
            if !game.can_wait_for_person() {
                return Err(Refusal::Outdated.into());
            }
            game.resign(player.id, now())?;
            if !tx.save_game(&mut game, now()).await? {
                return Err(Refusal::Outdated.into());
            }
        } else {
            let cancel = |open: &mut Invitation| match open.kind {
                // It is due to get the AI, which is what the member is turning down.
                InvitationKind::Quick => {
                    open.cancel(player.id, open.expires_at).map_err(|refusal| match refusal {
                        Refusal::NotTheHost => refusal,
                        _ => Refusal::Outdated,
                    })
                }
                _ => Err(Refusal::Outdated),
            };
            close(&mut tx, id, cancel).await?;
        }
        tx.remove_boards(id).await?;
        let sought = self.seek(&mut tx, player, InvitationKind::Waiting, address).await?;
        tx.commit().await?;
        Ok(sought)
    }

    async fn seek(
        &self,
        tx: &mut Tx,
        player: &Player,
        kind: InvitationKind,
        address: Address,
    ) -> Result<Sought> {
        let ladder = Ladder { scope: Scope::Global, opponent: Opponent::Members };
        let rating = tx.record(ladder, player.id).await?.unwrap_or_default().rating.glicko.rating;
        for mut waiting in tx.queue(player, rating).await? {
            if waiting.host.id == player.id {
                return Err(Refusal::AlreadyWaiting.into());
            }
            let hosts =
                tx.boards(waiting.id).await?.into_iter().next().ok_or(Refusal::UnknownGame)?;
            let free = waiting.accept(player.id, now()).is_ok()
                && cross_server_refusal(tx, player, &waiting.host).await?.is_none()
                && may_start_at(tx, &hosts.address).await?
                && has_room(tx, waiting.host.id).await?;
            if !free || !tx.close_invitation(&waiting, now()).await? {
                continue;
            }
            let game = self.seat_members(tx, waiting.id, &waiting, player).await?;
            let mut board = None;
            if !can_share(&hosts.address, &address) || address.message.is_some() {
                let own = new_board(&game, Slot::Second, address);
                let own = board.insert(BoardMessage { owner: Some(player.id), ..own });
                tx.add_board(own, now()).await?;
                tx.set_board_owner(hosts.key, waiting.host.id).await?;
            }
            let seated = Seated { game, board, opponents_place: hosts.address };
            return Ok(Sought::Seated(Box::new(seated)));
        }
        let proposal =
            Proposal { kind, colour: ColourChoice::Alternate, terms: self.usual_terms() };
        self.add_invitation(tx, player, proposal, address).await.map(Sought::Waiting)
    }

    /// Seats the AI in a quick match for which nobody came.
    pub(super) async fn substitute(&self, waiting: &Invitation) -> Result<()> {
        let level = suitable_level(&mut self.store.read().await?, waiting.host.id).await?;
        let request = AiRequest {
            level: Some(level),
            colour: waiting.colour,
            terms: waiting.terms.clone(),
            origin: Origin::Substitute,
        };
        let game = self.prepare_against_ai(waiting.id, &waiting.host, request).await?;
        let mut tx = self.store.begin().await?;
        tx.lock_queue().await?;
        let expired = Invitation { state: InvitationState::Expired, ..waiting.clone() };
        let place = tx.boards(waiting.id).await?.into_iter().next();
        if tx.close_invitation(&expired, now()).await?
            && let Some(place) = place
            && may_start_at(&mut tx, &place.address).await?
        {
            match add_against_ai(&mut tx, &waiting.host, &game).await {
                Ok(()) => tx.outdate_boards(&game, now()).await?,
                // They have filled their games meanwhile, so the wait just ends.
                Err(Error::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
        tx.commit().await?;
        self.announce(Event::Changed(game.id));
        Ok(())
    }

    pub async fn open_room(
        &self,
        host: &Player,
        terms: Terms,
        address: Address,
    ) -> Result<Invitation> {
        let mut tx = self.store.begin().await?;
        let code = loop {
            // Never the seeded generator: a code must not be guessable.
            let code = RoomCode::random(&mut rand::rng());
            if tx.room(&code).await?.is_none() {
                break code;
            }
        };
        let proposal =
            Proposal { kind: InvitationKind::Room(code), colour: ColourChoice::Alternate, terms };
        let room = self.add_invitation(&mut tx, host, proposal, address).await?;
        tx.commit().await?;
        Ok(room)
    }

    pub async fn join(&self, code: &RoomCode, guest: &Player, address: Address) -> Result<Seated> {
        let id = self.find_room(code, guest).await?;
        let mut tx = self.store.begin().await?;
        let room = close(&mut tx, id, |room| room.accept(guest.id, now())).await?;
        if let Some(refusal) = cross_server_refusal(&mut tx, guest, &room.host).await? {
            return Err(refusal.into());
        }
        // The room's own message is private, so the game needs another id and another board.
        let notice = tx.boards(id).await?.into_iter().next().ok_or(Refusal::CodeExpired)?;
        let game = self.seat_members(&mut tx, self.new_id(), &room, guest).await?;
        let seated =
            add_boards(&mut tx, game, guest.id, address, notice.address.next_message().public())
                .await?;
        tx.commit().await?;
        self.announce(Event::Changed(id));
        Ok(seated)
    }

    async fn find_room(&self, code: &RoomCode, guest: &Player) -> Result<GameId> {
        let mut tx = self.store.begin().await?;
        tx.lock_members(vec![guest.id]).await?;
        if tx.wrong_codes(guest.id, now() - GUESSING_SPAN).await? >= MOST_WRONG_CODES {
            return Err(Refusal::TooManyWrongCodes.into());
        }
        if let Some(room) = tx.room(code).await? {
            return Ok(room.id);
        }
        tx.add_wrong_code(guest.id, now()).await?;
        tx.commit().await?;
        Err(Refusal::WrongCode.into())
    }
}
