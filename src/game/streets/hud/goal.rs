//! Tells the player what to do next, and which way that is.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::map::HeldMap;
use crate::audio::Spatial;
use crate::canvas::text::{FULL_WIDTH, LINE_HEIGHT, Pen, wrap};
use crate::canvas::{Colour, SIZE};
use crate::game::journey::{Journey, StoryFlags};
use crate::game::schedule::Tick;
use crate::game::screen::Framebuffer;
use crate::game::speakers::Speakers;
use crate::game::streets::camera::StreetCamera;
use crate::game::streets::interlude::is_free;
use crate::game::streets::player::Player;
use crate::game::streets::scripts::run_scripts;
use crate::game::streets::{CurrentLevel, Placed, on_foot};
use crate::render::maps::diamond;
use crate::world::math::{Angle, TICKS_PER_SECOND};
use crate::world::sound::Cue;
use crate::world::story::Goal;

/// A new goal waits this long, so that a level's first frame is the level alone.
const DELAY_TICKS: u32 = TICKS_PER_SECOND / 2;
const SHOWN_TICKS: u32 = 6 * TICKS_PER_SECOND;
const REMINDER_TICKS: u32 = 2 * TICKS_PER_SECOND;
const POINTER_ROW: i32 = 3;
const TEXT_ROW: i32 = 9;
/// Nearer than this, the pointer would only swing about.
const ARRIVED_CELLS: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        follow_goal.after(run_scripts).in_set(Tick::Tell).run_if(on_foot).run_if(is_free),
    );
}

#[derive(SystemParam)]
pub struct CurrentGoal<'w, 's> {
    level: Option<Res<'w, CurrentLevel>>,
    journey: Option<Res<'w, Journey>>,
    flags: Res<'w, StoryFlags>,
    players: Query<'w, 's, (), With<Player>>,
}

impl CurrentGoal<'_, '_> {
    pub fn get(&self) -> Option<&Goal> {
        let is_under_way = !self.players.is_empty() && !self.journey.as_ref()?.finished;
        self.level.as_ref().filter(|_| is_under_way)?.story.goal(&self.flags)
    }
}

/// What the player was last told, and when.
#[derive(Component, Default)]
pub struct Briefing {
    text: Option<Arc<str>>,
    ticks: u32,
    ticks_still: u32,
}

fn follow_goal(goal: CurrentGoal, mut players: Query<(&Placed, &mut Briefing)>, speakers: Speakers) {
    let text = goal.get().map(|goal| goal.text.clone());
    for (placed, mut briefing) in &mut players {
        if briefing.text != text {
            (briefing.text, briefing.ticks) = (text.clone(), 0);
        }
        briefing.ticks += 1;
        briefing.ticks_still =
            if placed.now.position == placed.before.position { briefing.ticks_still + 1 } else { 0 };
        if briefing.ticks == DELAY_TICKS && text.is_some() {
            speakers.cue(Cue::Goal, Spatial::CENTRED);
        }
    }
}

pub fn draw_goal(
    goal: CurrentGoal,
    players: Query<(&Briefing, &HeldMap)>,
    cameras: Query<&StreetCamera>,
    mut screen: ResMut<Framebuffer>,
) {
    let (Some(goal), Ok((briefing, map)), Ok(camera)) =
        (goal.get(), players.get_single(), cameras.get_single())
    else {
        return;
    };
    let pen = Pen::new(Colour::of('n'));
    if map.is_open {
        let height = wrap(&goal.text, FULL_WIDTH).len() as i32 * LINE_HEIGHT + 2;
        screen.fill(IVec2::ZERO, IVec2::new(SIZE as i32, height), Colour::BLACK);
        pen.write_paragraph(&mut screen, 2, &goal.text);
    } else if briefing.ticks >= DELAY_TICKS {
        if briefing.ticks < SHOWN_TICKS || briefing.ticks_still >= REMINDER_TICKS {
            pen.write_paragraph(&mut screen, TEXT_ROW, &goal.text);
        }
        let way = goal.place.map(|place| place - camera.eye.truncate());
        if let Some(way) = way.filter(|way| way.length() > ARRIVED_CELLS) {
            draw_pointer(&mut screen, camera.heading.turn_to(Angle::of(way)), camera.field_of_view_degrees);
        }
    }
}

/// Over the goal's own column, or else an arrow at the side that is the shorter turn.
fn draw_pointer(screen: &mut Framebuffer, degrees_left: f32, field_of_view_degrees: f32) {
    let (middle, edge) = (SIZE as f32 / 2.0, field_of_view_degrees / 2.0);
    if degrees_left.abs() < edge {
        let across = degrees_left.to_radians().tan() / edge.to_radians().tan();
        return diamond(screen, IVec2::new((middle - across * (middle - 4.0)) as i32, POINTER_ROW), 2);
    }
    let (corner, arrow) = if degrees_left > 0.0 { (2, "◀") } else { (SIZE as i32 - 5, "▶") };
    Pen::new(Colour::of('a')).write_outlined(screen, IVec2::new(corner, 0), arrow);
}
