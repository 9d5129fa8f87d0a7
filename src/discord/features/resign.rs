//! Resigning, which always asks first.

use serenity::all::ButtonStyle;

use super::{
    confirmation::cancel_button,
    names::escaped_name,
    play::play_again,
    running_games::{PickFor, RunningGame, pick},
};
use crate::{
    discord::{
        Action,
        action::{self, button},
        api::{Interaction, View, markup::small_print},
        bot::{Bot, Handler},
        command::command,
        delivery::ClickedBoard,
        error::{Error, Result, refused},
    },
    domain::{Refusal, Stakes},
    locale::{Localise, t, text},
    rules::Colour,
    service::{self, Again, GameState, GameView},
};

command! {
    pub struct ResignCommand("resign", text!("resign-description")) {
        game: Option<RunningGame> = text!("option-game"),
    }
}

impl Handler for ResignCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let game = pick(bot, interaction, self.game, PickFor::Resign).await?;
        Ok(interaction.reply_privately(question(&game, interaction)).await?)
    }
}

impl Handler for action::AskResign {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let Some(clicked) = ClickedBoard::find(&bot.boards, interaction, self.game).await? else {
            return Ok(());
        };
        match bot.service.games.running_game(&interaction.actor, self.game).await {
            Ok(game) => Ok(interaction.reply_privately(question(&game, interaction)).await?),
            Err(error) => clicked.refuse(error).await,
        }
    }
}

impl Handler for action::Resign {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        report(interaction, bot.service.games.resign(&interaction.actor, self.game).await).await
    }
}

impl Handler for action::Abort {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        match bot.service.games.abort(&interaction.actor, self.game).await {
            // It has come to count since the member was asked.
            Err(service::Error::Refused(Refusal::Outdated)) => {
                let game = bot.service.games.running_game(&interaction.actor, self.game).await?;
                Ok(interaction.update(question(&game, interaction)).await?)
            }
            aborted => report(interaction, aborted).await,
        }
    }
}

impl Handler for action::ResignAndRestart {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        action::Resign { game: self.game }.handle(bot, interaction).await?;
        let restart = async {
            play_again(bot, interaction, &bot.service.games.state(self.game).await?, Again::Same)
                .await
        };
        restart.await.map_err(|error| match error {
            Error::Service(fault) => {
                tracing::error!("no new game after a resignation: {fault}");
                // The usual apology would speak of the resignation, which is stored.
                refused(text!("resign-restart-uncertain"))
            }
            other => other,
        })
    }
}

async fn report(interaction: &Interaction, resigned: service::Result<GameState>) -> Result {
    let locale = interaction.locale();
    let text = match resigned {
        Ok(game) if game.is_aborted() => t!(locale, "resign-aborted"),
        Ok(_) => t!(locale, "resign-done"),
        Err(service::Error::Refused(refusal @ Refusal::GameOver)) => refusal.localise(locale),
        Err(error) => return Err(error.into()),
    };
    Ok(interaction.update(View::text(text)).await?)
}

fn question(game: &GameView, interaction: &Interaction) -> View {
    let (locale, own) =
        (interaction.locale(), game.colour_of(interaction.member()).unwrap_or(Colour::Dark));
    let opponent = escaped_name(game.name(!own), locale);
    let mut lines = vec![match game.level() {
        _ if game.can_be_aborted() => t!(locale, "resign-question-early", opponent),
        _ if game.tournament.is_some() => t!(locale, "resign-question-tournament", opponent),
        Some(_) if game.stakes != Stakes::Rated => t!(locale, "resign-question-friendly", opponent),
        _ => t!(locale, "resign-question", opponent),
    }];
    let confirm: Action = if game.can_be_aborted() {
        action::Abort { game: game.id }.into()
    } else {
        action::Resign { game: game.id }.into()
    };
    let mut buttons = vec![button(t!(locale, "button-resign"), confirm).style(ButtonStyle::Danger)];
    if game.level().is_some() {
        lines.push(small_print(&[t!(locale, "resign-new-game-note")]));
        buttons.push(button(
            t!(locale, "button-new-game"),
            action::ResignAndRestart { game: game.id },
        ));
    }
    buttons.push(cancel_button(locale));
    View::text(lines.join("\n")).buttons(buttons)
}
