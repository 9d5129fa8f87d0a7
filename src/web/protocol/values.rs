//! How values are written in frames.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    render::{Emphasis, SquareNote},
    rules::{self, Bitboard, ByColour, Colour, Square},
};

/// A value as its key or its digits, in a string.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key<T>(pub T);

impl<T> From<T> for Key<T> {
    fn from(value: T) -> Self {
        Self(value)
    }
}

impl<T: Display> Serialize for Key<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr> Deserialize<'de> for Key<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map(Self)
            .map_err(|_| D::Error::custom("an unknown key"))
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Side {
    Dark,
    Light,
}

impl From<Colour> for Side {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Dark => Self::Dark,
            Colour::Light => Self::Light,
        }
    }
}

#[derive(Serialize)]
pub struct Sides<T> {
    dark: T,
    light: T,
}

impl<T> Sides<T> {
    pub fn from_fn(of: impl Fn(Colour) -> T) -> Self {
        Self { dark: of(Colour::Dark), light: of(Colour::Light) }
    }
}

pub struct Squares(pub Bitboard);

impl Serialize for Squares {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.into_iter().map(Key::<Square>))
    }
}

impl From<ByColour<Bitboard>> for Sides<Squares> {
    fn from(discs: ByColour<Bitboard>) -> Self {
        Self::from_fn(|colour| Squares(discs[colour]))
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Ply {
    colour: Side,
    square: Key<Square>,
    flips: Squares,
    forces_pass: bool,
}

impl From<&rules::Ply> for Ply {
    fn from(ply: &rules::Ply) -> Self {
        Self {
            colour: ply.colour.into(),
            square: Key(ply.square),
            flips: Squares(ply.flipped),
            forces_pass: ply.forces_pass(),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SquareScore {
    square: Key<Square>,
    text: String,
    is_best: bool,
}

impl From<SquareNote> for SquareScore {
    fn from(SquareNote { square, text, emphasis }: SquareNote) -> Self {
        Self { square: Key(square), text, is_best: emphasis == Emphasis::Best }
    }
}
