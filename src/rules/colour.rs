use std::{fmt, ops};

/// A side. `!colour` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Moves first.
    Dark,
    /// Moves second.
    Light,
}

impl Colour {
    /// Dark, then light.
    pub const BOTH: [Self; 2] = [Self::Dark, Self::Light];
}

impl ops::Not for Colour {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Dark => Self::Light,
            Self::Light => Self::Dark,
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Dark => "Dark",
            Self::Light => "Light",
        })
    }
}

/// One value for each side, indexed by [`Colour`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByColour<T> {
    /// Dark's value.
    pub dark: T,
    /// Light's value.
    pub light: T,
}

impl<T> ByColour<T> {
    /// Calls `value` for dark, then for light.
    pub fn from_fn(mut value: impl FnMut(Colour) -> T) -> Self {
        Self { dark: value(Colour::Dark), light: value(Colour::Light) }
    }

    /// Gives `own` to `colour` and `other` to its opponent.
    pub fn seen_by(colour: Colour, own: T, other: T) -> Self {
        match colour {
            Colour::Dark => Self { dark: own, light: other },
            Colour::Light => Self { dark: other, light: own },
        }
    }
}

impl<T> ops::Index<Colour> for ByColour<T> {
    type Output = T;

    fn index(&self, colour: Colour) -> &T {
        match colour {
            Colour::Dark => &self.dark,
            Colour::Light => &self.light,
        }
    }
}

impl<T> ops::IndexMut<Colour> for ByColour<T> {
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        match colour {
            Colour::Dark => &mut self.dark,
            Colour::Light => &mut self.light,
        }
    }
}
