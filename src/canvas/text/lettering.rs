//! Lays text out as a block of ink, with its lines centred on each other.

use std::borrow::Cow;

use glam::IVec2;

use super::font::{CAPITAL_HEIGHT, Glyph};

const LINE_GAP: i32 = 2;
const COLUMN_GAP: i32 = 3;

pub struct Lettering {
    pub size: IVec2,
    /// Each pixel lies within `size`, counted from the top left.
    pub ink: Vec<IVec2>,
}

impl Lettering {
    /// Lines that read from left to right.
    pub fn across(text: &str) -> Self {
        Self::stacked(text.lines().map(|line| Self::line(Glyph::all_of(line))), IVec2::Y, LINE_GAP)
    }

    /// Each line is a column of upright letters, and the first is on the left. The letters are twice as
    /// wide, since such a sign hangs out over a street and is read from far along it.
    pub fn down(text: &str) -> Self {
        let column = |line| {
            Self::stacked(
                Glyph::all_of(line).into_iter().map(|glyph| Self::line([glyph]).widened()),
                IVec2::Y,
                LINE_GAP,
            )
        };
        Self::stacked(text.lines().map(column), IVec2::X, COLUMN_GAP)
    }

    /// As tall as a capital, and taller only where an accent or a descender needs it.
    fn line(glyphs: impl IntoIterator<Item = Cow<'static, Glyph>>) -> Self {
        let (mut ink, mut left) = (Vec::new(), 0);
        for glyph in glyphs {
            ink.extend(glyph.ink.iter().map(|&pixel| pixel + IVec2::X * left));
            left += glyph.advance;
        }
        let start = ink.iter().copied().fold(IVec2::ZERO, IVec2::min);
        let end =
            ink.iter().fold(IVec2::new((left - 1).max(0), CAPITAL_HEIGHT), |end, &pixel| end.max(pixel + 1));
        Self { size: end - start, ink: ink.into_iter().map(|pixel| pixel - start).collect() }
    }

    fn widened(self) -> Self {
        const STRETCH: IVec2 = IVec2::new(2, 1);
        let ink = self.ink.into_iter().flat_map(|pixel| [pixel * STRETCH, pixel * STRETCH + IVec2::X]);
        Self { size: self.size * STRETCH, ink: ink.collect() }
    }

    /// Sets `parts` one after another along `axis`, each centred across it.
    fn stacked(parts: impl Iterator<Item = Self>, axis: IVec2, gap: i32) -> Self {
        let (parts, across): (Vec<_>, _) = (parts.collect(), IVec2::ONE - axis);
        let breadth = parts.iter().map(|part| part.size * across).fold(IVec2::ZERO, IVec2::max);
        let (mut ink, mut along) = (Vec::new(), 0);
        for part in parts {
            let corner = axis * along + (breadth - part.size * across) / 2;
            ink.extend(part.ink.iter().map(|&pixel| corner + pixel));
            along += part.size.dot(axis) + gap;
        }
        Self { size: breadth + axis * (along - gap).max(0), ink }
    }
}
