//! Gathers the mouse's movement each frame: looking on foot, and dragging and zooming on the turntable.

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::{MouseMotion, MouseScrollUnit, MouseWheel};
use bevy::input::touchpad::TouchpadMagnify;
use bevy::prelude::*;

use super::focus::has_mouse;
use super::gather::PendingInput;
use super::tick_input::PendingLook;
use crate::canvas::SIZE;
use crate::game::schedule::Step;
use crate::game::settings::Settings;

const LOOK_DEGREES_PER_COUNT: f32 = 0.12;
const SCROLL_PIXELS_PER_NOTCH: f32 = 40.0;
pub(super) const NOTCHES_PER_PINCH: f32 = 8.0;
const DRAG_PIXELS_PER_NOTCH: f32 = 5.0;
/// On X11, winit 0.29 reports each movement twice while the pointer is grabbed (rust-windowing/winit#2846).
const REPORTS_PER_MOTION: f32 = if cfg!(all(unix, not(target_vendor = "apple"))) { 2.0 } else { 1.0 };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, gather_mouse.in_set(Step::Mouse));
}

/// The pixel of the frame that a point of the window is over. It may be outside the frame.
pub fn frame_pixel(window: &Window, point: Vec2) -> IVec2 {
    let middle = Vec2::new(window.width(), window.height()) / 2.0;
    ((point - middle) / pixel_scale(window) + SIZE as f32 / 2.0).floor().as_ivec2()
}

/// How many of the window's pixels span one of the frame's.
pub fn pixel_scale(window: &Window) -> f32 {
    (window.width().min(window.height()) / SIZE as f32).floor().max(1.0)
}

/// The wheel in whole notches, for lists and tools that move in steps.
#[derive(SystemParam)]
pub struct Wheel<'w, 's> {
    scrolls: EventReader<'w, 's, MouseWheel>,
    /// The part of a notch that a trackpad has scrolled so far.
    remainder: Local<'s, f32>,
}

impl Wheel<'_, '_> {
    /// How many it has been turned up since the last call.
    pub fn take_notches(&mut self) -> i32 {
        *self.remainder += self.scrolls.read().map(|scroll| scrolled_notches(scroll).y).sum::<f32>();
        let whole = self.remainder.trunc();
        *self.remainder -= whole;
        whole as i32
    }
}

fn scrolled_notches(scroll: &MouseWheel) -> Vec2 {
    Vec2::new(scroll.x, scroll.y)
        / if scroll.unit == MouseScrollUnit::Line { 1.0 } else { SCROLL_PIXELS_PER_NOTCH }
}

fn gather_mouse(
    (mut motions, mut moves): (EventReader<MouseMotion>, EventReader<CursorMoved>),
    (mut scrolls, mut pinches): (EventReader<MouseWheel>, EventReader<TouchpadMagnify>),
    (buttons, settings): (Res<ButtonInput<MouseButton>>, Res<Settings>),
    windows: Query<&Window>,
    mut pending: ResMut<PendingInput>,
    mut look: ResMut<PendingLook>,
) {
    let Ok(window) = windows.get_single() else { return };
    let counts = motions.read().map(|motion| motion.delta).sum::<Vec2>() / REPORTS_PER_MOTION;
    if has_mouse(window) {
        **look += counts
            * Vec2::new(1.0, -1.0)
            * LOOK_DEGREES_PER_COUNT
            * settings.look_scale(settings.mouse_sensitivity);
    }
    let moved = moves.read().filter_map(|moved| moved.delta).sum::<Vec2>() / pixel_scale(window);
    let is_dragging = |button| buttons.pressed(button) && !buttons.just_pressed(button);
    if is_dragging(MouseButton::Left) {
        pending.drag += moved;
    } else if is_dragging(MouseButton::Right) || is_dragging(MouseButton::Middle) {
        pending.slide += moved;
    }
    for notches in scrolls.read().map(scrolled_notches) {
        // Two fingers on a trackpad: sideways spins, and up and down zooms.
        pending.drag.x += notches.x * DRAG_PIXELS_PER_NOTCH;
        pending.wheel += notches.y;
    }
    pending.wheel += pinches.read().map(|pinch| pinch.0).sum::<f32>() * NOTCHES_PER_PINCH;
}
