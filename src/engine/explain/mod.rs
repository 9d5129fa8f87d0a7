//! Why a move is bad or good, in facts that anyone can check on the board.
//!
//! Only [`extend`] searches. The rest needs just the rules and the lines that it gave.

mod best_line;
mod comparing;
mod exceptions;
mod features;
mod merits;
mod reasons;
mod variation;

pub use best_line::{LINE_MOVES, extend};
pub use comparing::{Comparison, reason};
pub use exceptions::{Exception, Justification, RuleOfThumb, exception};
pub use features::CORNERS;
pub use merits::{Merit, merit};
pub use reasons::{MistakeKind, Reason};
