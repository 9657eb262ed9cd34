//! How much of a scene is drawn.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Full,
    /// Surfaces in their own colours on black: no light, fog, weather, backdrop or shading.
    Plain,
    /// A model with its light and shade, on black.
    Cutout,
}
