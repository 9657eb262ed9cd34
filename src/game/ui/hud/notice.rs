//! A few words in mid-screen: the name of a level on coming into it, or what has just been given.

use bevy::prelude::*;

use crate::canvas::Colour;
use crate::canvas::text::{FULL_WIDTH, Pen, width};
use crate::game::display::Framebuffer;
use crate::game::scene::{FADE_TICKS, FadeIn};
use crate::game::schedule::{HudLayer, on_foot};
use crate::game::story::Notice;
use crate::game::streets::CurrentLevel;
use crate::world::math::TICKS_PER_SECOND;

const NAME_SHOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;
const NAME_ROW: i32 = 42;
const NOTICE_ROW: i32 = 29;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_notice.in_set(HudLayer::Notice).run_if(on_foot));
}

fn draw_notice(
    (level, notice, fade): (CurrentLevel, Res<Notice>, Res<FadeIn>),
    mut screen: ResMut<Framebuffer>,
) {
    let is_new = fade.from_another_level && (FADE_TICKS..NAME_SHOWN_TICKS).contains(&fade.ticks);
    if let Some(name) = level.name.as_ref().filter(|_| is_new) {
        match width(name) * 2 <= FULL_WIDTH {
            true => Pen { colour: Colour::WHITE, scale: 2 }.write_centred(&mut screen, NAME_ROW, name),
            false => _ = Pen::new(Colour::WHITE).write_paragraph(&mut screen, NAME_ROW, name),
        }
    }
    Pen::new(Colour::of('q')).write_paragraph(&mut screen, NOTICE_ROW, &notice.lines.join("\n"));
}
