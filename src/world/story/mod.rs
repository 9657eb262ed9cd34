//! A game's story.
//!
//! - `flags`: the player's progress, and conditions on it.
//! - `script`: the actions that change flags, and how a list of them runs.
//! - `interaction`: what starts a script: triggers, usable things and locks.
//! - `goals`: a level's goals, items and spots.
//! - `power`: a level's electricity.
//! - `speech`: spoken text, page by page.
//! - `origin`: identifies a level's file.

mod flags;
mod goals;
mod interaction;
mod origin;
mod power;
mod script;
mod speech;

pub use self::flags::{Condition, Flag, Flags};
pub use self::goals::{Goal, Item, Story};
pub use self::interaction::{Interaction, Lock, Trigger};
pub use self::origin::Origin;
pub use self::power::{Power, PowerSupply};
pub use self::script::{Action, Actions, Effect, Link, Script};
pub use self::speech::Speech;
