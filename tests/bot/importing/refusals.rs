//! A refusal names the true cause.

use reversi_bot::{
    notation::{Archive, ImportError, LARGEST_FILE, text::EncodingError},
    rules::{IllegalMove, Position},
};

use super::{
    forms::{grid, quest},
    import,
};
use crate::support::*;

#[test]
fn what_cannot_be_read_rightly_is_named() {
    use ImportError::*;
    let unreadable = |number, found: &str| Unreadable { number, found: found.to_owned() };
    let flips_nothing =
        |number, name| Illegal { number, reason: IllegalMove::FlipsNothing(square(name)) };
    let (start, game) = (Position::START.to_string(), random_game(1));
    for (text, error) in [
        ("", NoMoves),
        ("hello there", NoMoves),
        ("f5 d6 f5", Illegal { number: 3, reason: IllegalMove::Taken(square("f5")) }),
        ("f5 d6 oops c3", unreadable(3, "oops")),
        ("f5 d6 c", unreadable(3, "c")),
        ("[Event \"x\"] 1. f5 ; d6 is usual 2. c3", unreadable(2, ";")),
        ("f5 -- d6", NeedlessPass { number: 2 }),
        ("(;GM[2];B[f5];B[d6])", OutOfTurn { number: 2, square: square("d6") }),
        ("g6 e7 j10", OtherSize),
        ("f5 d6 e10", OtherSize),
        ("[Size \"6\"] c2", OtherSize),
        ("(;GM[2]SZ[10];B[f5])", OtherSize),
        ("(;GM[Othello]TY[s10r20]B[f5];)", OtherSize),
        ("(;GM[2];W[e3];B[f5])", OtherStart),
        ("(;GM[2]AB[d4][e5]AW[e4][d5];B[f5])", flips_nothing(1, "f5")),
        (&format!("[FEN \"{}X\"] f5", "-".repeat(64)), OtherStart),
        ("(;GM[1];B[dd])", OtherGame),
        ("(;GM[Othello]TY[8a]B[f5];)", OtherGame),
        ("1. f5 d6 0-1 1. c3", SeveralGames),
        (&format!("{WIPE_OUT}\n{WIPE_OUT}"), SeveralGames),
        ("f5d6c3\nf5d6c4d3", SeveralGames),
        (&WIPE_OUT.repeat(3), SeveralGames),
        ("f5d6c3 (;GM[2];B[d3])", SeveralGames),
        ("(;GM[2];B[d3]) f5d6c3", SeveralGames),
        ("Othello 10x10: f5", OtherSize),
        ("Group A1, 14Feb2025", NoMoves),
        ("f5 oops d6 c3 d3 c4", unreadable(2, "oops")),
        ("f5 d6 c3 d3 c4 ff c5 b3", unreadable(6, "ff")),
        ("f5 d6 c3 d3 c4 and then, after a long think, f4", unreadable(6, "and")),
        ("f5 d6 c3 d3 c4 k4 and so on", unreadable(6, "k4")),
        ("f5 d6 c3 d3 c4 {unclosed f4 c5", unreadable(6, "")),
        ("Final: f5 oops d6 c6", unreadable(2, "oops")),
        ("[Event \"x\"] 1. f5 d6 2. c3 d3 3. c4 oops 1-0", unreadable(6, "oops")),
        ("(;GM[2]C[A game of anti-Othello];B[f5])", OtherGame),
        ("f5@everyone", unreadable(2, "@everyone")),
        ("f5 [x](y) <@1> d6", unreadable(2, "")),
        ("f4 d3 c5 d6 a1", flips_nothing(5, "a1")),
        ("First: f5d6c3d3c4\nSecond: f5f6e6f4", SeveralGames),
        ("(;GM[2];B[f5];AB[a1];W[d6])", OtherStart),
        ("(;GM[2]HA[2];B[f5])", OtherStart),
        ("[SetUp \"1\"] 1. f5", OtherStart),
        ("Handicap: two corners\nf5d6c3", OtherStart),
        (&format!("{} f5d6", &start[1..]), BadBoard),
        (&format!("X{start} f5d6"), BadBoard),
        (
            &format!("{} f5d6", start.replace('-', "0").replace('X', "1").replace('O', "2")),
            BadBoard,
        ),
        ("0x8000000810000000 0x0000001008000000 f5d6", BadBoard),
        ("--------------OX----XO-------------- X c2", OtherSize),
        (&format!("X{}", &start[1..64]), NoSideToMove),
        (&grid(&game).replace("|17|", "|18|"), BadGrid { number: 17 }),
        ("(;GM[2]EV[Casual AntiOthello game];B[f5])", OtherGame),
        ("(;GM[2]RU[Anti];B[f5])", OtherGame),
        ("[Event \"Anti-Reversi night\"] 1. f5", OtherGame),
        ("[Variant \"antiflipello\"] 1. f4", OtherGame),
        ("[Event \"x\"] 1. e4 e5 2. Nf3", OtherGame),
        ("Anti Othello\nf5d6c3", OtherGame),
        (&quest(&game).replace("reversi", "gomoku"), OtherGame),
        (&quest(&game)[..200], Damaged),
        ("{\"board\": 34628173824}", OtherFormat),
        ("(;GM[2];B[f5]C[cut off", Damaged),
        ("(;GM[2];B[f5]C[see [this] (good)];W[d6])", Damaged),
        ("[Event \"x]\n[Black \"Ada\"] 1. f5", Damaged),
        ("https://example.org/game/f5k2d3x7", LinkWithoutMoves),
        ("See example.org/#game/c4e3 please", LinkWithoutMoves),
        ("<https://example.org/play?id=d3c5>", LinkWithoutMoves),
        ("https://example.org/?moves=f5d6a1", flips_nothing(3, "a1")),
    ] {
        assert_eq!(import(text), Err(error), "{text}");
    }
}

#[test]
fn the_encoding_is_blamed_only_where_it_leaves_doubt() {
    let read = |bytes: &[u8]| Archive::from_file(bytes)?.record(0).unwrap();
    // In Shift-JIS the second byte of a character may be `]`, `\`, `{` or `}`.
    for bytes in [
        &b"(;GM[2];B[f5]C[\x95](+2)];W[d6])"[..],
        b"(;GM[2];B[f5]C[\x95\\];W[d6])",
        b"[Event \"x\"] 1. f5 {\x83} d6} d6",
        b"[Event \"x\"] 1. f5 {\x83{} d6 {\x83}}",
        b"\x82\x86\x82\x54\x82\x84\x82\x55",
        b"f5d6c3d3c4 \x82\x86\x82\x53",
        &[0xFF; 100],
    ] {
        let error = ImportError::Encoding(EncodingError::Undecodable);
        assert_eq!(read(bytes), Err(error), "{}", bytes.escape_ascii());
    }
    for bytes in [
        &b"[Black \"Ren\xE9e\"] 1. f5 {tr\xE8s bien} d6 2. c3 d3"[..],
        b"(;GM[2]PB[Ren\xE9e]PW[\x91\x49\x8E\xE8];B[f5];W[d6];B[c3];W[d3])",
        b"Black: Ren\xE9e\nf5d6c3d3",
    ] {
        let record = read(bytes).unwrap();
        assert_eq!((record.line, record.names.light), (line("f5d6c3d3"), None));
        assert_eq!(record.names.dark.unwrap(), "Ren?e");
    }
    assert!(matches!(read(b"[Black \"\xE9\"] 1. a1"), Err(ImportError::Illegal { .. })));
    assert_eq!(read(b"f\x005\0d\x006\0"), Err(ImportError::Encoding(EncodingError::Nul)));
    assert_eq!(read(b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR f5"), Err(ImportError::NotText));
}

#[test]
fn what_is_over_the_limit_is_refused() {
    let text = " ".repeat(LARGEST_FILE + 1);
    assert_eq!(Archive::from_text(&text).err(), Some(ImportError::TooLarge));
    assert_eq!(Archive::from_file(text.as_bytes()).err(), Some(ImportError::TooLarge));
}
