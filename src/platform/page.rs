//! The web page that the game is running in, if it is.

pub use super::machine::{Page, TouchPad, page};

pub fn is_in_a_page() -> bool {
    page().is_some()
}
