//! Places landmarks and trees on the land.

use glam::{IVec2, IVec3};

use super::land::Land;
use super::recipe::{ClassicLandmark, ClassicRecipe};
use crate::world::island::growth::GrowthStep;
use crate::world::island::landform::Site;
use crate::world::island::placed_model::PlacedModel;
use crate::world::island::search::best;
use crate::world::math::{Array2, Rng, Side, around, cells_between, value_noise, white_noise};

const WOODLAND_SIZE_VOXELS: f32 = 9.0;

pub struct Decorator {
    /// The ground that landmarks stand on.
    pub taken: Array2<bool>,
    pub landmarks: Vec<GrowthStep>,
    pub decorations: Vec<GrowthStep>,
    pub beacon: Option<IVec3>,
}

impl Decorator {
    pub fn new(land: &Land) -> Self {
        Self {
            taken: Array2::from_fn(land.heights.size(), |_| false),
            landmarks: Vec::new(),
            decorations: Vec::new(),
            beacon: None,
        }
    }

    pub fn place_landmarks(&mut self, land: &mut Land, recipe: &ClassicRecipe, rng: &mut Rng) {
        for landmark in &recipe.landmarks {
            let (wanted, salt) = (rng.chance(landmark.chance), rng.salt());
            let Some(placement) = wanted.then(|| self.best_placement(land, landmark, salt)).flatten() else {
                continue;
            };
            if landmark.site != Site::Shore {
                let on_land: Vec<_> = placement
                    .footprint(0)
                    .filter(|&at| land.height(at) > 0 || stands_on(&placement, at))
                    .collect();
                on_land.into_iter().for_each(|at| land.heights.set(at, placement.base.z));
            }
            placement.footprint(1).for_each(|at| self.taken.set(at, true));
            self.beacon = self.beacon.or(landmark.model.beacon.map(|at| placement.place(at)));
            self.landmarks.push(placement.voxels(|at| land.height(at)));
        }
    }

    fn best_placement<'a>(
        &self,
        land: &Land,
        landmark: &'a ClassicLandmark,
        salt: u32,
    ) -> Option<PlacedModel<'a>> {
        let (model, size) = (&*landmark.model, land.heights.size());
        if model.voxels.size().truncate().max_element() > size.x / 2 {
            return None;
        }
        let outwards = |at: IVec2| (at * 2 + 1 - size).as_vec2() / size.as_vec2();
        // Buildings face the nearest open sea.
        let front = |at: IVec2| {
            let seaward = |side: Side| (side.outwards().as_vec2().dot(outwards(at)), side);
            best(Side::ALL.into_iter().map(seaward)).unwrap_or(Side::South)
        };
        let placements = land.heights.places().flat_map(|at| {
            let fronts =
                Side::ALL.into_iter().filter(move |&side| landmark.site == Site::Shore || side == front(at));
            fronts.map(move |front| PlacedModel { model, base: at.extend(land.height(at)), front })
        });
        let scored = placements.filter_map(|placement| {
            let at = placement.base.truncate();
            let (height, inland) = (placement.base.z as f32, land.inland.get(at)?);
            let site_score = match landmark.site {
                Site::Shore => placement.is_moored(|at| land.height(at)).then_some(0.0)?,
                _ if inland < 2.0 => return None,
                Site::Headland => outwards(at).length() * 8.0 + height * 0.5 - inland * 0.4,
                Site::Meadow | Site::Village | Site::Beach | Site::Offshore => {
                    inland.min(5.0) * 0.7 - height * 0.5
                }
                Site::Upland => height * 0.3,
            };
            let (mut unevenness, mut area) = (0, 0);
            for under in placement.footprint(0) {
                self.taken.get(under).filter(|taken| !taken)?;
                unevenness += (land.height(under) - placement.base.z).abs();
                area += 1;
            }
            Some((
                site_score - 6.0 * unevenness as f32 / area as f32 + white_noise(at, salt) * 1.5,
                placement,
            ))
        });
        best(scored)
    }

    pub fn place_decorations(&mut self, land: &Land, recipe: &ClassicRecipe, rng: &mut Rng) {
        let mut crowded = self.taken.clone();
        for at in land.trail.places().filter(|&at| land.trail.get(at) == Some(true)) {
            around(at).chain([at]).for_each(|beside| crowded.set(beside, true));
        }
        for decoration in &recipe.decorations {
            let (woods, order) = (rng.salt(), rng.salt());
            let suits = |&at: &IVec2| {
                land.height(at) > 0 && land.drop(at) <= 1 && decoration.on.contains(&land.zone(at))
            };
            let mut places: Vec<_> = land.heights.places().filter(suits).collect();
            places.sort_by(|&a, &b| white_noise(a, order).total_cmp(&white_noise(b, order)));
            let size = decoration.model.voxels.size();
            let spacing = size.truncate().max_element() * 3 / 4;
            for at in places {
                // Noise groups each kind of decoration into woods, with clearings between.
                let thickness = value_noise(at.as_vec2() / WOODLAND_SIZE_VOXELS, woods) * 2.0;
                let share = decoration.density * decoration.density * thickness * thickness;
                let front = *rng.pick(&Side::ALL).unwrap_or(&Side::South);
                let placement =
                    PlacedModel { model: &decoration.model, base: at.extend(land.height(at)), front };
                if rng.chance(share)
                    && crowded.get(at) == Some(false)
                    && placement.footprint(0).all(|under| self.taken.get(under) == Some(false))
                {
                    cells_between(at - spacing, at + spacing).for_each(|near| crowded.set(near, true));
                    self.decorations.push(placement.voxels(|at| land.height(at)));
                }
            }
        }
    }
}

/// Whether the model's lowest layer has a voxel over `place`.
fn stands_on(placement: &PlacedModel, place: IVec2) -> bool {
    let mut base = placement.model.voxels.solids().take_while(|(at, _)| at.z == 0);
    base.any(|(at, _)| placement.place(at).truncate() == place)
}
