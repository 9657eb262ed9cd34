//! The 128x128 frame of palette colours that systems draw into. `image` puts it on the monitor.

use bevy::prelude::*;

use crate::canvas::{Colour, Frame};
use crate::game::schedule::{Draw, DrawScene, Mode};
use crate::render::style::Style;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Framebuffer>()
        .init_resource::<DrawStyle>()
        .add_systems(DrawScene, clear.in_set(Draw::Begin).run_if(in_state(Mode::Loading)));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Framebuffer(Frame);

#[derive(Resource, Default, Deref, PartialEq)]
pub struct DrawStyle(pub Style);

/// A run condition for whatever `--plain` leaves out.
pub fn in_full_style(style: Res<DrawStyle>) -> bool {
    **style == Style::Full
}

fn clear(mut screen: ResMut<Framebuffer>) {
    screen.clear(Colour::BLACK);
}
