//! What exists, and the rules that it follows. Plain data and functions: `game` gives them entities
//! and a schedule.
//!
//! - `level`: a whole level, as the loader hands it over.
//! - `map`: a level's ground, as blocks and terrain.
//! - `physics`: movement, collision, doors, and what the use key reaches.
//! - `player`: input, replays and the cameras.
//! - `sound`: what a sound is made of.
//! - `story`: flags, actions and goals.
//! - `save`: a saved game.
//! - `proof`: the search for a way to finish a game.
//! - `voxel`: models.
//! - `island`: the island generator.
//! - `weather`: clouds, rain and snow.
//! - `television`: the games and pictures on a model's screen.
//! - `math`: angles, grids, noise and the time step.

pub mod island;
pub mod level;
pub mod map;
pub mod math;
pub mod physics;
pub mod player;
pub mod proof;
pub mod save;
pub mod sound;
pub mod story;
pub mod television;
pub mod voxel;
pub mod weather;
