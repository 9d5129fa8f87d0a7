//! What the commands that run for hours have in common: files that survive a stop, and progress.

use std::{fs, io, path::Path};

use indicatif::{ProgressBar, ProgressStyle};

pub fn named(file: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("{}: {error}", file.display())
}

pub fn damaged(file: &Path) -> String {
    format!(
        "{} is damaged or of another kind: delete it, and it will be made again",
        file.display()
    )
}

/// The file appears or changes whole, or not at all.
pub fn write_whole(file: &Path, bytes: &[u8]) -> Result<(), String> {
    let partial = file.with_added_extension("partial");
    fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, file)).map_err(named(file))
}

pub fn progress(what: String, length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:24} {wide_bar} {pos}/{len}, {eta} left");
    ProgressBar::new(length as u64)
        .with_message(what)
        .with_style(style.unwrap_or(ProgressStyle::default_bar()))
}
