//! Solve and Deeper, which take a while.

use std::time::Duration;

use super::{
    handlers::{board, turn},
    view::ShownTo,
};
use crate::{
    discord::{
        action::{self, button},
        api::{Interaction, View},
        bot::{Bot, Handler},
        error::{Error, Result},
        features::progress::with_progress,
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
        let position = bot.service.analysis.place(self.link).await?.line().position();
        if bot.service.analysis.stop(interaction.member(), Some(position)) {
            return Ok(interaction.acknowledge().await?);
        }
        // A restart has ended the search, and left its progress standing.
        turn(bot, interaction, self.link).await
    }
}

fn progress(solve: Option<SolveProgress>, link: AnalysisLink, locale: Locale) -> View {
    let text = match solve {
        Some(SolveProgress { solved, moves, spent: Some(spent) }) => {
            let (spent, seconds) = (spent.as_secs(), SOLVE_TIME.as_secs());
            t!(locale, "analysis-solving", solved, moves, spent, seconds)
        }
        Some(_) => t!(locale, "analysis-waiting"),
        None => t!(locale, "analysis-deepening"),
    };
    View::text(text).buttons([button(t!(locale, "button-stop"), action::StopSolving { link })])
}

/// The progress takes the place of a private board. A shared one stays free for the others, so the
/// member gets a message of their own; its next view has the result too.
async fn search(
    bot: &Bot,
    interaction: &Interaction,
    link: AnalysisLink,
    effort: Effort,
) -> Result {
    match ShownTo::of(interaction) {
        ShownTo::Reader => interaction.acknowledge().await?,
        ShownTo::Channel(..) => interaction.defer_privately().await?,
    }
    let plain = board(bot, interaction, (link, Effort::Glance), ShownTo::Reader).await?;
    let work = board(bot, interaction, (link, effort), ShownTo::Reader);
    let found = with_progress(interaction, work, [FIRST_PROGRESS, PROGRESS_EVERY], || {
        let solve = bot.service.analysis.progress(interaction.member());
        Some(View { files: plain.files.clone(), ..progress(solve, link, interaction.locale()) })
    });
    let (why, view) = match found.await {
        Ok(view) => return Ok(interaction.update_reply(view).await?),
        // The board is asked for anew, since the guard may no longer allow it.
        Err(why) => (why, board(bot, interaction, (link, Effort::Glance), ShownTo::Reader).await),
    };
    let locale = interaction.locale();
    let back = button(t!(locale, "button-analyse"), action::AnalysisStep { link, place: 0 });
    let view = view.unwrap_or_else(|_| View::default().buttons([back]));
    let Error::Refused(reason) = why else {
        interaction.update_reply(view).await?;
        return Err(why);
    };
    let text = format!("{}\n{}", reason.localise(locale), view.text);
    Ok(interaction.update_reply(View { text, ..view }).await?)
}
