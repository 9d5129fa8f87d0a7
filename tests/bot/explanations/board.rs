//! What is true of a board, worked out square by square.

use std::collections::BTreeSet;

use reversi_bot::rules::{Bitboard, Colour, Position, Square};

const AXES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

pub fn step(square: Square, (right, down): (i8, i8)) -> Option<Square> {
    Square::new(square.column().checked_add_signed(right)?, square.row().checked_add_signed(down)?)
}

pub fn both_ways((right, down): (i8, i8)) -> [(i8, i8); 2] {
    [(right, down), (-right, -down)]
}

pub fn neighbours(square: Square) -> impl Iterator<Item = Square> {
    AXES.into_iter().flat_map(both_ways).filter_map(move |way| step(square, way))
}

pub fn those(squares: Bitboard, holds: impl Fn(Square) -> bool) -> Bitboard {
    squares.into_iter().filter(|&square| holds(square)).collect()
}

pub fn is_corner(square: Square) -> bool {
    neighbours(square).count() == 3
}

pub fn has_corner(squares: Bitboard) -> bool {
    squares.into_iter().any(is_corner)
}

pub fn touches_empty_corner(position: Position, square: Square) -> bool {
    neighbours(square).any(|other| is_corner(other) && position.empty().contains(other))
}

pub fn group(within: Bitboard, square: Square) -> Bitboard {
    let (mut found, mut waiting) = (BTreeSet::new(), vec![square]);
    while let Some(square) = waiting.pop() {
        if within.contains(square) && found.insert(square) {
            waiting.extend(neighbours(square));
        }
    }
    found.into_iter().collect()
}

pub fn frontier(position: Position, colour: Colour) -> Bitboard {
    those(position.discs()[colour], |disc| neighbours(disc).any(|it| position.empty().contains(it)))
}

pub fn stable(position: Position, colour: Colour) -> Bitboard {
    let is_full = |disc, way| {
        std::iter::successors(Some(disc), |&it| step(it, way))
            .all(|it| !position.empty().contains(it))
    };
    let mut safe = Bitboard::EMPTY;
    loop {
        let next = those(position.discs()[colour], |disc| {
            AXES.map(both_ways).into_iter().all(|ways| {
                ways.iter().all(|&way| is_full(disc, way))
                    || ways.iter().any(|&way| step(disc, way).is_none_or(|it| safe.contains(it)))
            })
        });
        if next == safe {
            return safe;
        }
        safe = next;
    }
}

/// Where `colour` could play if it were its turn.
pub fn moves(position: Position, colour: Colour) -> Bitboard {
    let turned = Position::new(position.discs(), colour).unwrap();
    if turned.turn() == Some(colour) { turned.moves() } else { Bitboard::EMPTY }
}

pub fn children(position: Position) -> impl Iterator<Item = Position> {
    position.moves().into_iter().map(move |square| position.play(square).unwrap())
}

/// Whether `taker` is sure of `corner` within this many moves of its own.
pub fn is_forced(position: Position, taker: Colour, corner: Square, within: u32) -> bool {
    match position.turn() {
        _ if !position.empty().contains(corner) => position.discs()[taker].contains(corner),
        Some(turn) if within > 0 && turn == taker => {
            children(position).any(|next| is_forced(next, taker, corner, within - 1))
        }
        Some(_) if within > 0 => children(position).all(|it| is_forced(it, taker, corner, within)),
        _ => false,
    }
}
