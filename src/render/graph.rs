use super::{
    canvas::{Canvas, TextStyle},
    sprites::{Sprites, WIDTH},
    text,
};
use crate::{
    domain::Theme,
    locale::{Locale, t},
};

const HEIGHT: u32 = 520;
const LEFT: u32 = 76;
const RIGHT: u32 = WIDTH - 32;
const TOP: u32 = 76;
const BOTTOM: u32 = HEIGHT - 64;
const MIDDLE: f32 = (TOP + BOTTOM) as f32 / 2.0;

/// How a game's evaluation went. The dark area is dark's lead, and the light one light's.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    pub theme: Theme,
    pub locale: Locale,
    /// Dark's lead in discs after each number of moves, from none.
    pub leads: Vec<f32>,
    /// After how many moves the values are exact, if they ever are.
    pub exact_from: Option<usize>,
    /// After how many moves a mark stands, and the number in it, if it has one.
    pub marks: Vec<(usize, Option<usize>)>,
}

/// A mark's circle, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Marker {
    pub x: f32,
    pub y: f32,
    pub radius: f32,
    pub number: Option<usize>,
    /// The height that it stands for.
    on_curve: f32,
}

impl Graph {
    fn moves(&self) -> usize {
        self.leads.len().saturating_sub(1).max(1)
    }

    /// The lead at the top of the graph.
    fn scale(&self) -> f32 {
        let largest = self.leads.iter().fold(0.0_f32, |largest, lead| largest.max(lead.abs()));
        [8.0, 16.0, 24.0, 32.0, 48.0].into_iter().find(|&scale| largest < scale).unwrap_or(64.0)
    }

    fn x(&self, moves: usize) -> f32 {
        LEFT as f32 + (RIGHT - LEFT) as f32 * moves as f32 / self.moves() as f32
    }

    /// The height of the curve after some moves, which need not be whole.
    fn y(&self, moves: f32, scale: f32) -> f32 {
        let lead =
            |moves: usize| self.leads.get(moves).or(self.leads.last()).copied().unwrap_or(0.0);
        let between =
            lead(moves as usize) * (1.0 - moves.fract()) + lead(moves as usize + 1) * moves.fract();
        MIDDLE - between / scale * (MIDDLE - TOP as f32)
    }

    pub fn draw(&self) -> Canvas {
        let sprites = Sprites::of(self.theme);
        let (inks, scale) = (sprites.inks, self.scale());
        let mut canvas = Canvas::new(WIDTH, HEIGHT, inks.frame, sprites.empty_board.palette);
        let exact_x = self.exact_from.map_or(f32::MAX, |moves| self.x(moves));
        let inks_at = [inks.felt, inks.grid, inks.pale].map(|ink| canvas.palette.nearest(ink));
        for x in LEFT..RIGHT {
            for y in TOP..BOTTOM {
                let is_rule = (y - TOP) % ((BOTTOM - TOP) / 4) < 2 && y > TOP + 2;
                canvas.pixels.set(x, y, inks_at[usize::from(is_rule)]);
            }
            // Four slices of the column, which smooths a steep curve as well as a flat one.
            let curve = [0.125, 0.375, 0.625, 0.875].map(|dx| {
                self.y(
                    ((x - LEFT) as f32 + dx) / (RIGHT - LEFT) as f32 * self.moves() as f32,
                    scale,
                )
            });
            for y in TOP..BOTTOM {
                let row = y as f32;
                let (ink, cover): (_, fn(f32, f32) -> f32) = if row < MIDDLE {
                    (inks.dark, |row, curve| row + 1.0 - curve)
                } else {
                    (inks.light, |row, curve| curve - row)
                };
                canvas.blend(
                    x,
                    y,
                    ink,
                    curve.iter().map(|&curve| cover(row, curve).clamp(0.0, 1.0)).sum::<f32>() / 4.0,
                );
                if (x as f32 - exact_x).abs() < 1.5 && y % 16 < 9 {
                    canvas.pixels.set(x, y, inks_at[2]);
                }
            }
        }
        self.draw_legend(&mut canvas);
        self.draw_axes(&mut canvas, scale);
        for Marker { x, y, radius, number, on_curve } in self.markers() {
            for row in y.min(on_curve) as u32..y.max(on_curve) as u32 {
                canvas.circle(x, row as f32, 1.5, inks.accent);
            }
            canvas.circle(x, y, radius, inks.dark);
            canvas.circle(x, y, radius - 2.0, inks.accent);
            if let Some(number) = number {
                let lettering = TextStyle { size: 34, ink: inks.dark, paper: inks.accent };
                canvas.write_centred(&number.to_string(), x as u32, y as u32, lettering);
            }
        }
        canvas
    }

    /// Where the marks stand, in the order in which to draw them. None covers another: a numbered one
    /// moves up or down until it is clear, and one without a number is left out.
    pub fn markers(&self) -> Vec<Marker> {
        let (scale, mut marks, mut placed) =
            (self.scale(), self.marks.clone(), Vec::<Marker>::new());
        marks.sort_by_key(|&(_, number)| number.unwrap_or(usize::MAX));
        for (moves, number) in marks {
            let (x, on_curve) = (self.x(moves), self.y(moves as f32, scale));
            let (radius, furthest) = if number.is_some() { (21.0, 30) } else { (10.0, 0) };
            let shifts = (0..=furthest).flat_map(|n| [n, -n]).map(|n| on_curve + 8.0 * n as f32);
            let is_clear = |&y: &f32| {
                placed.iter().all(|other| (other.x - x).hypot(other.y - y) > other.radius + radius)
            };
            let y = shifts.filter(|y| (TOP as f32..=BOTTOM as f32).contains(y)).find(is_clear);
            placed.extend(y.map(|y| Marker { x, y, radius, number, on_curve }));
        }
        // So that a line to the curve passes under the markers that kept their places.
        placed.reverse();
        placed
    }

    /// Along the top: what the two areas mean, and the dashed line if there is one.
    fn draw_legend(&self, canvas: &mut Canvas) {
        const BESIDE_WORDS: u32 = 60;
        let (inks, locale) = (Sprites::of(self.theme).inks, self.locale);
        let [dark, light] = [t!(locale, "graph-dark-leads"), t!(locale, "graph-light-leads")];
        let exact = self.exact_from.map(|_| t!(locale, "graph-exact")).unwrap_or_default();
        let room = RIGHT - LEFT - 2 * BESIDE_WORDS;
        let size = text::size_for_row(&[&dark, &light, &exact], &[30, 26, 22], room);
        let (lettering, mut x) = (TextStyle { size, ink: inks.light, paper: inks.frame }, LEFT);
        for (ink, words) in [(inks.dark, dark), (inks.light, light)] {
            canvas.circle(x as f32 + 13.0, 34.0, 14.0, inks.pale);
            canvas.circle(x as f32 + 13.0, 34.0, 12.5, ink);
            canvas.write(&words, x + 36, 34, lettering);
            x += BESIDE_WORDS + text::width(&words, size);
        }
        canvas.write_up_to(&exact, RIGHT, 34, TextStyle { ink: inks.pale, ..lettering });
    }

    fn draw_axes(&self, canvas: &mut Canvas, scale: f32) {
        let (inks, locale) = (Sprites::of(self.theme).inks, self.locale);
        let pale = TextStyle { size: 30, ink: inks.pale, paper: inks.frame };
        for (name, y) in [(t!(locale, "graph-discs"), 34), (t!(locale, "graph-move"), BOTTOM + 38)]
        {
            let (name, size) = text::fitted(&name, &[24, 20], LEFT - 10);
            canvas.write(&name, 6, y, TextStyle { size, ..pale });
        }
        for step in 0..=4 {
            let lead = (scale * (1.0 - step as f32 / 2.0)).abs().to_string();
            canvas.write_up_to(&lead, LEFT - 14, TOP + step * (BOTTOM - TOP) / 4, pale);
        }
        let gap = if self.moves() < 20 { 2 } else { 10 };
        for moves in (gap..=self.moves()).step_by(gap) {
            canvas.write_centred(&moves.to_string(), self.x(moves) as u32, BOTTOM + 38, pale);
        }
    }
}
