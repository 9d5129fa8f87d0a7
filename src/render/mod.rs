//! Pictures. Shapes are drawn once as sprites in a small palette, and then only copied.

mod animation;
mod board;
mod canvas;
mod palette;
mod sprites;
mod text;
mod theme;

pub use animation::gif;
pub use board::{BoardPicture, Nameplate};
pub use canvas::Canvas;
pub use sprites::prepare;
pub use text::drawable_name;
pub use theme::Theme;
