use crate::{
    domain::{Ending, Game, Verdict},
    locale::{Locale, Localise, t},
    rules::Colour,
};

/// How a game went for one side, with the discs if it was played out.
#[derive(Clone, Copy)]
pub enum SideResult {
    Won {
        own: u32,
        other: u32,
    },
    WonByResignation,
    WonOnTime,
    /// The AI neither resigns nor runs out of time, so such a game was played out.
    AssistedWin {
        own: u32,
        other: u32,
    },
    Lost {
        own: u32,
        other: u32,
    },
    LostByResignation,
    LostOnTime,
    Drew {
        own: u32,
        other: u32,
    },
    DrewByAgreement,
    Aborted,
}

impl SideResult {
    pub fn of(game: &Game, side: Colour) -> Self {
        let Some(outcome) = game.outcome else { return Self::Aborted };
        let counts = game.position().counts();
        let (own, other) = (counts[side], counts[!side]);
        match (outcome.verdict, outcome.ending) {
            (Verdict::Aborted, _) => Self::Aborted,
            (Verdict::Drawn, Ending::DrawAgreed) => Self::DrewByAgreement,
            (Verdict::Drawn, _) => Self::Drew { own, other },
            (_, Ending::Resigned(loser)) if loser == side => Self::LostByResignation,
            (_, Ending::Resigned(_)) => Self::WonByResignation,
            (_, Ending::OutOfTime(loser)) if loser == side => Self::LostOnTime,
            (_, Ending::OutOfTime(_)) => Self::WonOnTime,
            (Verdict::Won(winner), _) if winner != side => Self::Lost { own, other },
            _ if game.had_help(side) => Self::AssistedWin { own, other },
            _ => Self::Won { own, other },
        }
    }
}

impl Localise for SideResult {
    fn localise(&self, locale: Locale) -> String {
        match *self {
            Self::Won { own, other } => t!(locale, "side-won", own, other),
            Self::WonByResignation => t!(locale, "side-won-by-resignation"),
            Self::WonOnTime => t!(locale, "side-won-on-time"),
            Self::AssistedWin { own, other } => t!(locale, "side-assisted-win", own, other),
            Self::Lost { own, other } => t!(locale, "side-lost", own, other),
            Self::LostByResignation => t!(locale, "side-lost-by-resignation"),
            Self::LostOnTime => t!(locale, "side-lost-on-time"),
            Self::Drew { own, other } => t!(locale, "side-drew", own, other),
            Self::DrewByAgreement => t!(locale, "side-drew-by-agreement"),
            Self::Aborted => t!(locale, "side-aborted"),
        }
    }
}
