use std::array;

use super::theme::{Ink, Inks};

/// How finely text is smoothed.
pub(super) const SHADES: usize = 8;

/// A theme's inks and some shades between them. With 16 colours a pixel takes half a byte, which
/// brings the row of squares above within deflate's window, and halves a PNG's size and time.
pub(super) struct Palette([Ink; 16]);

/// The ink that lies `step` of `steps` along the way from one to another.
fn mix(from: Ink, to: Ink, step: usize, steps: usize) -> Ink {
    array::from_fn(|channel| {
        let (from, to) = (usize::from(from[channel]), usize::from(to[channel]));
        ((from * (steps - step) + to * step) / steps) as u8
    })
}

impl Palette {
    pub fn new(inks: &Inks) -> Self {
        let Inks { dark, frame, plate, grid, felt, pale, light, accent } = *inks;
        let half = |from, to| mix(from, to, 1, 2);
        Self([
            dark,
            frame,
            plate,
            grid,
            half(grid, felt),
            felt,
            mix(felt, pale, 1, 3),
            mix(felt, pale, 2, 3),
            pale,
            half(pale, light),
            light,
            half(plate, pale),
            accent,
            mix(plate, accent, 1, 3),
            mix(plate, accent, 2, 3),
            half(accent, light),
        ])
    }

    pub fn nearest(&self, ink: Ink) -> u8 {
        let distance = |other: &Ink| -> u32 {
            (0..3).map(|channel| u32::from(ink[channel].abs_diff(other[channel])).pow(2)).sum()
        };
        (0..=u8::MAX).zip(&self.0).min_by_key(|(_, other)| distance(other)).map_or(0, |(at, _)| at)
    }

    pub fn ramp(&self, from: Ink, to: Ink) -> [u8; SHADES] {
        array::from_fn(|step| self.nearest(mix(from, to, step, SHADES - 1)))
    }

    /// The entry nearest to `ink` laid over the entry `under`, from not at all at 0 to wholly at 1.
    pub fn over(&self, under: u8, ink: Ink, cover: f32) -> u8 {
        self.nearest(mix(
            self.0[usize::from(under)],
            ink,
            (cover.clamp(0.0, 1.0) * 16.0) as usize,
            16,
        ))
    }

    /// Red, green and blue of each entry in turn.
    pub fn bytes(&self) -> Vec<u8> {
        self.0.concat()
    }
}
