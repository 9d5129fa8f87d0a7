use serenity::all::CreateCommandOption;
use strum::{Display, EnumString, VariantArray};

use crate::{
    discord::{
        api::Suggestion,
        error::{Result, refused},
        options::{Choice, Given, OptionValue, Suggest},
    },
    domain::{ColourChoice, Game, Opening, Origin, TimeControl},
    engine::Level,
    locale::{Locale, Localise, t},
    rules::{IllegalMove, TranscriptError},
    service::TermsRequest,
    store::chat::Visibility,
};

/// The value of `opening` that is not a transcript.
const BALANCED: &str = "Balanced";

impl Choice for Level {
    fn offered() -> Vec<Self> {
        Self::ALL.to_vec()
    }
}

impl Choice for ColourChoice {
    fn offered() -> Vec<Self> {
        vec![Self::Dark, Self::Light, Self::Random]
    }
}

impl Choice for TimeControl {
    fn offered() -> Vec<Self> {
        Self::OFFERED.to_vec()
    }
}

/// Where a new board goes.
#[derive(Clone, Copy, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Place {
    #[default]
    Here,
    Thread,
    Private,
}

/// The same for a board that someone else must see.
#[derive(Clone, Copy, Default, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PublicPlace {
    #[default]
    Here,
    Thread,
}

impl Place {
    /// For another board of this game, or a new game like it.
    pub fn like(game: &Game) -> Self {
        if game.origin == Origin::Private { Self::Private } else { Self::Here }
    }

    pub fn visibility(self) -> Visibility {
        if self == Self::Private { Visibility::Private } else { Visibility::Public }
    }
}

impl From<PublicPlace> for Place {
    fn from(place: PublicPlace) -> Self {
        match place {
            PublicPlace::Here => Self::Here,
            PublicPlace::Thread => Self::Thread,
        }
    }
}

impl Localise for Place {
    fn localise(&self, locale: Locale) -> String {
        match self {
            Self::Here => t!(locale, "place-here"),
            Self::Thread => t!(locale, "place-thread"),
            Self::Private => t!(locale, "place-private"),
        }
    }
}

impl Localise for PublicPlace {
    fn localise(&self, locale: Locale) -> String {
        Place::from(*self).localise(locale)
    }
}

impl Choice for Place {
    fn offered() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }
}

impl Choice for PublicPlace {
    fn offered() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }
}

struct UnreadableOpening(TranscriptError);

impl Localise for UnreadableOpening {
    fn localise(&self, locale: Locale) -> String {
        match self.0 {
            TranscriptError::NotASquare { number } => t!(locale, "opening-not-a-square", number),
            TranscriptError::Illegal { number, reason } => match reason {
                IllegalMove::GameOver => t!(locale, "opening-after-the-end", number),
                IllegalMove::Taken(square) => t!(locale, "opening-square-taken", number, square),
                IllegalMove::FlipsNothing(square) => t!(locale, "opening-no-flips", number, square),
            },
        }
    }
}

impl OptionValue for Opening {
    const SUGGEST: Option<Suggest> = Some(|_, interaction, typing| {
        let label = t!(interaction.locale, "opening-balanced");
        let fits = label.to_lowercase().starts_with(&typing.text);
        Box::pin(async move {
            Ok(Vec::from_iter(fits.then(|| Suggestion { label, value: BALANCED.to_owned() })))
        })
    });

    fn restrict(option: CreateCommandOption, _: Locale) -> CreateCommandOption {
        option.max_length(400)
    }

    fn read(given: &Given<'_>) -> Result<Self> {
        let text = given.text()?;
        // Phones may send the suggestion's label instead of its value.
        let names = [BALANCED.to_owned(), t!(given.locale(), "opening-balanced")];
        if names.iter().any(|name| name.to_lowercase() == text.trim().to_lowercase()) {
            return Ok(Self::Balanced);
        }
        text.trim_matches(['`', ' '])
            .parse()
            .map(Self::Moves)
            .map_err(|error| refused(UnreadableOpening(error)))
    }
}

pub fn terms(
    clock: Option<TimeControl>,
    opening: Option<Opening>,
    rated: Option<bool>,
) -> TermsRequest {
    TermsRequest {
        control: clock,
        opening: opening.unwrap_or_default(),
        is_friendly: rated == Some(false),
    }
}
