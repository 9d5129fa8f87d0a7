//! A member's finished games: the list, one game move by move, and sharing.

use reqwest::Url;
use serenity::all::{CreateButton, CreateEmbed, CreateEmbedFooter};

use super::{
    PAGE_SIZE,
    board::{disc, result},
    names::{Audience, escape, plain_name},
    picture,
};
use crate::{
    discord::{
        action::Action,
        view::{Content, File, View, button, option},
    },
    game::{Ending, Game, MemberId, Stakes, Verdict},
    render::Theme,
    rules::Colour,
};

/// A page of a member's history, from 0.
#[derive(Clone, Copy, Debug)]
pub struct Bookmark {
    pub member: MemberId,
    pub page: u32,
}

/// How a game went for one side, such as `Won 40–24` or `Lost on time`.
pub fn outcome_for(game: &Game, own: Colour) -> String {
    let counts = game.position().counts();
    let Some(outcome) = game.outcome else { return "Playing".to_owned() };
    let verb = match outcome.verdict {
        Verdict::Aborted => return "Aborted".to_owned(),
        Verdict::Drawn => "Drew",
        Verdict::Won(winner)
            if winner == own && game.is_assisted() && game.seats[own].level().is_none() =>
        {
            "Won, assisted,"
        }
        Verdict::Won(winner) if winner == own => "Won",
        Verdict::Won(_) => "Lost",
    };
    match outcome.ending {
        Ending::PlayedOut => format!("{verb} {}–{}", counts[own], counts[!own]),
        Ending::Resigned(_) => format!("{verb} by resignation"),
        Ending::OutOfTime(_) => format!("{verb} on time"),
        Ending::DrawAgreed => format!("{verb} by agreement"),
    }
}

/// Sets apart a game that moved no rating and, against the AI, counts nowhere.
fn friendly_mark(game: &Game) -> &'static str {
    if game.stakes == Stakes::Rated { "" } else { " (friendly)" }
}

/// How a member tells their finished games apart in a numbered list.
pub fn finished_label(number: u32, game: &Game, member: MemberId) -> String {
    let own = game.colour_of(member).unwrap_or(Colour::Dark);
    format!(
        "{number}. {} v {}{}",
        outcome_for(game, own),
        plain_name(&game.seats[!own]),
        friendly_mark(game)
    )
}

/// `games` has one more than a page if there is a next page.
pub fn history(games: &[Game], Bookmark { member, page }: Bookmark) -> View {
    let (mut lines, mut entries, mut name) = (Vec::new(), Vec::new(), None);
    for (number, game) in (page * PAGE_SIZE + 1..).zip(games).take(PAGE_SIZE as usize) {
        let own = game.colour_of(member).unwrap_or(Colour::Dark);
        let (outcome, opponent) = (outcome_for(game, own), plain_name(&game.seats[!own]));
        let ended = game.outcome.map_or(game.started_at, |outcome| outcome.at).seconds();
        lines.push(format!(
            "`{number}` {} **{outcome}** v {}{} · <t:{ended}:d>",
            disc(own),
            escape(&opponent),
            friendly_mark(game)
        ));
        entries.push(option(finished_label(number, game, member), game.id.to_string()));
        name.get_or_insert_with(|| escape(&plain_name(&game.seats[own])));
    }
    let card = CreateEmbed::new()
        .title("Finished games")
        .description(format!("**{}**\n{}", name.unwrap_or_default(), lines.join("\n")))
        .footer(CreateEmbedFooter::new(format!("Page {}", page + 1)));
    let has_next = games.len() > PAGE_SIZE as usize;
    let turns = [
        button("Previous", Action::History { member, page: page.saturating_sub(1) })
            .disabled(page == 0),
        button("Next", Action::History { member, page: page + 1 }).disabled(!has_next),
    ];
    View::card(card)
        .menu(Action::HistoryMenu { member, page }, "Open a game…", entries)
        .buttons(turns.into_iter().filter(|_| has_next || page > 0))
}

/// First, previous, next and last. `step` is also given the button's place, which keeps their ids apart.
pub fn steps(at: usize, last: usize, step: impl Fn(u32, u32) -> Action) -> Vec<CreateButton> {
    let targets = [
        ("First", 0),
        ("Previous", at.saturating_sub(1)),
        ("Next", last.min(at + 1)),
        ("Last", last),
    ];
    (0..)
        .zip(targets)
        .map(|(place, (label, to))| button(label, step(to as u32, place)).disabled(to == at))
        .collect()
}

pub fn replay(
    game: &Game,
    moves: usize,
    Bookmark { member, page }: Bookmark,
    audience: Audience,
    theme: Theme,
) -> View {
    let (id, last) = (game.id, game.line.plies().len());
    let moves = moves.min(last);
    let now = match game.line.plies()[..moves].last() {
        None => "The start.".to_owned(),
        Some(ply) if ply.forces_pass() => {
            format!("{} played **{}**, and {} passed.", ply.colour, ply.square, !ply.colour)
        }
        Some(ply) => format!("{} played **{}**.", ply.colour, ply.square),
    };
    let ending = game.outcome.map(|outcome| result(game, outcome, audience)).unwrap_or_default();
    let file = Some(picture::file(picture::after(game, moves, theme)));
    View { file, ..View::text(format!("{ending}\nMove {moves} of {last}: {now}")) }
        .buttons(steps(moves, last, |moves, place| Action::Replay {
            game: id,
            moves,
            member,
            page,
            place,
        }))
        .buttons(
            [
                button("Review", Action::Review { game: id }),
                button("Share", Action::Share { game: id }),
            ]
            .into_iter()
            .filter(|_| game.has_moves_to_show())
            .chain([button("All games", Action::History { member, page })]),
        )
}

/// A post names no member: nobody agreed to be named outside Discord.
fn post(game: &Game, sharer: MemberId) -> String {
    let (who, own) = match game.colour_of(sharer) {
        Ok(own) => ("I", own),
        Err(_) => ("Dark", Colour::Dark),
    };
    let against = game.seats[!own]
        .level()
        .map(|level| format!(" against the {level} AI"))
        .unwrap_or_default();
    format!(
        "{who} {} at Reversi (Othello){against}.\n\n{}",
        outcome_for(game, own).to_lowercase(),
        game.line
    )
}

pub fn share(game: &Game, sharer: MemberId, theme: Theme) -> View {
    let frames = (0..=game.line.plies().len()).map(|moves| picture::after(game, moves, theme));
    let alt = "The whole game, one move at a time".to_owned();
    let file = File { name: "reversi.gif", alt, content: Content::Animation(frames.collect()) };
    let link = Url::parse_with_params("https://x.com/intent/post", [("text", post(game, sharer))]);
    let text = format!("The moves, as Othello programs read them:\n```\n{}\n```", game.line);
    View { file: Some(file), ..View::text(text) }
        .buttons(link.map(|url| CreateButton::new_link(url).label("Post on X")))
}
