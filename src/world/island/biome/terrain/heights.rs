//! Heights in the two views. The land is measured in steps, each as high as the player can walk up.
//!
//! A low layer of the model is one step, so the coast can be walked anywhere. A higher layer is two, so that
//! hills stand against the sky on foot, as they do from above.

const STEP_CELLS: f32 = 0.25;
const LOW_LAYERS: i32 = 3;

pub fn steps_in(layers: i32) -> i32 {
    layers + (layers - LOW_LAYERS).max(0)
}

/// Half a layer counts as a whole one.
pub fn layers_in(steps: i32) -> i32 {
    steps - (steps - LOW_LAYERS).max(0) / 2
}

pub fn cells_in(steps: i32) -> f32 {
    steps as f32 * STEP_CELLS
}
