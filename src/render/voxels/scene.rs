//! The voxel renderer's input: everything that one frame shows.

use super::framing::Framing;
use super::studio_colours::StudioColours;
use crate::render::style::Style;
use crate::world::island::Calendar;
use crate::world::math::Array2;
use crate::world::story::Flags;
use crate::world::television::Television;
use crate::world::voxel::{Model, Shell};

pub struct VoxelScene<'a> {
    /// For its sea, seasons, weather, sights and beacon. The voxels come from `shell`, which may be only part grown.
    pub model: &'a Model,
    pub shell: &'a Shell,
    pub framing: Framing,
    pub studio: StudioColours,
    /// The distance to land, from [`Sea::offshore`](crate::world::voxel::Sea::offshore).
    pub offshore: &'a Array2<f32>,
    pub television: Option<&'a Television>,
    pub is_grown: bool,
    /// Which sights show.
    pub flags: &'a Flags,
    pub seconds: f32,
    pub calendar: Calendar,
    pub style: Style,
}
