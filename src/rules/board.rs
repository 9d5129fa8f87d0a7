use super::{Bitboard, Square};

/// Discs as the side to move sees them. It knows no colours and checks nothing, for the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub player: u64,
    pub opponent: u64,
}

/// Discs in columns a and h cannot be flipped sideways; masking them also stops runs from wrapping.
const INNER_COLUMNS: u64 = 0x7E7E_7E7E_7E7E_7E7E;

/// The shift of each axis, and the squares that can be flipped along it.
const AXES: [(u32, u64); 4] =
    [(1, INNER_COLUMNS), (8, u64::MAX), (7, INNER_COLUMNS), (9, INNER_COLUMNS)];

/// The unbroken runs of `through` that start beside `from`, towards h8 and towards a1.
#[inline(always)]
fn runs(from: u64, through: u64, shift: u32) -> (u64, u64) {
    let (mut up, mut down) = (through & from << shift, through & from >> shift);
    up |= through & up << shift;
    down |= through & down >> shift;
    let pairs_up = through & through << shift;
    let pairs_down = pairs_up >> shift;
    for _ in 0..2 {
        up |= pairs_up & up << (2 * shift);
        down |= pairs_down & down >> (2 * shift);
    }
    (up, down)
}

/// A square's number under one of the board's eight symmetries.
pub(crate) const fn transform(square: u8, symmetry: u8) -> u8 {
    let turned = if symmetry & 4 != 0 { square % 8 * 8 + square / 8 } else { square };
    turned ^ ((symmetry & 1) * 7) ^ ((symmetry & 2) * 28)
}

/// Mirrored in the a1-h8 diagonal, by swapping blocks of 4×4 squares, then 2×2, then single ones.
fn transposed(mut discs: u64) -> u64 {
    for (shift, blocks) in
        [(28, 0x0000_0000_F0F0_F0F0), (14, 0x0000_CCCC_0000_CCCC), (7, 0x00AA_00AA_00AA_00AA)]
    {
        let differing = (discs ^ discs >> shift) & blocks;
        discs ^= differing | differing << shift;
    }
    discs
}

impl Board {
    pub const START: Self = Self { player: 0x0000_0008_1000_0000, opponent: 0x0000_0010_0800_0000 };

    #[inline(always)]
    pub fn empty(self) -> Bitboard {
        Bitboard(!(self.player | self.opponent))
    }

    #[inline(always)]
    pub fn moves(self) -> Bitboard {
        let mut moves = 0;
        for (shift, flippable) in AXES {
            let (up, down) = runs(self.player, self.opponent & flippable, shift);
            moves |= up << shift | down >> shift;
        }
        Bitboard(moves) & self.empty()
    }

    /// The discs that a move on the empty `square` would flip.
    #[inline(always)]
    pub fn flips(self, square: Square) -> Bitboard {
        let mut flips = 0;
        for (shift, flippable) in AXES {
            let (up, down) = runs(square.bit(), self.opponent & flippable, shift);
            flips |= if up << shift & self.player != 0 { up } else { 0 };
            flips |= if down >> shift & self.player != 0 { down } else { 0 };
        }
        Bitboard(flips)
    }

    /// The board after a legal move, as the opponent sees it.
    #[inline(always)]
    pub fn play(self, square: Square) -> Self {
        self.flipped(square, self.flips(square))
    }

    #[inline(always)]
    pub fn flipped(self, square: Square, Bitboard(flips): Bitboard) -> Self {
        Self { player: self.opponent ^ flips, opponent: self.player | flips | square.bit() }
    }

    #[inline(always)]
    pub fn pass(self) -> Self {
        Self { player: self.opponent, opponent: self.player }
    }

    /// This board with each disc moved as [`transform`] moves its square.
    pub fn image(self, symmetry: u8) -> Self {
        let moved = |mut discs: u64| {
            if symmetry & 4 != 0 {
                discs = transposed(discs);
            }
            if symmetry & 1 != 0 {
                discs = discs.reverse_bits().swap_bytes();
            }
            if symmetry & 2 != 0 { discs.swap_bytes() } else { discs }
        };
        Self { player: moved(self.player), opponent: moved(self.opponent) }
    }

    /// This board's eight turnings and mirrorings.
    pub fn images(self) -> [Self; 8] {
        std::array::from_fn(|symmetry| self.image(symmetry as u8))
    }

    /// The one of its images that stands for them all.
    pub fn canonical(self) -> Self {
        let images = self.images().into_iter();
        images.min_by_key(|board| (board.player, board.opponent)).unwrap_or(self)
    }

    /// Whether at most `moves` moves lead to the discs of `later`, whoever is then to move.
    pub fn leads_to(self, later: Self, moves: u32) -> bool {
        let filled = self.empty() & !later.empty();
        if filled.count() > moves || !(later.empty() & !self.empty()).is_empty() {
            return false;
        }
        if filled.is_empty() {
            return self == later || self.pass() == later;
        }
        let board = if self.moves().is_empty() { self.pass() } else { self };
        (board.moves() & filled).into_iter().any(|square| board.play(square).leads_to(later, moves))
    }

    /// The player's lead if the game ended here, with empty squares going to the winner.
    #[inline(always)]
    pub fn final_score(self) -> i32 {
        let lead = self.player.count_ones() as i32 - self.opponent.count_ones() as i32;
        lead + lead.signum() * self.empty().count() as i32
    }
}
