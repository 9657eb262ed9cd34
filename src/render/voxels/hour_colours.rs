//! How each hour colours the sky and what is under it.

use crate::canvas::{Colour, SIZE, dither};
use crate::world::island::{Hour, Period};

type ColourMap = [Colour; Colour::COUNT];

pub struct HourColours {
    /// From overhead down to the horizon.
    pub sky: [Colour; 6],
    pub cloud: [Colour; 2],
    /// The sun or the moon, and its path on the water.
    pub sun: Colour,
    pub glitter: Colour,
    /// The sea at the horizon, where it mirrors the sky.
    pub far_sea: Colour,
    pub lamps_are_lit: bool,
    pub has_stars: bool,
    /// What each colour becomes in full light, and one and two steps into shadow.
    shades: [ColourMap; 3],
}

const DAYLIGHT: [ColourMap; 3] = [
    Colour::table(b"0123456789abcdefghijklmnopqrstuv"),
    Colour::table(b"0hijkld6o49rstovghh1ii5924r31i44"),
    Colour::table(b"0hh1iitd2k431i2mghhhhhl4ik3jhhkk"),
];

static DAY: HourColours = HourColours {
    sky: Colour::table(b"ssccc7"),
    cloud: Colour::table(b"76"),
    sun: Colour::of('n'),
    glitter: Colour::of('c'),
    far_sea: Colour::of('c'),
    lamps_are_lit: false,
    has_stars: false,
    shades: DAYLIGHT,
};

static SUNSET: HourColours = HourColours {
    sky: Colour::table(b"1t2eu9"),
    cloud: Colour::table(b"ve"),
    sun: Colour::of('n'),
    glitter: Colour::of('9'),
    far_sea: Colour::of('t'),
    lamps_are_lit: true,
    has_stars: false,
    shades: [
        Colour::table(b"012345f789abcdefghijklvnopqrstuv"),
        Colour::table(b"0hijkldfo49rstovghh1iit924r31i44"),
        Colour::table(b"0hh1iitd2k431i2mghhhhhi4ik3jhhkk"),
    ],
};

static NIGHT: HourColours = HourColours {
    sky: Colour::table(b"00hhh1"),
    cloud: Colour::table(b"1h"),
    sun: Colour::of('6'),
    glitter: Colour::of('d'),
    far_sea: Colour::of('h'),
    lamps_are_lit: true,
    has_stars: true,
    shades: [
        Colour::table(b"0hijttd62td3sdtdihh1iltd2t331itt"),
        Colour::table(b"0hh1i1tdiitj1tithhhhhi1tiijjhhii"),
        Colour::table(b"00hhhh1thh11hhh1hhhhhhh1hh1hhhhh"),
    ],
};

static DAWN: HourColours = HourColours {
    sky: Colour::table(b"sdd6f7"),
    cloud: Colour::table(b"fe"),
    sun: Colour::of('7'),
    glitter: Colour::of('f'),
    far_sea: Colour::of('d'),
    lamps_are_lit: false,
    has_stars: false,
    shades: [
        Colour::table(b"0123456789nrcdefghijklmnopr3stuv"),
        Colour::table(b"0hi1kld6o4m3stomghh1ii5m243j1i44"),
        Colour::table(b"0hh1iitd2k5j1i2thhhhhhl5ikj1hhkk"),
    ],
};

impl HourColours {
    pub fn of(hour: Hour) -> &'static Self {
        match hour {
            Hour::Dawn => &DAWN,
            Hour::Day => &DAY,
            Hour::Sunset => &SUNSET,
            Hour::Night => &NIGHT,
        }
    }

    #[inline]
    pub fn shades(&self, colour: Colour) -> [Colour; 3] {
        let [full, darker, darkest] = &self.shades;
        [full[colour.index()], darker[colour.index()], darkest[colour.index()]]
    }
}

/// The colours at one pixel. While an hour changes, the next sweeps down the screen behind a dither.
#[inline]
pub fn colours_at(hour: Period<Hour>, column: usize, row: usize) -> &'static HourColours {
    HourColours::of(hour.for_threshold(row as f32 / SIZE as f32 * 0.8 + (dither(column, row) + 0.5) * 0.2))
}
