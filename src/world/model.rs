//! A voxel model, and what brings it to life: a sea, seasons, a beacon or a screen.

use glam::{IVec2, IVec3};

use super::{Field, Screen, Voxels};
use crate::canvas::Colour;

#[derive(Clone, Debug)]
pub struct Model {
    pub name: Option<String>,
    pub voxels: Voxels,
    /// With one, the model stands out of doors, and day turns to night.
    pub sea: Option<Sea>,
    pub seasons: Seasons,
    /// The voxel from which a beam sweeps at night.
    pub beacon: Option<IVec3>,
    pub screen: Option<Screen>,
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

    /// The distance to land from each place of the model's base, grown by [`Self::MARGIN`].
    pub fn offshore(voxels: &Voxels) -> Field<f32> {
        let size = voxels.size().truncate() + 2 * Self::MARGIN;
        Field::distances(size, |at: IVec2| voxels.is_solid((at - Self::MARGIN).extend(0)))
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
