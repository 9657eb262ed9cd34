//! The sprites, flags and map of a PICO-8 cartridge.

use anyhow::ensure;
use glam::UVec2;
use image::RgbaImage;

use crate::canvas::Colour;
use crate::formats::load::Loader;
use crate::formats::ron::{Problem, Source};

pub const SHEET_SIDE: u32 = 128;
pub const MAP_WIDTH: u32 = 128;
/// The map has 32 more rows, which share their memory with the lower half of the sprite sheet.
pub const OWN_MAP_ROWS: u32 = 32;
const SHARED_AT: usize = 0x1000;
const MAP_AT: usize = 0x2000;
const FLAGS_AT: usize = 0x3000;
const MEMORY_BYTES: usize = 0x3100;
const PICTURE_SIZE: (u32, u32) = (160, 205);

/// The part of the console's memory that holds the sprite sheet, the map and the sprite flags.
pub struct Cart(Vec<u8>);

/// Where the hex digits of one section of a text cart go in memory.
struct Section {
    first_digit: usize,
    rows: usize,
    row_digits: usize,
    low_digit_first: bool,
}

impl Section {
    fn from_heading(heading: &str) -> Option<Self> {
        let (at, rows, row_digits, low_digit_first) = match heading.to_ascii_lowercase().as_str() {
            "__gfx__" => (0, 128, 128, true),
            "__map__" => (MAP_AT, 32, 256, false),
            "__gff__" => (FLAGS_AT, 2, 256, false),
            _ => return None,
        };
        Some(Self { first_digit: at * 2, rows, row_digits, low_digit_first })
    }
}

impl Cart {
    pub fn from_text(loader: &mut Loader, source: &Source) -> Option<Self> {
        let (mut memory, mut section, mut row, mut has_data) = (vec![0; MEMORY_BYTES], None, 0, false);
        for (start, line) in source.lines() {
            if line.starts_with("__") && line.ends_with("__") {
                (section, row) = (Section::from_heading(line), 0);
                has_data |= section.is_some();
            } else if let Some(section) = &section {
                for (column, letter) in line.char_indices() {
                    let here = source.span(start + column..start + column + letter.len_utf8());
                    let Some(digit) = letter.to_digit(16) else {
                        return loader.fail(here, Problem::error(format!("{letter:?} is not a hex digit")));
                    };
                    if row >= section.rows || column >= section.row_digits {
                        let message = format!(
                            "this section has room for {} rows of {}",
                            section.rows, section.row_digits
                        );
                        return loader.fail(here, Problem::error(message));
                    }
                    let index = section.first_digit + row * section.row_digits + column;
                    let is_low = index.is_multiple_of(2) == section.low_digit_first;
                    memory[index / 2] |= (digit as u8) << if is_low { 0 } else { 4 };
                }
                row += 1;
            }
        }
        if !has_data {
            let problem =
                Problem::error("this is not a PICO-8 cart with a `__gfx__`, `__gff__` or `__map__` section");
            return loader.fail(source.span(0..0), problem);
        }
        Some(Self(memory))
    }

    /// Each pixel hides a byte, in the low two bits of each channel.
    pub fn from_picture(image: &RgbaImage) -> anyhow::Result<Self> {
        let (width, height) = image.dimensions();
        ensure!(
            (width, height) == PICTURE_SIZE,
            "a PICO-8 cart is {}x{}, and this is {width}x{height}",
            PICTURE_SIZE.0,
            PICTURE_SIZE.1
        );
        let byte = |[red, green, blue, alpha]: [u8; 4]| {
            (alpha & 3) << 6 | (red & 3) << 4 | (green & 3) << 2 | blue & 3
        };
        Ok(Self(image.pixels().take(MEMORY_BYTES).map(|pixel| byte(pixel.0)).collect()))
    }

    pub fn pixel(&self, at: UVec2) -> Colour {
        Colour::from_bits(self.0[(at.y * SHEET_SIDE + at.x) as usize / 2] >> (at.x % 2 * 4) & 0xF)
    }

    pub fn sprite_at(&self, cell: UVec2) -> u8 {
        let first = if cell.y < OWN_MAP_ROWS { MAP_AT } else { SHARED_AT };
        self.0[first + (cell.y % OWN_MAP_ROWS * MAP_WIDTH + cell.x) as usize]
    }

    pub fn is_wall(&self, sprite: u8) -> bool {
        self.0[FLAGS_AT + usize::from(sprite)] & 1 == 1
    }
}
