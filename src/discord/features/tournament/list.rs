//! `/reversi tournaments`.

use serenity::all::CreateEmbed;

use crate::{
    discord::{
        action::{self, menu},
        api::{
            ChannelSight, Interaction, View,
            markup::{escape, link, masked_link, time},
            option,
        },
        bot::{Bot, Handler, picked},
        command::command,
        error::Result,
        features::paging::Paging,
    },
    domain::tournament::{Stage, TournamentSummary},
    locale::{Locale, Localise, t, text},
    service::PAGE_SIZE,
};

command! {
    pub struct ListCommand("tournaments", text!("tournaments-description")) {}
}

impl Handler for ListCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        interaction.defer_privately().await?;
        action::Tournaments { page: 0 }.handle(bot, interaction).await
    }
}

/// Answers in the private message that the interaction has made, or else in the one that was clicked.
impl Handler for action::Tournaments {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        interaction.acknowledge().await?;
        let mut sight = ChannelSight::of_member(&bot.boards.messages.rest, interaction);
        let mut all = bot.service.tournaments.list(&interaction.actor, &mut sight).await?;
        all.sort_by_key(|TournamentSummary { tournament, .. }| {
            let section = Section::of(tournament.stage);
            (section, tournament.starts_at.filter(|_| section == Section::Coming))
        });
        Ok(interaction
            .update_reply(view(bot, &all, self.page, interaction.locale()).await?)
            .await?)
    }
}

impl Handler for action::TournamentMenu {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        action::Standings { tournament: picked(interaction)?, page: 0 }
            .handle(bot, interaction)
            .await
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    Running,
    Coming,
    Past,
}

impl Section {
    fn of(stage: Stage) -> Self {
        match stage {
            Stage::Playing | Stage::LastGames | Stage::Pause { .. } => Self::Running,
            Stage::Open => Self::Coming,
            Stage::Finished { .. } | Stage::Cancelled { .. } => Self::Past,
        }
    }
}

impl Localise for Section {
    fn localise(&self, locale: Locale) -> String {
        match self {
            Self::Running => t!(locale, "tournaments-running"),
            Self::Coming => t!(locale, "tournaments-coming"),
            Self::Past => t!(locale, "tournaments-past"),
        }
    }
}

fn details(
    TournamentSummary { tournament, players, winner }: &TournamentSummary,
    locale: Locale,
) -> String {
    let mut parts =
        vec![tournament.rules.localise(locale), t!(locale, "card-players", count = players)];
    parts.extend(match tournament.stage {
        Stage::Open => tournament.starts_at.map(|at| time(at, 'f')),
        Stage::Playing | Stage::LastGames | Stage::Pause { .. } => {
            let (round, rounds) = (tournament.round, tournament.rounds);
            tournament.rules.has_rounds().then(|| t!(locale, "tournaments-round", round, rounds))
        }
        Stage::Finished { at } => Some(time(at, 'd')),
        Stage::Cancelled { .. } => Some(t!(locale, "tournaments-cancelled")),
    });
    parts.extend(winner.as_ref().map(|winner| format!("🥇 {}", escape(winner))));
    parts.join(" · ")
}

async fn view(bot: &Bot, all: &[TournamentSummary], page: u32, locale: Locale) -> Result<View> {
    let pages = (all.len() as u32).div_ceil(PAGE_SIZE);
    let paging = Paging { page: page.min(pages.saturating_sub(1)), pages };
    let Some(shown) = all.chunks(PAGE_SIZE as usize).nth(paging.page as usize) else {
        return Ok(View::text(t!(locale, "tournaments-none")));
    };
    let (mut lines, mut section) = (Vec::new(), None);
    for summary in shown {
        let (tournament, own) = (&summary.tournament, Section::of(summary.tournament.stage));
        if section.replace(own) != Some(own) {
            lines.push(format!("\n**{}**", own.localise(locale)));
        }
        if own != Section::Past {
            bot.cards.probe(tournament.id).await?;
        }
        let card =
            masked_link(text!("link-card"), &link(&bot.cards.address(tournament).await?), locale);
        lines.push(format!(
            "**{}** · {} · {card}",
            escape(&tournament.name),
            details(summary, locale)
        ));
    }
    let embed = CreateEmbed::new()
        .title(t!(locale, "tournaments-title"))
        .description(lines.join("\n").trim_start());
    let entries = shown.iter().map(|it| option(&it.tournament.name, it.tournament.id));
    Ok(View::card(paging.add_footer(embed, Vec::new(), locale))
        .menu(menu(t!(locale, "menu-open-tournament"), action::TournamentMenu {}, entries))
        .buttons(paging.buttons(locale, |page| action::Tournaments { page })))
}
