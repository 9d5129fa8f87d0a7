//! A tournament's card, and the message with its results.

use serenity::all::{ButtonStyle, CreateButton, CreateEmbed};

use crate::{
    discord::{
        action::{self, button},
        api::{
            Content, File, View,
            markup::{deadline, escape, role_mention, small_print, time},
        },
        features::{
            names::{escaped_name, marked_name, medal},
            paging::Paging,
        },
    },
    domain::{
        MemberId, Timestamp, TournamentId,
        tournament::{Format, Stage, Standing},
    },
    locale::{Locale, t},
    present::{results_alt, results_picture, tournament},
    service::{PAGE_SIZE, TournamentView},
};

/// The latest so many are spelt out.
const LISTED_CORRECTIONS: usize = 3;
/// A podium with many ties is cut to so many lines.
const LONGEST_PODIUM: usize = 6;

/// Who reads a private copy of a card, and which page, from 0.
#[derive(Clone, Copy)]
pub struct PrivateCopy {
    pub reader: MemberId,
    pub page: u32,
}

fn line(view: &TournamentView, standing: &Standing, locale: Locale) -> String {
    let name = escaped_name(&view.entrant_name(standing.seed), locale);
    if view.round == 0 {
        return format!("• {name}");
    }
    let medal = view.podium().any(|it| it.seed == standing.seed).then(|| medal(standing.rank));
    let mut parts = vec![format!("`{}`{} {name}", standing.rank, medal.unwrap_or_default())];
    parts.extend(
        (view.rules.format != Format::Knockout).then(|| format!("**{}**", standing.points)),
    );
    parts.extend(standing.quotient.map(|quotient| format!("{quotient:.0}")));
    parts.extend(tournament::note(view, standing.seed, escape, locale));
    parts.join(" · ")
}

fn corrections(view: &TournamentView, locale: Locale) -> Vec<String> {
    let mut lines = tournament::corrections(view, escape, locale);
    let more = lines.len().saturating_sub(LISTED_CORRECTIONS);
    lines.truncate(LISTED_CORRECTIONS);
    lines.extend((more > 0).then(|| t!(locale, "card-more-corrected", more)));
    lines
}

fn heading(view: &TournamentView, now: Timestamp, locale: Locale) -> String {
    let when = |at| match view.stage {
        Stage::Open => format!("{} ({})", time(at, 'F'), time(at, 'R')),
        _ => deadline(at, now),
    };
    let mut lines = vec![
        format!("**{}**", tournament::progress(view, when, locale)),
        tournament::terms(view, locale).join(" · "),
    ];
    lines.extend(view.repeat.as_ref().map(|weekly| {
        let time = weekly.local.strftime("%H:%M").to_string();
        t!(locale, "card-weekly", time, zone = escape(&weekly.zone.to_string()))
    }));
    lines.extend(view.rules.role.map(|role| t!(locale, "card-role", role = role_mention(role))));
    lines.join("\n")
}

fn footer(view: &TournamentView, locale: Locale) -> Vec<String> {
    let mut parts = vec![t!(locale, "card-players", count = view.standings.len())];
    parts.extend(match view.rules.format {
        _ if view.round == 0 => None,
        Format::Swiss | Format::RoundRobin => Some(t!(locale, "card-key-quotient")),
        Format::Arena => Some(t!(locale, "card-key-arena")),
        Format::Knockout => None,
    });
    parts
}

fn join_button(tournament: TournamentId, locale: Locale) -> CreateButton {
    button(t!(locale, "button-join"), action::JoinTournament { tournament })
        .style(ButtonStyle::Success)
}

fn export_button(tournament: TournamentId, locale: Locale) -> CreateButton {
    button(t!(locale, "button-export"), action::ExportTournament { tournament })
}

pub fn standings_button(tournament: TournamentId, locale: Locale) -> CreateButton {
    button(t!(locale, "button-standings"), action::Standings { tournament, page: 0 })
}

fn controls(view: &TournamentView, locale: Locale) -> Vec<CreateButton> {
    let tournament = view.id;
    let leave = button(t!(locale, "button-leave"), action::LeaveTournament { tournament });
    let last = match view.stage {
        Stage::Open => button(t!(locale, "button-start"), action::AskStart { tournament }),
        Stage::Playing | Stage::LastGames | Stage::Pause { .. } => {
            button(t!(locale, "button-my-game"), action::MyGame { tournament })
        }
        Stage::Finished { .. } => return vec![export_button(tournament, locale)],
        Stage::Cancelled { .. } => return Vec::new(),
    };
    vec![join_button(tournament, locale), leave, last.style(ButtonStyle::Primary)]
}

/// The card in the channel stays on its first page, and turning that gives a private copy.
pub fn card(
    view: &TournamentView,
    copy: Option<PrivateCopy>,
    now: Timestamp,
    locale: Locale,
) -> View {
    let pages = (view.standings.len() as u32).div_ceil(PAGE_SIZE).max(1);
    let page = copy.map_or(0, |copy| copy.page.min(pages - 1));
    let shown: Vec<_> =
        view.standings.iter().skip((page * PAGE_SIZE) as usize).take(PAGE_SIZE as usize).collect();
    let seed = copy.and_then(|copy| view.seed_of(copy.reader));
    let own = view.standings.iter().find(|it| Some(it.seed) == seed && !shown.contains(it));
    let mut table: Vec<_> = shown.iter().map(|standing| line(view, standing, locale)).collect();
    table.extend(own.map(|own| format!("…\n{}", line(view, own, locale))));
    if table.is_empty() && view.stage == Stage::Open {
        table.push(t!(locale, "card-nobody"));
    }
    let sections =
        [heading(view, now, locale), table.join("\n"), corrections(view, locale).join("\n")];
    let embed = CreateEmbed::new()
        .title(format!("🏆 {}", escape(&view.name)))
        .description(sections.join("\n\n").trim_end());
    let paging = Paging { page, pages };
    View::card(paging.add_footer(embed, footer(view, locale), locale))
        .buttons(controls(view, locale))
        .buttons(paging.buttons(locale, |page| action::Standings { tournament: view.id, page }))
}

/// The way back to the card, at the time for entering late or coming back.
pub fn between_rounds(view: &TournamentView, locale: Locale) -> View {
    let next =
        tournament::progress(view, |at| format!("{} ({})", time(at, 'T'), time(at, 'R')), locale);
    let join = (view.rules.format != Format::Knockout).then(|| join_button(view.id, locale));
    View::text(t!(locale, "between-rounds", name = escape(&view.name), round = view.round, next))
        .buttons([standings_button(view.id, locale)].into_iter().chain(join))
}

/// The podium in words, and the picture.
pub fn podium(view: &TournamentView, locale: Locale) -> View {
    let mut lines = vec![t!(locale, "results-title", name = escape(&view.name))];
    lines.extend(view.podium().take(LONGEST_PODIUM).map(|standing| {
        let (medal, name) =
            (medal(standing.rank).trim(), marked_name(&view.entrant_name(standing.seed), locale));
        match view.rules.format {
            Format::Knockout => format!("{medal} {name}"),
            _ => t!(
                locale,
                "results-line",
                medal,
                name,
                points = standing.points,
                halves = standing.points.halves
            ),
        }
    }));
    lines.extend(view.winners().next().is_none().then(|| t!(locale, "results-no-winner")));
    lines.extend(corrections(view, locale).into_iter().map(|line| small_print(&[line])));
    let content = Content::Results(Box::new(results_picture(view, locale)));
    let picture = File { name: "results.png".into(), alt: results_alt(view, locale), content };
    View { files: vec![picture], ..View::text(lines.join("\n")) }
}

pub fn results(view: &TournamentView, locale: Locale) -> View {
    let mut message = podium(view, locale);
    if let Some((role, problem)) = view.rules.role.zip(view.role_problem) {
        let note = t!(locale, "results-role-problem", role = role_mention(role), problem);
        message = message.with_small_print(note);
    }
    message.buttons([standings_button(view.id, locale), export_button(view.id, locale)])
}
