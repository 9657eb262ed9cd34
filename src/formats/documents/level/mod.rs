//! Reads `Level(...)`, and the `Library(...)` files that it draws names from. Start at `reader.rs`.

mod definitions;
mod environment;
mod legend;
mod map;
mod reader;
mod resolver;
mod story;
mod terrain;
mod things;

pub use self::definitions::{BUILT_IN_LIBRARY, Definitions, Table};
pub use self::map::NO_MARK;
pub use self::reader::{
    built_in_sounds, check_library, check_names, definitions, read, read_built_ins, read_under,
};
pub use self::resolver::Resolver;
pub use self::story::actions::destination;
pub use self::story::conditions::flags_to_set;
