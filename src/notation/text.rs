//! Text as people save it: UTF-8, or what a byte order mark says, with any line ends.

use std::io::{self, BufReader, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// In bytes.
const LONGEST_LINE: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EncodingError {
    #[error("it has NUL bytes, as UTF-16 without a byte order mark does, so save it as UTF-8")]
    Nul,
    #[error("it has bytes that are not UTF-8, so save it as UTF-8")]
    Undecodable,
}

#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("a line is over the limit of 64 KB")]
    TooLong,
}

/// Bytes that cannot be decoded become U+FFFD; see [`check_encoding`].
pub fn decode(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}

/// Refuses decoded text that shows signs of having been saved in some other way.
pub fn check_encoding(text: &str) -> Result<(), EncodingError> {
    match text {
        _ if text.contains('\0') => Err(EncodingError::Nul),
        _ if text.contains(char::REPLACEMENT_CHARACTER) => Err(EncodingError::Undecodable),
        _ => Ok(()),
    }
}

/// Decodes as [`decode`] does, and gives each line as soon as it has ended.
pub fn lines(input: impl Read) -> impl Iterator<Item = Result<String, LineError>> {
    let decoded =
        DecodeReaderBytesBuilder::new().encoding(Some(UTF_8)).bom_override(true).build(input);
    let (mut bytes, mut previous) = (BufReader::new(decoded).bytes(), 0);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        while line.len() <= LONGEST_LINE {
            let byte = match bytes.next() {
                Some(Ok(byte)) => byte,
                Some(Err(error)) => return Some(Err(error.into())),
                None if line.is_empty() => return None,
                None => return Some(Ok(decode(&line))),
            };
            match (std::mem::replace(&mut previous, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => return Some(Ok(decode(&line))),
                _ => line.push(byte),
            }
        }
        Some(Err(LineError::TooLong))
    })
}
