//! The F1 overlay: the player's position, frame times, where the cell in view is written, and the tools' keys.

use std::time::Duration;

use bevy::prelude::*;

use super::inspector::Inspector;
use super::keys::Workbench;
use crate::canvas::text::{LINE_HEIGHT, Pen, width};
use crate::canvas::{Colour, SIZE};
use crate::game::display::Framebuffer;
use crate::game::schedule::{Draw, DrawScene, Menu, Step, on_foot};
use crate::game::streets::{DebugView, InterpolatedPose, Player};
use crate::platform::clock::Stopwatch;

const SIDE: i32 = SIZE as i32;
/// The weight of the newest frame in the times shown. They are averaged to be steady enough to read.
const SMOOTHING: f32 = 0.05;

pub(super) fn plugin(app: &mut App) {
    let is_shown = |workbench: Res<Workbench>| workbench.shows_overlay;
    app.init_resource::<Timings>()
        .add_systems(
            DrawScene,
            (start_stopwatch.in_set(Draw::Begin), stop_stopwatch.in_set(Draw::End)).run_if(is_shown),
        )
        .add_systems(
            Update,
            draw_overlay
                .in_set(Step::DrawWorkbench)
                .run_if(is_shown)
                .run_if(on_foot)
                .run_if(in_state(Menu::Closed)),
        );
}

#[derive(Resource, Default)]
struct Timings {
    began: Option<Stopwatch>,
    scene: Duration,
    frame: Duration,
}

fn start_stopwatch(mut timings: ResMut<Timings>) {
    timings.began = Some(Stopwatch::start());
}

fn stop_stopwatch(time: Res<Time<Real>>, mut timings: ResMut<Timings>) {
    let ease = |old: Duration, new: Duration| {
        if old.is_zero() { new } else { old.mul_f32(1.0 - SMOOTHING) + new.mul_f32(SMOOTHING) }
    };
    timings.scene = ease(timings.scene, timings.began.map_or(Duration::ZERO, |began| began.elapsed()));
    timings.frame = ease(timings.frame, time.delta());
}

fn draw_overlay(
    (timings, workbench, debug): (Res<Timings>, Res<Workbench>, Res<DebugView>),
    inspector: Inspector,
    players: Query<&InterpolatedPose, With<Player>>,
    mut screen: ResMut<Framebuffer>,
) {
    let Ok(&InterpolatedPose { now: pose, .. }) = players.get_single() else { return };
    let (Vec3 { x, y, z }, milliseconds) = (pose.position, |time: Duration| time.as_secs_f32() * 1000.0);
    let (cell, place) = inspector.cell_in_view().unzip();
    let facts = [
        Some(format!("{x:.2}, {y:.2}, {z:.2}  {:.0}°", pose.angle.degrees())),
        Some(format!(
            "scene {:.2} ms  frame {:.0} ms",
            milliseconds(timings.scene),
            milliseconds(timings.frame)
        )),
        cell.map(|IVec2 { x, y }| format!("in view: cell {x}, {y}")),
        place.flatten(),
    ];
    screen.recolour(IVec2::ZERO, IVec2::new(SIDE, LINE_HEIGHT * facts.len() as i32 + 1), |colour| {
        colour.darker_by(3)
    });
    for (fact, row) in facts.iter().flatten().zip(0..) {
        // A long name slides off to the left, since the line and column matter more.
        let corner = IVec2::new(2.min(SIDE - 2 - width(fact)), 2 + row * LINE_HEIGHT);
        Pen::new(Colour::WHITE).write_outlined(&mut screen, corner, fact);
    }
    let tools = [
        ("F2 fly", debug.flying),
        ("F3 bright", debug.full_bright),
        ("F4 plan", workbench.shows_plan),
        ("F8 edit", false),
        ("F5 restart", false),
        ("F7 flags", false),
    ];
    screen.recolour(IVec2::new(0, SIDE - 2 * LINE_HEIGHT - 2), IVec2::splat(SIDE), |colour| {
        colour.darker_by(3)
    });
    for ((label, is_on), index) in tools.into_iter().zip(0..) {
        let corner = IVec2::new([2, 40, 90][index as usize % 3], SIDE - (2 - index / 3) * LINE_HEIGHT);
        Pen::new(Colour::of(if is_on { 'b' } else { '6' })).write_outlined(&mut screen, corner, label);
    }
    screen.fill(IVec2::splat(SIDE / 2 - 1), IVec2::splat(3), Colour::BLACK);
    screen.fill(IVec2::splat(SIDE / 2), IVec2::ONE, Colour::WHITE);
}
