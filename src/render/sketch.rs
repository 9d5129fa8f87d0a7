//! Shapes with smooth edges: drawn at several times their size, and then scaled down.

use std::{array, collections::HashMap};

use super::{palette::Palette, pixels::Pixels, theme::Ink};

const SCALE: u32 = 4;

pub(super) struct Sketch {
    width: u32,
    height: u32,
    dots: Vec<Ink>,
}

impl Sketch {
    pub fn new(width: u32, height: u32, paper: Ink) -> Self {
        Self { width, height, dots: vec![paper; (width * height * SCALE * SCALE) as usize] }
    }

    /// Inks each dot whose centre, in pixels, is inside a shape.
    fn fill(&mut self, ink: Ink, is_inside: impl Fn(f32, f32) -> bool) {
        let centre = |dot: usize| (dot as f32 + 0.5) / SCALE as f32;
        for (y, row) in self.dots.chunks_mut((self.width * SCALE) as usize).enumerate() {
            for (x, dot) in row.iter_mut().enumerate() {
                if is_inside(centre(x), centre(y)) {
                    *dot = ink;
                }
            }
        }
    }

    pub fn circle(&mut self, x: u32, y: u32, radius: u32, ink: Ink) {
        let [cx, cy, radius] = [x, y, radius].map(|length| length as f32);
        self.fill(ink, |x, y| (x - cx).powi(2) + (y - cy).powi(2) <= radius * radius);
    }

    pub fn diamond(&mut self, centre: u32, radius: u32, ink: Ink) {
        let centre = centre as f32;
        self.fill(ink, |x, y| (x - centre).abs() + (y - centre).abs() <= radius as f32);
    }

    pub fn polygon(&mut self, corners: &[(u32, u32)], ink: Ink) {
        let corners: Vec<_> = corners.iter().map(|&(x, y)| (x as f32, y as f32)).collect();
        self.fill(ink, |x, y| {
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let to_the_right = sides.filter(|&(&(x1, y1), &(x2, y2))| {
                (y1 > y) != (y2 > y) && x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
            });
            to_the_right.count() % 2 == 1
        });
    }

    /// Fills the sketch, but for `inset` pixels all round, with corners of this radius.
    pub fn panel(&mut self, inset: u32, radius: u32, ink: Ink) {
        let [width, height, edge, radius] =
            [self.width, self.height, inset + radius, radius].map(|length| length as f32);
        let beyond = |at: f32, length: f32| at - at.clamp(edge, length - edge);
        self.fill(ink, |x, y| {
            beyond(x, width).powi(2) + beyond(y, height).powi(2) <= radius * radius
        });
    }

    fn average(&self, x: u32, y: u32) -> Ink {
        let dot = |n| {
            self.dots
                [((y * SCALE + n / SCALE) * self.width * SCALE + x * SCALE + n % SCALE) as usize]
        };
        array::from_fn(|channel| {
            let sum: u32 = (0..SCALE * SCALE).map(|n| u32::from(dot(n)[channel])).sum();
            (sum / (SCALE * SCALE)) as u8
        })
    }

    pub fn pixels(&self, palette: &Palette) -> Pixels {
        let (mut pixels, mut known) = (Pixels::filled(self.width, self.height, 0), HashMap::new());
        for (x, y) in (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y))) {
            let ink = self.average(x, y);
            pixels.set(x, y, *known.entry(ink).or_insert_with(|| palette.nearest(ink)));
        }
        pixels
    }
}
