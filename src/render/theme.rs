use image::Rgb;

use crate::rules::{ByColour, Colour};

pub(super) type Ink = Rgb<u8>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Classic,
    Ocean,
    Walnut,
    Contrast,
}

/// No two inks that must be told apart differ in hue alone.
pub(super) struct Inks {
    pub frame: Ink,
    pub plate: Ink,
    pub text: Ink,
    pub faint_text: Ink,
    pub felt: Ink,
    /// Grid lines and the shadows of discs.
    pub grid: Ink,
    /// The inside of a legal square's ring.
    pub well: Ink,
    pub ring: Ink,
    pub accent: Ink,
    pub dark: Ink,
    pub dark_rim: Ink,
    pub light: Ink,
    pub light_rim: Ink,
}

const fn ink(hex: u32) -> Ink {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb([red, green, blue])
}

const CLASSIC: Inks = Inks {
    frame: ink(0x0E3326),
    plate: ink(0x1B4D3A),
    text: ink(0xFFFFFF),
    faint_text: ink(0xB4D6C5),
    felt: ink(0x2B9463),
    grid: ink(0x1A6B46),
    well: ink(0x17603F),
    ring: ink(0xB4D6C5),
    accent: ink(0xFFB627),
    dark: ink(0x15171C),
    dark_rim: ink(0x363B45),
    light: ink(0xFAF8F2),
    light_rim: ink(0xD3D0C6),
};

const OCEAN: Inks = Inks {
    frame: ink(0x0F2745),
    plate: ink(0x1D416C),
    faint_text: ink(0xB9D3EE),
    felt: ink(0x3C86C6),
    grid: ink(0x265F98),
    well: ink(0x1F5288),
    ring: ink(0xB9D3EE),
    ..CLASSIC
};

const WALNUT: Inks = Inks {
    frame: ink(0x38220F),
    plate: ink(0x583A1E),
    faint_text: ink(0xE8D2B0),
    felt: ink(0xB98548),
    grid: ink(0x82572A),
    well: ink(0x6B4520),
    ring: ink(0xE8D2B0),
    ..CLASSIC
};

/// A mid grey is as far from both black and white as a board can be; the discs are outlined too.
const CONTRAST: Inks = Inks {
    frame: ink(0x000000),
    plate: ink(0x2A2A2A),
    text: ink(0xFFFFFF),
    faint_text: ink(0xFFFFFF),
    felt: ink(0x777777),
    grid: ink(0x000000),
    well: ink(0x0030B0),
    ring: ink(0xFFE600),
    accent: ink(0xFFE600),
    dark: ink(0x000000),
    dark_rim: ink(0xFFFFFF),
    light: ink(0xFFFFFF),
    light_rim: ink(0x000000),
};

impl Theme {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Ocean, Self::Walnut, Self::Contrast];

    /// The name in the database. It never changes.
    pub fn key(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Ocean => "ocean",
            Self::Walnut => "walnut",
            Self::Contrast => "contrast",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.key() == key)
    }

    pub(super) fn inks(self) -> &'static Inks {
        match self {
            Self::Classic => &CLASSIC,
            Self::Ocean => &OCEAN,
            Self::Walnut => &WALNUT,
            Self::Contrast => &CONTRAST,
        }
    }
}

impl Inks {
    pub fn face(&self, colour: Colour) -> Ink {
        ByColour { dark: self.dark, light: self.light }[colour]
    }

    pub fn rim(&self, colour: Colour) -> Ink {
        ByColour { dark: self.dark_rim, light: self.light_rim }[colour]
    }
}
