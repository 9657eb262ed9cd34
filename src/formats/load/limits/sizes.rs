//! Limits that several kinds of file share.

use std::ops::RangeInclusive;

use anyhow::ensure;
use glam::IVec3;

pub const LONGEST_MAP_SIDE: usize = 1024;

pub const COORDINATES: RangeInclusive<f32> = -100_000.0..=100_000.0;

/// Heights and offsets, in cells.
pub const OFFSETS: RangeInclusive<f32> = -256.0..=256.0;

pub const MOST_THINGS: usize = 65_536;

/// The highest that a counter goes. The search of `check` takes a state for each count.
pub const MOST_COUNT: u32 = 999;

pub const LONGEST_MODEL_SIDE: usize = 512;

pub const MOST_MODEL_CELLS: usize = 32_000_000;

pub const MOST_MODEL_FRAMES: usize = 256;

pub fn cells_in(size: IVec3) -> usize {
    (size.x * size.y * size.z) as usize
}

/// Refuses a model beyond the limits, before memory is allocated for it.
pub fn check_size(size: IVec3, frames: usize) -> anyhow::Result<()> {
    let IVec3 { x, y, z } = size;
    ensure!(
        size.max_element() as usize <= LONGEST_MODEL_SIDE,
        "the model is {x}x{y}x{z}, and the limit is {LONGEST_MODEL_SIDE} voxels a side"
    );
    ensure!(
        frames <= MOST_MODEL_FRAMES,
        "the model has {frames} frames, and the limit is {MOST_MODEL_FRAMES}"
    );
    // A browser's `usize` would overflow.
    let cells = cells_in(size) as u64 * frames as u64;
    ensure!(
        cells <= MOST_MODEL_CELLS as u64,
        "the model has {cells} cells, and the limit is {MOST_MODEL_CELLS}"
    );
    Ok(())
}
