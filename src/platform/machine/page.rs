//! What a web page does for the game, beyond holding its files.

use glam::Vec2;

/// The controls that a page draws for a touch screen.
#[derive(Clone, Copy, Default)]
pub struct TouchPad {
    /// Left, then right, with y up.
    pub sticks: [Vec2; 2],
    /// In the order of the W3C's standard gamepad.
    pub buttons: [bool; 16],
}

pub trait Page: Sync {
    fn download(&self, name: &str, bytes: &[u8]);

    /// How many stereo samples would fill the page's queue of sound.
    fn sound_wanted(&self) -> usize;

    fn play_sound(&self, samples: &[Vec2]);

    /// `None` until the player has used touch.
    fn touch_pad(&self) -> Option<TouchPad>;

    /// Whether the tab has been hidden since the last call.
    fn take_pause_request(&self) -> bool;

    fn frame_drawn(&self);
}
