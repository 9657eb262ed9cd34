//! The turntable's camera: spin with inertia, pitch, zoom and pan.

use std::ops::RangeInclusive;

use glam::Vec2;

use super::input::{Button, Input};
use crate::world::math::{Angle, TICK_SECONDS, TICKS_PER_SECOND};

/// The pitch of the PICO-8 voxel tutorial, which `--plain` reproduces:
/// a row of voxels is 1.2 pixels deep where a layer is 4 high.
pub const ARTICLE_PITCH_DEGREES: f32 = 16.7;
pub const ZOOMS: RangeInclusive<f32> = 0.5..=8.0;
const PITCHES: RangeInclusive<f32> = 0.0..=90.0;

const STEERED_DEGREES_PER_SECOND: f32 = 150.0;
const IDLE_DEGREES_PER_SECOND: f32 = 14.0;
/// How much of the gap to its wanted speed the spin closes each tick: while steered, and while coasting.
const SPIN_UP: f32 = 0.1;
const SPIN_DOWN: f32 = 0.04;
const PITCH_DEGREES_PER_SECOND: f32 = 60.0;
const DRAG_DEGREES_PER_PIXEL: f32 = 1.4;
const ZOOM_DOUBLINGS_PER_SECOND: f32 = 1.3;
const ZOOM_DOUBLINGS_PER_NOTCH: f32 = 0.2;
const PAN_PIXELS_PER_SECOND: f32 = 80.0;
const FARTHEST_PAN_PIXELS: f32 = 60.0;
const IDLE_AFTER_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// The share of the way to a goal that the view glides each tick.
const GLIDE: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OrbitView {
    pub angle: Angle,
    /// Degrees down from level.
    pub pitch: f32,
    /// At 1 the model fits the screen.
    pub zoom: f32,
    /// How far the model is moved on the screen, in pixels at zoom 1.
    pub pan: Vec2,
}

impl OrbitView {
    pub fn lerp(self, other: Self, share: f32) -> Self {
        let blend = |from: f32, to: f32| to + (from - to) * (1.0 - share);
        Self {
            angle: self.angle.lerp(other.angle, share),
            pitch: blend(self.pitch, other.pitch),
            zoom: blend(self.zoom, other.zoom),
            pan: other.pan.lerp(self.pan, 1.0 - share),
        }
    }

    fn within_limits(self) -> Self {
        Self {
            pitch: self.pitch.clamp(*PITCHES.start(), *PITCHES.end()),
            zoom: self.zoom.clamp(*ZOOMS.start(), *ZOOMS.end()),
            pan: self.pan.clamp(Vec2::splat(-FARTHEST_PAN_PIXELS), Vec2::splat(FARTHEST_PAN_PIXELS)),
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    pub view: OrbitView,
    home: OrbitView,
    goal: Option<OrbitView>,
    degrees_per_second: f32,
    idle_ticks: u32,
}

impl Orbit {
    /// If `turning`, it starts in its idle spin.
    pub fn new(view: OrbitView, turning: bool) -> Self {
        let view = view.within_limits();
        Self {
            view,
            home: view,
            goal: None,
            degrees_per_second: 0.0,
            idle_ticks: if turning { IDLE_AFTER_TICKS } else { 0 },
        }
    }

    /// Swings smoothly to `goal`, unless the player takes over.
    pub fn glide_to(&mut self, goal: OrbitView) {
        (self.goal, self.degrees_per_second, self.idle_ticks) = (Some(goal.within_limits()), 0.0, 0);
    }

    /// One tick. If it `may_idle`, it turns by itself when left alone.
    pub fn advance(&mut self, input: &Input, may_idle: bool) {
        let (steer, drag) = (input.turning(), input.drag.get());
        let zooming = input.axis(Button::ZoomOut, Button::ZoomIn) * ZOOM_DOUBLINGS_PER_SECOND * TICK_SECONDS
            + input.wheel.get().y * ZOOM_DOUBLINGS_PER_NOTCH;
        let panning =
            input.slide.get() + input.walking() * Vec2::new(-1.0, 1.0) * PAN_PIXELS_PER_SECOND * TICK_SECONDS;
        self.idle_ticks = self.idle_ticks.saturating_add(1);
        if input.held.contains(Button::ResetView) {
            self.glide_to(self.home);
        } else if [steer, drag, panning, Vec2::X * zooming] != [Vec2::ZERO; 4] {
            (self.goal, self.idle_ticks) = (None, 0);
        }

        let is_idle = may_idle && self.idle_ticks >= IDLE_AFTER_TICKS;
        let dragged = -drag.x * DRAG_DEGREES_PER_PIXEL;
        // A drag turns the view directly, and also sets the speed that it coasts at afterwards.
        let (wanted, easing) = match () {
            () if dragged != 0.0 => (dragged / TICK_SECONDS / 2.0, 0.5),
            () if steer.x != 0.0 => (-steer.x * STEERED_DEGREES_PER_SECOND, SPIN_UP),
            () if is_idle => (IDLE_DEGREES_PER_SECOND, SPIN_DOWN),
            () => (0.0, SPIN_DOWN),
        };
        self.degrees_per_second += (wanted - self.degrees_per_second) * easing;
        if wanted == 0.0 && self.degrees_per_second.abs() < 0.5 {
            self.degrees_per_second = 0.0;
        }

        let view = self.view;
        self.view = match self.goal.filter(|_| !is_idle) {
            Some(goal) if is_nearly(view, goal) => goal,
            Some(goal) => view.lerp(goal, GLIDE),
            None => OrbitView {
                angle: view.angle.turned(if dragged != 0.0 {
                    dragged
                } else {
                    self.degrees_per_second * TICK_SECONDS
                }),
                pitch: view.pitch
                    + steer.y * PITCH_DEGREES_PER_SECOND * TICK_SECONDS
                    + drag.y * DRAG_DEGREES_PER_PIXEL,
                zoom: view.zoom * libm::exp2f(zooming),
                pan: view.pan + panning / view.zoom,
            }
            .within_limits(),
        };
    }
}

fn is_nearly(view: OrbitView, goal: OrbitView) -> bool {
    let gaps = [
        view.angle.turn_to(goal.angle),
        view.pitch - goal.pitch,
        (view.zoom - goal.zoom) * 50.0,
        view.pan.distance(goal.pan),
    ];
    gaps.iter().all(|gap| gap.abs() < 0.1)
}
