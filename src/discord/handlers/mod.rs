//! A handler for each thing that members ask for, and an answer whatever becomes of it.

mod admin;
mod assistance;
mod history;
mod invitations;
mod moves;
mod offers;
mod pairing;
mod picking;
mod puzzles;
mod records;
mod resigning;
mod reviews;
mod routes;
mod settings;
mod starts;
mod terms;

use std::{
    panic::AssertUnwindSafe,
    pin::pin,
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::FutureExt;
use serenity::all::Interaction;
use tokio::time::timeout;

use super::{
    Bot, Problem, Result,
    action::Action,
    advice,
    call::{Call, TOKEN_LIFE},
    command::Options,
    failure::Failure,
    registry::ADMIN,
    view::View,
};
use crate::{
    game::Shard,
    referee::Mover,
    store::{CommitGate, Stored},
};

/// For all the waits before an interaction's first answer. The rest of Discord's 3 seconds is for
/// the network.
const BUDGET: Duration = Duration::from_millis(2300);

impl Bot {
    /// Answers an interaction, whatever goes wrong in handling it.
    pub(super) async fn handle(self: &Arc<Self>, shard: Shard, interaction: Interaction) {
        let call = match &interaction {
            Interaction::Command(command) | Interaction::Autocomplete(command) => {
                Call::command(&self.messages, command)
            }
            Interaction::Component(click) => Call::click(&self.messages, click),
            _ => return,
        };
        let (start, gate) = (Instant::now(), CommitGate::default());
        let in_hand = mover(&call, &interaction)
            .map(|mover| self.referee.receive_move(mover, call.moment.acted));
        let work = AssertUnwindSafe(self.route(shard, &call, &interaction)).catch_unwind();
        let work = work.map(|done| done.unwrap_or(Err(Problem::Panicked)));
        let handled = within_budget(&call, &gate, gate.clone().watch(work)).await;
        let outcome = match &handled {
            Ok(()) => "done",
            Err(Problem::Advice(_)) => "refused",
            Err(Problem::Discord(_)) => "discord_failed",
            Err(Problem::Store(_)) => "database_failed",
            Err(Problem::OutOfTime) => "timed_out",
            Err(Problem::Panicked) => "panicked",
        };
        metrics::histogram!("reversi_interaction_seconds", "outcome" => outcome)
            .record(start.elapsed());
        tracing::debug!("an interaction took {:.0?}: {outcome}", start.elapsed());
        let is_ours =
            matches!(handled, Err(Problem::Store(_) | Problem::OutOfTime | Problem::Panicked));
        if let Some(lost) = in_hand.filter(|_| is_ours && gate.stored() != Stored::Something) {
            lost.failed();
        }
        let answered = match (handled, &interaction) {
            (Ok(()), _) => return,
            (Err(Problem::Discord(failure)), _) => Err(failure),
            (Err(_), Interaction::Autocomplete(_)) => call.suggest(Vec::new()).await,
            (Err(Problem::Advice(advice)), _) => call.whisper(View::text(advice)).await,
            (Err(fault), _) => apologise(&call, &fault, gate.stored()).await,
        };
        if let Err(failure) = answered {
            tracing::warn!("an answer was not delivered: {failure}");
        }
    }

    async fn route(
        self: &Arc<Self>,
        shard: Shard,
        call: &Call,
        interaction: &Interaction,
    ) -> Result {
        if let Interaction::Component(click) = interaction
            && !self.taps.counts(click)
        {
            return Ok(call.acknowledge().await?);
        }
        if is_rationed(interaction) && !self.doorman.admits(call.member(), Instant::now()) {
            return Err(advice(
                "That's a little too fast for me. Wait a few seconds; your moves still work.",
            ));
        }
        self.referee.attend(shard).await?;
        self.referee.credit_failed_moves(Some(call.member())).await?;
        match interaction {
            Interaction::Command(command) if command.data.name == ADMIN => {
                self.admin(call, &Options::of(&command.data)).await
            }
            Interaction::Command(command) => self.command(call, &Options::of(&command.data)).await,
            Interaction::Autocomplete(typing) => {
                self.complete(call, &Options::of(&typing.data)).await
            }
            Interaction::Component(click) => self.click(call, &click.data).await,
            _ => Ok(()),
        }
    }
}

/// Work that has not answered in time is dropped, and stores nothing later. If it has stored
/// something already, it is given time to show that.
async fn within_budget(
    call: &Call,
    gate: &CommitGate,
    work: impl Future<Output = Result>,
) -> Result {
    let mut work = pin!(work);
    if let Ok(done) = timeout(BUDGET, &mut work).await {
        return done;
    }
    if !call.is_answered() {
        if gate.close() {
            return Err(Problem::OutOfTime);
        }
        if let Err(failure) = call.buy_time().await {
            tracing::warn!("a late answer was not deferred: {failure}");
        }
    }
    timeout(TOKEN_LIFE, work).await.unwrap_or(Err(Problem::OutOfTime))
}

/// Tells the member of a fault of ours, and truthfully what has become of their request.
async fn apologise(call: &Call, fault: &Problem, stored: Stored) -> Result<(), Failure> {
    match fault {
        Problem::Store(error) => tracing::error!("the database failed: {error}"),
        Problem::OutOfTime => tracing::error!("an interaction was given up: {fault}"),
        // A panic has logged itself.
        _ => {}
    }
    let text = match (stored, call.expected_board()) {
        _ if call.has_shown() => return Ok(()),
        (Stored::Nothing, _) if matches!(fault, Problem::Panicked) => {
            "Something went wrong on my side. Please try again."
        }
        (Stored::Nothing, _) => {
            "I couldn't reach my records just now. Please try again in a moment."
        }
        // The redraws put the board into the answer, so that must be seen by the right people.
        (Stored::Something, Some(_)) => return call.buy_time().await,
        (Stored::Perhaps, Some(seen)) => {
            let text =
                "My records are slow just now. If that went through, it will appear here shortly.";
            return call.reply(View::text(text), seen).await.map(drop);
        }
        (Stored::Something, None) => "That is saved, but I can't show it just yet.",
        (Stored::Perhaps, None) => {
            "My records are slow just now, and I can't tell whether that went through. Look again in a moment."
        }
    };
    call.whisper(View::text(text)).await
}

fn action(interaction: &Interaction) -> Option<Action> {
    Action::parse(&interaction.as_message_component()?.data.custom_id)
}

fn is_typed_move(interaction: &Interaction) -> bool {
    matches!(interaction, Interaction::Command(command) if Options::of(&command.data).name == "move")
}

/// `None` unless the interaction is a move.
fn mover(call: &Call, interaction: &Interaction) -> Option<Mover> {
    let game = match action(interaction) {
        Some(Action::Move { game, .. } | Action::MoveMenu { game, .. }) => Some(game),
        _ if is_typed_move(interaction) => None,
        _ => return None,
    };
    Some(Mover { member: call.member(), game })
}

/// Commands count towards a flood, but for moves; of the buttons, only the one that draws a whole game.
fn is_rationed(interaction: &Interaction) -> bool {
    match interaction {
        Interaction::Command(_) => !is_typed_move(interaction),
        _ => matches!(action(interaction), Some(Action::Share { .. })),
    }
}
