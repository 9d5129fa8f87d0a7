//! The rules of Reversi: squares, positions, passes and transcripts.
//!
//! ```
//! use reversi_bot::rules::{Colour, Line};
//!
//! let mut line: Line = "f5d6".parse()?;
//! line.play("C3".parse()?)?;
//! assert_eq!(line.position().turn(), Some(Colour::Light));
//! assert_eq!(line.to_string(), "f5d6c3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitboard;
mod board;
mod colour;
mod kernel;
mod line;
mod perft;
mod position;
mod square;

pub use bitboard::{Bitboard, Squares};
pub(crate) use board::{Board, transform};
pub use colour::{ByColour, Colour};
pub(crate) use kernel::{AnyKernel, Kernel, Portable, dot, with_kernel};
pub use line::{Line, Ply, TranscriptError};
pub use perft::perft;
pub(crate) use perft::perft_with;
pub use position::{IllegalMove, ParsePositionError, Position};
pub use square::{ParseSquareError, Square};
pub(crate) use square::{fold_typed, narrow};
