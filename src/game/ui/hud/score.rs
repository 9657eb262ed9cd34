//! A mini-game's score, over the television.

use bevy::prelude::*;

use crate::canvas::text::Pen;
use crate::canvas::{Colour, SIZE};
use crate::game::display::Framebuffer;
use crate::game::scene::LiveScreen;
use crate::game::schedule::{HudLayer, orbiting};
use crate::world::television::PlayState;

const CORNER: IVec2 = IVec2::splat(2);

const PEN: Pen = Pen::new(Colour::WHITE);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_score.in_set(HudLayer::Score).run_if(orbiting));
}

fn draw_score(televisions: Query<&LiveScreen>, mut screen: ResMut<Framebuffer>) {
    for play in televisions.iter().filter_map(|television| television.play_state()) {
        if let PlayState::Playing { score, best } | PlayState::Over { score, best } = play {
            let best = format!("best {best}");
            PEN.write_outlined(&mut screen, CORNER, &format!("score {score}"));
            PEN.write_ending_at(&mut screen, IVec2::new(SIZE as i32 - CORNER.x, CORNER.y), &best);
        }
        match play {
            PlayState::Demo => PEN.write_centred(&mut screen, CORNER.y, "press an arrow to play"),
            PlayState::Over { .. } => PEN.write_centred(&mut screen, CORNER.y + 9, "an arrow plays again"),
            PlayState::Playing { .. } => {}
        }
    }
}
