//! Draws and rematches.

use super::{
    Event, Referee, Result, now,
    seating::{Seated, add_boards, cross_server_refusal},
};
use crate::{
    game::{ColourChoice, Game, GameId, MemberId, Offer, Player, Refusal, Serial},
    store::Address,
};

/// What a player meant by pressing Rematch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RematchClick {
    Offer,
    /// Their board showed an offer.
    Accept,
}

pub enum Rematch {
    /// The finished game, which now carries the offer.
    Offered(Box<Game>),
    Begun(Box<Seated>),
}

impl Referee {
    pub async fn offer_draw(&self, id: GameId, member: MemberId) -> Result<Game> {
        self.change(id, |game| game.offer_draw(member, now())).await
    }

    pub async fn accept_draw(&self, id: GameId, member: MemberId, seen: Serial) -> Result<Game> {
        self.change(id, |game| game.accept_draw(member, seen, now())).await
    }

    pub async fn decline_draw(&self, id: GameId, member: MemberId, seen: Serial) -> Result<Game> {
        self.change(id, |game| game.decline_draw(member, seen)).await
    }

    /// Offers a rematch, or begins the one that was offered, with its board at `address`.
    pub async fn rematch(
        &self,
        id: GameId,
        player: &Player,
        click: RematchClick,
        address: Address,
    ) -> Result<Rematch> {
        let mut tx = self.store.begin().await?;
        let old = loop {
            let mut old = tx.game(id).await?.ok_or(Refusal::UnknownGame)?;
            old.offer_rematch(player.id, now())?;
            if click == RematchClick::Accept && old.offer != Some(Offer::RematchTaken) {
                // They meant to take an offer that has lapsed, not to make one.
                old.offer = Some(Offer::RematchLapsed);
            }
            if tx.save_game(&mut old, now()).await? {
                break old;
            }
        };
        if old.offer == Some(Offer::RematchLapsed) {
            tx.commit().await?;
            self.announce(Event::Changed(id));
            return Err(Refusal::OfferLapsed.into());
        }
        let colour = old.colour_of(player.id)?;
        let opponent = old.seats[!colour].player().ok_or(Refusal::NobodyToAsk)?;
        let boards = tx.boards(id).await?;
        let theirs = boards.iter().find(|board| board.serves(opponent.id));
        let theirs = theirs.ok_or(Refusal::TooLongAgo)?;
        if let Some(refusal) = cross_server_refusal(&mut tx, player, opponent).await? {
            return Err(refusal.into());
        }
        let rematch = if old.offer == Some(Offer::RematchTaken) {
            let colour = ColourChoice::Fixed(old.rematch_colour(!colour));
            let game = self
                .seat(&mut tx, self.new_id(), [opponent, player], colour, self.terms_after(&old))
                .await?;
            let seated =
                add_boards(&mut tx, game, player.id, address, theirs.address.next_message())
                    .await?;
            Rematch::Begun(Box::new(seated))
        } else {
            Rematch::Offered(Box::new(old))
        };
        tx.commit().await?;
        Ok(rematch)
    }
}
