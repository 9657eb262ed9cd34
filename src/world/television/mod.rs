//! A model's live screen: where it is, and the set that fills it.

mod arcade;
mod bat_and_ball;
mod set;
mod snake;

pub use self::arcade::{PlayState, TvPicture};
pub use self::set::Television;
