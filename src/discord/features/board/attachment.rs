use crate::{
    discord::api::{Content, File},
    locale::{Locale, t},
    render::BoardPicture,
    rules::Bitboard,
};

/// A board's picture, with its alt text.
pub fn attachment(picture: BoardPicture, locale: Locale) -> File {
    let list = |squares: Bitboard| {
        let names: Vec<_> = squares.into_iter().map(|square| square.to_string()).collect();
        if names.is_empty() { t!(locale, "alt-no-discs") } else { names.join(" ") }
    };
    let discs = picture.position().discs();
    let mut alt = vec![t!(locale, "alt-board", dark = list(discs.dark), light = list(discs.light))];
    if let Some(colour) = picture.position().turn().filter(|_| !picture.legal.is_empty()) {
        alt.push(t!(locale, "alt-moves", colour, squares = list(picture.legal)));
    }
    alt.extend(picture.hint.map(|square| t!(locale, "alt-hint", square)));
    if !picture.notes.is_empty() {
        let scores: Vec<_> =
            picture.notes.iter().map(|note| format!("{} {}", note.square, note.text)).collect();
        alt.push(t!(locale, "alt-scores", scores = scores.join(&t!(locale, "list-separator"))));
    }
    File { name: "board.png".into(), alt: locale.sentences(alt), content: Content::Board(picture) }
}
