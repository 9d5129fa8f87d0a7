//! The way from a board in chat to the web board.

use serenity::all::{ButtonStyle, CreateButton};

use crate::{
    discord::{
        action::{self, button},
        api::{Interaction, View, markup::small_print},
        bot::{Bot, Handler},
        delivery::ClickedBoard,
        error::{Result, refused},
    },
    domain::LINK_LIFE,
    locale::{t, text},
    service::Links,
};

/// Discord lets few people launch an unverified app, and may not say when it refuses one. So the
/// link follows a launch too.
impl Handler for action::OpenBoard {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let (locale, page) = (
            interaction.locale(),
            bot.page.as_ref().ok_or_else(|| refused(text!("open-board-off")))?,
        );
        let Some(clicked) = ClickedBoard::find(&bot.boards, interaction, self.game).await? else {
            return Ok(());
        };
        let is_player =
            bot.service.games.state(self.game).await?.colour_of(interaction.member()).is_ok();
        // Stored before the launch, since it is what tells the Activity which game to show.
        let Links { sign_in, watch } = bot
            .service
            .sessions
            .make_links(&interaction.actor, interaction.channel, self.game)
            .await?;
        // Moves on the page bring no token, and that of a launch cannot edit the board. So a board that
        // needs one takes this click's, and the launch is left to a button.
        let is_launched = if clicked.needs_token() {
            clicked.acknowledge().await?;
            false
        } else {
            page.has_activity && interaction.launch_activity().await?
        };
        let launch = (page.has_activity && clicked.needs_token()).then(|| {
            button(t!(locale, "button-open-activity"), action::Launch {})
                .style(ButtonStyle::Primary)
        });
        let mut lines = vec![if is_launched {
            t!(locale, "open-board-launched")
        } else {
            t!(locale, "open-board-ready")
        }];
        lines.push(t!(locale, "open-board-warning", minutes = LINK_LIFE.as_secs() / 60));
        lines.extend(watch.map(|watch| {
            small_print(&[t!(locale, "open-board-watch", link = page.url.watch_link(&watch))])
        }));
        let label = if is_player {
            t!(locale, "button-play-in-browser")
        } else {
            t!(locale, "button-watch-in-browser")
        };
        let link = CreateButton::new_link(page.url.sign_in_link(&sign_in)).label(label);
        Ok(interaction
            .reply_privately(View::text(lines.join("\n")).buttons(launch.into_iter().chain([link])))
            .await?)
    }
}

/// The Activity's entry in Discord's launcher, where the portal has the bot answer that itself.
pub struct LaunchCommand;

impl Handler for LaunchCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let has_activity = bot.page.as_ref().is_some_and(|page| page.has_activity);
        if has_activity && interaction.launch_activity().await? {
            Ok(())
        } else {
            Err(refused(text!("open-board-no-launch")))
        }
    }
}

impl Handler for action::Launch {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        LaunchCommand.handle(bot, interaction).await
    }
}
