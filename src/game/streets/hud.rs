//! What is drawn over the street: the torch in the hand, and the prompt to use something.

use bevy::prelude::*;

use super::doors::SlidingDoor;
use super::player::{HeldTorch, PlayerHead};
use super::staging::Scenery;
use super::using::InReach;
use super::{CurrentLevel, on_foot};
use crate::canvas::text::Pen;
use crate::canvas::{Colour, SIZE};
use crate::game::schedule::{Clock, Step};
use crate::game::screen::{Screen, in_full_style};

const HAND_SWAY_PIXELS: f32 = 2.0;
const PROMPT_ROW: i32 = 104;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_torch, draw_prompt).chain().in_set(Step::DrawHud).run_if(on_foot.and_then(in_full_style)),
    );
}

fn draw_torch(
    (level, scenery, clock): (Res<CurrentLevel>, Res<Scenery>, Res<Clock>),
    players: Query<(&HeldTorch, &PlayerHead)>,
    mut screen: ResMut<Screen>,
) {
    let Some(sprite) = level.night.torch.sprite else { return };
    for (_, head) in players.iter().filter(|(torch, _)| torch.on) {
        let bitmap = scenery.textures[sprite.0].bitmap(clock.seconds());
        // It hangs off the corner by its sway, so that the wrist never comes away from the edge.
        let sway = (Vec2::new(head.now.sway(0.5), head.now.sway(1.0)) + 1.0) * HAND_SWAY_PIXELS;
        screen.stamp(bitmap, SIZE as i32 - bitmap.size().as_ivec2() + sway.round().as_ivec2(), |_, _| true);
    }
}

fn draw_prompt(in_reach: Res<InReach>, doors: Query<&SlidingDoor>, mut screen: ResMut<Screen>) {
    let Some(entity) = in_reach.0 else { return };
    let prompt = match doors.get(entity) {
        Ok(door) if door.is_opening() => return,
        Ok(_) => "E: open",
        Err(_) => "E: use",
    };
    Pen::new(Colour::WHITE).write_centred(&mut screen, PROMPT_ROW, prompt);
}
