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

use std::{panic::AssertUnwindSafe, sync::Arc, time::Instant};

use futures_util::FutureExt;
use serenity::all::Interaction;

use super::{
    Bot, Problem, action::Action, advice, call::Call, command::Options, registry::ADMIN, view::View,
};
use crate::game::Shard;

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
        let start = Instant::now();
        let work = async {
            if is_rationed(&interaction) && !self.doorman.admits(call.member(), start) {
                return Err(advice(
                    "That's a little too fast for me. Wait a few seconds; your moves still work.",
                ));
            }
            self.referee.attend(shard).await?;
            match &interaction {
                Interaction::Command(command) if command.data.name == ADMIN => {
                    self.admin(&call, &Options::of(&command.data)).await
                }
                Interaction::Command(command) => {
                    self.command(&call, &Options::of(&command.data)).await
                }
                Interaction::Autocomplete(typing) => {
                    self.complete(&call, &Options::of(&typing.data)).await
                }
                Interaction::Component(click) => self.click(&call, &click.data).await,
                _ => Ok(()),
            }
        };
        let handled = AssertUnwindSafe(work).catch_unwind().await;
        let outcome = match &handled {
            Ok(Ok(())) => "done",
            Ok(Err(Problem::Advice(_))) => "refused",
            Ok(Err(Problem::Discord(_))) => "discord_failed",
            Ok(Err(Problem::Store(_))) => "database_failed",
            Err(_) => "panicked",
        };
        metrics::histogram!("reversi_interaction_seconds", "outcome" => outcome)
            .record(start.elapsed());
        let apology = match handled {
            Ok(Ok(())) => return,
            Ok(Err(Problem::Advice(advice))) => advice,
            Ok(Err(Problem::Discord(failure))) => {
                return tracing::warn!("an answer was not delivered: {failure}");
            }
            Ok(Err(Problem::Store(error))) => {
                tracing::error!("the database failed: {error}");
                if call.has_shown() {
                    return;
                }
                "I couldn't reach my records just now. Please try again in a moment.".to_owned()
            }
            Err(_) => "Something went wrong on my side. Please try again.".to_owned(),
        };
        let answered = match interaction {
            Interaction::Autocomplete(_) => call.suggest(Vec::new()).await,
            _ => call.whisper(View::text(apology)).await,
        };
        if let Err(failure) = answered {
            tracing::warn!("an answer was not delivered: {failure}");
        }
    }
}

/// Commands count towards a flood, but for moves; of the buttons, only the one that draws a whole game.
fn is_rationed(interaction: &Interaction) -> bool {
    match interaction {
        Interaction::Command(command) => Options::of(&command.data).name != "move",
        Interaction::Component(click) => {
            matches!(Action::parse(&click.data.custom_id), Some(Action::Share { .. }))
        }
        _ => false,
    }
}
