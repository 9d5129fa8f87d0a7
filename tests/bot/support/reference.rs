use std::{env, fs, path::PathBuf};

pub fn reference_folder() -> PathBuf {
    env::var_os("REVERSI_TEST_DATA").expect("REVERSI_TEST_DATA names the data's folder").into()
}

/// The rows of a tab-separated file, without its header.
pub fn reference_rows(file: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(reference_folder().join(file)).unwrap();
    let rows: Vec<_> =
        text.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect();
    assert!(!rows.is_empty(), "{file} is empty");
    rows
}
