//! Flags, the lists of actions that change them, and what depends on them: goals, power and saves.

mod flags;
mod goals;
mod interaction;
mod origin;
mod power;
mod save;
mod script;
mod speech;

pub use self::flags::{Condition, Flag, Flags};
pub use self::goals::{Goal, Item, Story};
pub use self::interaction::{Interaction, Lock, Trigger};
pub use self::origin::Origin;
pub use self::power::{Power, PowerSupply};
pub use self::save::{Checkpoint, Save};
pub use self::script::{Action, Actions, Effect, Link, Script};
pub use self::speech::Speech;
