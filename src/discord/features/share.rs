//! A finished game as an animation, a transcript and a post.

use serenity::all::CreateButton;

use super::{
    board,
    post_here::{self, post_here_button},
};
use crate::{
    discord::{
        action,
        api::{Content, File, Interaction, View},
        bot::{Bot, Handler},
        error::Result,
    },
    locale::{Locale, t},
    present::{picture, post_link},
    service::GameView,
    store::chat::Visibility,
};

async fn animation(
    bot: &Bot,
    interaction: &Interaction,
    game: &GameView,
    locale: Locale,
) -> Result<View> {
    let frames =
        picture::frames(game, bot.service.members.theme(interaction.member()).await?, locale);
    let file = File {
        name: "reversi.gif".into(),
        alt: t!(locale, "share-alt"),
        content: Content::Animation(frames),
    };
    Ok(View { files: vec![file], ..View::text(t!(locale, "share-moves", moves = game.line)) })
}

impl Handler for action::Share {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let (locale, member) = (interaction.locale(), interaction.member());
        let game = bot.service.records.finished_game(&interaction.actor, self.game).await?;
        let post = CreateButton::new_link(post_link(&game, member, locale))
            .label(t!(locale, "button-post"));
        let here = post_here_button(action::PostReplay { game: self.game }, locale);
        let view = animation(bot, interaction, &game, locale).await?.buttons([post, here]);
        // Sixty pictures take a moment, and so does their upload.
        interaction.defer_privately().await?;
        Ok(interaction.update_reply(view).await?)
    }
}

impl Handler for action::PostReplay {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        post_here::check(bot, interaction).await?;
        let game = bot.service.records.finished_game(&interaction.actor, self.game).await?;
        let locale = interaction.shared_locale();
        let result = game.outcome.map(|outcome| board::result(&game, outcome, locale));
        let view = animation(bot, interaction, &game, locale).await?;
        let view = View { text: format!("{}\n{}", result.unwrap_or_default(), view.text), ..view };
        interaction.defer(Visibility::Public).await?;
        post_here::post(interaction, view).await
    }
}
