//! Solve and Deeper, which take a while.

use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{handlers::board, view::Audience};
use crate::{
    discord::{
        action::{self, button},
        api::{Interaction, View},
        bot::{Bot, Handler},
        error::{Error, Result},
    },
    domain::AnalysisLink,
    locale::{Locale, t},
    service::{Effort, SOLVE_TIME, SolveProgress},
};

/// A search that ends sooner shows no progress.
const FIRST_PROGRESS: Duration = Duration::from_millis(700);
const PROGRESS_EVERY: Duration = Duration::from_secs(3);

impl Handler for action::SolvePosition {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        search(bot, interaction, self.link, Effort::Solve).await
    }
}

impl Handler for action::Deepen {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        search(bot, interaction, self.link, Effort::Deeper).await
    }
}

impl Handler for action::StopSolving {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        bot.service.analysis.stop(interaction.member());
        Ok(interaction.acknowledge().await?)
    }
}

fn progress(solve: Option<SolveProgress>, locale: Locale) -> View {
    let text = match solve {
        Some(SolveProgress { solved, moves, spent }) => {
            t!(
                locale,
                "analysis-solving",
                solved,
                moves,
                spent = spent.as_secs(),
                seconds = SOLVE_TIME.as_secs()
            )
        }
        None => t!(locale, "analysis-deepening"),
    };
    View::text(text).buttons([button(t!(locale, "button-stop"), action::StopSolving {})])
}

/// The progress takes the place of a private board. A shared one stays free for the others, so the
/// member gets a message of their own; its next view has the result too.
async fn search(
    bot: &Bot,
    interaction: &Interaction,
    link: AnalysisLink,
    effort: Effort,
) -> Result {
    match Audience::of(interaction) {
        Audience::Reader => interaction.acknowledge().await?,
        Audience::Channel(_) => interaction.defer_privately().await?,
    }
    let plain = board(bot, interaction, (link, Effort::Glance), Audience::Reader).await?;
    let finished = CancellationToken::new();
    let found =
        board(bot, interaction, (link, effort), Audience::Reader).inspect(|_| finished.cancel());
    // An edit in flight is waited for, since it could otherwise land on top of the result.
    let show_progress = async {
        let mut pause = FIRST_PROGRESS;
        while finished.run_until_cancelled(sleep(pause)).await.is_some() {
            let solve = bot.service.analysis.progress(interaction.member());
            let view = View { files: plain.files.clone(), ..progress(solve, interaction.locale) };
            // The result is what matters.
            let _ = interaction.update_reply(view).await;
            pause = PROGRESS_EVERY;
        }
    };
    let view = match tokio::join!(found, show_progress).0 {
        Ok(view) => view,
        Err(Error::Refused(why)) => {
            View { text: format!("{}\n{}", why.localise(interaction.locale), plain.text), ..plain }
        }
        Err(fault) => {
            interaction.update_reply(plain).await?;
            return Err(fault);
        }
    };
    Ok(interaction.update_reply(view).await?)
}
