//! The sprites, flags and map of a PICO-8 cartridge.

use anyhow::ensure;
use glam::UVec2;
use image::RgbaImage;

use crate::canvas::Colour;
use crate::formats::load::{CART_PICTURE_SIZE, Loader};
use crate::formats::ron::{Problem, Source};

pub const SHEET_SIDE: u32 = 128;
pub const MAP_WIDTH: usize = 128;
/// The map has 32 more rows, which share their memory with the lower half of the sprite sheet.
pub const UPPER_MAP_ROWS: usize = 32;
pub const UPPER_MAP_BYTES: usize = MAP_WIDTH * UPPER_MAP_ROWS;
const SHEET_BYTES: usize = (SHEET_SIDE * SHEET_SIDE / 2) as usize;
const SPRITES: usize = 256;

pub struct Cart {
    /// Two pixels a byte, with the left one in the low bits.
    sheet: Vec<u8>,
    /// A sprite's number for each cell of 64 rows. PICO-8 saves only 32 here, but other tools write them all.
    map: Vec<u8>,
    /// Eight flags for each sprite.
    flags: Vec<u8>,
}

/// One section of hex digits in a text cart.
struct Section {
    heading: &'static str,
    bytes: Vec<u8>,
    row_digits: usize,
    low_digit_first: bool,
    /// A section whose heading comes twice carries on from here, as it does in PICO-8.
    next_row: usize,
}

impl Section {
    fn new(heading: &'static str, bytes: usize, row_digits: usize, low_digit_first: bool) -> Self {
        Self { heading, bytes: vec![0; bytes], row_digits, low_digit_first, next_row: 0 }
    }

    fn set_digit(&mut self, column: usize, letter: char) -> Result<(), String> {
        let digit = letter.to_digit(16).ok_or_else(|| format!("{letter:?} is not a hex digit"))?;
        let rows = self.bytes.len() * 2 / self.row_digits;
        if self.next_row >= rows || column >= self.row_digits {
            return Err(format!("this section has room for {rows} rows of {}", self.row_digits));
        }
        let shift = if column.is_multiple_of(2) == self.low_digit_first { 0 } else { 4 };
        self.bytes[(self.next_row * self.row_digits + column) / 2] |= (digit as u8) << shift;
        Ok(())
    }
}

impl Cart {
    pub fn from_text(loader: &mut Loader, source: &Source) -> Option<Self> {
        let mut sections = [
            Section::new("__gfx__", SHEET_BYTES, 128, true),
            Section::new("__map__", UPPER_MAP_BYTES * 2, 256, false),
            Section::new("__gff__", SPRITES, 256, false),
        ];
        let (mut current, mut has_data) = (None, false);
        for (start, line) in source.lines() {
            let starts_its_line = start == 0 || source.text[..start].ends_with(['\n', '\r']);
            // In code, an indented heading is a comment or a string. Among hex digits it can only be a heading.
            if line.starts_with("__") && line.ends_with("__") && (starts_its_line || current.is_some()) {
                current = sections.iter().position(|section| section.heading.eq_ignore_ascii_case(line));
                has_data |= current.is_some();
            } else if let Some(section) = current.map(|index| &mut sections[index]) {
                for (column, letter) in line.char_indices() {
                    if let Err(message) = section.set_digit(column, letter) {
                        let here = source.span(start + column..start + column + letter.len_utf8());
                        return loader.fail(here, Problem::error(message));
                    }
                }
                section.next_row += 1;
            }
        }
        if !has_data {
            let problem =
                Problem::error("this is not a PICO-8 cart with a `__gfx__`, `__gff__` or `__map__` section");
            return loader.fail(source.span(0..0), problem);
        }
        let [sheet, map, flags] = sections.map(|section| section.bytes);
        Some(Self { sheet, map, flags })
    }

    /// Each pixel hides one byte of the console's memory, in the low two bits of its channels.
    pub fn from_picture(image: &RgbaImage) -> anyhow::Result<Self> {
        let (UVec2 { x, y }, (width, height)) = (CART_PICTURE_SIZE, image.dimensions());
        ensure!((width, height) == (x, y), "a PICO-8 cart is {x}x{y}, and this is {width}x{height}");
        let byte = |[red, green, blue, alpha]: [u8; 4]| {
            (alpha & 3) << 6 | (red & 3) << 4 | (green & 3) << 2 | blue & 3
        };
        let mut memory = image.pixels().map(|pixel| byte(pixel.0));
        let [sheet, mut map, flags]: [Vec<u8>; 3] =
            [SHEET_BYTES, UPPER_MAP_BYTES, SPRITES].map(|bytes| memory.by_ref().take(bytes).collect());
        map.resize(UPPER_MAP_BYTES * 2, 0);
        Ok(Self { sheet, map, flags })
    }

    pub fn pixel(&self, at: UVec2) -> Colour {
        Colour::from_bits(self.sheet[(at.y * SHEET_SIDE + at.x) as usize / 2] >> (at.x % 2 * 4) & 0xF)
    }

    pub fn upper_map(&self) -> &[u8] {
        &self.map[..UPPER_MAP_BYTES]
    }

    /// Rows 32 to 63 of the `__map__` section.
    pub fn written_lower_map(&self) -> &[u8] {
        &self.map[UPPER_MAP_BYTES..]
    }

    /// The memory that is both sprites 128 to 255 and map rows 32 to 63.
    pub fn shared_memory(&self) -> &[u8] {
        &self.sheet[SHEET_BYTES / 2..]
    }

    pub fn has_flag_0(&self, sprite: u8) -> bool {
        self.flags[usize::from(sprite)] & 1 == 1
    }
}
