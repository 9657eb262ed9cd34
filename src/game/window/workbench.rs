//! The keys and the overlay of an author's tools. They work while a file is played, but not in the saved
//! game, nor in a recording, which could not repeat them.

use std::time::Duration;

use bevy::prelude::*;

use super::bindings::{FLY, FULL_BRIGHT, OVERLAY, PLAN, RESTART};
use super::input::Devices;
use super::menu::Menu;
use super::recording::Recording;
use super::reload::Watch;
use crate::canvas::text::{LINE_HEIGHT, Pen, width};
use crate::canvas::{Colour, SIZE};
use crate::game::schedule::Step;
use crate::game::screen::Framebuffer;
use crate::game::streets::{Inspector, Placed, Player, Workbench, on_foot};
use crate::platform::clock::Stopwatch;

const SIDE: i32 = SIZE as i32;
/// The share of the way that the times shown move each frame, so that they can be read.
const SMOOTHING: f32 = 0.05;

pub(super) fn plugin(app: &mut App) {
    let is_shown = |overlay: Res<Overlay>| overlay.is_shown;
    app.init_resource::<Overlay>()
        .add_systems(
            PreUpdate,
            (put_away.run_if(not(is_at_hand)), pick_up.run_if(is_at_hand).run_if(in_state(Menu::Closed)))
                .in_set(Step::Input),
        )
        .add_systems(
            Update,
            (
                start_stopwatch.after(Step::Stage).before(Step::DrawScene),
                stop_stopwatch.after(Step::DrawScene).before(Step::DrawHud),
                draw_overlay.in_set(Step::DrawOverlay).run_if(on_foot).run_if(in_state(Menu::Closed)),
            )
                .run_if(is_shown),
        );
}

/// A run condition.
pub fn is_at_hand(watch: Res<Watch>, menu: Res<State<Menu>>, recording: Option<Res<Recording>>) -> bool {
    watch.is_an_authors() && *menu.get() != Menu::Title && recording.is_none()
}

#[derive(Resource, Default)]
struct Overlay {
    is_shown: bool,
    began: Option<Stopwatch>,
    scene: Duration,
    frame: Duration,
}

fn pick_up(
    devices: Devices,
    mut workbench: ResMut<Workbench>,
    mut overlay: ResMut<Overlay>,
    mut watch: ResMut<Watch>,
) {
    overlay.is_shown ^= devices.tapped(&OVERLAY);
    workbench.flying ^= devices.tapped(&FLY);
    workbench.full_bright ^= devices.tapped(&FULL_BRIGHT);
    workbench.plan ^= devices.tapped(&PLAN);
    if devices.tapped(&RESTART) {
        watch.restart();
    }
}

fn put_away(mut workbench: ResMut<Workbench>, mut overlay: ResMut<Overlay>) {
    (*workbench, overlay.is_shown) = (default(), false);
}

fn start_stopwatch(mut overlay: ResMut<Overlay>) {
    overlay.began = Some(Stopwatch::start());
}

fn stop_stopwatch(time: Res<Time<Real>>, mut overlay: ResMut<Overlay>) {
    let ease = |old: Duration, new: Duration| {
        if old.is_zero() { new } else { old.mul_f32(1.0 - SMOOTHING) + new.mul_f32(SMOOTHING) }
    };
    overlay.scene = ease(overlay.scene, overlay.began.map_or(Duration::ZERO, |began| began.elapsed()));
    overlay.frame = ease(overlay.frame, time.delta());
}

fn draw_overlay(
    (overlay, workbench): (Res<Overlay>, Res<Workbench>),
    inspector: Inspector,
    players: Query<&Placed, With<Player>>,
    mut screen: ResMut<Framebuffer>,
) {
    let Ok(&Placed { now: pose, .. }) = players.get_single() else { return };
    let (Vec3 { x, y, z }, milliseconds) = (pose.position, |time: Duration| time.as_secs_f32() * 1000.0);
    let (cell, place) = inspector.cell_in_view().unzip();
    let facts = [
        Some(format!("{x:.2}, {y:.2}, {z:.2}  {:.0}°", pose.angle.degrees())),
        Some(format!(
            "scene {:.2} ms  frame {:.0} ms",
            milliseconds(overlay.scene),
            milliseconds(overlay.frame)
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
        ("F2 fly", workbench.flying),
        ("F3 bright", workbench.full_bright),
        ("F4 plan", workbench.plan),
        ("F1 hide", false),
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
