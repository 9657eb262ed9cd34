//! A voxel model, and its optional extras: a sea, weather, seasons, sights, a beacon, a screen or a visit.

use glam::{IVec2, IVec3};

use super::screen::ModelScreen;
use super::sight::Sight;
use super::visit::Visit;
use super::voxels::Voxels;
use crate::canvas::{Colour, ColourSet};
use crate::world::math::{Array2, Pose};
use crate::world::weather::Weather;

#[derive(Clone, Debug)]
pub struct Model {
    pub name: Option<String>,
    /// The first frame, which is what is walked on and bumped into.
    pub voxels: Voxels,
    /// Each of the same size as the first.
    pub later_frames: Vec<Voxels>,
    pub frames_per_second: f32,
    /// A model with a sea is shown outdoors, with a day and a night.
    pub sea: Option<Sea>,
    pub seasons: Seasons,
    /// The voxel from which a beam sweeps at night.
    pub beacon: Option<IVec3>,
    pub screen: Option<ModelScreen>,
    pub weather: Weather,
    pub sights: Vec<Sight>,
    pub visit: Option<Visit>,
}

impl Model {
    pub const DEFAULT_FRAMES_PER_SECOND: f32 = 6.0;

    /// A model with no extras. `frames` must not be empty.
    pub fn of_frames(mut frames: Vec<Voxels>) -> Self {
        Self {
            name: None,
            voxels: frames.remove(0),
            later_frames: frames,
            frames_per_second: Self::DEFAULT_FRAMES_PER_SECOND,
            sea: None,
            seasons: Seasons::UNCHANGING,
            beacon: None,
            screen: None,
            weather: Weather::FAIR,
            sights: Vec::new(),
            visit: None,
        }
    }

    /// This model as a sight that stands still.
    pub fn as_sight(&self, pose: Pose) -> Sight {
        let (frames, frames_per_second) = (self.frames().cloned().collect(), self.frames_per_second);
        Sight { frames, frames_per_second, pose, scale: 1.0, radius: 0.0, speed: 0.0, flag: None }
    }

    pub fn frames(&self) -> impl Iterator<Item = &Voxels> {
        std::iter::once(&self.voxels).chain(&self.later_frames)
    }

    /// The colours that shine by themselves, apart from a screen's.
    pub fn glow(&self) -> ColourSet {
        let texels = self.frames().flat_map(Voxels::solids).map(|(_, texel)| texel);
        texels.filter(|texel| texel.glows() && !texel.is_live()).map(|texel| texel.colour()).collect()
    }
}

/// The one of `frames` that shows at `seconds`.
#[inline]
pub fn frame_at<T>(frames: &[T], per_second: f32, seconds: f32) -> &T {
    &frames[(seconds * per_second) as usize % frames.len()]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sea {
    pub deep: Colour,
    pub shallow: Colour,
    pub foam: Colour,
}

impl Sea {
    /// How far the shallows reach from the shore, in voxels.
    pub const SHALLOWS: f32 = 3.6;
    /// How far beyond a model's box its waves can be seen.
    pub const MARGIN: i32 = 7;

    /// The distance to land from each place on the model's base, and up to [`Self::MARGIN`] around it.
    pub fn offshore(voxels: &Voxels) -> Array2<f32> {
        let size = voxels.size().truncate() + 2 * Self::MARGIN;
        Array2::distances(size, |at: IVec2| voxels.is_solid((at - Self::MARGIN).extend(0)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

impl Season {
    pub const ALL: [Self; 4] = [Self::Spring, Self::Summer, Self::Autumn, Self::Winter];
}

/// For each [`Season`], what each colour turns to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seasons(pub [[Colour; Colour::COUNT]; 4]);

impl Seasons {
    pub const UNCHANGING: Self = Self([Colour::ALL; 4]);

    pub fn colour(&self, season: Season, colour: Colour) -> Colour {
        self.0[season as usize][colour.index()]
    }
}
