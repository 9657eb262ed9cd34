//! The passes that fill the G-buffer.
//!
//! - `blocks`: casts a ray for each column through the map. `faces` textures what it meets.
//! - `things`: hands each thing in view to `billboards` if it is flat, or to `props` if it is a model.
//! - `voxel_texture`: the turf and speckles of a terrain.
//! - `detail`: chooses mipmaps and merges voxels, so that distance is calm.

mod billboards;
pub mod blocks;
mod detail;
mod faces;
mod props;
pub mod things;
mod voxel_texture;
