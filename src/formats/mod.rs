//! Files in and out. Each part imports only from those above it in this list:
//!
//! - [`ron`]: syntax, positions and diagnostics;
//! - [`load`]: opens files, collects problems and enforces limits;
//! - [`import`]: reads other programs' files;
//! - [`schema`]: what each field of our own files means, takes and defaults to;
//! - [`documents`]: a reader for each of our own kinds of file;
//! - [`export`]: writes pictures, sounds, models, zips and pages;
//! - [`stored`]: the player's save, journal and settings;
//! - [`check`]: follows a game's links, and warns of faults in its story;
//! - [`bundle`]: packs a file with all that it uses into a zip.

pub mod bundle;
pub mod check;
pub mod documents;
pub mod export;
pub mod import;
pub mod load;
pub mod ron;
pub mod schema;
pub mod stored;
