//! How each step weighs the moves that it notices.

use rand::{Rng, RngExt};

use super::{
    attention::{Attention, CORNERS},
    traits::Traits,
};
use crate::{
    engine::{
        Score,
        patterns::Node,
        search::Search,
        table::{INFINITY, Table},
        weights::TRAINED,
    },
    rules::{AnyKernel, Bitboard, Board, Kernel, Square, with_kernel},
};

/// Plays with one step's traits.
pub struct Player(pub Traits);

/// A player with full corner sense would rather have a corner than flip this many more discs.
const CORNER_IN_FLIPS: f32 = 8.0;
/// 64 kilobytes, as Expert has.
const TABLE_BITS: u32 = 10;

impl Player {
    pub fn choose(&self, board: Board, rng: &mut impl Rng) -> Option<Square> {
        let moves = self.noticed_moves(board, rng);
        let attention = Attention::new(board, self.0.misses_replies, self.0.corner_sense, rng);
        let table = Table::new(TABLE_BITS);
        let weighed = moves.into_iter().map(|square| {
            let after = board.play(square);
            let replies = attention.moves(after);
            let outlook = with_kernel!(AnyKernel::best(), |kernel| {
                self.outlook(Search::new(kernel, &TRAINED, &table), after, replies)
            });
            // Of two draws, so that small errors are commoner than large ones.
            let error = self.0.error * (rng.random::<f32>() - rng.random::<f32>());
            (square, self.0.insight * outlook + self.appeal(board, square, replies) + error)
        });
        weighed.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(square, _)| square)
    }

    /// It looks again until it has a choice, so that no move is played without being weighed.
    fn noticed_moves(&self, board: Board, rng: &mut impl Rng) -> Bitboard {
        let mut noticed = Bitboard::EMPTY;
        while noticed.count() < board.moves().count().min(2) {
            let attention = Attention::new(board, self.0.misses_moves, self.0.corner_sense, rng);
            noticed = noticed | attention.moves(board);
        }
        noticed
    }

    /// What the rules of thumb say: flip many discs, head for a corner, take it, and give none.
    fn appeal(&self, board: Board, square: Square, replies: Bitboard) -> f32 {
        let Traits { corner_sense, greed, lure, error, .. } = self.0;
        // At full corner sense, a corner outweighs the errors in two moves together.
        let corner = corner_sense * (2.0 * error + CORNER_IN_FLIPS * greed);
        let (takes, gives) = (CORNERS.contains(square), !(replies & CORNERS).is_empty());
        let flips = board.flips(square).count() as f32;
        let is_beside = |corner: Square| {
            corner.row().abs_diff(square.row()).max(corner.column().abs_diff(square.column())) == 1
        };
        let nears = (board.empty() & CORNERS).into_iter().any(is_beside);
        greed * flips + lure * f32::from(nears) + corner * (f32::from(takes) - f32::from(gives))
    }

    /// The lead that it expects from the move that led to `after`, were these the only replies.
    fn outlook(&self, mut search: Search<impl Kernel>, after: Board, replies: Bitboard) -> f32 {
        let (node, empties) = (Node::new(after), after.empty().count());
        let depth = if empties < self.0.counts_from { empties } else { self.0.depth - 1 };
        let for_opponent = if after.moves().is_empty() {
            search.look_ahead(&node, depth, -INFINITY, INFINITY)
        } else if replies.is_empty() {
            Some(search.evaluate(&node))
        } else {
            replies.into_iter().try_fold(-INFINITY, |best, reply| {
                let (child, is_first) = (search.child(&node, reply), best == -INFINITY);
                Some(best.max(search.score_child(&child, depth - 1, best, INFINITY, is_first)?))
            })
        };
        // A search without a deadline always has a score.
        -Score(for_opponent.unwrap_or_default()).discs() as f32
    }
}
