//! A member's finished games: the list, and one game move by move.

use serenity::all::{CreateEmbed, CreateEmbedFooter};

use super::{
    board::{self, attachment, controls::review_and_share},
    move_buttons::step_buttons,
    names::{disc, escaped_name},
    paging::Paging,
    post_here::post_here_button,
};
use crate::{
    discord::{
        action::{self, button, menu},
        api::{Interaction, View, markup::time, option},
        bot::{Bot, Handler, picked},
        command::command,
        error::{Result, refused},
        options::Member,
    },
    domain::{Game, GameId, MemberId, Stakes},
    locale::{Locale, t, text},
    present::{SideResult, opening_name, picture, plain_name},
    rules::Colour,
    service::{GameView, History, PAGE_SIZE},
};

command! {
    pub struct HistoryCommand("history", text!("history-description")) {
        player: Option<Member> = text!("option-player"),
    }
}

impl Handler for HistoryCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let member = self.player.map_or(interaction.member(), |member| member.0.id);
        Ok(interaction
            .reply_privately(list(bot, interaction, action::History { member, page: 0 }).await?)
            .await?)
    }
}

impl Handler for action::History {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        Ok(interaction.update(list(bot, interaction, self).await?).await?)
    }
}

impl Handler for action::HistoryMenu {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let Self { member, page } = self;
        replay(bot, interaction, picked(interaction)?, None, action::History { member, page }).await
    }
}

impl Handler for action::Replay {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let Self { game, moves, member, page, .. } = self;
        replay(bot, interaction, game, Some(moves as usize), action::History { member, page }).await
    }
}

fn side_of(game: &Game, member: MemberId) -> Colour {
    game.colour_of(member).unwrap_or(Colour::Dark)
}

/// How a member tells their finished games apart in a numbered list.
pub fn label(number: u32, game: &GameView, member: MemberId, locale: Locale) -> String {
    let own = side_of(game, member);
    let (outcome, opponent) = (SideResult::of(game, own), plain_name(game.name(!own), locale));
    match game.stakes {
        Stakes::Rated => t!(locale, "history-label", number, outcome, opponent),
        Stakes::Friendly | Stakes::Capped => {
            t!(locale, "history-friendly-label", number, outcome, opponent)
        }
    }
}

async fn list(
    bot: &Bot,
    interaction: &Interaction,
    action::History { member, page }: action::History,
) -> Result<View> {
    let History { games, has_next } =
        bot.service.records.history(&interaction.actor, member, page).await?;
    let (locale, first) =
        (interaction.locale(), games.first().ok_or_else(|| refused(text!("history-empty")))?);
    let mut lines =
        vec![format!("**{}**", escaped_name(first.name(side_of(first, member)), locale))];
    let mut entries = Vec::new();
    for (number, game) in (page * PAGE_SIZE + 1..).zip(&games) {
        let own = side_of(game, member);
        let (outcome, opponent) =
            (SideResult::of(game, own), escaped_name(game.name(!own), locale));
        let date = time(game.outcome.map_or(game.started_at, |outcome| outcome.at), 'd');
        let disc = disc(own);
        let line = match game.stakes {
            Stakes::Rated => t!(locale, "history-line", number, disc, outcome, opponent, date),
            Stakes::Friendly | Stakes::Capped => {
                t!(locale, "history-friendly-line", number, disc, outcome, opponent, date)
            }
        };
        let opening = opening_name(&game.line, locale);
        lines.push(Vec::from_iter([line].into_iter().chain(opening)).join(" · "));
        entries.push(option(&label(number, game, member, locale), game.id));
    }
    let card = CreateEmbed::new()
        .title(t!(locale, "history-title"))
        .description(lines.join("\n"))
        .footer(CreateEmbedFooter::new(t!(locale, "history-page", page = page + 1)));
    let paging = Paging { page, pages: page + 1 + u32::from(has_next) };
    let turns = paging.buttons(locale, |page| action::History { member, page });
    let export = (member == interaction.member())
        .then(|| button(t!(locale, "button-export-games"), action::ExportOwnGames {}));
    Ok(View::card(card)
        .menu(menu(t!(locale, "menu-open-game"), action::HistoryMenu { member, page }, entries))
        .buttons(turns.into_iter().chain(export)))
}

/// Shows a game after so many moves, or else at its end. `back` leads to the list that it is from.
async fn replay(
    bot: &Bot,
    interaction: &Interaction,
    id: GameId,
    moves: Option<usize>,
    back: action::History,
) -> Result {
    let (locale, action::History { member, page }) = (interaction.locale(), back);
    let game = bot.service.records.finished_game(&interaction.actor, id).await?;
    let theme = bot.service.members.theme(interaction.member()).await?;
    let last = game.line.plies().len();
    let moves = moves.map_or(last, |moves| moves.min(last));
    let step = match game.line.plies()[..moves].last() {
        None => t!(locale, "replay-start", last),
        Some(ply) if ply.forces_pass() => t!(
            locale,
            "replay-move-and-pass",
            moves,
            last,
            colour = ply.colour,
            square = ply.square,
            other = !ply.colour
        ),
        Some(ply) => {
            t!(locale, "replay-move", moves, last, colour = ply.colour, square = ply.square)
        }
    };
    let result =
        game.outcome.map(|outcome| board::result(&game, outcome, locale)).unwrap_or_default();
    let files = vec![attachment(picture::after(&game, moves, theme, locale), locale)];
    let opening = opening_name(&game.line.first(moves), locale);
    let step = Vec::from_iter([step].into_iter().chain(opening)).join(" · ");
    let steps = step_buttons(moves, last, locale, |moves, place| {
        action::Replay { game: id, moves, member, page, place }.into()
    });
    let analyse = button(t!(locale, "button-analyse"), action::AnalyseGame { game: id, moves });
    let view = View { files, ..View::text(format!("{result}\n{step}")) }
        .buttons(steps.into_iter().chain([analyse]))
        .buttons(review_and_share(&game, locale).into_iter().chain([
            post_here_button(action::PostReplay { game: id }, locale),
            button(t!(locale, "button-all-games"), back),
        ]));
    Ok(interaction.update(view).await?)
}
