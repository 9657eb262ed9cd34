//! The grown ground: its zones and colours, and a trail that makes sure the summit can be climbed.

use glam::{IVec2, IVec3};

use crate::canvas::{Colour, Texel};
use crate::world::island::growth::GrowthStep;
use crate::world::island::landform::{Landform, Zone, patch_of};
use crate::world::island::search::{cheapest_way, neighbours};
use crate::world::math::{Array2, Rng, value_noise};

/// A drop of this many layers shows bare rock.
const CLIFF_LAYERS: i32 = 3;
const PATCH_VOXELS: f32 = 5.0;

pub struct Land<'a> {
    pub heights: Array2<i32>,
    /// The distance to the sea, in voxels.
    pub inland: Array2<f32>,
    pub trail: Array2<bool>,
    form: &'a Landform,
    salt: u32,
}

impl<'a> Land<'a> {
    pub fn new(heights: Array2<i32>, form: &'a Landform, rng: &mut Rng) -> Self {
        let size = heights.size();
        let inland = Array2::distances(size, |at| heights.get(at) == Some(0));
        Self { heights, inland, trail: Array2::from_fn(size, |_| false), form, salt: rng.salt() }
    }

    pub fn height(&self, at: IVec2) -> i32 {
        self.heights.get(at).unwrap_or(0)
    }

    /// The most that the ground falls away beside `at`.
    pub fn drop(&self, at: IVec2) -> i32 {
        neighbours(at).map(|beside| self.height(at) - self.height(beside)).into_iter().fold(0, i32::max)
    }

    pub fn zone(&self, at: IVec2) -> Zone {
        let height = self.height(at);
        let share = (height as f32 + (self.patch(at, 1) - 0.5) * 3.0) / self.form.height;
        match () {
            () if height <= 1 || height == 2 && self.inland.get(at) < Some(self.form.size as f32 / 14.0) => {
                Zone::Beach
            }
            () if share >= self.form.snow_line => Zone::Snow,
            () if share >= self.form.rock_line => Zone::Rock,
            () => Zone::Grass,
        }
    }

    /// The coloured voxels of each layer, from the bottom.
    pub fn layers(&self) -> Vec<GrowthStep> {
        let top = self.heights.places().map(|at| self.height(at)).max().unwrap_or(0);
        let layer = |z: i32| {
            let columns = self.heights.places().filter(|&at| self.height(at) > z);
            columns.map(|at| (at.extend(z), Texel::matte(self.colour(at.extend(z))))).collect()
        };
        (0..top).map(layer).collect()
    }

    fn colour(&self, voxel: IVec3) -> Colour {
        let (at, colours) = (voxel.truncate(), &self.form.colours);
        let depth = self.height(at) - 1 - voxel.z;
        // A low step keeps its turf all the way down, or every slope would be stripes.
        let skin = if self.drop(at) >= CLIFF_LAYERS { 1 } else { CLIFF_LAYERS - 1 };
        let zone = self.zone(at);
        let choices = match zone {
            Zone::Rock => &colours.rock,
            _ if depth >= skin => {
                return *patch_of(
                    &colours.rock,
                    value_noise(
                        glam::Vec2::new((at.x + at.y) as f32 / 14.0, voxel.z as f32 / 2.2),
                        self.salt,
                    ),
                );
            }
            Zone::Grass if depth == 0 && self.trail.get(at) == Some(true) => &colours.trail,
            _ => colours.of(zone),
        };
        *patch_of(choices, self.patch(at, 2))
    }

    fn patch(&self, at: IVec2, salt: u32) -> f32 {
        value_noise(at.as_vec2() / PATCH_VOXELS, self.salt.wrapping_add(salt))
    }

    /// Finds the gentlest way down from the summit to the sea, and raises it until no step on it is
    /// more than one voxel.
    pub fn lay_trail(&mut self, taken: &Array2<bool>) {
        let is_free = |at: &IVec2| taken.get(*at) == Some(false) && self.height(*at) > 0;
        let Some(summit) = self.heights.places().filter(is_free).max_by_key(|&at| self.height(at)) else {
            return;
        };
        let way = cheapest_way(
            self.heights.size(),
            summit,
            |at| self.height(at) == 1,
            |at, next| is_free(&next).then(|| 1 + (self.height(at) - self.height(next)).abs().pow(3) * 2),
        );
        let mut floor = 0;
        for at in way.unwrap_or(vec![summit]) {
            floor = self.height(at).max(floor - 1);
            self.heights.set(at, floor);
            self.trail.set(at, true);
        }
    }
}
