//! A file with all that it uses, as a zip. `gather` makes one, `layout` places its files, and `contents` takes
//! them out again. Playing one needs only `formats::load`.

mod contents;
mod gather;
mod layout;

pub use self::contents::Contents;
pub use self::gather::{Bundle, gather};
