//! Roughens a shape's sketch, so that no two seeds share an outline: it is squeezed, bitten into bays, and
//! given knolls, lakes, cliffs and terraces.

use glam::{IVec2, Vec2};

use crate::world::island::biome::recipe::Features;
use crate::world::math::{Angle, Array2, Rng, cell_of, value_noise};

/// Open water round the sketch, for jetties, stacks and arches.
pub const SEA_MARGIN: i32 = 3;
/// Ground under this height is lowland.
const LOWLAND_LAYERS: f32 = 3.4;

pub fn roughen(sketch: &Array2<f32>, features: &Features, rng: &mut Rng) -> Array2<f32> {
    let (size, radius) = (sketch.size() + 2 * SEA_MARGIN, sketch.size().x as f32 / 2.0);
    let mut any_way = || Angle::EAST.turned(rng.between(0.0, 360.0)).direction();
    let (narrow_way, cliff_way) = (any_way(), any_way());
    let (squeeze, tallness) = (rng.between(0.0, 0.28), rng.between(0.8, 1.15));
    let cliff_layers = rng.between(4.5, 8.0);
    let [bays, knolls, lakes, cliffs] = [(); 4].map(|()| rng.salt());
    let from_middle = |at: IVec2| (at * 2 + 1 - size).as_vec2() / 2.0;

    let squeezed = Array2::from_fn(size, |at| {
        let point = from_middle(at);
        let point = point + narrow_way * point.dot(narrow_way) * squeeze;
        sketch.get(cell_of(point + radius)).unwrap_or(0.0)
    });
    let inland = Array2::distances(size, |at| squeezed.get(at) == Some(0.0));
    let flooded = Array2::from_fn(size, |at| {
        let (point, layers) = (at.as_vec2(), squeezed.get(at).unwrap_or(0.0));
        let bite = (value_noise(point / 9.0, bays) - 0.6) * radius * 0.6;
        let is_lake = value_noise(point / 4.5, lakes)
            < features.lakes * 0.5 - (layers - LOWLAND_LAYERS).max(0.0) * 0.12;
        if inland.get(at) <= Some(bite) && layers < 2.0 * LOWLAND_LAYERS || is_lake { 0.0 } else { layers }
    });
    let inland = Array2::distances(size, |at| flooded.get(at) == Some(0.0));
    Array2::from_fn(size, |at| {
        let (point, layers, inland) =
            (at.as_vec2(), flooded.get(at).unwrap_or(0.0), inland.get(at).unwrap_or(0.0));
        if layers == 0.0 {
            return 0.0;
        }
        let knoll = (value_noise(point / 6.0, knolls) - 0.45).max(0.0) * 5.0 * (inland / 6.0).min(1.0);
        let hills = (layers - LOWLAND_LAYERS).max(0.0) * tallness;
        let layers = layers.min(LOWLAND_LAYERS).min(0.7 + inland * 0.9) + hills + knoll;
        let sheerness =
            sheerness(from_middle(at) / radius, cliff_way, features.cliffs, value_noise(point / 8.0, cliffs));
        terraced(layers + (cliff_layers - hills * 0.5).max(0.0) * sheerness, features.terraces)
    })
}

/// From 0 to 1, how far the land is lifted into cliffs. They cover `share` of the coast, towards `way`.
fn sheerness(point: Vec2, way: Vec2, share: f32, noise: f32) -> f32 {
    let towards = point.dot(way) + (noise - 0.5) * 0.4;
    ((towards - 0.8 + share * 1.5) * 2.5).clamp(0.0, 1.0) * (share * 10.0).min(1.0)
}

fn terraced(layers: f32, step: i32) -> f32 {
    if step == 0 || layers < LOWLAND_LAYERS {
        return layers;
    }
    let steps = (layers - LOWLAND_LAYERS) / step as f32;
    let riser = ((steps.fract() - 0.55) * 5.0).clamp(0.0, 1.0);
    LOWLAND_LAYERS + (steps.floor() + riser) * step as f32
}
