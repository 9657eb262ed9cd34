//! The two promises: every released command keeps working, and every stored file keeps opening.
//!
//! `islands::classic` holds the voxels of version 1's recipes, and `tests/browser/stored.test.ts` what a browser stores.

mod version_1_files;
mod version_1_interface;
mod version_1_night;
mod version_2_files;
