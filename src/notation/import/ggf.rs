//! The properties that GGF, the Generic Game Server's format, has beside SGF's. Values are folded.

use super::{
    ImportError, StatedResult, characters::is_digit, fen, variant::check_size, written::SetUp,
};

/// `TY` is a size with letters around it, of which `a` turns the aim of the game round. Returns
/// whether the result counts discs alone, which it does not with `k`, for komi.
pub(super) fn read_type(value: &str) -> Result<bool, ImportError> {
    if value.contains('a') {
        return Err(ImportError::OtherGame);
    }
    check_size(value.split(|c| !is_digit(c)).find(|size| !size.is_empty()).unwrap_or("8"))?;
    Ok(!value.contains('k'))
}

/// `BO` is a size, the squares and the side to move.
pub(super) fn read_board(value: &str) -> Result<SetUp, ImportError> {
    let squares = value.trim_start_matches(is_digit);
    check_size(&value[..value.len() - squares.len()])?;
    fen::read_value(squares)
}

/// `RE` is dark's margin. A letter after it marks a resignation or a time-out, and gives `None`.
pub(super) fn read_result(value: &str) -> Option<StatedResult> {
    StatedResult::from_margin(value)
}

/// A move has an evaluation and a time after slashes.
pub fn move_name(value: &str) -> &str {
    value.split('/').next().unwrap_or_default().trim()
}
