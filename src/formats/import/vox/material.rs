//! Materials, as each version of MagicaVoxel writes them, reduced to whether a colour glows.

use super::reader::Reader;

#[derive(Clone, Copy, PartialEq)]
pub enum Material {
    Matte,
    Glowing,
    /// Glass, metal, cloud and the like, which become matte with a note.
    Unsupported,
}

impl Material {
    /// Reads a `MATL` chunk, of 0.99 or later, after its id.
    pub fn from_matl(mut content: Reader) -> Option<Self> {
        let dict = content.dict()?;
        Some(match dict.get("_type").unwrap_or(b"_diffuse") {
            b"_diffuse" => Self::Matte,
            b"_emit" => {
                // MagicaVoxel always writes `_rough`, and leaves out a strength of 0. Other programs, and
                // version 1 of this one, write the type alone and mean it to glow.
                let unstated = if dict.get("_rough").is_some() { 0.0 } else { 1.0 };
                // The strength was `_weight` until 0.99.4. `_flux` only multiplies it.
                let [strength] = dict.numbers_or("_emit", dict.numbers_or("_weight", [unstated])?)?;
                Self::emitting(strength)
            }
            _ => Self::Unsupported,
        })
    }

    /// Reads a `MATT` chunk, of 0.98, after its id.
    pub fn from_matt(mut content: Reader) -> Option<Self> {
        const DIFFUSE: u32 = 0;
        const EMISSIVE: u32 = 3;
        Some(match (content.u32()?, f32::from_bits(content.u32()?)) {
            (DIFFUSE, _) => Self::Matte,
            (EMISSIVE, strength) => Self::emitting(strength),
            _ => Self::Unsupported,
        })
    }

    fn emitting(strength: f32) -> Self {
        if strength > 0.0 { Self::Glowing } else { Self::Matte }
    }
}
