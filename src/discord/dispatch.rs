//! From an interaction to its handler, and an answer whatever becomes of it.

use std::{
    panic::AssertUnwindSafe,
    pin::pin,
    sync::Arc,
    time::{Duration, Instant},
};

use async_trait::async_trait;
use futures_util::FutureExt;
use serenity::all::Interaction as Incoming;
use tokio::time::timeout;

use super::{
    api::{Failure, Interaction, ShardListener, TOKEN_LIFE, View},
    bot::{Bot, Handler},
    error::{Error, Result},
    repeats::SeenInteractions,
    request::Request,
    taps::Taps,
};
use crate::{
    domain::{Refusal, Shard},
    locale::t,
    service,
    store::{CommitGate, Stored},
};

/// For all the waits before an interaction's first answer. The rest of Discord's 3 seconds is for
/// the network.
const BUDGET: Duration = Duration::from_millis(2300);
/// Some answers, such as help, need no database, so they do not wait long for a member's language.
const LANGUAGE_WAIT: Duration = Duration::from_secs(1);

pub struct Dispatcher {
    pub bot: Arc<Bot>,
    seen: SeenInteractions,
    taps: Taps,
}

#[async_trait]
impl ShardListener for Dispatcher {
    fn connected(&self, shard: Shard) {
        self.bot.service.uptime.shard_connected(shard);
    }

    fn lost(&self, shard: Shard, silence: Duration) {
        self.bot.service.uptime.shard_lost(shard, silence);
    }

    async fn interaction(&self, shard: Shard, incoming: Incoming) {
        if self.seen.is_new(incoming.id()) {
            self.bot.boards.tasks.track_future(self.answer(shard, &incoming)).await;
        }
    }
}

impl Dispatcher {
    pub fn new(bot: Bot) -> Self {
        Self { bot: Arc::new(bot), seen: SeenInteractions::default(), taps: Taps::default() }
    }

    /// Answers an interaction, whatever goes wrong in handling it.
    async fn answer(&self, shard: Shard, incoming: &Incoming) {
        let messages = &self.bot.boards.messages;
        let interaction = &match incoming {
            Incoming::Command(command) | Incoming::Autocomplete(command) => {
                Interaction::command(messages, command)
            }
            Incoming::Component(click) => Interaction::click(messages, click),
            _ => return,
        };
        let (start, gate, request) =
            (Instant::now(), CommitGate::default(), Request::parse(incoming, interaction));
        let mover = request.as_ref().ok().and_then(|request| request.mover(interaction.member()));
        let pending_move = mover.map(|mover| {
            self.bot.service.lost_time.receive_move(mover, interaction.actor.moment.acted)
        });
        let work =
            AssertUnwindSafe(self.route(shard, incoming, interaction, request)).catch_unwind();
        let work = work.map(|done| done.unwrap_or(Err(Error::Panicked)));
        let handled = within_budget(interaction, &gate, gate.clone().scope(work)).await;
        let outcome = match &handled {
            Ok(()) => "done",
            Err(Error::Refused(_)) => "refused",
            Err(Error::Discord(_)) => "discord_failed",
            Err(Error::Service(_)) => "database_failed",
            Err(Error::OutOfTime) => "timed_out",
            Err(Error::Panicked) => "panicked",
        };
        metrics::histogram!("reversi_interaction_seconds", "outcome" => outcome)
            .record(start.elapsed());
        tracing::debug!("an interaction took {:.0?}: {outcome}", start.elapsed());
        let is_our_fault =
            matches!(handled, Err(Error::Service(_) | Error::OutOfTime | Error::Panicked));
        if let Some(lost) =
            pending_move.filter(|_| is_our_fault && gate.stored() != Stored::Something)
        {
            lost.failed();
        }
        let answered = match (handled, incoming) {
            (Ok(()), _) => return,
            (Err(Error::Discord(failure)), _) => Err(failure),
            (Err(_), Incoming::Autocomplete(_)) => interaction.suggest(Vec::new()).await,
            (Err(Error::Refused(reason)), _) => {
                interaction.reply_privately(View::text(reason.localise(interaction.locale()))).await
            }
            (Err(fault), _) => apologise(interaction, &fault, gate.stored()).await,
        };
        if let Err(failure) = answered {
            tracing::warn!("an answer was not delivered: {failure}");
        }
    }

    async fn route(
        &self,
        shard: Shard,
        incoming: &Incoming,
        interaction: &Interaction,
        request: Result<Request<'_>>,
    ) -> Result {
        let bot = &*self.bot;
        if let Incoming::Component(click) = incoming {
            if !self.taps.record_unless_double(click) {
                return Ok(interaction.acknowledge().await?);
            }
            #[cfg(debug_assertions)]
            super::injected_panic::check(bot, interaction, &click.data.custom_id).await?;
        }
        // As a task it outlives the wait, so that the store still notices a silent connection.
        let (owned, actor) = (Arc::clone(&self.bot), interaction.actor.clone());
        let lookup = tokio::spawn(async move { owned.service.members.languages(&actor).await });
        if let Ok(Ok(Ok(languages))) = timeout(LANGUAGE_WAIT, lookup).await {
            interaction.set_languages(languages);
        }
        let is_counted = request
            .as_ref()
            .map_or(matches!(incoming, Incoming::Command(_)), Request::is_rate_limited);
        if is_counted && !bot.service.rate_limiter.allows(interaction.member()) {
            return Err(Refusal::TooFast.into());
        }
        let request = request?;
        bot.service.uptime.credit_outage(shard).await?;
        bot.service.lost_time.credit_failed_moves(Some(interaction.member())).await?;
        match request {
            Request::Command(command) => command.handle(bot, interaction).await,
            Request::Admin(command) => command.handle(bot, interaction).await,
            Request::Organiser(command) => command.handle(bot, interaction).await,
            Request::Launch(command) => command.handle(bot, interaction).await,
            Request::Click(action) => action.handle(bot, interaction).await,
            Request::Suggestions(suggest, typing) => {
                Ok(interaction.suggest(suggest(bot, interaction, typing).await?).await?)
            }
        }
    }
}

/// Work that has not answered in time is dropped, and stores nothing later. If it has stored
/// something already, it is given time to show that.
async fn within_budget(
    interaction: &Interaction,
    gate: &CommitGate,
    work: impl Future<Output = Result>,
) -> Result {
    let mut work = pin!(work);
    if let Ok(done) = timeout(BUDGET, &mut work).await {
        return done;
    }
    if !interaction.is_answered() {
        if gate.close() {
            return Err(Error::OutOfTime);
        }
        if let Err(failure) = interaction.defer_answer().await {
            tracing::warn!("a late answer was not deferred: {failure}");
        }
    }
    timeout(TOKEN_LIFE, work).await.unwrap_or(Err(Error::OutOfTime))
}

/// Tells the member of a fault of ours, and truthfully what has become of their request.
async fn apologise(
    interaction: &Interaction,
    fault: &Error,
    stored: Stored,
) -> Result<(), Failure> {
    let is_slow = matches!(fault, Error::Service(service::Error::Store(_)) | Error::OutOfTime);
    match fault {
        Error::Service(service::Error::Store(error)) => {
            tracing::error!("the database failed: {error}")
        }
        // A panic has logged itself.
        Error::Panicked => {}
        _ => tracing::error!("an interaction was given up: {fault}"),
    }
    let locale = interaction.locale();
    let text = match (stored, interaction.expected_board()) {
        _ if interaction.has_shown() => return Ok(()),
        (Stored::Nothing, _) if is_slow => t!(locale, "fault-no-records"),
        (Stored::Nothing, _) => t!(locale, "fault-ours"),
        // The sweep will put the board into this reply, so it is deferred with the board's visibility.
        (Stored::Something, Some(_)) => return interaction.defer_answer().await,
        (Stored::Perhaps, Some(visibility)) => {
            return interaction
                .reply(View::text(t!(locale, "fault-board-may-come")), visibility)
                .await
                .map(drop);
        }
        (Stored::Something, None) => t!(locale, "fault-saved"),
        (Stored::Perhaps, None) => t!(locale, "fault-uncertain"),
    };
    interaction.reply_privately(View::text(text)).await
}
