//! `/reversi-admin announcements`, and what is announced.

use serenity::all::{ChannelType, CommandOptionType, CreateCommandOption};

use super::{
    admin::change,
    names::medal,
    permissions::{check_bot_can_post, look_up},
    puzzle,
    tournament::card,
};
use crate::{
    discord::{
        api::{
            Interaction, View, api_id,
            markup::{escape, mention, time},
        },
        bot::{Bot, Handler},
        command::command,
        error::Result,
        options::{Given, OptionValue},
    },
    domain::{Channel, ChannelId, MemberId, Opponent, PuzzleKind},
    locale::{Locale, t, text},
    service::{Announcement, Champion, ServerChange, TournamentView},
};

/// So many mentions fit in a message.
const PINGS_AT_ONCE: usize = 70;
const NAMED_SOLVERS: usize = 10;

command! {
    pub struct AnnouncementsCommand("announcements", text!("announcements-description")) {
        channel: Option<TextChannel> = text!("announcements-channel"),
        off: Option<bool> = text!("announcements-off"),
    }
}

struct TextChannel(ChannelId);

impl OptionValue for TextChannel {
    const KIND: CommandOptionType = ChannelId::KIND;

    fn restrict(option: CreateCommandOption, _: Locale) -> CreateCommandOption {
        option.channel_types(vec![ChannelType::Text, ChannelType::News])
    }

    fn read(given: &Given<'_>) -> Result<Self> {
        ChannelId::read(given).map(Self)
    }
}

impl Handler for AnnouncementsCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let guild = interaction.actor.managed_guild()?;
        let announcements = match (self.off, self.channel) {
            (Some(true), _) => Some(None),
            (_, None) => None,
            (_, Some(TextChannel(id))) => {
                interaction.defer_privately().await?;
                let (map, own) = look_up(bot, guild).await?;
                let channel = Channel { guild: Some(guild), id, parent: None };
                check_bot_can_post(channel, map.permissions(&own, api_id(id.0)))?;
                Some(Some(id))
            }
        };
        change(bot, interaction, ServerChange { announcements, ..ServerChange::default() }).await
    }
}

pub fn views(announcement: &Announcement, locale: Locale) -> Vec<View> {
    vec![match announcement {
        Announcement::StartingSoon(tournament, members) => {
            return members
                .chunks(PINGS_AT_ONCE)
                .map(|some| reminder(tournament, some, locale))
                .collect();
        }
        Announcement::RoundOver(tournament) => card::between_rounds(tournament, locale),
        Announcement::TournamentWon(tournament) => card::podium(tournament, locale),
        Announcement::SeasonEnded { number, champions } => {
            let mut lines = vec![t!(locale, "announce-season", number)];
            lines.extend(champions.iter().map(|champion| champion_line(champion, locale)));
            View::text(lines.join("\n"))
        }
        Announcement::NewLeader { name, rating } => {
            View::text(t!(locale, "announce-leader", name = escape(name), rating))
        }
        Announcement::FirstMasterWin { name } => {
            View::text(t!(locale, "announce-master", name = escape(name)))
        }
        Announcement::DailyPuzzle { line, solvers } => {
            let named: Vec<_> =
                solvers.iter().take(NAMED_SOLVERS).map(|name| escape(name)).collect();
            let (names, more) =
                (named.join(&t!(locale, "list-separator")), solvers.len() - named.len());
            let mut lines = vec![t!(locale, "announce-puzzle")];
            lines.extend((!named.is_empty()).then(|| t!(locale, "announce-solvers", names, more)));
            puzzle::unsolved(line, PuzzleKind::Daily, lines.join("\n"), locale)
        }
    }]
}

fn reminder(tournament: &TournamentView, members: &[MemberId], locale: Locale) -> View {
    let mentions = members.iter().map(|&member| mention(member)).collect::<Vec<_>>().join(" ");
    let when = tournament
        .starts_at
        .map(|at| format!("{} ({})", time(at, 't'), time(at, 'R')))
        .unwrap_or_default();
    let text =
        t!(locale, "announce-starting-soon", name = escape(&tournament.name), when, mentions);
    View { pings: members.to_vec(), ..View::text(text) }
        .buttons([card::standings_button(tournament.id, locale)])
}

fn champion_line(Champion { opponent, rank, name, record }: &Champion, locale: Locale) -> String {
    let name = escape(name);
    match opponent {
        Opponent::Members => t!(
            locale,
            "announce-by-rating",
            medal = medal(*rank).trim(),
            name,
            rating = record.rating
        ),
        Opponent::Ai(level) => t!(locale, "announce-by-wins", level, name, wins = record.tally.won),
    }
}
