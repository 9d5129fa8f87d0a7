//! Draws and rematches: what one player proposes and the other may take.

use std::time::Duration;

use super::{Game, TurnId};
use crate::{
    domain::{Ending, MemberId, Offer, Refusal, Timestamp},
    rules::Colour,
};

const REMATCH_LIFE: Duration = Duration::from_secs(5 * 60);
/// For so long after a game, it is always known where its players were.
pub const KEEP_PLACES: Duration = Duration::from_secs(24 * 3600);

impl Game {
    /// Offers a draw, or takes the one that the opponent has offered.
    pub fn offer_draw(&mut self, member: MemberId, now: Timestamp) -> Result<(), Refusal> {
        let colour = self.live_colour_of(member)?;
        self.seats[!colour].player().ok_or(Refusal::NobodyToAsk)?;
        match self.offer {
            Some(Offer::Draw { by }) if by == colour => return Err(Refusal::OwnOffer),
            Some(Offer::Draw { .. }) => self.end(Ending::DrawAgreed, now),
            _ => self.offer = Some(Offer::Draw { by: colour }),
        }
        Ok(())
    }

    /// `seen` is the turn on which the member saw the offer.
    pub fn accept_draw(
        &mut self,
        member: MemberId,
        seen: TurnId,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        self.decline_draw(member, seen)?;
        self.end(Ending::DrawAgreed, now);
        Ok(())
    }

    pub fn decline_draw(&mut self, member: MemberId, seen: TurnId) -> Result<(), Refusal> {
        let colour = self.live_colour_of(member)?;
        // After a move of their own, an offer on the table is not the one that they saw.
        let since = self.turn_id.0.saturating_sub(seen.0) as usize;
        let moved_since =
            self.line.plies().iter().rev().take(since).any(|ply| ply.colour == colour);
        match self.offer {
            Some(Offer::Draw { by }) if by == colour => return Err(Refusal::OwnOffer),
            Some(Offer::Draw { .. }) if !moved_since => {
                self.offer = Some(Offer::DrawDeclined { by: colour })
            }
            _ => return Err(Refusal::OfferLapsed),
        }
        Ok(())
    }

    /// Ends a rematch offer whose time is up.
    pub fn lapse_rematch(&mut self, now: Timestamp) -> Result<(), Refusal> {
        match self.offer {
            Some(Offer::Rematch { until, .. }) if until < now => {
                self.offer = Some(Offer::RematchLapsed)
            }
            _ => return Err(Refusal::Outdated),
        }
        Ok(())
    }

    pub fn has_ended_recently(&self, now: Timestamp) -> bool {
        self.outcome.is_some_and(|outcome| now.since(outcome.at) <= KEEP_PLACES)
    }

    /// A player's colour in a rematch. An aborted game swaps nothing, or aborting would pick a colour.
    pub fn rematch_colour(&self, colour: Colour) -> Colour {
        if self.is_aborted() { colour } else { !colour }
    }

    /// Offers a rematch, or takes the one that the opponent has offered.
    pub fn offer_rematch(&mut self, member: MemberId, now: Timestamp) -> Result<(), Refusal> {
        let colour = self.colour_of(member)?;
        self.seats[!colour].player().ok_or(Refusal::NobodyToAsk)?;
        self.outcome.ok_or(Refusal::StillPlaying)?;
        if self.tournament.is_some() {
            return Err(Refusal::NoTournamentRematch);
        }
        self.offer = Some(match self.offer {
            Some(Offer::RematchTaken) => return Err(Refusal::RematchTaken),
            Some(Offer::Rematch { by, until }) if now <= until && by == colour => {
                return Err(Refusal::OwnOffer);
            }
            Some(Offer::Rematch { until, .. }) if now <= until => Offer::RematchTaken,

            _ => Offer::Rematch { by: colour, until: now + REMATCH_LIFE },
        });
        Ok(())
    }
}
