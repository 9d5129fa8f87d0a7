use strum::{Display, EnumString, VariantArray};

use crate::{
    discord::options::Choice,
    domain::{ColourChoice, Game, Opening, Origin, TimeControl},
    engine::Level,
    locale::{Locale, Localise, t},
    service::TermsRequest,
    store::chat::Visibility,
};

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
