//! Sets of squares that several parts of the engine care about.

pub const CORNERS: u64 = 0x8100_0000_0000_0081;
/// Diagonally next to the corners.
pub const X_SQUARES: u64 = 0x0042_0000_0000_4200;
pub const COLUMN_A: u64 = 0x0101_0101_0101_0101;
pub const COLUMN_H: u64 = COLUMN_A << 7;

/// The squares that touch any of `squares`, diagonally too.
#[inline(always)]
pub fn neighbours(squares: u64) -> u64 {
    let sideways = squares << 1 & !COLUMN_A | squares >> 1 & !COLUMN_H;
    sideways | (sideways | squares) << 8 | (sideways | squares) >> 8
}
