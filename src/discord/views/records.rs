//! Stats and leaderboards. They show names, not mentions: phones cannot resolve one in a card.

use serenity::all::{CreateEmbed, CreateEmbedFooter};

use super::{
    names::{ANONYMOUS, counted, escape},
    puzzle::streaks,
};
use crate::{
    discord::{
        action::{Action, Extent},
        view::{View, button, option},
    },
    game::{Ladder, Opponent, Player, PuzzleRecord, Rating, Record, Scope, Season, Tally},
    store::Standing,
};

pub const PAGE_SIZE: u32 = 10;

pub struct Stats {
    pub player: Player,
    pub records: Vec<(Opponent, Record)>,
    pub server_rating: Option<Rating>,
    pub puzzles: PuzzleRecord,
}

pub struct LeaderboardPage<'a> {
    pub asker: &'a Player,
    pub ladder: Ladder,
    /// Those that have ended in this server.
    pub seasons: Vec<Season>,
    pub size: u32,
    /// From 0.
    pub page: u32,
    pub standings: Vec<Standing>,
    /// The asker's rank and record.
    pub own: Option<(u32, Record)>,
}

pub fn tally(Tally { won, lost, drawn }: Tally) -> String {
    format!("{won} won, {lost} lost, {drawn} drawn")
}

pub fn board_name(opponent: Opponent) -> String {
    match opponent {
        Opponent::Members => "Rating".to_owned(),
        Opponent::Ai(level) => level.to_string(),
    }
}

pub fn stats(stats: &Stats) -> View {
    let mut card = CreateEmbed::new().title("Reversi record");
    let hint = if stats.records.is_empty() {
        "\nNo game has counted yet. `/reversi play` starts one."
    } else {
        ""
    };
    card = card.description(format!("**{}**{hint}", escape(&stats.player.name)));
    for &(opponent, record) in &stats.records {
        let mut lines = vec![tally(record.tally)];
        if record.best_streak > 0 {
            lines.push(format!("Winning streak {} (best {})", record.streak, record.best_streak));
        }
        if record.best_score > 0 {
            lines.push(format!(
                "Best win {}–{}",
                record.best_score,
                64_u32.saturating_sub(record.best_score)
            ));
        }
        let name = match opponent {
            Opponent::Ai(level) => format!("Against {level}"),
            Opponent::Members => {
                let here = stats.server_rating.map(|rating| format!("**{rating}** here, "));
                lines.push(format!(
                    "Rating {}**{}** globally",
                    here.unwrap_or_default(),
                    record.rating
                ));
                "Against members".to_owned()
            }
        };
        card = card.field(name, lines.join("\n"), false);
    }
    if stats.puzzles.solved > 0 {
        let text =
            format!("{} solved\n{}", stats.puzzles.solved, streaks(&stats.puzzles).join("\n"));
        card = card.field("Puzzles", text, false);
    }
    View::card(card)
}

fn score(opponent: Opponent, record: &Record) -> String {
    let Tally { won, lost, drawn } = record.tally;
    match opponent {
        Opponent::Members => {
            format!("**{}** · {}", record.rating, counted(record.rated_games, "game"))
        }
        Opponent::Ai(_) => format!("**{won}** won, {lost} lost, {drawn} drawn"),
    }
}

pub fn leaderboard(board: &LeaderboardPage<'_>) -> View {
    let &LeaderboardPage { asker, ladder: Ladder { scope, opponent }, size, page, .. } = board;
    let (extent, place) = match scope {
        Scope::Server(_) => (Extent::Server, "this server".to_owned()),
        Scope::Past(season) => (Extent::Season(season.number), format!("season {}", season.number)),
        Scope::Global => (Extent::Global, "all servers".to_owned()),
    };
    let (title, how) = match opponent {
        Opponent::Members => ("Ratings".to_owned(), "`/reversi challenge`"),
        Opponent::Ai(level) => (format!("Wins against {level}"), "`/reversi play`"),
    };
    let line = |standing: &Standing| {
        let rank = standing.rank;
        let medal = ["🥇", "🥈", "🥉"].get(rank as usize - 1);
        let medal = medal
            .filter(|_| standing.record.ladder_wins(opponent) > 0)
            .map(|medal| format!(" {medal}"));
        let hidden = scope == Scope::Global && !standing.shares_name;
        let name = if hidden { ANONYMOUS.to_owned() } else { escape(&standing.name) };
        let score = score(opponent, &standing.record);
        format!("`{rank}`{} {name} · {score}", medal.unwrap_or_default())
    };
    let mut lines: Vec<_> = board.standings.iter().map(line).collect();
    let name = escape(&asker.name);
    lines.push(match board.own {
        Some((rank, record)) => {
            format!("\n{name}, you are **#{rank}** of {size}: {}", score(opponent, &record))
        }
        None if size == 0 && matches!(scope, Scope::Past(_)) => {
            "Nobody was ranked here in that season.".to_owned()
        }
        None if size == 0 => format!("Nobody is here yet. Be the first, with {how}."),
        None => format!("\n{name}, you are not on this board."),
    });
    let pages = size.div_ceil(PAGE_SIZE).max(1);
    let doubt = if opponent == Opponent::Members {
        " · Rated games only · ? marks a provisional rating, listed after the settled ones"
    } else {
        ""
    };
    let card = CreateEmbed::new()
        .title(format!("{title} · {place}"))
        .description(lines.join("\n"))
        .footer(CreateEmbedFooter::new(format!("Page {} of {pages}{doubt}", page + 1)));

    let turn = |extent, page| Action::Leaderboard { asker: asker.id, extent, opponent, page };
    let mut buttons = Vec::new();
    if pages > 1 {
        buttons.push(button("Previous", turn(extent, page.saturating_sub(1))).disabled(page == 0));
        buttons.push(button("Next", turn(extent, page + 1)).disabled(page + 1 == pages));
    }
    buttons.extend(asker.guild.map(|_| match extent {
        Extent::Server | Extent::Season(_) => button("All servers", turn(Extent::Global, 0)),
        Extent::Global => button("This server", turn(Extent::Server, 0)),
    }));
    let entry = |other| {
        option(board_name(other), Opponent::key(other)).default_selection(other == opponent)
    };
    let menu = Action::LeaderboardMenu { asker: asker.id, extent };
    let view =
        View::card(card).buttons(buttons).menu(menu, "Leaderboard", Opponent::all().map(entry));
    if board.seasons.is_empty() {
        return view;
    }
    let past = board
        .seasons
        .iter()
        .take(24)
        .map(|past| (format!("Season {}", past.number), Extent::Season(past.number)));
    let seasons = [("This season".to_owned(), Extent::Server)].into_iter().chain(past);
    let entries = seasons
        .map(|(label, season)| option(label, season.key()).default_selection(season == extent));
    view.menu(Action::SeasonMenu { asker: asker.id, opponent }, "Season", entries)
}
