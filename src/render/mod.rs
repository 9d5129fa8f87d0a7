//! Pictures. Shapes are drawn once as sprites in a small palette, and then only copied.

mod animation;
mod board;
mod canvas;
mod font;
mod graph;
mod names;
mod palette;
mod pixels;
pub mod results;
mod sketch;
mod sprites;
mod text;
mod theme;

pub use animation::gif;
pub use board::{BoardPicture, Nameplate, SquareNote};
pub use canvas::Canvas;
pub use font::{MOST_CACHED_GLYPHS, cached_glyphs};
pub use graph::Graph;
pub use names::drawable_part;
pub use results::ResultsPicture;
pub use sprites::{Emphasis, prepare};
