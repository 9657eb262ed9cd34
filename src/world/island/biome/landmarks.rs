//! Finds each landmark its site, and levels the ground for it.

use glam::IVec2;

use super::landings::Approach;
use super::recipe::Landmark;
use super::scenery::{Purpose, Scenery};
use super::terrain::heights::cells_in;
use super::terrain::land::{Claim, Land};
use crate::world::island::landform::{Site, Zone};
use crate::world::island::placed_model::PlacedModel;
use crate::world::island::search::best;
use crate::world::math::{Pose, Rng, Side, cell_of, white_noise};

/// A landmark between these angles from the way in is in the first view, and hides nothing.
const IN_VIEW_DEGREES: [f32; 2] = [12.0, 34.0];
/// Nearer to the landing than this, in cells, it would fill that view.
const NEAREST_TO_LANDING: f32 = 7.0;
/// Each house of a village wants a place of its own between these shares of the way in.
const VILLAGE_STRETCH: [f32; 2] = [0.4, 1.1];

/// Returns the cell before its door, if it stands on land.
pub fn build<'a>(
    landmark: &'a Landmark,
    approach: &Approach,
    land: &mut Land,
    scenery: &mut Scenery<'a>,
    rng: &mut Rng,
) -> Option<IVec2> {
    let placed = rng.chance(landmark.chance).then(|| best_site(landmark, approach, land, rng))??;
    let ground = land.height(placed.base.truncate());
    let is_afloat = ground == 0;
    for at in placed.footprint(0) {
        land.claim(at, if is_afloat { land.height(at) } else { ground }, Claim::Blocked);
    }
    for at in placed.footprint(1).filter(|_| !is_afloat) {
        if land.is_free_and_dry(at) {
            land.change(at, |column| column.height = column.height.clamp(ground - 3, ground + 1));
        }
    }
    let voxels = scenery.model(&placed, land);
    scenery.landmarks.push(voxels);
    let pose = Pose { position: placed.pose().position.truncate().extend(cells_in(ground)), ..placed.pose() };
    scenery.thing(&landmark.thing, pose, Purpose::Scenery);
    for extra in &landmark.extras {
        let mut position = pose.carry(extra.offset);
        let under = cell_of(position.truncate());
        if extra.offset.z == 0.0 && !is_afloat {
            position = land.floor(position.truncate());
        }
        if land.is_free(under) {
            land.claim(under, land.height(under), Claim::Blocked);
        }
        // An extra must not stand in the way in.
        if land.at(under).claim == Claim::Blocked {
            scenery.thing(
                &extra.thing,
                Pose { position, angle: extra.yaw.turned(pose.angle.degrees()) },
                Purpose::Scenery,
            );
        }
    }
    let door = door_of(&placed);
    if land.is_free(door) && !is_afloat {
        land.claim(door, ground, Claim::Clear);
    }
    (!is_afloat).then_some(door)
}

fn door_of(placed: &PlacedModel) -> IVec2 {
    let size = placed.model.voxels.size();
    placed.place(glam::IVec3::new(size.x / 2, size.y, 0)).truncate()
}

fn best_site<'a>(
    landmark: &'a Landmark,
    approach: &Approach,
    land: &Land,
    rng: &mut Rng,
) -> Option<PlacedModel<'a>> {
    let (model, site) = (&*landmark.model, landmark.site);
    let reach = model.voxels.size().truncate().max_element() as f32 / 2.0;
    let [nearest, farthest] = VILLAGE_STRETCH.map(|share| share * approach.length as f32);
    let (wanted_ahead, wanted_aside) = (rng.between(nearest, farthest), rng.between(-2.0, 2.0));
    let salt = rng.salt();
    let scored = land.places().filter(|&at| land.is_free(at)).filter_map(|at| {
        let (height, inland) = (land.layers(at) as f32, land.inland(at));
        let outwards = (at * 2 + 1 - land.size()).as_vec2() / land.size().as_vec2();
        let from_landing = at - approach.start;
        let (ahead, aside) = (from_landing.dot(approach.way), from_landing.dot(approach.way.perp()));
        let suitability = match site {
            Site::Shore => (land.offshore(at) < reach + 1.0 && height == 0.0).then_some(0.0)?,
            Site::Offshore => {
                (reach + 1.5..reach + 4.0).contains(&land.offshore(at)).then(|| -outwards.length() * 4.0)?
            }
            Site::Beach => (height == 1.0 || height == 2.0).then_some(-inland)?,
            _ if inland < 2.0 => return None,
            Site::Village => -(aside as f32 - wanted_aside).abs() - (ahead as f32 - wanted_ahead).abs() * 0.6,
            Site::Headland => outwards.length() * 8.0 + height.min(9.0) * 0.5 - inland * 0.4,
            Site::Meadow => inland.min(5.0) * 0.7 - height * 0.4,
            Site::Upland => height * 0.4,
        };
        let distance = from_landing.as_vec2().length();
        (distance > NEAREST_TO_LANDING.min(approach.length as f32 / 2.0) + reach / 2.0).then_some(())?;
        // Landmarks face the landing, so that the player meets their fronts.
        let wanted = if site == Site::Shore { outwards } else { -from_landing.as_vec2() };
        let front = best(Side::ALL.into_iter().map(|side| (side.outwards().as_vec2().dot(wanted), side)))?;
        let placed = PlacedModel { model, base: at.extend(land.layers(at)), front };
        let unevenness = unevenness(&placed, site, land)?;
        let off_way = approach.degrees_to(at);
        let is_in_view = (IN_VIEW_DEGREES[0]..IN_VIEW_DEGREES[1]).contains(&off_way) && distance < 34.0;
        Some((
            suitability - 3.0 * unevenness + f32::from(is_in_view) * 2.0 + white_noise(at, salt) * 2.0,
            placed,
        ))
    });
    best(scored)
}

/// The mean of the layers to cut or bank. `None` if the site is taken, or leaves no room for a door.
fn unevenness(placed: &PlacedModel, site: Site, land: &Land) -> Option<f32> {
    let (mut layers, mut area) = (0, 0);
    for at in placed.footprint(0) {
        (land.is_free(at) && land.at(at).zone != Zone::Stream).then_some(())?;
        layers += (land.layers(at) - placed.base.z).abs();
        area += 1;
    }
    let has_room = placed.footprint(1).all(|at| land.at(at).claim != Claim::Blocked);
    let suits = match site {
        Site::Shore => placed.is_moored(|at| land.height(at)),
        Site::Offshore => layers == 0,
        _ => land.is_free_and_dry(door_of(placed)) || land.at(door_of(placed)).claim == Claim::Clear,
    };
    (has_room && suits).then(|| layers as f32 / area as f32)
}
