use std::borrow::Cow;

use super::BoardPicture;

/// In hundredths of a second.
const FRAME_TIME: u16 = 70;
const LAST_FRAME_TIME: u16 = 400;
/// One past the palette.
const UNCHANGED: u8 = 16;

/// A looping GIF of pictures in one theme. Each frame holds only what differs from the one before.
pub fn gif(pictures: &[BoardPicture]) -> Vec<u8> {
    encode(pictures).expect("canvases are valid frames, and memory takes any write")
}

fn encode(pictures: &[BoardPicture]) -> Result<Vec<u8>, gif::EncodingError> {
    let Some(first) = pictures.first().map(BoardPicture::draw) else { return Ok(Vec::new()) };
    let (width, height) = first.pixels.size();
    let (width, height) = (width as u16, height as u16);
    let palette = [first.palette.bytes(), vec![0; 3]].concat();
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut before: Option<Vec<u8>> = None;
    for (index, picture) in pictures.iter().enumerate() {
        let whole = picture.draw().pixels.indices();
        let mut pixels = whole.clone();
        if let Some(before) = &before {
            // Whole strips of a row, since a sprinkling of kept pixels compresses worse than none.
            for (new, old) in pixels.chunks_mut(8).zip(before.chunks(8)) {
                if new == old {
                    new.fill(UNCHANGED);
                }
            }
        }
        let rows: Vec<_> = pixels.chunks(usize::from(width)).collect();
        let changed = |row: &&[u8]| row.iter().any(|&pixel| pixel != UNCHANGED);
        let top = rows.iter().position(changed).unwrap_or(0);
        let bottom = rows.iter().rposition(changed).unwrap_or(0);
        encoder.write_frame(&gif::Frame {
            delay: if index + 1 == pictures.len() { LAST_FRAME_TIME } else { FRAME_TIME },
            transparent: Some(UNCHANGED),
            top: top as u16,
            width,
            height: (bottom + 1 - top) as u16,
            buffer: Cow::Owned(rows[top..=bottom].concat()),
            ..gif::Frame::default()
        })?;
        before = Some(whole);
    }
    encoder.into_inner()
}
