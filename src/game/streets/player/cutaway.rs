//! Takes the camera away from the player's eyes for a `Glide`, and brings it back.

use bevy::prelude::*;

use crate::game::scene::Interlude;
use crate::game::schedule::{Mode, StoryStep};
use crate::world::math::{TICKS_PER_SECOND, View, smoothstep};

/// How long the way back takes, when a list ends without a `GlideBack`.
const RETURN_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cutaway>()
        .add_systems(OnExit(Mode::Streets), |mut cutaway: ResMut<Cutaway>| *cutaway = default())
        .add_systems(FixedUpdate, advance_glide.in_set(StoryStep::Camera));
}

#[derive(Resource, Default)]
pub struct Cutaway(Option<Glide>);

/// At either end, `None` stands for the player's eyes.
struct Glide {
    from: Option<View>,
    to: Option<View>,
    ticks: u32,
    length_ticks: u32,
    /// The camera comes back when this script has ended.
    script: Entity,
}

impl Cutaway {
    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    pub fn glide(&mut self, to: Option<View>, length_ticks: u32, script: Entity) {
        let from = self.0.as_ref().and_then(|last| last.to);
        self.0 = Some(Glide { from, to, ticks: 0, length_ticks, script });
    }

    /// Where the camera is, when the frame is `blend` of the way through a tick and the player has these `eyes`.
    pub fn view(&self, eyes: View, blend: f32) -> View {
        let Some(glide) = &self.0 else { return eyes };
        let share = (glide.ticks as f32 + blend) / (glide.length_ticks as f32).max(f32::EPSILON);
        glide.from.unwrap_or(eyes).lerp(glide.to.unwrap_or(eyes), smoothstep(share))
    }
}

/// A run condition: the camera is not at the player's eyes.
pub fn is_camera_away(cutaway: Res<Cutaway>) -> bool {
    cutaway.is_on()
}

/// A run condition: neither a line nor a glide holds the player still.
pub fn has_control(interlude: Res<Interlude>, cutaway: Res<Cutaway>) -> bool {
    !interlude.is_on() && !cutaway.is_on()
}

fn advance_glide(mut cutaway: ResMut<Cutaway>, interlude: Res<Interlude>, entities: Query<Entity>) {
    let Some(glide) = &mut cutaway.0 else { return };
    glide.ticks = glide.ticks.saturating_add(1);
    let script = glide.script;
    match glide.to {
        None if glide.ticks >= glide.length_ticks => cutaway.0 = None,
        Some(_) if !entities.contains(script) && !interlude.is_on() => {
            cutaway.glide(None, RETURN_TICKS, script)
        }
        _ => {}
    }
}
