//! Darkens colours by a table. With so few colours, multiplying would turn amber to mud; the table keeps hues.

use super::palette::Colour;

/// For each colour in order, the one that is a step darker.
const DARKER: &[u8; Colour::COUNT] = b"0hijkld6o49rstovghh1ii5924r31i44";

impl Colour {
    pub fn darker(self) -> Self {
        const RAMP: [Colour; Colour::COUNT] = Colour::table(DARKER);
        RAMP[self.index()]
    }

    pub fn darker_by(self, steps: u32) -> Self {
        (0..steps).fold(self, |colour, _| colour.darker())
    }

    /// Whichever of the two looks lighter. Glows are blended over the scene with this.
    pub fn or_lighter(self, other: Self) -> Self {
        if other.lightness() > self.lightness() { other } else { self }
    }

    /// Colours from their digits, for constants.
    pub const fn table<const COUNT: usize>(digits: &[u8; COUNT]) -> [Self; COUNT] {
        let mut table = [Self::BLACK; COUNT];
        let mut index = 0;
        while index < COUNT {
            table[index] = Self::of(digits[index] as char);
            index += 1;
        }
        table
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_step_down_is_lighter() {
        for colour in Colour::ALL {
            assert_eq!(colour.or_lighter(colour.darker()), colour, "{}", colour.to_char());
        }
    }
}
