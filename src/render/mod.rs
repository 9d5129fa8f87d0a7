//! Pictures. Shapes are drawn once as sprites in a small palette, and then only copied.

mod animation;
mod board;
mod canvas;
mod graph;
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
pub use graph::Graph;
pub use results::ResultsPicture;
pub use sprites::{Emphasis, prepare};
pub use text::{drawable_name, drawable_part};
