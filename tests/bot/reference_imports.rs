//! Imports, checked against the outside data that `reference_data` describes.

use std::fs;

use reversi_bot::notation::{Archive, ImportError, Record, text::EncodingError};

use crate::support::*;

fn only(archive: Result<Archive, ImportError>) -> Result<Record, ImportError> {
    let archive = archive?;
    assert_eq!(archive.count(), 1);
    archive.record(0).unwrap()
}

fn transcript(record: &Record) -> String {
    record.line.plies().iter().map(|ply| ply.square.to_string()).collect()
}

/// The file's record, and those of its text as pasting and other systems leave it.
fn readings(file: &str) -> Vec<Result<Record, ImportError>> {
    let bytes = fs::read(reference_folder().join(file)).unwrap();
    let mut readings = vec![only(Archive::from_file(&bytes))];
    if let Some(text) = String::from_utf8(bytes).ok().filter(|_| !file.ends_with(".wtb")) {
        for line_break in ["\r\n", "\r", " ", ""] {
            let text = text.replace("\r\n", "\n").replace('\n', line_break);
            readings.push(only(Archive::from_text(&text)));
            readings.push(only(Archive::from_text(&format!("```\n{text}\n```"))));
        }
    }
    readings
}

/// `row` begins with the file, its transcript, each side's discs, the passes and whether it is finished.
fn check_game(record: &Record, row: &[String]) {
    let (end, plies) = (record.line.position(), record.line.plies());
    let passes = plies.iter().filter(|ply| ply.forces_pass()).count();
    let finished = if end.turn().is_none() { "yes" } else { "no" };
    let (moves, discs) = (transcript(record), end.counts());
    let found = format!("{moves} {} {} {passes} {finished}", discs.dark, discs.light);
    assert_eq!((found, record.wrong_result), (row[1..6].join(" "), None), "{}", row[0]);
}

#[test]
#[ignore = "needs REVERSI_TEST_DATA"]
fn each_import_is_read_or_refused_as_expected() {
    for row in reference_rows("imports/expected.tsv") {
        for reading in readings(&format!("imports/{}", row[0])) {
            let expect = row[6].as_str();
            let cause = match reading {
                Ok(record) if record.line.plies().is_empty() => "refuse: a position",
                Ok(record) => {
                    check_game(&record, &row);
                    assert_eq!(
                        record.line.start() != line("").start(),
                        expect.contains("own start")
                    );
                    assert_eq!(record.given, if expect.contains("1-8 were given") { 8 } else { 0 });
                    "read"
                }
                Err(ImportError::OtherGame) => "refuse: not standard Othello",
                Err(ImportError::Encoding(EncodingError::Undecodable)) => "refuse: not UTF-8",
                Err(ImportError::OtherFormat) => "refuse: a form that is not read",
                Err(ImportError::LinkWithoutMoves) => "refuse: a link without moves",
                Err(error) => panic!("{}: {error:?}", row[0]),
            };
            assert!(expect.contains(cause), "{}: {cause}", row[0]);
        }
    }
}

#[test]
#[ignore = "needs REVERSI_TEST_DATA"]
fn the_results_of_saved_games_agree_with_their_moves() {
    for row in reference_rows("transcripts/expected.tsv") {
        for reading in readings(&format!("transcripts/{}", row[0])) {
            check_game(&reading.unwrap(), &row);
        }
    }
}

#[test]
#[ignore = "needs REVERSI_TEST_DATA"]
fn a_year_of_wthor_is_read() {
    let bytes = fs::read(reference_folder().join("WTH_1981.wtb")).unwrap();
    let archive = Archive::from_file(&bytes).unwrap();
    let records: Vec<_> =
        (0..).map_while(|index| archive.record(index)).map(Result::unwrap).collect();
    assert_eq!((archive.count(), records.len()), (153, 153));
    assert!(records.iter().all(|record| record.wrong_result.is_none()));
    for row in reference_rows("WTH_1981-expected.tsv") {
        let record = &records[archive.find(&row[0])[0]];
        assert_eq!(transcript(record), row[7]);
        assert_eq!(record.line.position().turn().is_none(), row[6] == "yes");
    }
}
