//! The project's own files, for the tests that check them.

use std::{fs, path::Path};

/// A file's path from the project's root, and its text.
pub type Source = (String, String);

/// Every file with this extension in `folder` or below it, sorted by path.
pub fn read(folder: &str, extension: &str) -> Vec<Source> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let mut sources = Vec::new();
    for entry in entries.unwrap_or_else(|error| panic!("{folder}: {error}")) {
        let entry = entry.unwrap();
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            sources.extend(read(&path, extension));
        } else if entry.path().extension().is_some_and(|found| found == extension) {
            sources.push((path, fs::read_to_string(entry.path()).unwrap()));
        }
    }
    sources.sort();
    sources
}

pub fn in_memory(files: &[(&str, &str)]) -> Vec<Source> {
    files.iter().map(|&(path, text)| (path.to_owned(), text.to_owned())).collect()
}

#[track_caller]
pub fn assert_no_faults(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}
