//! The 32 PICO-8 colours, and the characters that stand for them in files.

use std::sync::LazyLock;

use glam::Vec3;

use super::spaces::{linear, oklab};

const DIGITS: &[u8; Colour::COUNT] = b"0123456789abcdefghijklmnopqrstuv";
const HEX: [u32; Colour::COUNT] = [
    0x000000, 0x1D2B53, 0x7E2553, 0x008751, 0xAB5236, 0x5F574F, 0xC2C3C7, 0xFFF1E8, //
    0xFF004D, 0xFFA300, 0xFFEC27, 0x00E436, 0x29ADFF, 0x83769C, 0xFF77A8, 0xFFCCAA, //
    0x291814, 0x111D35, 0x422136, 0x125359, 0x742F29, 0x49333B, 0xA28879, 0xF3EF7D, //
    0xBE1250, 0xFF6C24, 0xA8E72E, 0x00B543, 0x065AB5, 0x754665, 0xFF6E59, 0xFF9D81,
];

static OKLAB: LazyLock<[Vec3; Colour::COUNT]> =
    LazyLock::new(|| Colour::ALL.map(|colour| oklab(linear(colour.srgb()))));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(u8);

impl Colour {
    pub const COUNT: usize = 32;
    pub const BLACK: Self = Self(0);
    pub const WHITE: Self = Self(7);
    pub const ALL: [Self; Self::COUNT] = Self::table(DIGITS);

    /// The colour that a file writes as `0`-`9` or `a`-`v`, in either case.
    pub const fn from_char(digit: char) -> Option<Self> {
        match digit.to_digit(Self::COUNT as u32) {
            Some(index) => Some(Self(index as u8)),
            None => None,
        }
    }

    /// [`Self::from_char`] for constants, where a wrong digit fails the build.
    pub const fn of(digit: char) -> Self {
        Self::from_char(digit).expect("a colour is 0-9 or a-v")
    }

    /// The colour in the low five bits.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits % Self::COUNT as u8)
    }

    pub fn to_char(self) -> char {
        char::from(DIGITS[self.index()])
    }

    pub const fn index(self) -> usize {
        // The remainder changes nothing, but lets table look-ups skip their bounds check.
        self.0 as usize % Self::COUNT
    }

    pub const fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = HEX[self.index()].to_be_bytes();
        [red, green, blue]
    }

    /// Each channel from 0 to 1, as displayed.
    pub fn srgb(self) -> Vec3 {
        Vec3::from(self.rgb().map(f32::from)) / 255.0
    }

    /// The colour at full brightness, as the hue of a light. The palette's white is a little warm, but
    /// as a light it must tint nothing.
    pub fn hue(self) -> Vec3 {
        if self == Self::WHITE {
            Vec3::ONE
        } else {
            self.srgb() / self.srgb().max_element().max(f32::EPSILON)
        }
    }

    pub fn oklab(self) -> Vec3 {
        OKLAB[self.index()]
    }

    /// From 0 to 1, as it looks.
    pub fn lightness(self) -> f32 {
        self.oklab().x
    }

    /// The colour that looks most like `srgb`.
    pub fn nearest(srgb: Vec3) -> Self {
        ColourSet::ALL.nearest(oklab(linear(srgb)))
    }

    /// Like [`Self::nearest`], but never black, which in a model means empty.
    pub fn nearest_for_a_voxel(srgb: Vec3) -> Self {
        ColourSet(!1).nearest(oklab(linear(srgb)))
    }
}

/// A bit for each colour. Flag libraries need an enum, and a [`Colour`] is a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ColourSet(u32);

impl ColourSet {
    pub const ALL: Self = Self(u32::MAX);

    pub fn contains(self, colour: Colour) -> bool {
        self.0 >> colour.index() & 1 == 1
    }

    pub fn insert(&mut self, colour: Colour) {
        self.0 |= 1 << colour.index();
    }

    /// Its member, if it has exactly one.
    pub fn only(self) -> Option<Colour> {
        self.0.is_power_of_two().then(|| Colour(self.0.trailing_zeros() as u8))
    }

    pub fn iter(self) -> impl Iterator<Item = Colour> {
        let remaining = std::iter::successors(Some(self.0), |&bits| Some(bits & bits.wrapping_sub(1)));
        remaining.take_while(|&bits| bits != 0).map(|bits| Colour(bits.trailing_zeros() as u8))
    }

    /// The member that looks most like `oklab`, or black if there is none.
    pub fn nearest(self, oklab: Vec3) -> Colour {
        let palette = &*OKLAB;
        // Positive floats sort as their bits do. With the index in the low byte, one `min` finds the colour.
        let keys = self.iter().map(|colour| {
            palette[colour.index()].distance_squared(oklab).to_bits() & !0xFF | u32::from(colour.0)
        });
        Colour::from_bits(keys.min().unwrap_or(0) as u8)
    }
}

impl FromIterator<Colour> for ColourSet {
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Self {
        let mut set = Self::default();
        colours.into_iter().for_each(|colour| set.insert(colour));
        set
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_colour_is_its_own_nearest_and_survives_being_written() {
        for colour in Colour::ALL {
            assert_eq!(Colour::nearest(colour.srgb()), colour);
            assert_eq!(Colour::from_char(colour.to_char()), Some(colour));
            assert_eq!(Colour::from_char(colour.to_char().to_ascii_uppercase()), Some(colour));
        }
        assert_eq!(Colour::from_char('w'), None);
    }
}
