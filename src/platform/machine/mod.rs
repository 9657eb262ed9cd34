//! The few things that a desktop and a browser each do in their own way. Both folders offer the same names.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod page;

#[cfg(target_arch = "wasm32")]
pub use self::browser::*;
#[cfg(not(target_arch = "wasm32"))]
pub use self::desktop::*;
pub use self::page::{Page, TouchPad};
