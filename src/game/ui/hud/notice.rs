//! A few words in mid-screen: the name of a level on coming into it, or a notice.

use bevy::prelude::*;

use crate::canvas::Colour;
use crate::canvas::text::{FULL_WIDTH, Pen, width};
use crate::game::display::Framebuffer;
use crate::game::schedule::{HudLayer, on_foot};
use crate::game::story::{Notice, Notices};

const NAME_ROW: i32 = 24;
const NOTICE_ROW: i32 = 9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_notice.in_set(HudLayer::Notice).run_if(on_foot));
}

fn draw_notice(notices: Res<Notices>, mut screen: ResMut<Framebuffer>) {
    match notices.current() {
        Some(Notice::LevelName(name)) if width(name) * 2 <= FULL_WIDTH => {
            Pen { colour: Colour::WHITE, scale: 2 }.write_centred(&mut screen, NAME_ROW, name)
        }
        Some(Notice::LevelName(name)) => {
            _ = Pen::new(Colour::WHITE).write_paragraph(&mut screen, NAME_ROW, name)
        }
        Some(Notice::Words(text)) => {
            _ = Pen::new(Colour::of('q')).write_paragraph(&mut screen, NOTICE_ROW, text)
        }
        None => {}
    }
}
