//! The requests of the analysis board. The page keeps its variations, and sends a whole line each time.

use super::{
    protocol::{Analysis, AnalysisAction, Evaluation, Key, NamedOpening, Outcome},
    shared::Shared,
};
use crate::{
    domain::Refusal,
    locale::Locale,
    rules::Line,
    service::{Actor, CommitHook, Effort, Result},
};

fn parse(line: &str) -> Result<Line, Refusal> {
    line.parse().or(Err(Refusal::UnknownLine))
}

pub async fn perform(
    shared: &Shared,
    actor: &Actor,
    action: AnalysisAction,
    hook: &mut dyn CommitHook,
    locale: Locale,
) -> Result<Outcome> {
    let service = &shared.service;
    let (line, effort) = match action {
        AnalysisAction::Analyse { line } => {
            let view = service.analysis.analyse(actor, parse(&line)?, Effort::Instant).await?;
            let analysis = Analysis::new(&view, actor.player.guild.is_some(), locale);
            return Ok(Outcome::Analysis { analysis: Box::new(analysis) });
        }
        AnalysisAction::Deepen { line } => (line, Effort::Deeper),
        AnalysisAction::Solve { line } => (line, Effort::Solve),
        AnalysisAction::StopSolving => {
            service.analysis.stop(actor.id(), None);
            return Ok(Outcome::Nothing {});
        }
        AnalysisAction::PlayFrom { line } => {
            let game = service.lobby.play_from(actor, parse(&line)?, None, hook).await?;
            return Ok(Outcome::Begun { game: Key(game.id) });
        }
        AnalysisAction::PostAnalysis { line, moves } => {
            let posted = shared.setup.posts.post(actor, &parse(&line)?, moves, locale).await;
            posted.map_err(Refusal::ByFrontEnd)?;
            return Ok(Outcome::Nothing {});
        }
        AnalysisAction::Openings { typed } => {
            return Ok(Outcome::Openings { openings: NamedOpening::search(&typed) });
        }
    };
    let view = service.analysis.analyse(actor, parse(&line)?, effort).await?;
    Ok(Outcome::Evaluation { evaluation: Evaluation::new(&view, locale) })
}
