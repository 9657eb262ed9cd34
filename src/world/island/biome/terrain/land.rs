//! The island's ground, as a column for each place.

use glam::{IVec2, Vec2, Vec3};

use super::heights::{cells_in, layers_in, steps_in};
use crate::world::island::landform::{Landform, Zone};
use crate::world::island::search::neighbours;
use crate::world::math::{Array2, Rng, around, cell_of, centre_of, value_noise};
use crate::world::voxel::Sea;

/// A drop of this many steps shows bare rock.
const CLIFF_STEPS: i32 = 4;
const PATCH_VOXELS: f32 = 5.0;

/// What an earlier stage has kept a column for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Free,
    /// Its height is settled, and nothing may stand in the way on it.
    Clear,
    /// Like `Clear`, and it can be walked to from the landing.
    Path,
    Blocked,
}

#[derive(Clone, Copy, Debug)]
pub struct LandColumn {
    /// In steps. The sea is at 0.
    pub height: i32,
    pub zone: Zone,
    /// From 0 to 1, which of the zone's colours and floors it has.
    pub patch: f32,
    /// The bottom and the top of any rock overhead.
    pub roof: Option<(i32, i32)>,
    /// Whether the sea was here before anything was built.
    pub was_sea: bool,
    pub claim: Claim,
}

impl LandColumn {
    const OPEN_SEA: Self =
        Self { height: 0, zone: Zone::Sea, patch: 0.0, roof: None, was_sea: true, claim: Claim::Blocked };
}

pub struct Land {
    columns: Array2<LandColumn>,
    /// The distances in voxels to the sea, and to the land, as the automaton left them.
    inland: Array2<f32>,
    offshore: Array2<f32>,
    salt: u32,
}

impl Land {
    pub fn new(layers: &Array2<i32>, rng: &mut Rng) -> Self {
        let (size, salt) = (layers.size(), rng.salt());
        let is_sea = |at| layers.get(at) == Some(0);
        let height = |at: IVec2| {
            let own = layers.get(at).unwrap_or(0);
            // The edge of a layer is half as high, so that a gentle slope has no step to jump.
            let is_edge = neighbours(at).into_iter().any(|beside| layers.get(beside) == Some(own - 1));
            if is_edge { steps_in(own - 1) + 1 } else { steps_in(own) }
        };
        let column = |at: IVec2| LandColumn {
            height: height(at),
            patch: value_noise(at.as_vec2() / PATCH_VOXELS, salt),
            was_sea: is_sea(at),
            claim: Claim::Free,
            ..LandColumn::OPEN_SEA
        };
        Self {
            columns: Array2::from_fn(size, column),
            inland: Array2::distances(size, is_sea),
            offshore: Array2::distances(size, |at| !is_sea(at)),
            salt,
        }
    }

    pub fn size(&self) -> IVec2 {
        self.columns.size()
    }

    pub fn places(&self) -> impl Iterator<Item = IVec2> + use<> {
        self.columns.places()
    }

    #[inline]
    pub fn at(&self, at: IVec2) -> LandColumn {
        self.columns.get(at).unwrap_or(LandColumn::OPEN_SEA)
    }

    #[inline]
    pub fn height(&self, at: IVec2) -> i32 {
        self.at(at).height
    }

    /// The height of a column in the model.
    pub fn layers(&self, at: IVec2) -> i32 {
        layers_in(self.height(at))
    }

    /// The middle of a column's top as it shows from above, in voxels. Over a cave, that is the hill.
    pub fn top(&self, at: IVec2) -> Vec3 {
        centre_of(at).extend(layers_in(self.at(at).roof.map_or(self.height(at), |(_, top)| top)) as f32)
    }

    /// The ground under a point on foot, in cells.
    pub fn floor(&self, point: Vec2) -> Vec3 {
        point.extend(cells_in(self.height(cell_of(point))))
    }

    pub fn is_free(&self, at: IVec2) -> bool {
        self.at(at).claim == Claim::Free
    }

    /// Whether it is free, and neither sea nor stream.
    pub fn is_free_and_dry(&self, at: IVec2) -> bool {
        self.is_free(at) && self.height(at) > 0 && self.at(at).zone != Zone::Stream
    }

    pub fn inland(&self, at: IVec2) -> f32 {
        self.inland.get(at).unwrap_or(0.0)
    }

    pub fn offshore(&self, at: IVec2) -> f32 {
        self.offshore.get(at).unwrap_or(f32::MAX)
    }

    pub fn change(&mut self, at: IVec2, change: impl FnOnce(&mut LandColumn)) {
        let mut column = self.at(at);
        change(&mut column);
        self.columns.set(at, column);
    }

    /// Settles a column's height.
    pub fn claim(&mut self, at: IVec2, height: i32, claim: Claim) {
        self.change(at, |column| (column.height, column.claim) = (height, claim));
    }

    /// The most that the ground falls away beside `at`.
    pub fn drop(&self, at: IVec2) -> i32 {
        neighbours(at).map(|beside| self.height(at) - self.height(beside)).into_iter().fold(0, i32::max)
    }

    pub fn is_cliff(&self, at: IVec2) -> bool {
        self.drop(at) >= CLIFF_STEPS
    }

    /// Gives each column that nothing was built on the zone that suits its height.
    pub fn assign_zones(&mut self, form: &Landform) {
        let offshore =
            Array2::distances(self.size(), |at| self.height(at) > 0 && self.at(at).zone != Zone::Planks);
        for at in self.places() {
            let LandColumn { height, zone, .. } = self.at(at);
            let wobble = value_noise(at.as_vec2() / PATCH_VOXELS, self.salt ^ 1) - 0.5;
            let share = (layers_in(height) as f32 + wobble * 3.0) / form.height;
            let out = offshore.get(at).unwrap_or(0.0);
            let zone = match zone {
                Zone::Field | Zone::Trail | Zone::Planks | Zone::Stream | Zone::Cave => zone,
                _ if height == 0 && out < 1.2 => Zone::Surf,
                _ if height == 0 && out < Sea::SHALLOWS => Zone::Shallows,
                _ if height == 0 => Zone::Sea,
                _ if height <= 2 && self.inland(at) + wobble * 2.0 < 4.6 - height as f32 => Zone::Beach,
                _ if share >= form.snow_line => Zone::Snow,
                _ if share >= form.rock_line => Zone::Rock,
                _ => Zone::Grass,
            };
            self.change(at, |column| column.zone = zone);
        }
    }

    /// The columns that can be walked to from `start`, a step at a time, with dry feet.
    pub fn reachable_from(&self, start: IVec2) -> Vec<IVec2> {
        let (mut reached, mut seen) = (vec![start], Array2::from_fn(self.size(), |at| at == start));
        let mut index = 0;
        while let Some(&at) = reached.get(index) {
            index += 1;
            for next in neighbours(at) {
                let LandColumn { height, zone, claim, .. } = self.at(next);
                let is_open = claim != Claim::Blocked && height > 0 && zone != Zone::Stream;
                if is_open && (height - self.height(at)).abs() <= 1 && seen.get(next) == Some(false) {
                    seen.set(next, true);
                    reached.push(next);
                }
            }
        }
        reached
    }

    /// Lowers the free ground round `at` to at most `steps` above it, so that it is not hemmed in.
    pub fn open_up(&mut self, at: IVec2, steps: i32) {
        let highest = self.height(at) + steps;
        for beside in around(at) {
            if self.is_free_and_dry(beside) {
                self.change(beside, |column| column.height = column.height.min(highest));
            }
        }
    }
}
