//! A screenful of palette digits, read back from a PNG.

use std::fmt;
use std::ops::Range;
use std::path::Path;

use image::RgbImage;

/// Written out again here, so that a slip in the program's own table shows.
const PALETTE: [u32; 32] = [
    0x000000, 0x1D2B53, 0x7E2553, 0x008751, 0xAB5236, 0x5F574F, 0xC2C3C7, 0xFFF1E8, //
    0xFF004D, 0xFFA300, 0xFFEC27, 0x00E436, 0x29ADFF, 0x83769C, 0xFF77A8, 0xFFCCAA, //
    0x291814, 0x111D35, 0x422136, 0x125359, 0x742F29, 0x49333B, 0xA28879, 0xF3EF7D, //
    0xBE1250, 0xFF6C24, 0xA8E72E, 0x00B543, 0x065AB5, 0x754665, 0xFF6E59, 0xFF9D81,
];

#[derive(Clone, PartialEq)]
pub struct Picture(Vec<char>);

impl Picture {
    pub fn open(path: &Path) -> Self {
        let image = image::open(path).unwrap().into_rgb8();
        assert_eq!(image.dimensions(), (128, 128));
        Self::of(&image).expect("every pixel is in the palette")
    }

    pub fn frames(gif: &Path) -> Vec<Self> {
        let mut decoder = gif::DecodeOptions::new().read_info(std::fs::File::open(gif).unwrap()).unwrap();
        let digits = |frame: &gif::Frame| {
            frame.buffer.iter().map(|&index| char::from_digit(index.into(), 32).unwrap()).collect()
        };
        std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(digits).map(Self)).collect()
    }

    /// The picture in a window, if it is exactly one: whole pixels at the largest scale, centred on black.
    pub fn of(window: &RgbImage) -> Option<Self> {
        let scale = window.width().min(window.height()) / 128;
        let (left, top) = ((window.width() - 128 * scale) / 2, (window.height() - 128 * scale) / 2);
        let mut digits = vec![None; 128 * 128];
        for (x, y, pixel) in window.enumerate_pixels() {
            let index = PALETTE.iter().position(|hex| hex.to_be_bytes()[1..] == pixel.0)?;
            let digit = char::from_digit(index as u32, 32)?;
            let (column, row) = (x.wrapping_sub(left) / scale, y.wrapping_sub(top) / scale);
            let wanted = if column.max(row) < 128 {
                *digits[(row * 128 + column) as usize].get_or_insert(digit)
            } else {
                '0'
            };
            (digit == wanted).then_some(())?;
        }
        digits.into_iter().collect::<Option<_>>().map(Self)
    }

    pub fn at(&self, column: usize, row: usize) -> char {
        self.0[row * 128 + column]
    }

    pub fn count(&self, colour: char) -> usize {
        self.0.iter().filter(|&&pixel| pixel == colour).count()
    }

    pub fn differences(&self, other: &Self) -> usize {
        self.0.iter().zip(&other.0).filter(|(own, other)| own != other).count()
    }

    pub fn area(&self, columns: Range<usize>, rows: Range<usize>) -> String {
        rows.flat_map(|row| columns.clone().map(move |column| self.at(column, row))).collect()
    }

    /// The colours met on the way down a column, without repeats.
    pub fn down(&self, column: usize) -> String {
        without_repeats(&self.area(column..column + 1, 0..128))
    }

    /// The colours met on the way along a row, without repeats.
    pub fn across(&self, row: usize) -> String {
        without_repeats(&self.area(0..128, row..row + 1))
    }

    /// The mean of each channel over an area.
    pub fn mean(&self, columns: Range<usize>, rows: Range<usize>) -> [f64; 3] {
        let area = self.area(columns, rows);
        let channel = |index: usize| {
            area.chars().map(move |digit| {
                f64::from(PALETTE[digit.to_digit(32).unwrap() as usize].to_be_bytes()[index])
            })
        };
        [1, 2, 3].map(|index| channel(index).sum::<f64>() / area.len() as f64)
    }

    pub fn brightness(&self, columns: Range<usize>, rows: Range<usize>) -> f64 {
        self.mean(columns, rows).iter().sum::<f64>() / 3.0
    }
}

fn without_repeats(digits: &str) -> String {
    let mut digits: Vec<_> = digits.chars().collect();
    digits.dedup();
    digits.into_iter().collect()
}

impl fmt::Debug for Picture {
    /// A quarter of the size, which is enough to see what went wrong.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (0..128).step_by(4).try_for_each(|row| {
            write!(out, "\n{}", (0..128).step_by(2).map(|column| self.at(column, row)).collect::<String>())
        })
    }
}
