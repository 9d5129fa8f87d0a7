//! Pictures of 16 colours, kept in the form that a PNG compresses.

use std::{cell::RefCell, io, ops::Range};

use flate2::{Compress, Compression, FlushCompress, Status};

use super::palette::Palette;

/// A board should stay under 30 KB. One with much text under it takes slower compression for that.
const MOST_DEFLATED_QUICKLY: usize = 29_800;

/// Indices into a palette. Each row is a 0, for no filter, and then two pixels a byte.
#[derive(Clone)]
pub(super) struct Pixels {
    width: u32,
    height: u32,
    rows: Vec<u8>,
}

impl Pixels {
    /// `width` must be even.
    pub fn filled(width: u32, height: u32, index: u8) -> Self {
        let mut row = vec![index << 4 | index; 1 + width as usize / 2];
        row[0] = 0;
        Self { width, height, rows: row.repeat(height as usize) }
    }

    pub fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    /// Drops any rows from `height` on.
    pub fn crop(&mut self, height: u32) {
        self.height = self.height.min(height);
        self.rows.truncate(self.height as usize * self.stride());
    }

    /// Adds rows at the bottom.
    pub fn extend(&mut self, rows: u32, index: u8) {
        self.rows.extend(Self::filled(self.width, rows, index).rows);
        self.height += rows;
    }

    fn stride(&self) -> usize {
        1 + self.width as usize / 2
    }

    /// Replaces a pixel's index, unless it lies outside.
    pub fn change(&mut self, x: u32, y: u32, change: impl FnOnce(u8) -> u8) {
        if x < self.width && y < self.height {
            let (at, shift) = (y as usize * self.stride() + 1 + x as usize / 2, 4 - x % 2 * 4);
            let pair = &mut self.rows[at];
            *pair = *pair & !(0xF << shift) | change(*pair >> shift & 0xF) << shift;
        }
    }

    pub fn set(&mut self, x: u32, y: u32, index: u8) {
        self.change(x, y, |_| index);
    }

    /// Sets a run of pixels in one row, as far as they lie inside.
    pub fn fill(&mut self, columns: Range<u32>, y: u32, index: u8) {
        let Range { start, end } = columns.start..columns.end.min(self.width);
        if start < end && y < self.height {
            let row = y as usize * self.stride() + 1;
            self.rows[row + start.div_ceil(2) as usize..row + end as usize / 2]
                .fill(index << 4 | index);
            // Either end may be half of a byte.
            self.set(start, y, index);
            self.set(end - 1, y, index);
        }
    }

    /// Copies `sprite` with its top left corner at `x`, which must be even, and `y`.
    pub fn stamp(&mut self, sprite: &Self, x: u32, y: u32) {
        let (stride, left) = (self.stride(), 1 + x as usize / 2);
        let rows = self.rows[y as usize * stride..].chunks_exact_mut(stride);
        for (row, source) in rows.zip(sprite.rows.chunks_exact(sprite.stride())) {
            row[left..][..source.len() - 1].copy_from_slice(&source[1..]);
        }
    }

    /// One byte for each pixel.
    pub fn indices(&self) -> Vec<u8> {
        let mut pairs = Vec::with_capacity(self.rows.len());
        for row in self.rows.chunks_exact(self.stride()) {
            pairs.extend(row[1..].iter().map(|pair| [pair >> 4, pair & 0xF]));
        }
        pairs.into_flattened()
    }

    pub fn png(&self, palette: &Palette) -> io::Result<Vec<u8>> {
        // The encoder would deflate row by row, which is slower.
        let mut data = QUICK.with_borrow_mut(|quick| deflate(quick, &self.rows))?;
        if data.len() > MOST_DEFLATED_QUICKLY {
            data = deflate(&mut Compress::new(Compression::default(), true), &self.rows)?;
        }
        let mut bytes = Vec::with_capacity(data.len() + 128);
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(png::BitDepth::Four);
        encoder.set_palette(palette.bytes());
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, &data)?;
        writer.finish()?;
        Ok(bytes)
    }
}

thread_local! {
    // Sprites repeat exactly, which a fast level finds as long as no filter hides it.
    static QUICK: RefCell<Compress> = RefCell::new(Compress::new(Compression::new(2), true));
}

fn deflate(compressor: &mut Compress, data: &[u8]) -> io::Result<Vec<u8>> {
    compressor.reset();
    let mut deflated = Vec::new();
    loop {
        deflated.reserve(32 << 10);
        let rest = &data[compressor.total_in() as usize..];
        if compressor.compress_vec(rest, &mut deflated, FlushCompress::Finish)? == Status::StreamEnd
        {
            return Ok(deflated);
        }
    }
}
