//! The words that stand before a player's name in a caption.

use crate::rules::ByColour;

pub(super) const NAME_LABELS: ByColour<[&str; 3]> =
    ByColour { dark: ["black:", "dark:", "黒:"], light: ["white:", "light:", "白:"] };

pub(super) fn ends_with_name_label(folded: &str) -> bool {
    NAME_LABELS.dark.iter().chain(&NAME_LABELS.light).any(|it| folded.trim_end().ends_with(it))
}
