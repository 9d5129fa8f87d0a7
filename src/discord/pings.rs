//! Edits never notify, so whatever a player must notice is a new message. Each player has at most
//! one in a game, and it goes once they have answered it.

use std::time::Duration;

use super::{
    Bot, Result,
    failure::Failure,
    painter::board_of,
    views::{self, Occasion},
};
use crate::{
    game::{Game, GameId, GuildId, MemberId, Offer},
    referee::{self, now},
    rules::Colour,
    store::{Ping, Pings, Reach},
};

/// A ping that only a token can remove goes this long before the token does.
const LAST_CHANCE: Duration = Duration::from_secs(45);

impl Bot {
    /// Whether neither the member nor the server has turned pings off.
    pub async fn may_ping(&self, member: MemberId, guild: Option<GuildId>) -> Result<bool> {
        let mut db = self.store().read().await?;
        Ok(db.preferences(member).await?.pings != Pings::Off && db.house_rules(guild).await?.pings)
    }

    pub async fn remind(&self, id: GameId) -> Result {
        let game = self.referee.game(id).await?;
        // `ping` checks that it is still due, once the board is drawn.
        let Some(mover) = game.mover() else { return Ok(()) };
        let occasion = if game.clock.control.is_slow() { Occasion::Turn } else { Occasion::Hurry };
        self.ping(id, mover.id, occasion).await
    }

    /// Tells `member`'s opponent what they have done.
    pub async fn ping_opponent(&self, id: GameId, member: MemberId, occasion: Occasion) -> Result {
        let game = self.referee.game(id).await?;
        let opponent = game.players().map(|(_, player)| player.id).find(|&player| player != member);
        let Some(opponent) = opponent else { return Ok(()) };
        self.ping(id, opponent, occasion).await
    }

    async fn ping(&self, id: GameId, member: MemberId, occasion: Occasion) -> Result {
        // The board comes first, so that the link leads to it.
        self.refresh(id).await?;
        let mut db = self.store().read().await?;
        let (game, boards) = (db.game(id).await?, db.boards(id).await?);
        let (Some(game), Some(board)) = (game, board_of(&boards, member)) else { return Ok(()) };
        let place = &board.address;
        // Whoever opened a room or chose to wait in a DM has asked to hear when it begins.
        let is_unasked_dm =
            place.guild.is_none() && place.reach == Reach::Channel && occasion != Occasion::Begun;
        let wanted = !is_unasked_dm || db.preferences(member).await?.pings == Pings::Everywhere;
        drop(db);
        let colour = game.colour_of(member)?;
        if !(wanted
            && is_due(&game, colour, occasion)
            && self.may_ping(member, place.guild).await?)
        {
            return Ok(());
        }

        let view = views::ping(&game, colour, occasion, place);
        let address = match self.messages.show(&place.next_message(), view).await {
            Ok(address) => address,
            Err(failure) => {
                tracing::info!("no ping in game {id}: {failure}");
                return Ok(());
            }
        };
        let mut tx = self.store().begin().await?;
        let replaced = tx
            .replace_ping(&Ping { game: id, colour, moves: game.line.plies().len(), address })
            .await?;
        tx.commit().await?;
        if let Some(old) = replaced {
            self.remove_ping(&old).await?;
        }
        // They may have moved while it was on its way.
        self.clear_pings(id).await
    }

    /// Removes the pings that their players have answered.
    pub async fn clear_pings(&self, id: GameId) -> Result {
        let mut db = self.store().read().await?;
        let mut pings = db.pings(id).await?;
        if !pings.is_empty()
            && let Some(game) = db.game(id).await?
        {
            pings.retain(|Ping { colour, moves, address, .. }| {
                let expiring = address
                    .token
                    .as_ref()
                    .is_some_and(|token| token.expires_at < now() + LAST_CHANCE);
                // With fewer moves than there were, the answer was Undo.
                let since = game.line.plies().get(*moves..);
                let answered = match game.outcome {
                    None => since.is_none_or(|since| since.iter().any(|ply| ply.colour == *colour)),
                    Some(_) => !is_due(&game, *colour, Occasion::Rematch),
                };
                answered || expiring && !address.is_in_channel()
            });
        }
        drop(db);
        for ping in &pings {
            self.remove_ping(ping).await?;
        }
        Ok(())
    }

    async fn remove_ping(&self, ping: &Ping) -> Result {
        // While its game runs, the next move tries again.
        if let Err(Failure::Unavailable { .. }) = self.messages.delete(&ping.address).await
            && self.referee.game(ping.game).await.is_ok_and(|game| game.outcome.is_none())
        {
            return Ok(());
        }
        let mut tx = self.store().begin().await?;
        tx.remove_ping(ping).await?;
        Ok(tx.commit().await?)
    }

    /// Removes the pings that a crash left behind or that are about to go out of reach,
    /// and returns the time until the next look.
    pub async fn sweep_pings(&self) -> referee::Result<Duration> {
        for shard in self.referee.present_shards() {
            let games = self
                .store()
                .read()
                .await?
                .games_with_leftover_pings(shard, now() + LAST_CHANCE)
                .await?;
            for game in games {
                if let Err(problem) = self.clear_pings(game).await {
                    tracing::warn!("could not remove a ping of game {game}: {problem}");
                }
            }
        }
        Ok(Duration::from_secs(15))
    }
}

fn is_due(game: &Game, colour: Colour, occasion: Occasion) -> bool {
    match occasion {
        Occasion::Begun => game.outcome.is_none(),
        Occasion::Turn | Occasion::Hurry => {
            game.turn() == Some(colour) && game.reminder_at().is_some_and(|at| at <= now())
        }
        Occasion::Rematch => matches!(game.offer, Some(Offer::Rematch { by, .. }) if by != colour),
    }
}
