//! Fingers on the picture: one looks round or spins a model, two zoom and pan it, and a tap uses or chooses.

use std::collections::BTreeMap;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::gather::PendingInput;
use super::mouse::{NOTCHES_PER_PINCH, pixel_scale};
use super::tick_input::PendingLook;
use crate::game::schedule::{Menu, Mode, Step};
use crate::game::settings::Settings;
use crate::world::player::Button;

/// A drag across the whole picture turns about half a circle.
const LOOK_DEGREES_PER_PIXEL: f32 = 1.4;
/// A finger that moves farther than this has dragged.
const LONGEST_TAP_PIXELS: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tap>().add_systems(PreUpdate, gather_touches.in_set(Step::Touch));
}

/// The point of the window that was tapped in this frame.
#[derive(Resource, Default)]
pub struct Tap(pub Option<Vec2>);

struct Finger {
    at: Vec2,
    began_at: Vec2,
    may_be_a_tap: bool,
}

/// Reads the events, since Bevy's `Touches` keeps only the last of a frame's movements.
fn gather_touches(
    (mut touches, windows): (EventReader<TouchInput>, Query<&Window>),
    (mode, menu, settings): (Res<State<Mode>>, Res<State<Menu>>, Res<Settings>),
    (mut pending, mut look, mut tap): (ResMut<PendingInput>, ResMut<PendingLook>, ResMut<Tap>),
    mut fingers: Local<BTreeMap<u64, Finger>>,
) {
    let Ok(scale) = windows.get_single().map(pixel_scale) else { return };
    let is_walking = *mode.get() == Mode::Streets && *menu.get() == Menu::Closed;
    tap.0 = None;
    for &TouchInput { id, phase, position, .. } in touches.read() {
        let (finger, at) = (fingers.remove(&id), position / scale);
        match (phase, finger) {
            (TouchPhase::Started, _) => {
                let may_be_a_tap = fingers.is_empty();
                fingers.values_mut().for_each(|other| other.may_be_a_tap = false);
                fingers.insert(id, Finger { at, began_at: at, may_be_a_tap });
            }
            (TouchPhase::Moved, Some(finger)) => {
                let moved = at - finger.at;
                match fingers.values().next() {
                    None if is_walking => {
                        let speed = settings.look_scale(settings.mouse_sensitivity) * LOOK_DEGREES_PER_PIXEL;
                        **look += moved * Vec2::new(1.0, -1.0) * speed;
                    }
                    None => pending.drag += moved,
                    Some(other) => {
                        let [before, now] = [finger.at, at].map(|point| point.distance(other.at).max(1.0));
                        pending.wheel += (now / before).ln() * NOTCHES_PER_PINCH;
                        pending.slide += moved / 2.0;
                    }
                }
                let may_be_a_tap = finger.may_be_a_tap && at.distance(finger.began_at) <= LONGEST_TAP_PIXELS;
                fingers.insert(id, Finger { at, may_be_a_tap, ..finger });
            }
            (TouchPhase::Ended, Some(Finger { may_be_a_tap: true, .. })) => tap.0 = Some(position),
            _ => {}
        }
    }
    if is_walking && tap.0.is_some() {
        pending.press(Button::Use);
    }
}
