//! Edits of RON text that leave every other byte as it was.

mod address;
mod draft;
mod encoding;
mod layout;
mod literals;
mod rows;

pub use self::address::Address;
pub use self::draft::Draft;
pub use self::encoding::Splice;
pub use self::literals::{letter_literal, number_literal};
pub use self::rows::{Margins, WrittenRows};
