//! The buttons of a card. Each answers privately, and leaves the card itself to be redrawn.

use serenity::all::{ButtonStyle, CreateButton, CreateEmbed};

use super::card::{PrivateCopy, card};
use crate::{
    discord::{
        action::{self, button},
        api::{
            Content, File, Interaction, View,
            markup::{deadline, escape, link, masked_link, time},
        },
        bot::{Bot, Handler},
        delivery::OwnBoard,
        error::{Result, refused},
        features::{
            confirmation::cancel_button,
            names::{disc, escaped_name},
        },
    },
    domain::{PingSetting, tournament::Stage},
    locale::{t, text},
    present::tournament,
    store::chat::Visibility,
};

impl Handler for action::JoinTournament {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let Interaction { actor, channel, .. } = interaction;
        let takes_pings =
            bot.service.members.may_ping(actor.id(), channel.guild, PingSetting::InServers).await?;
        let view = bot.service.tournaments.join(actor, self.tournament).await?;
        let (locale, name) = (interaction.locale(), escape(&view.name));
        let notice = if takes_pings {
            t!(locale, "joined-with-pings")
        } else {
            t!(locale, "joined-without-pings")
        };
        let warning = if view.rules.control.takes_days() {
            t!(locale, "joined-show-up-slowly")
        } else {
            t!(locale, "joined-show-up")
        };
        let text = locale.sentences([t!(locale, "joined", name), notice]);
        Ok(interaction.reply_privately(View::text(text).with_small_print(warning)).await?)
    }
}

impl Handler for action::LeaveTournament {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let view = bot.service.tournaments.leave(&interaction.actor, self.tournament).await?;
        let (locale, name) = (interaction.locale(), escape(&view.name));
        let may_return = view.takes_back_leavers(interaction.actor.moment.now)
            && view.seed_of(interaction.member()).is_some_and(|seed| !view.is_knocked_out(seed));
        let text = match view.stage {
            Stage::Open => t!(locale, "left", name),
            _ if may_return => t!(locale, "left-midway", name),
            _ => t!(locale, "left-for-good", name),
        };
        Ok(interaction.reply_privately(View::text(text)).await?)
    }
}

impl Handler for action::AskStart {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let (Self { tournament }, Interaction { actor, .. }, locale) =
            (self, interaction, interaction.locale());
        actor.organised_guild().map_err(refused)?;
        let view = bot.service.tournaments.view(actor, tournament).await?;
        let Some(at) =
            view.starts_at.filter(|&at| view.stage == Stage::Open && at > actor.moment.now)
        else {
            interaction.defer_privately().await?;
            return action::StartTournament { tournament }.handle(bot, interaction).await;
        };
        let confirm =
            button(t!(locale, "button-start-now"), action::StartTournament { tournament });
        let question = View::text(t!(
            locale,
            "start-question",
            name = escape(&view.name),
            time = time(at, 'R')
        ))
        .buttons([confirm.style(ButtonStyle::Danger), cancel_button(locale)]);
        Ok(interaction.reply_privately(question).await?)
    }
}

/// Answers in the private message that the interaction has made, or else in the one that was clicked.
impl Handler for action::StartTournament {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        // A league may have 190 games to open, which can take longer than an answer may.
        interaction.acknowledge().await?;
        let view = bot.service.tournaments.start(&interaction.actor, self.tournament).await?;
        let text = t!(
            interaction.locale(),
            "started",
            name = escape(&view.name),
            players = view.standings.len()
        );
        Ok(interaction.update_reply(View::text(text)).await?)
    }
}

impl Handler for action::Standings {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let view = bot.service.tournaments.view(&interaction.actor, self.tournament).await?;
        let copy = PrivateCopy { reader: interaction.member(), page: self.page };
        let card = card(&view, Some(copy), interaction.actor.moment.now, interaction.locale());
        match interaction.source {
            Some((_, Visibility::Private)) => Ok(interaction.update(card).await?),
            _ => Ok(interaction.reply_privately(card).await?),
        }
    }
}

impl Handler for action::MyGame {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let (Interaction { actor, .. }, locale) = (interaction, interaction.locale());
        let mut found = Vec::new();
        for game in bot.service.tournaments.own_games(actor, self.tournament).await? {
            let Some(board) = OwnBoard::find(&bot.boards, interaction, game.id).await? else {
                continue;
            };
            let colour = game.colour_of(actor.id())?;
            let (disc, opponent) = (disc(colour), escaped_name(game.name(!colour), locale));
            let line = if game.turn() == Some(colour) {
                t!(locale, "my-game-your-move", disc, opponent)
            } else {
                t!(locale, "my-game-their-move", disc, opponent)
            };
            found.push((line, link(board.address())));
        }
        let answer = match &found[..] {
            [] => {
                let view = bot.service.tournaments.view(actor, self.tournament).await?;
                let now = actor.moment.now;
                View::text(match view.seed_of(actor.id()) {
                    Some(seed) => {
                        tournament::why_no_game(&view, seed, now, |at| deadline(at, now), locale)
                    }
                    None => t!(locale, "my-game-not-in"),
                })
            }
            [(line, link)] => View::text(format!("{line}: {link}"))
                .buttons([CreateButton::new_link(link).label(t!(locale, "button-go-to-board"))]),
            several => {
                let lines: Vec<_> = several
                    .iter()
                    .map(|(line, link)| {
                        format!("{line} · {}", masked_link(text!("link-board"), link, locale))
                    })
                    .collect();
                View::card(
                    CreateEmbed::new().title(t!(locale, "my-games")).description(lines.join("\n")),
                )
            }
        };
        Ok(interaction.reply_privately(answer).await?)
    }
}

impl Handler for action::ExportTournament {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        interaction.defer_privately().await?;
        let export = bot.service.tournaments.export(&interaction.actor, self.tournament).await?;
        let (locale, view) = (interaction.locale(), &export.tournament);
        let file =
            |name: &str, alt, text| File { name: name.into(), alt, content: Content::Text(text) };
        let mut files = vec![file(
            "standings.csv",
            t!(locale, "export-standings-alt"),
            tournament::csv(view, locale),
        )];
        if !export.games.is_empty() {
            files.push(file(
                "games.pgn",
                t!(locale, "export-alt"),
                tournament::pgn(&export, locale),
            ));
        }
        let text =
            t!(locale, "export-tournament", name = escape(&view.name), count = export.games.len());
        Ok(interaction.reply_privately(View { files, ..View::text(text) }).await?)
    }
}
