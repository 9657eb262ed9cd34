//! A fixed-point texture coordinate, where the whole range of a `u32` is one tile. It wraps by itself,
//! for any size of texture, and cannot point past the last texel.

#[derive(Clone, Copy)]
pub struct TexCoord(pub u32);

impl TexCoord {
    pub const STEPS_PER_TILE: f32 = 4_294_967_296.0;

    #[inline]
    pub fn new(steps: f32) -> Self {
        // This number's last bit is worth one step, so adding it leaves the steps in the low bits. A cast
        // would have to check the range.
        const BIAS: f64 = 6_755_399_441_055_744.0;
        Self((f64::from(steps) + BIAS).to_bits() as u32)
    }

    #[inline]
    pub fn of_tiles(tiles: f32) -> Self {
        Self::new(tiles * Self::STEPS_PER_TILE)
    }

    /// Which of so many texels it falls in.
    #[inline]
    pub fn texel(self, texels: u32) -> u32 {
        ((u64::from(self.0) * u64::from(texels)) >> 32) as u32
    }
}
