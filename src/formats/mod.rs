//! Files in and out. [`load`] turns a path into valid content or diagnostics.

pub mod check;
pub mod documents;
pub mod export;
pub mod import;
pub mod load;
pub mod ron;
pub mod stored;
