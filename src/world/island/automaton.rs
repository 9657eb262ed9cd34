//! The randomised cellular automaton. Each layer is one step on from the layer below, and only a
//! living cell can live on, so no voxel floats.

use super::landform::Rules;
use crate::world::math::{Array2, Rng, around};

/// A cell on a straight edge has five neighbours. With more it is sheltered, and otherwise exposed.
const EDGE_NEIGHBOURS: f32 = 5.5;

pub type Layer = Array2<bool>;

/// How many layers each cell lives through.
pub fn grow(relief: &Array2<f32>, rules: Rules, rng: &mut Rng) -> Array2<i32> {
    let seeded = Array2::from_fn(relief.size(), |at| relief.get(at) > Some(0.0));
    let mut heights = Array2::from_fn(relief.size(), |_| 0);
    // The first step has no randomness: it smooths the coast.
    let mut layer = Array2::from_fn(relief.size(), |at| {
        living_around(&seeded, at) > 4 - usize::from(seeded.get(at) == Some(true))
    });
    for height in 1.. {
        let living: Vec<_> = layer.places().filter(|&at| layer.get(at) == Some(true)).collect();
        if living.is_empty() {
            break;
        }
        living.into_iter().for_each(|at| heights.set(at, height));
        layer = step(&layer, height, relief, rules, rng);
    }
    heights
}

/// The layer at `height`, from the one below.
fn step(below: &Layer, height: i32, relief: &Array2<f32>, rules: Rules, rng: &mut Rng) -> Layer {
    Array2::from_fn(below.size(), |at| {
        below.get(at) == Some(true) && {
            let neighbours = living_around(below, at);
            let survival_margin = relief.get(at).unwrap_or(0.0) - (height + 1) as f32
                + rules.cohesion * (neighbours as f32 - EDGE_NEIGHBOURS)
                + rules.roughness * rng.between(-0.5, 0.5);
            neighbours >= rules.neighbours && survival_margin > 0.0
        }
    })
}

fn living_around(layer: &Layer, at: glam::IVec2) -> usize {
    around(at).filter(|&other| layer.get(other) == Some(true)).count()
}
