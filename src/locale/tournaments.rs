//! The names of a tournament's values, and why a request about one was refused.

use super::{Locale, Localise, t};
use crate::domain::{
    RoleProblem,
    tournament::{Format, LONGEST_NAME, MAX_OPEN, Rules, TournamentRefusal},
};

impl Localise for Format {
    fn localise(&self, locale: Locale) -> String {
        match self {
            Self::Swiss => t!(locale, "format-swiss"),
            Self::RoundRobin => t!(locale, "format-round-robin"),
            Self::Knockout => t!(locale, "format-knockout"),
            Self::Arena => t!(locale, "format-arena"),
        }
    }
}

/// What kind of tournament they make.
impl Localise for Rules {
    fn localise(&self, locale: Locale) -> String {
        if self.is_league() { t!(locale, "format-league") } else { self.format.localise(locale) }
    }
}

impl Localise for TournamentRefusal {
    fn localise(&self, locale: Locale) -> String {
        match *self {
            Self::Unknown => t!(locale, "refusal-unknown-tournament"),
            Self::NotAnOrganiser => t!(locale, "refusal-not-an-organiser"),
            Self::TooManyOpen => t!(locale, "refusal-too-many-tournaments", most = MAX_OPEN),
            Self::BadName => t!(locale, "refusal-tournament-name", most = LONGEST_NAME),
            Self::RoundsWithoutSwiss => t!(locale, "refusal-rounds-without-swiss"),
            Self::MinutesWithoutArena => t!(locale, "refusal-minutes-without-arena"),
            Self::PauseWithoutRounds => t!(locale, "refusal-pause-without-rounds"),
            Self::SlowArena => t!(locale, "refusal-slow-arena"),
            Self::RepeatWithoutStart => t!(locale, "refusal-repeat-without-start"),
            Self::RolesOff => t!(locale, "refusal-roles-off"),
            Self::AlreadyIn => t!(locale, "refusal-already-in"),
            Self::NotIn => t!(locale, "refusal-not-in"),
            Self::NotAnEntrant => t!(locale, "refusal-not-an-entrant"),
            Self::Removed => t!(locale, "refusal-removed"),
            Self::KnockedOut => t!(locale, "refusal-knocked-out"),
            Self::Full(most) => t!(locale, "refusal-tournament-full", most),
            Self::EntryClosed => t!(locale, "refusal-entry-closed"),
            Self::TooFewPlayers(joined) => t!(locale, "refusal-too-few-players", joined),
            Self::AlreadyBegun => t!(locale, "refusal-already-begun"),
            Self::Over => t!(locale, "refusal-tournament-over"),
            Self::NoResultYet => t!(locale, "refusal-no-result-yet"),
            Self::TooLateToCorrect => t!(locale, "refusal-too-late-to-correct"),
            Self::BracketMovedOn => t!(locale, "refusal-bracket-moved-on"),
            Self::NeedsWinner => t!(locale, "refusal-needs-winner"),
            Self::NoRepeat => t!(locale, "refusal-no-repeat"),
            Self::NotFinished => t!(locale, "refusal-not-finished"),
        }
    }
}

impl Localise for RoleProblem {
    fn localise(&self, locale: Locale) -> String {
        match self {
            Self::TurnedOff => t!(locale, "role-turned-off"),
            Self::Deleted => t!(locale, "role-deleted"),
            Self::Managed => t!(locale, "role-managed"),
            Self::Powerful => t!(locale, "role-powerful"),
            Self::BotLacksPermission => t!(locale, "role-bot-lacks-permission"),
            Self::AboveBot => t!(locale, "role-above-bot"),
            Self::MemberLeft => t!(locale, "role-member-left"),
            Self::AlreadyHeld => t!(locale, "role-already-held"),
            Self::Refused => t!(locale, "role-refused"),
        }
    }
}
