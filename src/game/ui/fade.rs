//! Darkens the picture before the player is moved, and brings it back afterwards.

use bevy::prelude::*;

use crate::canvas::SIZE;
use crate::game::display::{Framebuffer, in_full_style};
use crate::game::scene::{FADE_TICKS, FadeIn, Interlude};
use crate::game::schedule::Step;

/// Enough to take the lightest colour to the dark end of its ramp.
const DARKEST_STEPS: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_fade.in_set(Step::DrawFade).run_if(in_full_style));
}

fn draw_fade(interlude: Res<Interlude>, fade_in: Res<FadeIn>, mut screen: ResMut<Framebuffer>) {
    let dark_ticks = match *interlude {
        Interlude::Leaving { ticks, .. } => ticks,
        _ => FADE_TICKS.saturating_sub(fade_in.ticks),
    };
    if let steps @ 1.. = dark_ticks * DARKEST_STEPS / FADE_TICKS {
        screen.recolour(IVec2::ZERO, IVec2::splat(SIZE as i32), |colour| colour.darker_by(steps));
    }
}
