//! The television that plays on a model's screen.
//!
//! - `set`: its power, channel and picture.
//! - `arcade`: the demo, score and restart that its games share.
//! - `bat_and_ball`, `snake`: the games.

mod arcade;
mod bat_and_ball;
mod set;
mod snake;

pub use self::arcade::{PlayState, TvPicture};
pub use self::set::Television;
