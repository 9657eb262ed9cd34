//! Fields, woods, and the small things underfoot.

use glam::{IVec2, Vec2};

use super::landings::Approach;
use super::recipe::Decoration;
use super::scenery::{Purpose, Scenery};
use super::terrain::land::{Claim, Land};
use crate::world::island::landform::Zone;
use crate::world::island::placed_model::PlacedModel;
use crate::world::island::search::best;
use crate::world::math::{
    Angle, Array2, Pose, Rng, Side, cells_between, centre_of, value_noise, white_noise,
};
use crate::world::voxel::Model;

const WOODLAND_VOXELS: f32 = 9.0;
const CLUMP_CELLS: f32 = 3.0;
/// No tree stands this near to the beacon, or to the start of the way in, since it would hide the view.
const VIEW_CELLS: f32 = 6.0;

/// Levels a rectangle of grass near a path.
pub fn plough_field(land: &mut Land, rng: &mut Rng) {
    let (salt, patch) = (rng.salt(), rng.between(0.0, 1.0));
    let last = IVec2::new(rng.between(3.0, 7.0) as i32, rng.between(2.0, 5.0) as i32);
    let to_path = Array2::distances(land.size(), |at| land.at(at).claim == Claim::Path);
    let scored = land.places().filter_map(|corner| {
        let (middle, mut earthworks) = (corner + last / 2, 0);
        for at in cells_between(corner, corner + last) {
            (land.is_free(at) && land.at(at).zone == Zone::Grass).then_some(())?;
            earthworks += (land.height(at) - land.height(middle)).abs();
        }
        Some((
            white_noise(corner, salt) * 3.0 - earthworks as f32 * 0.25 - to_path.get(middle)? * 0.4,
            corner,
        ))
    });
    let Some(corner) = best(scored) else { return };
    let height = land.height(corner + last / 2);
    for at in cells_between(corner, corner + last) {
        land.change(at, |column| (column.height, column.zone, column.patch) = (height, Zone::Field, patch));
    }
}

pub struct Planter<'a, 'b> {
    pub land: &'b mut Land,
    pub scenery: &'b mut Scenery<'a>,
    pub rng: &'b mut Rng,
}

impl<'a> Planter<'a, '_> {
    /// Places the decorations that show from above.
    pub fn plant_woods(&mut self, decorations: &'a [Decoration], approach: &Approach, summit: IVec2) {
        let mut crowded = Array2::from_fn(self.land.size(), |at| {
            let from = |other: IVec2| (at - other).as_vec2().length();
            let hides_summit =
                approach.degrees_to(at) < 12.0 && from(approach.start) < approach.length as f32 + VIEW_CELLS;
            from(summit) < VIEW_CELLS || from(approach.start) < VIEW_CELLS || hides_summit
        });
        for decoration in decorations {
            if let Some(model) = &decoration.forms.model {
                self.plant(decoration, model, &mut crowded);
            }
        }
    }

    fn plant(&mut self, decoration: &'a Decoration, model: &Model, crowded: &mut Array2<bool>) {
        let Self { land, scenery, rng } = self;
        let (woods, order) = (rng.salt(), rng.salt());
        let suits = |&at: &IVec2| land.drop(at) <= 2 && decoration.on.contains(&land.at(at).zone);
        let mut places: Vec<_> = land.places().filter(suits).collect();
        places.sort_by(|&a, &b| white_noise(a, order).total_cmp(&white_noise(b, order)));
        let width = model.voxels.size().truncate().max_element();
        for at in places {
            // Noise groups each kind of decoration into woods, with clearings between.
            let thickness = decoration.density * value_noise(at.as_vec2() / WOODLAND_VOXELS, woods) * 2.4;
            let front = *rng.pick(&Side::ALL).unwrap_or(&Side::South);
            let placed = PlacedModel { model, base: at.extend(land.layers(at)), front };
            let trunk = || cells_between(at - (width / 3).max(1), at + (width / 3).max(1));
            if !(rng.chance(thickness * thickness)
                && crowded.get(at) == Some(false)
                && trunk().all(|under| land.is_free(under)))
            {
                continue;
            }
            cells_between(at - width * 3 / 4, at + width * 3 / 4).for_each(|near| crowded.set(near, true));
            for under in trunk().filter(|&under| under == at || width > 2) {
                land.claim(under, land.height(under), Claim::Blocked);
            }
            let voxels = scenery.model(&placed, land);
            scenery.decorations.push(voxels);
            let scale = rng.between(0.85, 1.15);
            if let Some(name) = &decoration.forms.thing {
                scenery
                    .thing(
                        name,
                        Pose { position: land.floor(centre_of(at)), ..placed.pose() },
                        Purpose::Scenery,
                    )
                    .scale = scale;
            }
        }
    }

    /// Places the decorations that show only on foot. `taken` are the cells to leave bare.
    pub fn scatter(&mut self, decorations: &'a [Decoration], taken: &[IVec2]) {
        let Self { land, scenery, rng } = self;
        let mut is_bare = Array2::from_fn(land.size(), |at| !taken.contains(&at));
        for decoration in decorations.iter().filter(|decoration| decoration.forms.model.is_none()) {
            let (Some(name), clumps) = (&decoration.forms.thing, rng.salt()) else { continue };
            for at in land.places().filter(|&at| decoration.on.contains(&land.at(at).zone)) {
                // Verges are seen from closest, so they get twice their share.
                let weight = match land.at(at).claim {
                    Claim::Free => 0.3 + value_noise(at.as_vec2() / CLUMP_CELLS, clumps) * 1.4,
                    Claim::Clear => 2.0,
                    Claim::Path | Claim::Blocked => 0.0,
                };
                if rng.chance(decoration.density * weight) && is_bare.get(at) == Some(true) {
                    is_bare.set(at, false);
                    let jitter = Vec2::new(rng.between(-0.3, 0.3), rng.between(-0.3, 0.3));
                    let angle = Angle::EAST.turned(rng.between(0.0, 8.0).floor() * 45.0);
                    scenery.thing(
                        name,
                        Pose { position: land.floor(centre_of(at) + jitter), angle },
                        Purpose::Scenery,
                    );
                }
            }
        }
    }
}
