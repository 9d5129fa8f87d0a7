//! Text as people save it, and input past its limits.

use std::fs;

use reversi_bot::{
    demo::{Argument, File},
    notation::text::lines,
};

use crate::{start_up::assert_stops, support::*};

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn lines_end_in_any_way_and_in_any_marked_encoding() {
    let text = "\u{FEFF}a\r\n\r\né\rb\n\nc";
    let big_endian = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.into(), text[3..].into(), utf16(text), big_endian] {
        assert_eq!(
            lines(&bytes[..]).map(Result::unwrap).collect::<Vec<_>>(),
            ["a", "", "é", "b", "", "c"]
        );
    }
}

#[test]
fn solve_and_gtp_read_carriage_returns_and_refuse_the_rest_with_its_cause() {
    let board = format!("{} o", "X".repeat(64));
    for (command, line) in [(&["solve"][..], &board[..]), (&["gtp", "--level", "easy"], "name")] {
        let answers = run(command, format!("{line}\r").repeat(4).as_bytes()).stdout;
        assert_eq!(
            String::from_utf8(answers).unwrap().lines().filter(|it| !it.is_empty()).count(),
            4
        );
        let errors = |input: &[u8]| String::from_utf8(run(command, input).stderr).unwrap();
        assert!(errors(&utf16(line)).contains("UTF-16 without a byte order mark"));
        assert!(errors(&[b'x'; 65_537]).contains("line 1: a line is over the limit of 64 KB"));
    }
    assert!(lines(std::io::repeat(b'x')).next().unwrap().is_err());
}

#[tokio::test]
async fn dot_env_may_have_any_line_ends_but_not_any_encoding_or_size() {
    for (file, words) in [
        (b"# caf\xE9\rA=caf\xE9\rREVERSI_THREADS=0\r".to_vec(), "REVERSI_THREADS must be"),
        (
            b"A=1\nREVERSI_CONTACT=Ren\xE9".to_vec(),
            "line 2 of .env cannot be read: it has bytes that are not UTF-8",
        ),
        (utf16("DISCORD_TOKEN=abc\r\n"), "UTF-16 without a byte order mark"),
        (utf16("# mine\r\nDISCORD_TOKEN=abc\r\n"), "UTF-16 without a byte order mark"),
        (
            [&b"A=1\n"[..], &[b'x'; 70_000]].concat(),
            "line 2 of .env cannot be read: a line is over",
        ),
        (vec![b'\n'; 2 << 20], "over the limit of 1 MB"),
    ] {
        let rig = Rig::closed(Database::sqlite()).await;
        fs::write(rig.database.folder.path().join(".env"), file).unwrap();
        assert_stops(rig, words).await;
    }
}

#[tokio::test]
async fn a_game_file_is_refused_for_its_encoding_only_where_that_hides_the_moves() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    for (bytes, words) in [
        (utf16("f5d6c3"), "UTF-16 without a byte order mark"),
        (b"\x82\x86\x82\x54".to_vec(), "save it as UTF-8"),
        (b"[Black \"Ren\xE9\"]\r1. f5 d6\r".to_vec(), "of 2 moves"),
        (b"[Black \"A\"]\r1. f5 d6 ; the usual\r2. c3 d3\r\n".to_vec(), "of 4 moves"),
    ] {
        let file = Argument::File(File::new("game.txt", bytes));
        rig.run_with(&ada, "review", vec![("file", file)]).await.must_say(words);
    }
}
