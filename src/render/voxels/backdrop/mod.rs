//! What is behind a model: a sky and a sea, or a studio.

pub mod sea;
pub mod sky;
pub mod studio;
