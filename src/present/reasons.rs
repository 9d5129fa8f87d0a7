//! Why a move is bad or good, in a sentence for a novice.

use crate::{
    engine::explain::{Exception, Justification, Merit, MistakeKind, Reason, RuleOfThumb},
    locale::{Locale, t},
    rules::Colour,
};

/// Whether the side that made a move is called "you" or by its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Reader,
    Other(Colour),
}

impl Mover {
    /// The messages' `who`, `colour` and `opponent`. No sentence to the reader names a colour.
    fn arguments(self) -> (&'static str, Colour, Colour) {
        match self {
            Self::Reader => ("reader", Colour::Dark, Colour::Light),
            Self::Other(colour) => ("other", colour, !colour),
        }
    }
}

pub fn reason(reason: Reason, mover: Mover, locale: Locale) -> String {
    let (who, colour, opponent) = mover.arguments();
    match reason {
        Reason::GivesCorner { corner, .. } => t!(locale, "why-gives-corner", who, opponent, corner),
        Reason::GivesCornerByForce { corner, .. } => {
            t!(locale, "why-gives-corner-by-force", who, colour, opponent, corner)
        }
        Reason::LosesCornerLater { corner, .. } => {
            t!(locale, "why-loses-corner-later", who, opponent, corner)
        }
        Reason::MissesCorner { corner } => t!(locale, "why-misses-corner", corner),
        Reason::MissesCornerByForce { corner } => {
            t!(locale, "why-misses-corner-by-force", who, opponent, corner)
        }
        Reason::BesideLostCorner { corner, .. } => {
            t!(locale, "why-beside-lost-corner", who, opponent, corner)
        }
        Reason::BesideEmptyCorner { corner } => {
            t!(locale, "why-beside-empty-corner", who, opponent, corner)
        }
        Reason::AllowsWedge { square, .. } => {
            t!(locale, "why-allows-wedge", who, colour, opponent, square)
        }
        Reason::LosesEdge { corners: [from, to], .. } => {
            t!(locale, "why-loses-edge", who, opponent, from, to)
        }
        Reason::GivesStableDiscs => t!(locale, "why-gives-stable-discs", who, opponent),
        Reason::MissesStableDiscs => t!(locale, "why-misses-stable-discs"),
        Reason::MustPass { .. } => t!(locale, "why-must-pass", who, colour),
        Reason::FewMoves { moves, instead } => {
            t!(locale, "why-few-moves", who, colour, moves, instead)
        }
        Reason::FewSafeMoves { moves, instead } => {
            t!(locale, "why-few-safe-moves", who, colour, moves, instead)
        }
        Reason::FewerMovesThanOpponent { moves, theirs } => {
            t!(locale, "why-fewer-moves-than-opponent", who, colour, opponent, moves, theirs)
        }
        Reason::FewMovesLater { moves, .. } => {
            t!(locale, "why-few-moves-later", who, colour, moves)
        }
        Reason::ManyReplies { moves, instead } => {
            t!(locale, "why-many-replies", who, opponent, moves, instead)
        }
        Reason::BuildsWall => t!(locale, "why-builds-wall", who, colour, opponent),
        Reason::FlipsOuterDiscs => t!(locale, "why-flips-outer-discs"),
        Reason::EvenRegion { squares, .. } => t!(locale, "why-even-region", who, opponent, squares),
    }
}

pub fn merit(merit: Merit, mover: Mover, locale: Locale) -> String {
    let (who, colour, opponent) = mover.arguments();
    match merit {
        Merit::OnlyMove => t!(locale, "merit-only-move"),
        Merit::TakesCorner { corner } => t!(locale, "merit-takes-corner", corner),
        Merit::ForcesPass => t!(locale, "merit-forces-pass", who, colour, opponent),
        Merit::WinsCornerByForce { corner } => {
            t!(locale, "merit-wins-corner-by-force", who, colour, opponent, corner)
        }
        Merit::Wedges => t!(locale, "merit-wedges", who, opponent),
        Merit::OnlySafeMove => t!(locale, "merit-only-safe-move", who, opponent),
        Merit::DefendsCorner { corner } => {
            t!(locale, "merit-defends-corner", who, opponent, corner)
        }
        Merit::MakesStableDiscs => t!(locale, "merit-makes-stable-discs"),
        Merit::FillsRegion => t!(locale, "merit-fills-region", who, opponent),
        Merit::OddRegion { squares } => t!(locale, "merit-odd-region", who, colour, squares),
        Merit::Wins { own, other } => t!(locale, "merit-wins", own, other),
        Merit::FewestReplies { moves } => t!(locale, "merit-fewest-replies", who, opponent, moves),
        Merit::Quiet => t!(locale, "merit-quiet"),
        Merit::WinsCornerLater { corner } => {
            t!(locale, "merit-wins-corner-later", who, colour, corner)
        }
        Merit::SmallestFrontier => t!(locale, "merit-smallest-frontier", who, colour),
        Merit::KeepsMoves { moves } => t!(locale, "merit-keeps-moves", who, colour, moves),
        Merit::GivesNoCorner => t!(locale, "merit-gives-no-corner", who, opponent),
        Merit::FewReplies => t!(locale, "merit-few-replies", who, opponent),
        Merit::SmallFrontier => t!(locale, "merit-small-frontier", who, colour),
        Merit::Central => t!(locale, "merit-central"),
        Merit::ClearOfCorners => t!(locale, "merit-clear-of-corners"),
        Merit::BestResult { own, other } => {
            t!(locale, "merit-best-result", who, colour, own, other)
        }
    }
}

/// The rule of thumb that a puzzle's solution breaks, and then why that is right.
pub fn exception(exception: Exception, locale: Locale) -> String {
    let rule = match exception.rule {
        RuleOfThumb::GivesCorner { corner } => t!(locale, "exception-gives-corner", corner),
        RuleOfThumb::LeavesCorner { corner } => t!(locale, "exception-leaves-corner", corner),
        RuleOfThumb::BesideCorner { corner } => t!(locale, "exception-beside-corner", corner),
        RuleOfThumb::EvenRegion => t!(locale, "exception-even-region"),
    };
    let why = match exception.why {
        Justification::CornerOutOfReach => t!(locale, "exception-corner-out-of-reach"),
        Justification::CornerComesLater => t!(locale, "exception-corner-comes-later"),
        Justification::Wedge { square } => t!(locale, "exception-wedge", square),
        Justification::OtherCorner { corner } => t!(locale, "exception-other-corner", corner),
        Justification::Pass => t!(locale, "exception-pass"),
        Justification::LastInRegion => t!(locale, "exception-last-in-region"),
        Justification::StableDiscs { discs } => t!(locale, "exception-stable-discs", discs),
        Justification::LastMove => t!(locale, "exception-last-move"),
        Justification::FinalCount { own, other } => t!(locale, "exception-final-count", own, other),
    };
    locale.sentences([rule, why])
}

pub fn mistake_kind(kind: MistakeKind, locale: Locale) -> String {
    match kind {
        MistakeKind::Corner => t!(locale, "mistake-kind-corner"),
        MistakeKind::BesideCorner => t!(locale, "mistake-kind-beside-corner"),
        MistakeKind::Stability => t!(locale, "mistake-kind-stability"),
        MistakeKind::Mobility => t!(locale, "mistake-kind-mobility"),
        MistakeKind::Wall => t!(locale, "mistake-kind-wall"),
        MistakeKind::Edge => t!(locale, "mistake-kind-edge"),
        MistakeKind::Parity => t!(locale, "mistake-kind-parity"),
    }
}
