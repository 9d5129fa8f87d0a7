use crate::rules::Board;

const ROWS_1_8: u64 = 0xFF00_0000_0000_00FF;
const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const COLUMN_H: u64 = COLUMN_A << 7;
const BORDER: u64 = ROWS_1_8 | COLUMN_A | COLUMN_H;

/// Every square on a line with an empty one, along the axis of `shift`. A step towards h8 cannot
/// land on `no_up`, nor a step back on `no_down`, without having wrapped round the board.
#[inline(always)]
fn open_lines(empty: u64, shift: u32, no_up: u64, no_down: u64) -> u64 {
    let (mut up, mut down, mut may_up, mut may_down) = (empty, empty, !no_up, !no_down);
    for step in [shift, 2 * shift, 4 * shift] {
        up |= may_up & up << step;
        down |= may_down & down >> step;
        may_up &= may_up << step;
        may_down &= may_down >> step;
    }
    up | down
}

/// Some of the opponent's discs that can never be flipped: those that, on each axis, lie on a full
/// line, at the border, or beside another such disc.
#[inline(always)]
pub fn stable_opponent_discs(board: Board) -> u64 {
    let empty = board.empty().0;
    let axes = [
        (1, !open_lines(empty, 1, COLUMN_A, COLUMN_H) | COLUMN_A | COLUMN_H),
        (8, !open_lines(empty, 8, 0, 0) | ROWS_1_8),
        (7, !open_lines(empty, 7, COLUMN_H, COLUMN_A) | BORDER),
        (9, !open_lines(empty, 9, COLUMN_A, COLUMN_H) | BORDER),
    ];
    let mut stable = 0_u64;
    loop {
        let mut next = board.opponent;
        for (shift, safe) in axes {
            next &= safe | stable << shift | stable >> shift;
        }
        if next == stable {
            return stable;
        }
        stable = next;
    }
}
