//! What a player looks for on a board: corners, edges, regions, walls and stable discs.

use crate::{
    engine::{
        squares::{self, COLUMN_A, COLUMN_H},
        stability::stable_opponent_discs,
    },
    rules::{Bitboard, Board, Colour, Ply, Position, Square},
};

pub const CORNERS: Bitboard = Bitboard(squares::CORNERS);
/// Each with its two corners.
pub const EDGES: [Bitboard; 4] =
    [Bitboard(0xFF), Bitboard(0xFF << 56), Bitboard(COLUMN_A), Bitboard(COLUMN_H)];
/// A corner is won by force if its taker needs no more than this many moves, the last included.
const FORCING_MOVES: u32 = 3;

/// The board as if it were `colour`'s turn.
fn seen_by(position: Position, colour: Colour) -> Board {
    let discs = position.discs();
    Board { player: discs[colour].0, opponent: discs[!colour].0 }
}

/// Where `colour` could play if it were its turn.
pub fn moves_of(position: Position, colour: Colour) -> Bitboard {
    seen_by(position, colour).moves()
}

/// Every legal move.
pub fn legal_plies(position: Position) -> impl Iterator<Item = Ply> {
    position.moves().into_iter().flat_map(move |square| Ply::new(position, square))
}

/// The opponent's answers to a move: none if it must pass.
pub fn replies(ply: Ply) -> Bitboard {
    moves_of(ply.after, !ply.colour)
}

/// These squares and all that touch them, diagonally too.
fn spread(Bitboard(set): Bitboard) -> Bitboard {
    Bitboard(set | squares::neighbours(set))
}

fn neighbours(square: Square) -> Bitboard {
    Bitboard(squares::neighbours(square.bit()))
}

/// The squares of `within` that are joined to `square`, which is one of them.
pub fn group(within: Bitboard, square: Square) -> Bitboard {
    let mut group = Bitboard(square.bit()) & within;
    loop {
        let grown = spread(group) & within;
        if grown == group {
            return group;
        }
        group = grown;
    }
}

/// The empty squares that are joined to the empty `square`.
pub fn region(position: Position, square: Square) -> Bitboard {
    group(position.empty(), square)
}

pub fn is_odd(region: Bitboard) -> bool {
    region.count() % 2 == 1
}

/// The discs of `colour` that touch an empty square.
pub fn frontier(position: Position, colour: Colour) -> Bitboard {
    position.discs()[colour] & spread(position.empty())
}

/// The flipped discs that touch an empty square. A quiet move has none.
pub fn outer_flips(ply: Ply) -> Bitboard {
    ply.flipped & frontier(ply.after, ply.colour)
}

/// Discs of `colour` that can never be flipped. There may be more.
pub fn stable(position: Position, colour: Colour) -> Bitboard {
    Bitboard(stable_opponent_discs(seen_by(position, !colour)))
}

pub fn empty_corner_beside(position: Position, square: Square) -> Option<Square> {
    (neighbours(square) & CORNERS & position.empty()).into_iter().next()
}

pub fn is_on_edge(square: Square) -> bool {
    EDGES.iter().any(|edge| edge.contains(square))
}

/// Whether a move goes between two of the opponent's discs on an edge that has an empty corner.
/// With both corners taken there is nothing left for a wedge to win.
pub fn is_wedge(ply: Ply) -> bool {
    EDGES.into_iter().any(|edge| {
        edge.contains(ply.square)
            && (edge & neighbours(ply.square) & ply.after.discs()[!ply.colour]).count() == 2
            && !(edge & CORNERS & ply.after.empty()).is_empty()
    })
}

/// Whether `taker` can get the empty `corner` soon, whatever the other side plays.
pub fn can_force(position: Position, taker: Colour, corner: Square) -> bool {
    let board = seen_by(position, taker);
    if position.turn() == Some(taker) {
        takes(board, corner, FORCING_MOVES)
    } else {
        cannot_save(board.pass(), corner, FORCING_MOVES)
    }
}

/// Whether the player gets `corner` in at most `moves` moves. A pass counts as one.
fn takes(board: Board, corner: Square, moves: u32) -> bool {
    let legal = board.moves();
    let still_forces = |next| cannot_save(next, corner, moves - 1);
    if legal.contains(corner) {
        true
    } else if moves == 1 {
        false
    } else if legal.is_empty() {
        still_forces(board.pass())
    } else {
        legal.into_iter().any(|square| still_forces(board.play(square)))
    }
}

/// Whether the player's opponent gets `corner` in at most `moves` moves.
fn cannot_save(board: Board, corner: Square, moves: u32) -> bool {
    let legal = board.moves();
    if legal.is_empty() {
        return takes(board.pass(), corner, moves);
    }
    !legal.contains(corner)
        && legal.into_iter().all(|square| takes(board.play(square), corner, moves))
}
