//! Edits never notify, so whatever a player must notice is a new message. Each player has at most
//! one in a game, and it goes once they have answered it.

use std::{sync::Arc, time::Duration};

use tokio::time::timeout;

use super::{Audience, Boards};
use crate::{
    discord::{
        api::{
            Failure, View,
            markup::{deadline, link, mention},
        },
        error::Result,
    },
    domain::{Game, GameId, MemberId, Offer, PingSetting, Refusal, Timestamp, WARNING},
    locale::t,
    rules::Colour,
    service::{self, GameState},
    store::chat::{BoardKey, BoardMessage, BoardRole, Ping, Reach},
};

/// A ping that only a token can remove goes this long before the token does.
const LAST_CHANCE: Duration = Duration::from_secs(45);
/// How long a slow answer or edit can put off the removal of a ping.
const LONGEST_DELAY: Duration = Duration::from_millis(500);
const SWEEP_EVERY: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PingReason {
    Begun,
    Turn,
    LowTime,
    Rematch,
}

impl PingReason {
    fn holds(self, game: &Game, colour: Colour, now: Timestamp) -> bool {
        match self {
            Self::Begun => game.outcome.is_none(),
            Self::Turn | Self::LowTime => {
                game.turn() == Some(colour) && game.reminder_at().is_some_and(|at| at <= now)
            }
            Self::Rematch => matches!(game.offer, Some(Offer::Rematch { by, .. }) if by != colour),
        }
    }
}

#[derive(Clone)]
pub struct Pings {
    pub boards: Arc<Boards>,
}

impl Pings {
    /// `None` once it has been erased.
    async fn game(&self, id: GameId) -> Result<Option<GameState>> {
        match self.boards.service.games.state(id).await {
            Err(service::Error::Refused(Refusal::UnknownGame)) => Ok(None),
            game => Ok(Some(game?)),
        }
    }

    pub(super) async fn remind(&self, id: GameId) -> Result {
        let Some(game) = self.game(id).await? else { return Ok(()) };
        let Some(mover) = game.mover() else { return Ok(()) };
        let reason =
            if game.clock.control.is_slow() { PingReason::Turn } else { PingReason::LowTime };
        self.send(id, mover.id, reason).await
    }

    /// Tells `member` what their opponent has done. The opponent's own answer comes first: it may be
    /// the board that the ping links to, and may bring the only token that reaches the channel.
    pub(super) async fn send_after_answers(
        &self,
        game: GameId,
        member: MemberId,
        reason: PingReason,
    ) -> Result {
        self.wait_for_answers(game).await;
        self.send(game, member, reason).await
    }

    /// Removes answered pings once the click is answered, so as not to slow that answer.
    pub(super) async fn remove_after_answers(&self, game: GameId) -> Result {
        let _ = timeout(LONGEST_DELAY, self.wait_for_answers(game)).await;
        self.remove_answered(game).await
    }

    async fn wait_for_answers(&self, game: GameId) {
        for role in [BoardRole::Main, BoardRole::Second] {
            self.boards.locks.wait_until_idle(BoardKey { game, role }).await;
        }
    }

    async fn send(&self, id: GameId, member: MemberId, reason: PingReason) -> Result {
        let Boards { service, store, messages, .. } = &*self.boards;
        // The board comes first, so that the link leads to it.
        self.boards.refresh(id).await?;
        let (Some(game), Some(board)) = (self.game(id).await?, store.board_row(id, member).await?)
        else {
            return Ok(());
        };
        let (place, colour) = (&board.address, game.colour_of(member)?);
        // Whoever opened a room or chose to wait in a DM has asked to hear when it begins.
        let is_unasked_dm = place.channel.guild.is_none()
            && place.reach == Reach::Channel
            && reason != PingReason::Begun;
        let needed = if is_unasked_dm { PingSetting::Everywhere } else { PingSetting::InServers };
        if !reason.holds(&game, colour, self.boards.now())
            || !service.members.may_ping(member, place.channel.guild, needed).await?
        {
            return Ok(());
        }
        let view = View {
            pings: vec![member],
            ..View::text(self.text(&game, member, colour, reason, &board))
        };
        let address = match messages.show(&place.next_message(), view).await {
            Ok(address) => address,
            Err(failure) => {
                tracing::info!("no ping in game {id}: {failure}");
                return Ok(());
            }
        };
        let ping = Ping { game: id, colour, moves: game.line.plies().len(), address };
        if let Some(old) = store.replace_ping(&ping).await? {
            self.remove(&old).await?;
        }
        // They may have moved while it was on its way.
        self.remove_answered(id).await
    }

    fn text(
        &self,
        game: &Game,
        member: MemberId,
        colour: Colour,
        reason: PingReason,
        board: &BoardMessage,
    ) -> String {
        let (locale, member, link) =
            (Audience::of(board).locale(Some(game)), mention(member), link(&board.address));
        match reason {
            PingReason::Begun if game.turn() == Some(colour) => {
                t!(locale, "ping-begun-your-move", member, colour, link)
            }
            PingReason::Begun => t!(locale, "ping-begun", member, colour, link),
            PingReason::Turn => t!(
                locale,
                "ping-turn",
                member,
                deadline = deadline(game.clock.deadline, self.boards.now()),
                link
            ),
            PingReason::LowTime => {
                t!(locale, "ping-low-time", member, seconds = WARNING.as_secs(), link)
            }
            PingReason::Rematch => t!(locale, "ping-rematch", member, link),
        }
    }

    /// Also removes those that are about to go out of reach.
    async fn remove_answered(&self, id: GameId) -> Result {
        let (mut pings, now) = (self.boards.store.pings(id).await?, self.boards.now());
        if !pings.is_empty()
            && let Some(game) = self.game(id).await?
        {
            pings.retain(|Ping { colour, moves, address, .. }| {
                let is_expiring = address
                    .token
                    .as_ref()
                    .is_some_and(|token| token.expires_at < now + LAST_CHANCE);
                // With fewer moves than there were, the answer was Undo.
                let since = game.line.plies().get(*moves..);
                let is_answered = match game.outcome {
                    None => since.is_none_or(|since| since.iter().any(|ply| ply.colour == *colour)),
                    Some(_) => !PingReason::Rematch.holds(&game, *colour, now),
                };
                is_answered || is_expiring && !address.takes_bot_token()
            });
        }
        for ping in &pings {
            self.remove(ping).await?;
        }
        Ok(())
    }

    async fn remove(&self, ping: &Ping) -> Result {
        // While its game runs, the next move tries again.
        if let Err(Failure::Unavailable { .. }) = self.boards.messages.delete(&ping.address).await
            && self.game(ping.game).await?.is_some_and(|game| game.outcome.is_none())
        {
            return Ok(());
        }
        Ok(self.boards.store.remove_ping(ping).await?)
    }

    /// Removes the pings that a crash left behind or that are about to go out of reach, and returns
    /// the time until the next look.
    pub(super) async fn sweep(&self) -> service::Result<Duration> {
        let Boards { service, store, .. } = &*self.boards;
        for shard in service.uptime.live_shards() {
            for game in
                store.games_with_leftover_pings(shard, self.boards.now() + LAST_CHANCE).await?
            {
                if let Err(error) = self.remove_answered(game).await {
                    tracing::warn!("could not remove a ping of game {game}: {error}");
                }
            }
        }
        Ok(SWEEP_EVERY)
    }
}
