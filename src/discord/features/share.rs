//! A finished game as an animation, a transcript and a post.

use reqwest::Url;
use serenity::all::CreateButton;
use strum::IntoStaticStr;

use super::{board::picture, side_result::SideResult};
use crate::{
    discord::{
        action,
        api::{Content, File, Interaction, View},
        bot::{Bot, Handler},
        error::Result,
    },
    domain::{Game, MemberId},
    locale::{Locale, t},
    rules::Colour,
};

impl Handler for action::Share {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let (locale, member) = (interaction.locale, interaction.member());
        let game = bot.service.records.finished_game(&interaction.actor, self.game).await?;
        let theme = bot.service.members.theme(member).await?;
        let frames =
            (0..=game.line.plies().len()).map(|moves| picture::after(&game, moves, theme, locale));
        let file = File {
            name: "reversi.gif",
            alt: t!(locale, "share-alt"),
            content: Content::Animation(frames.collect()),
        };
        let url = Url::parse_with_params(
            "https://x.com/intent/post",
            [("text", post(&game, member, locale))],
        );
        let view =
            View { file: Some(file), ..View::text(t!(locale, "share-moves", moves = game.line)) }
                .buttons(
                    url.map(|url| CreateButton::new_link(url).label(t!(locale, "button-post"))),
                );
        // Sixty pictures take a moment, and so does their upload.
        interaction.defer_privately().await?;
        Ok(interaction.update_reply(view).await?)
    }
}

#[derive(IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Teller {
    Player,
    Onlooker,
}

/// A post names no member: nobody agreed to be named outside Discord.
fn post(game: &Game, sharer: MemberId, locale: Locale) -> String {
    use SideResult::*;
    let (teller, side) = game
        .colour_of(sharer)
        .map_or((Teller::Onlooker, Colour::Dark), |side| (Teller::Player, side));
    let teller: &str = teller.into();
    let sentence = match (SideResult::of(game, side), game.seats[!side].level()) {
        (Won { own, other }, Some(level)) => {
            t!(locale, "post-won-against-ai", teller, own, other, level)
        }
        (Won { own, other } | AssistedWin { own, other }, None) => {
            t!(locale, "post-won", teller, own, other)
        }
        (WonByResignation, _) => t!(locale, "post-won-by-resignation", teller),
        (WonOnTime, _) => t!(locale, "post-won-on-time", teller),
        (AssistedWin { own, other }, Some(level)) => {
            t!(locale, "post-assisted-win-against-ai", teller, own, other, level)
        }
        (Lost { own, other }, Some(level)) => {
            t!(locale, "post-lost-against-ai", teller, own, other, level)
        }
        (Lost { own, other }, None) => t!(locale, "post-lost", teller, own, other),
        (LostByResignation, Some(level)) => {
            t!(locale, "post-lost-by-resignation-against-ai", teller, level)
        }
        (LostByResignation, None) => t!(locale, "post-lost-by-resignation", teller),
        (LostOnTime, Some(level)) => t!(locale, "post-lost-on-time-against-ai", teller, level),
        (LostOnTime, None) => t!(locale, "post-lost-on-time", teller),
        (Drew { own, other }, Some(level)) => {
            t!(locale, "post-drew-against-ai", teller, own, other, level)
        }
        (Drew { own, other }, None) => t!(locale, "post-drew", teller, own, other),
        (DrewByAgreement, _) => t!(locale, "post-drew-by-agreement", teller),
        (Aborted, Some(level)) => t!(locale, "post-aborted-against-ai", teller, level),
        (Aborted, None) => t!(locale, "post-aborted", teller),
    };
    format!("{sentence}\n\n{}", game.line)
}
