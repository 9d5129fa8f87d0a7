//! Keeping a tournament's card, and its results, in step with it.

use std::{sync::Arc, time::Duration};

use super::{Boards, ViewContext, busy::Busy, pacing::retry_pause};
use crate::{
    discord::{
        api::{Failure, Interaction, View, code},
        error::Result,
    },
    domain::{TournamentId, Version, tournament::Tournament},
    locale::Locale,
    service::{self, TournamentView},
    store::chat::{Address, CardKey, CardKind, CardMessage, Visibility},
};

const SWEEP_EVERY: Duration = Duration::from_millis(250);
/// Between two edits of a card. What happens meanwhile is shown together.
const PAUSE: Duration = Duration::from_millis(1500);

pub struct Cards {
    boards: Arc<Boards>,
    busy: Busy<CardKey>,
}

fn card_key(tournament: TournamentId) -> CardKey {
    CardKey { tournament, kind: CardKind::Card }
}

impl Cards {
    pub fn new(boards: Arc<Boards>) -> Self {
        Self { boards, busy: Busy::default() }
    }

    fn view(&self, tournament: &TournamentView, kind: CardKind, locale: Locale) -> View {
        let context = ViewContext { locale, now: self.boards.now(), is_dm: false };
        self.boards.views.card(tournament, kind, context)
    }

    /// Answers with the card of a tournament that has just been created.
    pub async fn post(&self, interaction: &Interaction, tournament: &TournamentView) -> Result {
        let (key, store) = (card_key(tournament.id), &self.boards.store);
        let (_turn, row) = (self.busy.take(key), store.card(key).await?);
        let view = self.view(tournament, key.kind, interaction.shared_locale());
        let address = interaction.reply(view, Visibility::Public).await?;
        match row.filter(|_| address.message.is_some()) {
            Some(row) => Ok(store.set_card(self.shown(row, &address)).await?),
            None => Ok(()),
        }
    }

    /// Where a tournament's card is.
    pub async fn address(&self, tournament: &Tournament) -> Result<Address> {
        let row = self.boards.store.card(card_key(tournament.id)).await?;
        Ok(Address {
            message: row.and_then(|row| row.message),
            ..Address::in_channel(tournament.channel)
        })
    }

    /// Has a card drawn again, which is the only way to find that it has been deleted.
    pub async fn probe(&self, tournament: TournamentId) -> Result {
        let (key, store) = (card_key(tournament), &self.boards.store);
        if let Some(_turn) = self.busy.take(key)
            && let Some(row) = store.card(key).await?
        {
            store.set_card(CardMessage { shown: Version::NOTHING, ..row }).await?;
        }
        Ok(())
    }

    fn shown(&self, row: CardMessage, address: &Address) -> CardMessage {
        let due_at = self.boards.now() + PAUSE;
        CardMessage { message: address.message, shown: row.wanted, due_at, failures: 0, ..row }
    }

    /// Starts redrawing whatever lags, and returns the time until the next look.
    pub(super) async fn sweep(self: &Arc<Self>) -> service::Result<Duration> {
        let Boards { service, store, tasks, .. } = &*self.boards;
        for shard in service.uptime.live_shards() {
            for CardMessage { key, .. } in store.lagging_cards(shard, self.boards.now()).await? {
                let (Some(turn), cards) = (self.busy.take(key), Arc::clone(self)) else { continue };
                tasks.spawn(async move {
                    if let Err(error) = cards.redraw(key).await {
                        tracing::warn!("tournament {}: {error}", key.tournament);
                    }
                    drop(turn);
                });
            }
        }
        Ok(SWEEP_EVERY)
    }

    async fn redraw(&self, key: CardKey) -> Result {
        let (store, now) = (&self.boards.store, self.boards.now());
        // Read before the tournament, which is then at least as new as the version that is noted.
        let row = store.card(key).await?.filter(|row| row.shown < row.wanted && row.due_at <= now);
        let Some(row) = row else { return Ok(()) };
        let sent = match self.boards.service.tournaments.card(key.tournament).await {
            Ok(tournament) => self.send(row, &tournament).await,
            Err(error) => Err(Failure::unavailable(error)),
        };
        let row = sent.map(|address| self.shown(row, &address)).unwrap_or_else(|failure| {
            tracing::info!(
                "the {} of tournament {} was not drawn: {failure}",
                key.kind,
                key.tournament
            );
            // Nobody can click a message that is missing, so a lost permission is waited out too.
            match retry_pause(failure.retry_after().unwrap_or_default(), row.failures) {
                Some(pause) => CardMessage {
                    due_at: self.boards.now() + pause,
                    failures: row.failures + 1,
                    ..row
                },
                None => CardMessage { shown: row.wanted, ..row },
            }
        });
        Ok(store.set_card(row).await?)
    }

    /// A deleted card is posted again, unless its tournament is over.
    async fn send(
        &self,
        row: CardMessage,
        tournament: &TournamentView,
    ) -> Result<Address, Failure> {
        let (messages, place) = (&self.boards.messages, Address::in_channel(tournament.channel));
        let servers = &self.boards.service.servers;
        let language = servers.shared_language(tournament.channel.guild, tournament.language).await;
        let locale = language.map_err(Failure::unavailable)?.into();
        let view = self.view(tournament, row.key.kind, locale).once_for((row.key, row.message));
        let known = Address { message: row.message, ..place.clone() };
        match messages.show(&known, view.clone()).await {
            Err(failure) if failure.code() == Some(code::UNKNOWN_MESSAGE) => {
                match tournament.ended_at() {
                    None => messages.show(&place, view).await,
                    Some(_) => Ok(known),
                }
            }
            sent => sent,
        }
    }
}
