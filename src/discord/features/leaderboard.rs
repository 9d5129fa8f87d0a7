use serenity::all::{CreateEmbed, CreateEmbedFooter};

use super::{names::medal, paging::Paging};
use crate::{
    discord::{
        action::{self, button, menu},
        api::{Interaction, View, markup::escape, option},
        bot::{Bot, Handler, picked},
        command::command,
        error::Result,
        options::Choice,
    },
    domain::{Ladder, Opponent, Player, Record, Scope, Tally},
    engine::Level,
    locale::{Locale, Localise, t, text},
    service::{Leaderboard, LeaderboardEntry, PAGE_SIZE, ScopeChoice},
    store::chat::Visibility,
};

command! {
    pub struct LeaderboardCommand("leaderboard", text!("leaderboard-description")) {
        board: Option<Opponent> = text!("leaderboard-board"),
        scope: Option<ScopeChoice> = text!("leaderboard-scope"),
    }
}

impl Choice for Opponent {
    fn offered() -> Vec<Self> {
        Self::all().collect()
    }
}

impl Choice for ScopeChoice {
    fn offered() -> Vec<Self> {
        vec![Self::Server, Self::Global]
    }
}

impl Localise for ScopeChoice {
    fn localise(&self, locale: Locale) -> String {
        match self {
            Self::Server => t!(locale, "scope-server"),
            Self::Season(number) => t!(locale, "scope-season", number),
            Self::Global => t!(locale, "scope-global"),
        }
    }
}

impl Handler for LeaderboardCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let board = bot
            .service
            .records
            .leaderboard(&interaction.actor, self.scope.unwrap_or_default(), self.board, 0)
            .await?;
        interaction
            .reply(
                view(&board, &interaction.actor.player, interaction.shared_locale()),
                Visibility::Public,
            )
            .await?;
        Ok(())
    }
}

/// The asker turns the message's pages; anyone else gets a copy of their own.
impl Handler for action::Leaderboard {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let board = bot
            .service
            .records
            .leaderboard(&interaction.actor, self.scope, Some(self.opponent), self.page)
            .await?;
        let view = |locale| view(&board, &interaction.actor.player, locale);
        if self.asker != interaction.member() {
            return Ok(interaction.reply_privately(view(interaction.locale())).await?);
        }
        let locale = match interaction.source_visibility() {
            Visibility::Public => interaction.shared_locale(),
            Visibility::Private => interaction.locale(),
        };
        Ok(interaction.update(view(locale)).await?)
    }
}

impl Handler for action::LeaderboardMenu {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let Self { asker, scope } = self;
        action::Leaderboard { asker, scope, opponent: picked(interaction)?, page: 0 }
            .handle(bot, interaction)
            .await
    }
}

impl Handler for action::SeasonMenu {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let Self { asker, opponent } = self;
        action::Leaderboard { asker, scope: picked(interaction)?, opponent, page: 0 }
            .handle(bot, interaction)
            .await
    }
}

fn score(opponent: Opponent, record: &Record, locale: Locale) -> String {
    let Tally { won, lost, drawn } = record.tally;
    match opponent {
        Opponent::Members => {
            t!(locale, "leaderboard-rating", rating = record.rating, games = record.rated_games)
        }
        Opponent::Ai(Level::Adaptive) => match record.best_step {
            Some(step) => t!(locale, "leaderboard-step", step = step.number()),
            None => t!(locale, "leaderboard-no-step"),
        },
        Opponent::Ai(_) => t!(locale, "leaderboard-tally", won, lost, drawn),
    }
}

fn title(Ladder { scope, opponent }: Ladder, locale: Locale) -> String {
    match (opponent, scope) {
        (Opponent::Members, Scope::Server(_)) => t!(locale, "ratings-in-server"),
        (Opponent::Members, Scope::Past(season)) => {
            t!(locale, "ratings-in-season", number = season.number)
        }
        (Opponent::Members, Scope::Global) => t!(locale, "ratings-everywhere"),
        (Opponent::Ai(Level::Adaptive), Scope::Server(_)) => t!(locale, "steps-in-server"),
        (Opponent::Ai(Level::Adaptive), Scope::Past(season)) => {
            t!(locale, "steps-in-season", number = season.number)
        }
        (Opponent::Ai(Level::Adaptive), Scope::Global) => t!(locale, "steps-everywhere"),
        (Opponent::Ai(level), Scope::Server(_)) => t!(locale, "wins-in-server", level),
        (Opponent::Ai(level), Scope::Past(season)) => {
            t!(locale, "wins-in-season", level, number = season.number)
        }
        (Opponent::Ai(level), Scope::Global) => t!(locale, "wins-everywhere", level),
    }
}

fn card(board: &Leaderboard, asker: &Player, pages: u32, locale: Locale) -> CreateEmbed {
    let &Leaderboard { ladder: Ladder { scope, opponent }, size, .. } = board;
    let page = board.page + 1;
    let footer = match opponent {
        Opponent::Members => t!(locale, "leaderboard-ratings-footer", page, pages),
        Opponent::Ai(_) => t!(locale, "leaderboard-footer", page, pages),
    };
    let line = |LeaderboardEntry { rank, name, record }: &LeaderboardEntry| {
        let medal = if record.ladder_wins(opponent) > 0 { medal(*rank) } else { "" };
        let name = name.as_deref().map_or_else(|| t!(locale, "name-anonymous"), escape);
        format!("`{rank}`{medal} {name} · {}", score(opponent, record, locale))
    };
    let (lines, name): (Vec<_>, _) =
        (board.entries.iter().map(line).collect(), escape(&asker.name));
    let standing = match board.own {
        Some((rank, record)) => t!(
            locale,
            "leaderboard-own-rank",
            name,
            rank,
            size,
            score = score(opponent, &record, locale)
        ),
        None if size > 0 => t!(locale, "leaderboard-not-listed", name),
        None if matches!(scope, Scope::Past(_)) => t!(locale, "leaderboard-empty-season"),
        None if opponent == Opponent::Members => t!(locale, "leaderboard-no-ratings"),
        None => t!(locale, "leaderboard-no-wins"),
    };
    let description = format!("{}\n\n{standing}", lines.join("\n"));
    CreateEmbed::new()
        .title(title(board.ladder, locale))
        .description(description.trim_start())
        .footer(CreateEmbedFooter::new(footer))
}

fn view(board: &Leaderboard, asker: &Player, locale: Locale) -> View {
    let (opponent, page, pages) =
        (board.ladder.opponent, board.page, board.size.div_ceil(PAGE_SIZE).max(1));
    let scope = match board.ladder.scope {
        Scope::Server(_) => ScopeChoice::Server,
        Scope::Past(season) => ScopeChoice::Season(season.number),
        Scope::Global => ScopeChoice::Global,
    };
    let turn = |scope, page| action::Leaderboard { asker: asker.id, scope, opponent, page };
    let mut buttons = Paging { page, pages }.buttons(locale, |page| turn(scope, page));
    buttons.extend(asker.guild.map(|_| match scope {
        ScopeChoice::Global => {
            button(t!(locale, "button-this-server"), turn(ScopeChoice::Server, 0))
        }
        _ => button(t!(locale, "button-all-servers"), turn(ScopeChoice::Global, 0)),
    }));
    let ladders = Opponent::all()
        .map(|other| option(&other.localise(locale), other).default_selection(other == opponent));
    let ladders = menu(
        t!(locale, "menu-leaderboard"),
        action::LeaderboardMenu { asker: asker.id, scope },
        ladders,
    );
    let view = View::card(card(board, asker, pages, locale)).buttons(buttons).menu(ladders);
    if board.seasons.is_empty() {
        return view;
    }
    let past = board.seasons.iter().take(24).map(|past| ScopeChoice::Season(past.number));
    let seasons = [(t!(locale, "scope-this-season"), ScopeChoice::Server)]
        .into_iter()
        .chain(past.map(|season| (season.localise(locale), season)));
    let entries =
        seasons.map(|(label, season)| option(&label, season).default_selection(season == scope));
    view.menu(menu(
        t!(locale, "menu-season"),
        action::SeasonMenu { asker: asker.id, opponent },
        entries,
    ))
}
