//! `/reversi-tournament correct`, and picking the game for it.

use super::organising::changeable;
use crate::{
    discord::{
        api::{Interaction, Suggestion, View, markup::escape},
        bot::{Bot, Handler},
        command::command,
        error::{Result, refused},
        options::{Given, OptionValue, Suggest},
    },
    domain::{
        TournamentId,
        tournament::{Format, Score},
    },
    locale::{t, text},
    present::plain_name,
    rules::Colour,
};

command! {
    pub struct CorrectCommand("correct", text!("correct-description")) {
        game: DecidedGame = text!("correct-game"),
        result: Score = text!("correct-result"),
    }
}

impl OptionValue for Score {
    fn read(given: &Given<'_>) -> Result<Self> {
        given.text()?.parse().map_err(|_| refused(text!("correct-bad-score")))
    }
}

/// The option `game`: a suggestion's value or its label.
struct DecidedGame(String);

impl OptionValue for DecidedGame {
    const SUGGEST: Option<Suggest> = Some(|bot, interaction, typing| {
        Box::pin(async move {
            let games = decided_games(bot, interaction).await?.into_iter();
            Ok(games.map(|game| game.entry).filter(|entry| typing.fits(entry)).collect())
        })
    });

    fn read(given: &Given<'_>) -> Result<Self> {
        String::read(given).map(Self)
    }
}

struct Correctable {
    tournament: TournamentId,
    index: usize,
    entry: Suggestion,
}

/// Each tournament's latest first.
async fn decided_games(bot: &Bot, interaction: &Interaction) -> Result<Vec<Correctable>> {
    let (Interaction { actor, .. }, locale, mut games) =
        (interaction, interaction.locale(), Vec::new());
    for summary in changeable(bot, interaction).await? {
        let view = bot.service.tournaments.view(actor, summary.tournament.id).await?;
        for (index, pairing) in view.pairings.iter().enumerate().rev() {
            let Some(score) = pairing.result.map(|result| result.score) else { continue };
            let [dark, light] =
                Colour::BOTH.map(|it| plain_name(&view.entrant_name(pairing.players[it]), locale));
            let name = &view.name;
            let label = match view.rules.format {
                Format::Arena => {
                    t!(locale, "correct-arena-label", number = index + 1, dark, score, light, name)
                }
                _ => t!(locale, "correct-label", round = pairing.round, dark, score, light, name),
            };
            let entry = Suggestion { label, value: format!("{}-{index}", view.id) };
            games.push(Correctable { tournament: view.id, index, entry });
        }
    }
    Ok(games)
}

impl Handler for CorrectCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let games = decided_games(bot, interaction).await?;
        let game = games.iter().find(|game| game.entry.is(&self.game.0));
        let &Correctable { tournament, index, .. } =
            game.ok_or_else(|| refused(text!("correct-unknown-game")))?;
        let view = bot
            .service
            .tournaments
            .correct(&interaction.actor, tournament, index, self.result)
            .await?;
        let (locale, players) = (interaction.locale(), view.pairings[index].players);
        let [dark, light] =
            Colour::BOTH.map(|it| escape(&plain_name(&view.entrant_name(players[it]), locale)));
        let text = t!(locale, "correct-done", dark, light, score = self.result);
        Ok(interaction.reply_privately(View::text(text)).await?)
    }
}
