//! A member's record. Cards show names, not mentions: phones cannot resolve one there.

use std::time::Duration;

use serenity::all::CreateEmbed;
use tokio::time::timeout;

use super::{buttons::new_message_button, names::medal};
use crate::{
    discord::{
        api::{
            ChannelSight, Interaction, View,
            markup::{escape, time},
        },
        bot::{Bot, Handler},
        command::command,
        error::Result,
        options::Member,
    },
    domain::{Opponent, Player, tournament::Trophy},
    locale::{Locale, Localise, t, text},
    present::{
        commonest_openings,
        study::{
            progress,
            puzzles::{daily_streak, practice_streak},
        },
    },
    service::{Sight, Stats},
    store::chat::Visibility,
};

/// The latest so many trophies are named, if everyone here can see where they were won.
const NAMED_TROPHIES: usize = 5;
/// For Discord to tell that.
const LOOKUP_TIME: Duration = Duration::from_secs(1);
const NAMED_OPENINGS: usize = 3;

command! {
    pub struct StatsCommand("stats", text!("stats-description")) {
        player: Option<Member> = text!("option-player"),
    }
}

impl Handler for StatsCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let player = self.player.as_ref().map_or(&interaction.actor.player, |member| &member.0);
        let stats = bot.service.records.stats(&interaction.actor, player.id).await?;
        let mut sight =
            ChannelSight::of_channel(&bot.boards.messages.rest, interaction.channel, bot.id);
        let mut named = Vec::new();
        let look_up = async {
            for trophy in &stats.trophies {
                if named.len() < NAMED_TROPHIES && sight.shows(trophy.channel).await {
                    named.push(trophy);
                }
            }
        };
        // The rest are still counted.
        let _ = timeout(LOOKUP_TIME, look_up).await;
        let locale = interaction.shared_locale();
        let mut view = view(player, &stats, &named, locale);
        if player.id == interaction.member() && stats.learning.commonest_mistake.is_some() {
            let buttons = progress::buttons(&stats.learning, locale);
            view = view.buttons(buttons.into_iter().map(new_message_button));
        }
        interaction.reply(view, Visibility::Public).await?;
        Ok(())
    }
}

fn trophies(all: &[Trophy], named: &[&Trophy]) -> String {
    let count = |rank| (rank, all.iter().filter(|trophy| trophy.rank == rank).count());
    let counts = (1..=3).map(count).filter(|&(_, count)| count > 0);
    let totals: Vec<_> = counts.map(|(rank, count)| format!("{} × {count}", medal(rank))).collect();
    let line = |it: &&Trophy| {
        format!("{} {} · {}", medal(it.rank).trim(), escape(&it.name), time(it.won_at, 'd'))
    };
    let totals = (named.len() < all.len()).then(|| totals.join(" ").trim().to_owned());
    totals.into_iter().chain(named.iter().map(line)).collect::<Vec<_>>().join("\n")
}

fn view(player: &Player, stats: &Stats, named: &[&Trophy], locale: Locale) -> View {
    let mut intro = vec![format!("**{}**", escape(&player.name))];
    intro.extend(stats.records.is_empty().then(|| t!(locale, "stats-empty")));
    let mut card =
        CreateEmbed::new().title(t!(locale, "stats-title")).description(intro.join("\n"));
    if !stats.trophies.is_empty() {
        card = card.field(t!(locale, "stats-trophies"), trophies(&stats.trophies, named), false);
    }
    let learning = progress::lines(&stats.learning, locale);
    if !learning.is_empty() {
        card = card.field(t!(locale, "stats-learning"), learning.join("\n"), false);
    }
    for &(opponent, record) in &stats.records {
        let mut lines = vec![record.tally.localise(locale)];
        if record.best_streak > 0 {
            lines.push(t!(
                locale,
                "stats-streak",
                streak = record.streak,
                best = record.best_streak
            ));
        }
        if record.best_score > 0 {
            lines.push(t!(
                locale,
                "stats-best-win",
                own = record.best_score,
                other = 64_u32.saturating_sub(record.best_score)
            ));
        }
        lines.extend(record.best_step.map(|step| t!(locale, "stats-best-step", step)));
        let heading = match opponent {
            Opponent::Ai(level) => t!(locale, "stats-against-level", level),
            Opponent::Members => {
                lines.push(match stats.server_rating {
                    Some(here) => t!(locale, "stats-ratings", here, global = record.rating),
                    None => t!(locale, "stats-global-rating", global = record.rating),
                });
                t!(locale, "stats-against-members")
            }
        };
        card = card.field(heading, lines.join("\n"), false);
    }
    let openings = commonest_openings(&stats.games, locale).into_iter().take(NAMED_OPENINGS);
    let openings: Vec<_> =
        openings.map(|(name, tally)| t!(locale, "stats-opening", name, tally)).collect();
    if !openings.is_empty() {
        card = card.field(t!(locale, "stats-openings"), openings.join("\n"), false);
    }
    let puzzles = &stats.puzzles;
    if puzzles.solved > 0 {
        let lines = [
            t!(locale, "stats-solved", count = puzzles.solved),
            daily_streak(puzzles, stats.today, locale),
            practice_streak(puzzles, locale),
        ];
        card = card.field(t!(locale, "stats-puzzles"), lines.join("\n"), false);
    }
    View::card(card)
}
