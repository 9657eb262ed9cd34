//! A model as the ground of a level, at a scale where one voxel is a step.

use std::sync::Arc;

use glam::{IVec3, Vec2, Vec3};

use super::clearance::{BODY_RADIUS, STANDING_HEIGHT};
use super::figure::Figure;
use super::landing_place::landing_place;
use crate::canvas::{Colour, Texel};
use crate::world::math::{Angle, Pose, cell_of, cells_between};
use crate::world::voxel::{Model, Prop, Sea, Season, Voxels};

pub const TERRAIN_VOXEL_CELLS: f32 = 0.25;
/// The shallows are raised this far above the sea, so that they are drawn over it.
const SHALLOWS_LIFT_CELLS: f32 = 0.004;

#[derive(Clone, Debug)]
pub struct Terrain {
    pub figure: Figure,
    pub pose: Pose,
    prop: Arc<Prop>,
    voxel: f32,
    /// Where the model's own first voxel begins, apart from any shallows around it.
    corner: Vec3,
    /// Where the player arrives, in the model's voxels.
    landing: Pose,
}

impl Terrain {
    /// `base` is where the middle of the model's base goes, and `voxel` is a voxel's size in cells.
    pub fn new(model: &Model, season: Season, base: Vec3, voxel: f32) -> Self {
        let (margin, sunk) = if model.sea.is_some() { (Sea::MARGIN, 1) } else { (0, 0) };
        let mut voxels = Voxels::empty(model.voxels.size() + IVec3::new(2 * margin, 2 * margin, sunk));
        for (at, texel) in model.voxels.solids() {
            voxels.set(
                at + IVec3::new(margin, margin, sunk),
                texel.recoloured(model.seasons.colour(season, texel.colour())),
            );
        }
        if let Some(sea) = model.sea {
            let offshore = Sea::offshore(&model.voxels);
            for (at, distance) in offshore.places().filter_map(|at| Some((at, offshore.get(at)?))) {
                if distance < Sea::SHALLOWS {
                    voxels
                        .set(at.extend(0), Texel::matte(if distance < 1.2 { sea.foam } else { sea.shallow }));
                }
            }
        }
        let screen = model.screen.as_ref().map(|screen| screen.moved(IVec3::new(margin, margin, sunk)));
        let prop = Arc::new(Prop::new(&Model { screen, ..Model::of_frames(vec![voxels]) }));
        let lift = SHALLOWS_LIFT_CELLS * sunk as f32;
        Self {
            figure: Figure::model(prop.clone(), voxel),
            pose: Pose { position: base + Vec3::Z * (lift - sunk as f32 * voxel), angle: Angle::EAST },
            prop,
            voxel,
            corner: base - (model.voxels.size().truncate().as_vec2() * voxel / 2.0).extend(-lift),
            landing: landing_place(model),
        }
    }

    /// Where a point of the model, in voxels from its corner, is in the level.
    pub fn place_of(&self, point: Vec3) -> Vec3 {
        self.corner + point * self.voxel
    }

    pub fn landing(&self) -> Pose {
        Pose { position: self.place_of(self.landing.position), ..self.landing }
    }

    /// The colour that shows from above.
    pub fn colour_at(&self, point: Vec2) -> Option<Colour> {
        let column =
            cell_of((point - self.pose.position.truncate() + self.figure.footprint / 2.0) / self.voxel);
        Some(self.prop.at_least(1.0).runs(column)?.last()?.texel.colour())
    }

    /// The tops that a body at `point` would rest on or bump into.
    pub fn tops_near(&self, point: Vec2) -> impl Iterator<Item = f32> {
        self.tops(point, BODY_RADIUS).map(|(top, _)| top)
    }

    /// The lowest top at `point` that has headroom.
    pub fn lowest_surface(&self, point: Vec2) -> Option<f32> {
        self.tops(point, 0.0).find(|(top, ceiling)| ceiling - top >= STANDING_HEIGHT).map(|(top, _)| top)
    }

    /// Each top in the open, with the underside of what is over it.
    fn tops(&self, point: Vec2, reach: f32) -> impl Iterator<Item = (f32, f32)> {
        let columns = self.prop.at_least(1.0);
        let local = point - self.pose.position.truncate() + self.figure.footprint / 2.0;
        let height = move |layer: f32| self.pose.position.z + layer * self.voxel;
        let under =
            cells_between(cell_of((local - reach) / self.voxel), cell_of((local + reach) / self.voxel));
        under.filter_map(move |column| columns.runs(column)).flat_map(move |runs| {
            let open = runs.iter().enumerate().filter(|(_, run)| run.open_above);
            open.map(move |(index, run)| {
                (height(run.top), runs.get(index + 1).map_or(f32::INFINITY, |next| height(next.bottom)))
            })
        })
    }
}
