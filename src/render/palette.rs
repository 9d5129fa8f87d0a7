use std::{array, collections::HashMap};

use image::{GrayImage, Luma, Rgb, RgbImage};

use super::theme::{Ink, Inks};

/// Shades from one ink to another: enough for smooth edges, and few enough to compress well.
pub(super) const SHADES: usize = 8;

/// A theme's inks, and the shades between those that meet at an edge.
pub(super) struct Palette(Vec<Ink>);

fn shades(from: Ink, to: Ink) -> [Ink; SHADES] {
    array::from_fn(|step| {
        Rgb(array::from_fn(|channel| {
            let (from, to) = (usize::from(from[channel]), usize::from(to[channel]));
            ((from * (SHADES - 1 - step) + to * step) / (SHADES - 1)) as u8
        }))
    })
}

impl Palette {
    pub fn new(inks: &Inks) -> Self {
        let meetings: [(Ink, &[Ink]); 8] = [
            (inks.frame, &[inks.plate, inks.faint_text, inks.accent, inks.felt, inks.text]),
            (inks.plate, &[inks.text, inks.faint_text, inks.accent, inks.dark_rim, inks.light_rim]),
            (inks.felt, &[inks.grid, inks.ring, inks.accent, inks.dark_rim, inks.light_rim]),
            (inks.grid, &[inks.dark_rim, inks.light_rim]),
            (inks.well, &[inks.ring, inks.text]),
            (inks.dark, &[inks.dark_rim, inks.light, inks.accent]),
            (inks.light, &[inks.light_rim, inks.accent]),
            (inks.accent, &[inks.dark_rim, inks.light_rim]),
        ];
        let mut colours = Vec::new();
        for (from, others) in meetings {
            for shade in others.iter().flat_map(|&to| shades(from, to)) {
                if !colours.contains(&shade) {
                    colours.push(shade);
                }
            }
        }
        Self(colours)
    }

    pub fn nearest(&self, ink: Ink) -> u8 {
        let distance = |other: &Ink| -> u32 {
            (0..3).map(|channel| u32::from(ink[channel].abs_diff(other[channel])).pow(2)).sum()
        };
        (0..=u8::MAX).zip(&self.0).min_by_key(|(_, other)| distance(other)).map_or(0, |(at, _)| at)
    }

    pub fn ramp(&self, from: Ink, to: Ink) -> [u8; SHADES] {
        shades(from, to).map(|shade| self.nearest(shade))
    }

    pub fn quantise(&self, image: &RgbImage) -> GrayImage {
        let mut known = HashMap::new();
        GrayImage::from_fn(image.width(), image.height(), |x, y| {
            let ink = *image.get_pixel(x, y);
            Luma([*known.entry(ink).or_insert_with(|| self.nearest(ink))])
        })
    }

    /// Red, green and blue of each entry in turn.
    pub fn bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|ink| ink.0).collect()
    }
}
