//! Asking for a puzzle, and showing one to a channel. Solving it is in `study`.

use std::{fmt, str::FromStr};

use serenity::all::ButtonStyle;
use strum::{ParseError, VariantArray};

use super::{board::attachment, post_here, study};
use crate::{
    discord::{
        action::{self, button},
        api::{Interaction, View, markup::mention},
        bot::{Bot, Handler},
        command::command,
        error::Result,
        options::Choice,
    },
    domain::{AttemptState, PuzzleKind, StudyLink, Theme},
    locale::{Locale, Localise, t, text},
    present::study::puzzles::streak,
    render::{BoardPicture, Nameplate},
    rules::{ByColour, Colour, Line},
};

command! {
    pub struct PuzzleCommand("puzzle", text!("puzzle-description")) {
        difficulty: Option<Difficulty> = text!("puzzle-difficulty"),
    }
}

#[derive(Clone, Copy)]
enum Difficulty {
    Kind(PuzzleKind),
    OwnMistakes,
}

impl Difficulty {
    const OWN_MISTAKES: &str = "mistakes";
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Kind(kind) => kind.fmt(f),
            Self::OwnMistakes => f.write_str(Self::OWN_MISTAKES),
        }
    }
}

impl FromStr for Difficulty {
    type Err = ParseError;

    fn from_str(key: &str) -> std::result::Result<Self, ParseError> {
        if key == Self::OWN_MISTAKES { Ok(Self::OwnMistakes) } else { key.parse().map(Self::Kind) }
    }
}

impl Localise for Difficulty {
    fn localise(&self, locale: Locale) -> String {
        match self {
            Self::Kind(kind) => kind.localise(locale),
            Self::OwnMistakes => t!(locale, "button-own-puzzle"),
        }
    }
}

impl Choice for Difficulty {
    fn offered() -> Vec<Self> {
        PuzzleKind::VARIANTS.iter().copied().map(Self::Kind).chain([Self::OwnMistakes]).collect()
    }
}

impl Handler for PuzzleCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let link = match self.difficulty.unwrap_or(Difficulty::Kind(PuzzleKind::Daily)) {
            Difficulty::Kind(kind) => StudyLink::Puzzle(kind),
            Difficulty::OwnMistakes => StudyLink::OwnPuzzle,
        };
        study::open(bot, interaction, link).await
    }
}

impl Handler for action::Solve {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        study::open(bot, interaction, StudyLink::Puzzle(self.kind)).await
    }
}

impl Handler for action::Puzzle {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        study::turn(bot, interaction, StudyLink::Puzzle(self.kind)).await
    }
}

impl Handler for action::PuzzleMove {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let Self { kind, attempt, seen, square } = self;
        let link = StudyLink::PuzzleMove { kind, attempt, seen: seen as usize, square };
        study::turn(bot, interaction, link).await
    }
}

impl Handler for action::PostPuzzle {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        post_here::check(bot, interaction).await?;
        let puzzle =
            bot.service.puzzles.result(&interaction.actor, self.kind, self.attempt).await?;
        let (locale, kind, member) =
            (interaction.shared_locale(), self.kind, mention(interaction.member()));
        let result = match puzzle.attempt.state {
            AttemptState::Solved => t!(locale, "puzzle-posted-solved", member, kind),
            _ => t!(locale, "puzzle-posted-failed", member, kind),
        };
        let text = locale.sentences([result, locale.sentence(&streak(&puzzle, locale))]);
        post_here::post(interaction, unsolved(&puzzle.attempt.start(), kind, text, locale)).await
    }
}

/// The puzzle that `line` leads to, for a whole channel: nothing in it tells of the answer.
pub fn unsolved(line: &Line, kind: PuzzleKind, text: String, locale: Locale) -> View {
    let plates = ByColour {
        dark: Nameplate {
            name: t!(locale, "colour-dark"),
            caption: t!(locale, "puzzle-caption-open"),
        },
        light: Nameplate {
            name: t!(locale, "study-opponent"),
            caption: t!(locale, "study-opponent-caption"),
        },
    };
    let picture = BoardPicture {
        lit: Some(Colour::Dark),
        legal: line.position().moves(),
        ..BoardPicture::new(Theme::default(), line, plates)
    };
    let label = match kind {
        PuzzleKind::Daily => t!(locale, "button-solve"),
        _ => t!(locale, "button-puzzle", kind),
    };
    let solve = button(label, action::Solve { kind }).style(ButtonStyle::Primary);
    View { files: vec![attachment(picture, locale)], ..View::text(text) }.buttons([solve])
}
