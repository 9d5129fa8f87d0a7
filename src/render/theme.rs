use crate::{
    domain::Theme,
    rules::{ByColour, Colour},
};

/// Red, green and blue.
pub(super) type Ink = [u8; 3];

/// Every ink but the accent lies on one ramp from dark to light, so no two differ in hue alone,
/// and each is a shade for smoothing the edges between others.
pub(super) struct Inks {
    pub dark: Ink,
    pub frame: Ink,
    pub plate: Ink,
    /// Grid lines, and the inside of a legal square's ring.
    pub grid: Ink,
    pub felt: Ink,
    /// Rings and lesser text.
    pub pale: Ink,
    pub light: Ink,
    pub accent: Ink,
}

const fn ink(hex: u32) -> Ink {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

const CLASSIC: Inks = Inks {
    dark: ink(0x121518),
    frame: ink(0x0E3326),
    plate: ink(0x1A5039),
    grid: ink(0x1B6845),
    felt: ink(0x2B9463),
    pale: ink(0xB4D6C5),
    light: ink(0xFBFAF5),
    accent: ink(0xFFB627),
};

const OCEAN: Inks = Inks {
    frame: ink(0x0F2745),
    plate: ink(0x1C426F),
    grid: ink(0x235A94),
    felt: ink(0x3C86C6),
    pale: ink(0xB9D3EE),
    ..CLASSIC
};

const WALNUT: Inks = Inks {
    frame: ink(0x38220F),
    plate: ink(0x583A1E),
    grid: ink(0x754E25),
    felt: ink(0xAE7B42),
    pale: ink(0xE8D2B0),
    accent: ink(0xFFD84D),
    ..CLASSIC
};

/// This grey has a contrast of 4.5 to 1 with both black and white, which is the most there is.
const CONTRAST: Inks = Inks {
    dark: ink(0x000000),
    frame: ink(0x141414),
    plate: ink(0x383838),
    grid: ink(0x4A4A4A),
    felt: ink(0x767676),
    pale: ink(0xE0E0E0),
    light: ink(0xFFFFFF),
    accent: ink(0xFFE600),
};

impl Inks {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Classic => &CLASSIC,
            Theme::Ocean => &OCEAN,
            Theme::Walnut => &WALNUT,
            Theme::Contrast => &CONTRAST,
        }
    }

    pub fn face(&self, colour: Colour) -> Ink {
        ByColour { dark: self.dark, light: self.light }[colour]
    }
}
