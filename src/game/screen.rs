//! The frame that systems draw into. `window::display` puts it on the monitor.

use bevy::prelude::*;

use super::schedule::{DrawScene, Mode};
use crate::canvas::{Colour, Frame};
use crate::render::Style;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screen>()
        .init_resource::<DrawStyle>()
        .add_systems(DrawScene, clear.run_if(in_state(Mode::Waiting)));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Screen(Frame);

#[derive(Resource, Default, Deref, PartialEq)]
pub(super) struct DrawStyle(pub Style);

/// A run condition for whatever `--plain` leaves out.
pub(super) fn in_full_style(style: Res<DrawStyle>) -> bool {
    **style == Style::Full
}

fn clear(mut screen: ResMut<Screen>) {
    screen.clear(Colour::BLACK);
}
