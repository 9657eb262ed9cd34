//! A game's story, cut down to what decides whether it can be finished. Lines, sounds and the flags
//! that only change those are left out, since each such flag would double the states to search.

mod events;
mod flags;
mod game_rules;
mod level_rules;
mod possible_flags;
mod script;
mod solidity;

pub use self::events::{EventSource, ThingId, condition_of};
pub use self::flags::{FlagCounts, FlagId, TrackedFlags};
pub use self::game_rules::{EventId, GameRules};
pub use self::level_rules::LevelRules;
pub use self::possible_flags::PossibleFlags;
pub use self::script::{EntryId, Op};
pub use self::solidity::{PATH_SPACING_CELLS, Solidity};
