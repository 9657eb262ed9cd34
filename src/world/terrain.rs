//! A model as the ground of a level, at a scale where one voxel is a step.

use std::sync::Arc;

use glam::{IVec2, IVec3, Vec2, Vec3};

use super::{
    Angle, BODY_RADIUS, Field, Figure, Model, Pose, Prop, STANDING_HEIGHT, Sea, Season, Side, Solid, Voxels,
    cell_of, cells_between, centre_of,
};
use crate::canvas::Texel;

pub const TERRAIN_VOXEL_CELLS: f32 = 0.25;
/// The shallows stand this far proud of the sea, to be drawn over it.
const SHALLOWS_PROUD_CELLS: f32 = 0.004;

#[derive(Debug)]
pub struct Terrain {
    pub figure: Figure,
    pub pose: Pose,
    prop: Arc<Prop>,
    voxel: f32,
    /// Where the model's own first voxel begins, apart from any shallows around it.
    corner: Vec3,
    /// Where one arrives, in the model's voxels.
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
        let prop = Arc::new(Prop::new(
            &voxels,
            model.screen.as_ref().map(|screen| screen.moved(IVec3::new(margin, margin, sunk))),
        ));
        let lift = SHALLOWS_PROUD_CELLS * sunk as f32;
        Self {
            figure: Figure::model(prop.clone(), voxel),
            pose: Pose { position: base + Vec3::Z * (lift - sunk as f32 * voxel), angle: Angle::EAST },
            prop,
            voxel,
            corner: base - (model.voxels.size().truncate().as_vec2() * voxel / 2.0).extend(-lift),
            landing: beach(model).unwrap_or_else(|| in_front_of(model)),
        }
    }

    pub fn solid(&self) -> Solid<'_> {
        Solid { figure: &self.figure, pose: self.pose, openness: 0.0 }
    }

    /// Where a point of the model, in voxels from its corner, is in the level.
    pub fn place_of(&self, point: Vec3) -> Vec3 {
        self.corner + point * self.voxel
    }

    pub fn landing(&self) -> Pose {
        Pose { position: self.place_of(self.landing.position), ..self.landing }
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

/// The roomiest bit of low shore from which the highest ground can be walked to, facing that.
fn beach(model: &Model) -> Option<Pose> {
    model.sea?;
    let size = model.voxels.size();
    let ground = |at: IVec2| (0..).take_while(|&z| model.voxels.is_solid(at.extend(z))).count() as i32;
    let heights = Field::from_fn(size.truncate(), ground);
    let height = |at: IVec2| heights.get(at).unwrap_or(0);
    let is_clear = |at: IVec2| (1..4).all(|up| !model.voxels.is_solid(at.extend(height(at) + up)));
    // Judging by the lowest of its neighbours stops a tower or a tree from counting as a hill.
    let bulk = |at: IVec2| cells_between(at - 2, at + 2).map(height).min();
    let summit = heights.places().max_by_key(|&at| bulk(at))?;

    let mut joined = Field::from_fn(size.truncate(), |at| at == summit);
    let mut frontier = vec![summit];
    while let Some(at) = frontier.pop() {
        for next in Side::ALL.map(|side| at + side.outwards()) {
            if height(next) > 0 && joined.get(next) == Some(false) {
                joined.set(next, true);
                frontier.push(next);
            }
        }
    }
    let has_room = |&at: &IVec2| {
        joined.get(at) == Some(true)
            && cells_between(at - 1, at + 1).all(|near| height(near) <= height(at) && is_clear(near))
    };
    // How far one can see towards the summit before something is in one's face.
    let view = |at: IVec2| {
        let way = (summit - at).as_vec2().normalize_or_zero();
        let is_open = |&step: &i32| {
            let ahead = cell_of(centre_of(at) + way * step as f32);
            cells_between(ahead - 1, ahead + 1)
                .all(|near| (1..4).all(|up| !model.voxels.is_solid(near.extend(height(at) + up + step / 4))))
        };
        (1..12).take_while(is_open).count()
    };
    let best = heights
        .places()
        .filter(has_room)
        .max_by_key(|&at| (-height(at), view(at), at.distance_squared(summit)))?;
    Some(Pose {
        position: centre_of(best).extend(height(best) as f32),
        angle: Angle::of((summit - best).as_vec2()),
    })
}

/// Far enough south to see all of it.
fn in_front_of(model: &Model) -> Pose {
    let size = model.voxels.size().as_vec3();
    let back = (size.x.max(size.z) * 0.9).clamp(4.0, 60.0);
    Pose { position: Vec3::new(size.x / 2.0, size.y + back, 0.0), angle: Angle::NORTH }
}
