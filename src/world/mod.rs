//! What exists, and the rules that it follows. Plain data and functions: `game` gives them entities
//! and a schedule.

pub mod island;
pub mod level;
pub mod light;
pub mod map;
pub mod math;
pub mod physics;
pub mod player;
pub mod proof;
pub mod sound;
pub mod story;
pub mod television;
pub mod voxel;
