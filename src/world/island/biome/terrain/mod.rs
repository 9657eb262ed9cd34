//! The bare ground of an island.
//!
//! - `land`: the columns that every stage works on. `heights` converts their heights for each view.
//! - `contours`: roughens the sketch with bays, cliffs, lakes and terraces.
//! - `rocks`, `streams`: stacks, arches and caves; streams, falls and pools.
//! - `hollows`: banks up places that the player could fall into and not leave.

pub mod contours;
pub mod heights;
pub mod hollows;
pub mod land;
pub mod rocks;
pub mod streams;
