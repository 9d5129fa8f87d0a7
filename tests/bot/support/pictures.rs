use image::RgbImage;
use reversi_bot::{
    domain::Theme,
    render::{BoardPicture, Nameplate},
    rules::{ByColour, Line},
};

pub fn picture(line: &Line, theme: Theme, name: &str) -> BoardPicture {
    let plate = |_| Nameplate { name: name.to_owned(), caption: "To move".to_owned() };
    let position = line.position();
    BoardPicture {
        lit: position.turn(),
        legal: position.moves(),
        ..BoardPicture::new(theme, line, ByColour::from_fn(plate))
    }
}

pub fn decode(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().to_rgb8()
}

/// Gives a text another last character. If a picture of it stays the same, its end was not drawn.
pub fn change_end(text: &mut String) {
    text.pop();
    text.push('#');
}
