//! Where a player who lands on a model is put, in its own voxels.

use glam::{IVec2, Vec3};

use crate::canvas::Colour;
use crate::world::math::{Angle, Array2, Pose, cell_of, cells_between, centre_of};
use crate::world::voxel::{Model, Voxels};

/// A body is under three voxels tall.
const HEADROOM_VOXELS: i32 = 3;
const LONGEST_VIEW_VOXELS: i32 = 12;

pub fn landing_place(model: &Model) -> Pose {
    model
        .sea
        .and_then(|_| Heightmap::new(&model.voxels).beach())
        .unwrap_or_else(|| in_front_of(&model.voxels))
}

/// Far enough south to see all of it.
fn in_front_of(voxels: &Voxels) -> Pose {
    let size = voxels.size().as_vec3();
    let back = (size.x.max(size.z) * 0.9).clamp(4.0, 60.0);
    Pose { position: Vec3::new(size.x / 2.0, size.y + back, 0.0), angle: Angle::NORTH }
}

struct Heightmap<'a> {
    voxels: &'a Voxels,
    /// Each column's height up to its first gap, which leaves out branches and eaves.
    heights: Array2<i32>,
}

impl<'a> Heightmap<'a> {
    fn new(voxels: &'a Voxels) -> Self {
        let height = |at: IVec2| (0..).take_while(|&z| voxels.is_solid(at.extend(z))).count() as i32;
        Self { voxels, heights: Array2::from_fn(voxels.size().truncate(), height) }
    }

    fn height(&self, at: IVec2) -> i32 {
        self.heights.get(at).unwrap_or(0)
    }

    /// The lowest, sandiest place on the same land as the summit, with the best view of it.
    fn beach(&self) -> Option<Pose> {
        // Judging by the lowest of its neighbours stops a tower or a tree from counting as a hill.
        let lowest_nearby = |at: IVec2| cells_between(at - 2, at + 2).map(|near| self.height(near)).min();
        let summit = self.heights.places().max_by_key(|&at| lowest_nearby(at))?;
        let (land, sand) = (self.land_around(summit), self.sand());
        let has_room = |&at: &IVec2| {
            self.height(at) > 0 && land.get(at) == Some(true) && self.is_clear(at, self.height(at))
        };
        let score = |&at: &IVec2| {
            let is_sand = self.voxels.get(at.extend(0)).colour() == sand;
            (-self.height(at), is_sand, self.view_distance(at, summit), at.distance_squared(summit))
        };
        let best = self.heights.places().filter(has_room).max_by_key(score)?;
        Some(Pose {
            position: centre_of(best).extend(self.height(best) as f32),
            angle: Angle::of((summit - best).as_vec2()),
        })
    }

    fn land_around(&self, start: IVec2) -> Array2<bool> {
        let is_land = Array2::from_fn(self.heights.size(), |at| at == start || self.height(at) > 0);
        let mut joined = Array2::from_fn(is_land.size(), |_| false);
        is_land.region(start).into_iter().for_each(|at| joined.set(at, true));
        joined
    }

    /// The commonest colour of the lowest ground, which tells a beach from a jetty.
    fn sand(&self) -> Colour {
        let mut counts = [0; Colour::COUNT];
        for at in self.heights.places().filter(|&at| self.height(at) == 1) {
            counts[self.voxels.get(at.extend(0)).colour().index()] += 1;
        }
        Colour::ALL.into_iter().max_by_key(|colour| counts[colour.index()]).unwrap_or_default()
    }

    /// Whether a body with its feet at `layer` has air all round it.
    fn is_clear(&self, at: IVec2, layer: i32) -> bool {
        let mut column = cells_between(at - 1, at + 1)
            .flat_map(|near| (0..HEADROOM_VOXELS).map(move |up| near.extend(layer + up)));
        column.all(|voxel| !self.voxels.is_solid(voxel))
    }

    /// How far a gently rising line of sight towards `goal` gets before it meets something.
    fn view_distance(&self, from: IVec2, goal: IVec2) -> usize {
        let way = (goal - from).as_vec2().normalize_or_zero();
        let is_open = |&step: &i32| {
            self.is_clear(cell_of(centre_of(from) + way * step as f32), self.height(from) + 1 + step / 3)
        };
        (1..LONGEST_VIEW_VOXELS).take_while(is_open).count()
    }
}
