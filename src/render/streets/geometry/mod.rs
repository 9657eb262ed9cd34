//! The passes that fill the G-buffer.
//!
//! - `blocks`: casts a ray for each column through the map. `faces` textures what it meets.
//! - `things`: hands each thing in view to `billboards` if it is flat, or to `props` if it is a model.
//! - `voxel_texture`: the turf and speckles of a terrain.
//! - `detail`: chooses mipmaps and merges voxels, so that distance is calm.
//! - `row_mask`: the rows of a column that are not yet covered.

mod billboards;
pub mod blocks;
mod detail;
mod faces;
mod props;
mod row_mask;
pub mod things;
mod voxel_texture;
