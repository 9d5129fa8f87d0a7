//! A member's record. Cards show names, not mentions: phones cannot resolve one there.

use serenity::all::{CommandOptionType, CreateEmbed};

use super::puzzle::{daily_streak, practice_streak};
use crate::{
    discord::{
        api::{Interaction, View, markup::escape},
        bot::{Bot, Handler},
        command::command,
        error::{Result, refused},
        options::{Given, OptionValue, User},
    },
    domain::{Opponent, Player},
    locale::{Locale, Localise, t, text},
    service::Stats,
    store::chat::Visibility,
};

/// An option that names someone with records.
pub struct Member(pub Player);

struct NamedABot;

impl Localise for NamedABot {
    fn localise(&self, locale: Locale) -> String {
        t!(locale, "stats-of-a-bot")
    }
}

impl OptionValue for Member {
    const KIND: CommandOptionType = User::KIND;

    fn read(given: &Given<'_>) -> Result<Self> {
        match User::read(given)? {
            User::Member(player) => Ok(Self(player)),
            User::Bot(_) => Err(refused(NamedABot)),
        }
    }
}

command! {
    pub struct StatsCommand("stats", text!("stats-description")) {
        player: Option<Member> = text!("option-player"),
    }
}

impl Handler for StatsCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let player = self.player.as_ref().map_or(&interaction.actor.player, |member| &member.0);
        let stats = bot.service.records.stats(&interaction.actor, player.id).await?;
        interaction.reply(view(player, &stats, interaction.locale), Visibility::Public).await?;
        Ok(())
    }
}

fn view(player: &Player, stats: &Stats, locale: Locale) -> View {
    let mut intro = vec![format!("**{}**", escape(&player.name))];
    intro.extend(stats.records.is_empty().then(|| t!(locale, "stats-empty")));
    let mut card =
        CreateEmbed::new().title(t!(locale, "stats-title")).description(intro.join("\n"));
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
