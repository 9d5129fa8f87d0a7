use crate::{
    locale::{Locale, Localise, t},
    notation::Record,
};

/// What the reader should know of a game from elsewhere. None of it is the record's own text.
pub fn record_notes(record: &Record, locale: Locale) -> Vec<String> {
    let given = (record.given > 0).then(|| t!(locale, "record-given", moves = record.given));
    let wrong = record.wrong_result.map(|result| result.localise(locale));
    wrong.into_iter().chain(given).collect()
}
