use serenity::all::CreateCommandOption;
use strum::VariantArray;

use crate::{
    discord::{
        api::{
            Interaction,
            markup::{escape, time},
        },
        bot::{Bot, Handler},
        command::command,
        error::{Result, refused},
        features::{
            permissions::{check_bot_can_post, check_role},
            start,
        },
        options::{Choice, Given, OptionValue, Within},
    },
    domain::{
        Opening, RoleId, TimeControl,
        tournament::{
            ARENA_MINUTES, Format, LONGEST_NAME, PAUSE_SECONDS, SWISS_ROUNDS, StartTime,
            StartTimeError,
        },
    },
    locale::{Locale, Localise, t, text},
    service::TournamentRequest,
};

command! {
    pub struct CreateCommand("create", text!("create-description")) {
        name: Name = text!("create-name"),
        format: Option<Format> = text!("create-format"),
        clock: Option<TimeControl> = text!("create-clock"),
        rounds: Option<Rounds> = text!("create-rounds"),
        minutes: Option<Minutes> = text!("create-minutes"),
        starts: Option<Starts> = text!("create-starts"),
        pause: Option<Pause> = text!("create-pause"),
        repeat: Option<bool> = text!("create-repeat"),
        opening: Option<Opening> = text!("option-opening"),
        rated: Option<bool> = text!("create-rated"),
        role: Option<RoleId> = text!("create-role"),
    }
}

type Rounds = Within<{ *SWISS_ROUNDS.start() }, { *SWISS_ROUNDS.end() }>;
type Minutes = Within<{ *ARENA_MINUTES.start() }, { *ARENA_MINUTES.end() }>;
type Pause = Within<{ *PAUSE_SECONDS.start() }, { *PAUSE_SECONDS.end() }>;

impl Choice for Format {
    fn offered() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }
}

struct Name(String);

impl OptionValue for Name {
    fn restrict(option: CreateCommandOption, _: Locale) -> CreateCommandOption {
        option.max_length(LONGEST_NAME as u16)
    }

    fn read(given: &Given<'_>) -> Result<Self> {
        String::read(given).map(Self)
    }
}

struct Starts(StartTime);

impl OptionValue for Starts {
    fn restrict(option: CreateCommandOption, _: Locale) -> CreateCommandOption {
        option.max_length(100)
    }

    fn read(given: &Given<'_>) -> Result<Self> {
        StartTime::parse(given.text()?, given.now())
            .map(Self)
            .map_err(|error| refused(BadStart(error)))
    }
}

struct BadStart(StartTimeError);

impl Localise for BadStart {
    fn localise(&self, locale: Locale) -> String {
        match &self.0 {
            StartTimeError::Unreadable => t!(locale, "starts-unreadable"),
            StartTimeError::NoZone => t!(locale, "starts-no-zone"),
            StartTimeError::UnclearZone(zone) => {
                t!(locale, "starts-unclear-zone", zone = escape(zone))
            }
            StartTimeError::UnclearHour => t!(locale, "starts-unclear-hour"),
            StartTimeError::UnclearDay => t!(locale, "starts-unclear-day"),
            StartTimeError::Skipped => t!(locale, "starts-skipped"),
            StartTimeError::Twice => t!(locale, "starts-twice"),
            &StartTimeError::Past(at) => t!(locale, "starts-past", time = time(at, 'f')),
            StartTimeError::TooFarAhead => t!(locale, "starts-too-far-ahead"),
        }
    }
}

impl Handler for CreateCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let guild = interaction.actor.organised_guild().map_err(refused)?;
        check_bot_can_post(interaction.channel, interaction.access.permissions)?;
        if let Some(role) = self.role {
            check_role(bot, interaction, guild, role).await?;
        }
        let request = TournamentRequest {
            name: self.name.0,
            format: self.format,
            terms: start::terms(self.clock, self.opening, self.rated),
            rounds: self.rounds.map(|it| it.0),
            minutes: self.minutes.map(|it| it.0),
            pause_seconds: self.pause.map(|it| it.0),
            starts: self.starts.map(|it| it.0),
            is_weekly: self.repeat == Some(true),
            role: self.role,
        };
        let tournament = bot.service.tournaments.create(&interaction.actor, request).await?;
        bot.cards.post(interaction, &tournament).await
    }
}
