//! `/reversi watch`.

use serenity::all::CreateEmbed;

use super::{names::escaped_name, paging::Paging};
use crate::{
    discord::{
        action,
        api::{
            ChannelSight, Interaction, View,
            markup::{escape, link, masked_link},
        },
        bot::{Bot, Handler},
        command::command,
        error::Result,
    },
    locale::{Locale, t, text},
    present::tournament,
    rules::Colour,
    service::{LiveGame, LiveGames, WATCH_PAGE_SIZE},
    store::chat::Address,
};

command! {
    pub struct WatchCommand("watch", text!("watch-description")) {}
}

impl Handler for WatchCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        interaction.defer_privately().await?;
        action::Watch { page: 0 }.handle(bot, interaction).await
    }
}

/// Answers in the private message that the interaction has made, or else in the one that was clicked.
impl Handler for action::Watch {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        interaction.acknowledge().await?;
        let (locale, mut sight) =
            (interaction.locale(), ChannelSight::of_member(&bot.boards.messages.rest, interaction));
        let LiveGames { games, page, total } = bot
            .service
            .spectators
            .live_games(&interaction.actor, &mut sight, self.page as usize)
            .await?;
        if games.is_empty() {
            return Ok(interaction.update_reply(View::text(t!(locale, "watch-none"))).await?);
        }
        let mut lines = Vec::new();
        for live in &games {
            lines.push(line(live, &way_to(bot, live).await?, locale));
        }
        let paging = Paging { page: page as u32, pages: total.div_ceil(WATCH_PAGE_SIZE) as u32 };
        let embed = CreateEmbed::new()
            .title(t!(locale, "watch-title", total))
            .description(lines.join("\n"));
        let view = View::card(paging.add_footer(embed, Vec::new(), locale))
            .buttons(paging.buttons(locale, |page| action::Watch { page }));
        Ok(interaction.update_reply(view).await?)
    }
}

/// Its board in chat, or else the web board.
async fn way_to(bot: &Bot, live: &LiveGame) -> Result<String> {
    Ok(match (bot.boards.board_in(live.game.id, live.channel.id).await?, &bot.page) {
        (Some(board), _) => link(&board),
        (None, Some(page)) => page.url.watch_link(&bot.service.spectators.watch_link(live).await?),
        (None, None) => link(&Address::in_channel(live.channel)),
    })
}

fn line(LiveGame { game, tournament, .. }: &LiveGame, link: &str, locale: Locale) -> String {
    let [dark, light] = Colour::BOTH.map(|colour| escaped_name(game.name(colour), locale));
    let counts = game.position().counts();
    let mut parts = vec![
        masked_link(text!("link-watch"), link, locale),
        t!(locale, "watch-players", dark, light),
        format!("{}–{}", counts.dark, counts.light),
    ];
    parts.extend(tournament.as_ref().map(|it| tournament::place(it, escape, locale)));
    parts.join(" · ")
}
