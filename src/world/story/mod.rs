//! A game's story.
//!
//! - `flags`, `counter`: the player's progress. `condition` tests it.
//! - `action`, `script`: what changes it, and how a list of actions runs.
//! - `interaction`: what starts a script: triggers, timers, usable things and locks.
//! - `goals`: a level's goals, items and spots.
//! - `power`: a level's electricity.
//! - `speech`: spoken text, page by page.
//! - `game`: a title screen, and the levels that it leads to.
//! - `origin`: identifies a level's file.

mod action;
mod condition;
mod counter;
mod flags;
mod game;
mod goals;
mod interaction;
mod origin;
mod power;
mod script;
mod speech;

pub use self::action::{Action, Actions, Answer, Effect, Link, Question, all_actions};
pub use self::condition::{Condition, Test};
pub use self::counter::{Counter, Readout};
pub use self::flags::{Change, Count, Flag, Flags};
pub use self::game::{Game, GameScene};
pub use self::goals::{Goal, Item, Story};
pub use self::interaction::{Interaction, Lock, Timer, Trigger};
pub use self::origin::Origin;
pub use self::power::{Power, PowerSupply};
pub use self::script::Script;
pub use self::speech::Speech;
