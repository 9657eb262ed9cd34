//! The generous model, which allows everything that the game does and more. What cannot be done in it
//! cannot be done at all.
//!
//! It forgets time and order. Once a flag can be set, and can be clear, it is whichever suits each door and
//! each `If`. That covers timed doors, doors that are still open, and going back to the entrance. It also
//! leaps further than the player can, fits through narrower gaps, and uses things through walls.

mod flood;
mod reach;
mod squares;

pub use self::reach::GenerousReach;
