//! The page's sound, touch controls and downloads.

use std::array;

use glam::Vec2;

use super::host;
use crate::platform::machine::page::{Page, TouchPad};

/// This build runs nowhere else.
pub fn page() -> Option<&'static dyn Page> {
    Some(&WebPage)
}

struct WebPage;

impl Page for WebPage {
    fn download(&self, name: &str, bytes: &[u8]) {
        host::download(name, bytes.into());
    }

    fn sound_wanted(&self) -> usize {
        host::sound_wanted()
    }

    fn play_sound(&self, samples: &[Vec2]) {
        host::play_sound(samples.iter().flat_map(Vec2::to_array).collect());
    }

    fn touch_pad(&self) -> Option<TouchPad> {
        let values = host::touch_pad()?;
        let (&[left_x, left_y, right_x, right_y], buttons) = values.split_first_chunk()?;
        Some(TouchPad {
            sticks: [Vec2::new(left_x, left_y), Vec2::new(right_x, right_y)],
            buttons: array::from_fn(|index| buttons.get(index).is_some_and(|&value| value > 0.0)),
        })
    }

    fn take_pause_request(&self) -> bool {
        host::take_pause_request()
    }

    fn frame_drawn(&self) {
        host::frame_drawn();
    }
}
