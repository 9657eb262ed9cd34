//! Input: reads the devices each frame, and hands each tick one `Input` value.

mod devices;
mod focus;
mod gather;
mod key_names;
mod mouse;
mod recording;
#[cfg(test)]
mod tests;
mod tick_input;
mod touch;
mod touch_pad;
mod typed_seed;

use bevy::prelude::*;

pub use self::devices::Devices;
pub use self::gather::PendingInput;
pub use self::mouse::{Wheel, frame_pixel, pixel_scale};
pub use self::recording::Recording;
pub use self::tick_input::{ButtonNames, PendingLook, TickInput, pressed};
pub use self::touch::Tap;
pub use self::typed_seed::TypedSeed;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(tick_input::plugin);
}

pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((
        focus::plugin,
        devices::plugin,
        key_names::plugin,
        gather::plugin,
        mouse::plugin,
        touch::plugin,
        touch_pad::plugin,
        recording::plugin,
        typed_seed::plugin,
    ));
}
