//! The picture: the frame that systems draw into, messages over it, and the window that shows it.

mod error_banner;
mod frame_rate;
mod framebuffer;
mod image;
mod toast;

use bevy::prelude::*;

pub use self::error_banner::ErrorBanner;
pub use self::framebuffer::{DrawStyle, Framebuffer, in_full_style};
pub use self::image::primary_window;
pub use self::toast::Toast;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(framebuffer::plugin);
}

pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((image::plugin, frame_rate::plugin, toast::plugin, error_banner::plugin));
}
