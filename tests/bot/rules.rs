use proptest::prelude::*;
use reversi_bot::rules::{
    Bitboard, ByColour, Colour, IllegalMove, Line, Position, Square, TranscriptError, perft,
};

use crate::support::*;

/// Flips found by walking the board square by square.
fn walked_flips(discs: ByColour<Bitboard>, side: Colour, from: Square) -> Bitboard {
    let mut flips = Vec::new();
    for (dx, dy) in
        (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy))).filter(|&d| d != (0, 0))
    {
        let step = |square: &Square| {
            Square::new(
                square.column().checked_add_signed(dx)?,
                square.row().checked_add_signed(dy)?,
            )
        };
        let ray: Vec<_> = std::iter::successors(step(&from), step).collect();
        let run = ray.iter().take_while(|&&square| discs[!side].contains(square)).count();
        if ray.get(run).is_some_and(|&end| discs[side].contains(end)) {
            flips.extend(&ray[..run]);
        }
    }
    flips.into_iter().collect()
}

#[test]
fn perft_gives_the_published_counts() {
    let counts: Vec<_> = (1..=10).map(perft).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288, 24_571_284]);
}

#[test]
fn the_start_is_standard() {
    let start = Position::START;
    assert_eq!(format!("{:?} {:?}", start.discs().dark, start.discs().light), "{e4, d5} {d4, e5}");
    assert_eq!(start.turn(), Some(Colour::Dark));
    assert_eq!(format!("{:?}", start.moves()), "{d3, c4, f5, e6}");
}

#[test]
fn a_side_without_a_move_passes() {
    let line = line(DARK_PASSES);
    assert!(line.plies().last().unwrap().forces_pass());
    assert_eq!(line.position().turn(), Some(Colour::Light));
}

#[test]
fn an_early_end_gives_the_empty_squares_to_the_winner() {
    let end = line(WIPE_OUT).position();
    assert_eq!((end.turn(), end.leader()), (None, Some(Colour::Dark)));
    assert_eq!(end.counts(), ByColour { dark: 13, light: 0 });
    assert_eq!(end.tournament_score(), ByColour { dark: 64, light: 0 });
    assert_eq!(end.play(square("a1")), Err(IllegalMove::GameOver));
}

#[test]
fn squares_are_read_as_people_type_them() {
    for typed in ["f5", "F5", "f 5", "5f", " 5 F ", "f-5", "ｆ５", "Ｆ　５"] {
        assert_eq!(typed.parse(), Ok(Square::new(5, 4).unwrap()), "{typed}");
    }
    for typed in ["", "f", "f9", "i5", "f0", "ff", "55", "f55", "é5", "f5\0"] {
        assert!(typed.parse::<Square>().is_err(), "{typed}");
    }
}

#[test]
fn a_bad_transcript_names_its_move() {
    let reason = IllegalMove::Taken(square("f5"));
    assert_eq!("f5d6f5".parse::<Line>(), Err(TranscriptError::Illegal { number: 3, reason }));
    assert_eq!("f5d".parse::<Line>(), Err(TranscriptError::NotASquare { number: 2 }));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn moves_and_flips_agree_with_walking_any_board(a: u64, b: u64, c: u64, dark_first: bool) {
        let discs = ByColour { dark: Bitboard(a & (b | c)), light: Bitboard(!a & (b | c)) };
        let position = Position::new(discs, if dark_first { Colour::Dark } else { Colour::Light }).unwrap();
        let side = position.turn().unwrap_or(Colour::Dark);
        for square in position.empty() {
            let flips = walked_flips(discs, side, square);
            prop_assert_eq!(position.moves().contains(square), !flips.is_empty());
            if let Ok(after) = position.play(square) {
                prop_assert_eq!(after.discs()[!side], discs[!side] & !flips);
                prop_assert_eq!(after.discs()[side], discs[side] | flips | [square].into_iter().collect());
            }
        }
    }

    #[test]
    fn whole_games_agree_with_magpie(seed: u64) {
        use magpie::othello::{Board, Stone};
        // magpie numbers the squares from the other end.
        let stone = |colour| if colour == Colour::Dark { Stone::Black } else { Stone::White };
        let mut other = Board::standard();
        for ply in random_game(seed).plies() {
            other.play(stone(ply.colour), (ply.square.row(), ply.square.column()).try_into().unwrap());
            for colour in Colour::BOTH {
                prop_assert_eq!(other.bits_for(stone(colour)).raw().reverse_bits(), ply.after.discs()[colour].0);
            }
            let next = [!ply.colour, ply.colour].into_iter().find(|&side| !other.moves_for(stone(side)).is_empty());
            prop_assert_eq!(ply.after.turn(), next);
        }
    }

    #[test]
    fn a_transcript_reads_back(seed: u64) {
        let game = random_game(seed);
        prop_assert_eq!(game.to_string().to_uppercase().parse(), Ok(game));
    }

    #[test]
    fn a_square_that_is_read_prints_as_itself(text in "[a-jA-J0-9 ｆ５é]{0,3}|\\PC{0,4}") {
        if let Ok(square) = text.parse::<Square>() {
            prop_assert_eq!(square.to_string().parse(), Ok(square));
        }
    }
}
