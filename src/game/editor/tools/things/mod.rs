//! The Things tab. Start at `tab`.

mod adjusting;
mod placing;
mod sheet;
mod tab;

pub use self::tab::plugin;
