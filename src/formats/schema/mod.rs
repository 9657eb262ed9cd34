//! What each field of each kind of file means, takes and defaults to, written once.
//!
//! A declaration in `records/` yields the struct that serde fills, the methods that apply its ranges and
//! defaults, and a description that can be walked at run time. `macros.rs` gives the syntax.
//!
//! To add a field, declare it in `records/` and use it in `formats/documents/`. Then renew the manual's
//! tables: `RENEW_MANUAL=1 cargo test --test program manual`.

mod description;
mod macros;
mod records;
mod reference;
mod values;

pub use self::description::{Described, Field, LeftOut, NameKind, Payload, Type, Variant};
pub use self::records::*;
pub use self::reference::{Topic, topics, without_links};
pub use self::values::{
    Colours, Coordinate, CounterName, FlagName, ItemName, Name, OneOrMore, SoundName, SpotName, SpriteName,
    TextureName, ThingName,
};
