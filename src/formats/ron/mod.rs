//! RON text: its syntax, positions in it, and the diagnostics that point at them.

mod decoding;
mod diagnostic;
mod literals;
mod located;
mod salvage;
mod source;
mod span;
mod string_literal;
pub mod syntax;
mod value_count;

pub use self::decoding::decode;
pub use self::diagnostic::{Diagnostic, Problem};
pub use self::literals::{Quoted, flakes_as_ron, legend_letters, quoted_list};
pub use self::located::{Entries, Located, Optional, Pair};
pub use self::salvage::blank_entry;
pub use self::source::{Kind, Source, VOX_MAGIC, has_tiled_ending};
pub use self::span::{FileId, Span};
pub use self::string_literal::written_letters;
pub use self::syntax::as_ron;
pub use self::value_count::count_values;
