//! Starting games against the AI.

use super::start::{self, Place};
use crate::{
    discord::{
        action,
        api::Interaction,
        bot::{Bot, Handler, picked},
        command::command,
        delivery::{ClickedBoard, NewBoard},
        error::{Result, refused},
    },
    domain::{ColourChoice, Opening, Refusal, TimeControl},
    engine::Level,
    locale::text,
    service::{self, Again, AiRequest, GameState, TermsRequest},
};

command! {
    pub struct PlayCommand("play", text!("play-description")) {
        level: Option<Level> = text!("play-level"),
        colour: Option<ColourChoice> = text!("option-colour"),
        clock: Option<TimeControl> = text!("option-clock"),
        opening: Option<Opening> = text!("option-opening"),
        r#where: Option<Place> = text!("option-where"),
    }
}

impl Handler for PlayCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let terms = start::terms(self.clock, self.opening, None);
        play(bot, interaction, self.level, self.colour, terms, self.r#where.unwrap_or_default())
            .await
    }
}

pub async fn play(
    bot: &Bot,
    interaction: &Interaction,
    level: Option<Level>,
    colour: Option<ColourChoice>,
    terms: TermsRequest,
    place: Place,
) -> Result {
    let request = AiRequest {
        level,
        colour: colour.unwrap_or_default(),
        terms,
        is_private: place == Place::Private,
    };
    let mut new = NewBoard::in_reply(&bot.boards, interaction, place.visibility());
    let game = bot.service.lobby.play_ai(&interaction.actor, request, &mut new).await?;
    start::post_game(bot, interaction, new, game, place).await
}

/// A new game like `previous`, in a new message, so that the old board stays to be looked at.
pub async fn play_again(
    bot: &Bot,
    interaction: &Interaction,
    previous: &GameState,
    again: Again,
) -> Result {
    let place = Place::like(previous);
    let mut new = NewBoard::in_reply(&bot.boards, interaction, place.visibility());
    match bot.service.lobby.play_ai_again(&interaction.actor, previous, again, &mut new).await {
        Err(service::Error::Refused(Refusal::NotAPlayer)) => {
            Err(refused(text!("play-someone-elses-game")))
        }
        // A double tap.
        Err(service::Error::Refused(Refusal::Outdated)) => Ok(interaction.acknowledge().await?),
        game => start::post_game(bot, interaction, new, game?, place).await,
    }
}

impl Handler for action::NewGame {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        play_again(bot, interaction, &bot.service.games.state(self.game).await?, Again::Same).await
    }
}

impl Handler for action::EasierGame {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        play_again(bot, interaction, &bot.service.games.state(self.game).await?, Again::Easier)
            .await
    }
}

impl Handler for action::SlowerGame {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        play_again(bot, interaction, &bot.service.games.state(self.game).await?, Again::MoreTime)
            .await
    }
}

impl Handler for action::LevelMenu {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let (level, game) = (picked(interaction)?, bot.service.games.state(self.game).await?);
        if game.outcome.is_some() {
            return play_again(bot, interaction, &game, Again::At(level)).await;
        }
        let changed = bot.service.games.change_level(&interaction.actor, self.game, level);
        ClickedBoard::change_game(&bot.boards, interaction, self.game, changed).await
    }
}
