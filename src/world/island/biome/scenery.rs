//! Collects all that is placed on an island, in both forms: voxels and sights from above, and things on foot.

use std::sync::Arc;

use glam::{IVec2, IVec3, Vec2};

use super::recipe::Forms;
use super::terrain::land::Land;
use crate::world::island::growth::GrowthStep;
use crate::world::island::placed_model::PlacedModel;
use crate::world::math::{Angle, Pose, Side, cell_of, centre_of};
use crate::world::story::Flag;
use crate::world::voxel::Sight;

pub struct PlannedThing<'a> {
    pub name: &'a str,
    /// In cells, from the model's corner.
    pub pose: Pose,
    pub scale: f32,
    pub purpose: Purpose,
}

pub enum Purpose {
    Scenery,
    /// Using it shows the text, sets the flag, and takes it away.
    Find(Flag, Arc<str>),
    /// Using it sets the flag.
    Beacon(Flag),
    /// It is there once the flag is set.
    After(Flag),
    /// It goes round these cells, at so many cells a second.
    Circles(Vec<IVec2>, f32),
}

#[derive(Default)]
pub struct Scenery<'a> {
    pub landmarks: Vec<GrowthStep>,
    pub decorations: Vec<GrowthStep>,
    pub sights: Vec<Sight>,
    /// The voxel from which a beam sweeps.
    pub beam: Option<IVec3>,
    pub things: Vec<PlannedThing<'a>>,
}

impl<'a> Scenery<'a> {
    /// Adds a model's own sights and beam, and gives its voxels. One that is animated is a sight itself.
    pub fn model(&mut self, placed: &PlacedModel, land: &Land) -> GrowthStep {
        let (pose, middle) = (placed.pose(), placed.model.voxels.size().truncate().as_vec2() / 2.0);
        self.sights.extend(placed.model.sights.iter().map(|sight| {
            let position = pose.carry(sight.pose.position - middle.extend(0.0));
            Sight {
                pose: Pose { position, angle: sight.pose.angle.turned(pose.angle.degrees()) },
                ..sight.clone()
            }
        }));
        self.beam = self.beam.or(placed.model.beacon.map(|at| placed.place(at)));
        if !placed.model.later_frames.is_empty() {
            self.sights.push(placed.model.as_sight(pose));
            return Vec::new();
        }
        placed.voxels(|at| land.layers(at))
    }

    pub fn thing(&mut self, name: &'a str, pose: Pose, purpose: Purpose) -> &mut PlannedThing<'a> {
        self.things.push_mut(PlannedThing { name, pose, scale: 1.0, purpose })
    }

    /// Adds something that is always there.
    pub fn fixture(&mut self, forms: &'a Forms, point: Vec2, purpose: Purpose, land: &Land) {
        if let Some(model) = &forms.model {
            let base = land.top(cell_of(point)).as_ivec3();
            let voxels = self.model(&PlacedModel { model, base, front: Side::South }, land);
            self.decorations.push(voxels);
        }
        if let Some(name) = &forms.thing {
            self.thing(name, Pose { position: land.floor(point), angle: Angle::EAST }, purpose);
        }
    }

    /// Adds something that is animated from above too, and may wait for a flag.
    pub fn sight(&mut self, forms: &'a Forms, at: IVec2, flag: Option<&Flag>, land: &Land) {
        let pose = |position| Pose { position, angle: Angle::EAST };
        if let Some(model) = &forms.model {
            self.sights.push(Sight { flag: flag.cloned(), ..model.as_sight(pose(land.top(at))) });
        }
        if let Some(name) = &forms.thing {
            let purpose = flag.cloned().map_or(Purpose::Scenery, Purpose::After);
            self.thing(name, pose(land.floor(centre_of(at))), purpose);
        }
    }
}
