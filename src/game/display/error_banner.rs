//! Shows the first error of a bad file, across the top of the last good picture.

use bevy::prelude::*;

use super::framebuffer::Framebuffer;
use crate::canvas::text::{FULL_WIDTH, LINE_HEIGHT, Pen, wrap};
use crate::canvas::{Colour, SIZE};
use crate::formats::ron::Diagnostic;
use crate::game::schedule::Step;

const MARGIN: i32 = 2;
const MOST_CAUSE_LINES: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ErrorBanner>().add_systems(Update, draw_banner.in_set(Step::DrawErrorBanner));
}

#[derive(Resource, Default)]
pub struct ErrorBanner {
    lines: Vec<(Colour, String)>,
}

impl ErrorBanner {
    /// With no error among `diagnostics`, the banner goes.
    pub fn show<'a>(&mut self, diagnostics: impl Iterator<Item = &'a Diagnostic>) {
        let mut errors = diagnostics.filter(|diagnostic| diagnostic.is_error());
        let Some(first) = errors.next() else { return self.lines.clear() };
        let in_colour =
            |digit, text: &str| wrap(text, FULL_WIDTH).into_iter().map(move |line| (Colour::of(digit), line));
        self.lines = in_colour('a', &first.short_place())
            .chain(in_colour('7', first.cause()).take(MOST_CAUSE_LINES))
            .collect();
        if let more @ 1.. = errors.count() {
            self.lines.extend(in_colour('f', &format!("and {more} more in the terminal")));
        }
    }
}

fn draw_banner(banner: Res<ErrorBanner>, mut screen: ResMut<Framebuffer>) {
    if banner.lines.is_empty() {
        return;
    }
    let height = banner.lines.len() as i32 * LINE_HEIGHT + MARGIN;
    screen.fill(IVec2::ZERO, IVec2::new(SIZE as i32, height + 1), Colour::of('8'));
    screen.fill(IVec2::ZERO, IVec2::new(SIZE as i32, height), Colour::of('2'));
    for ((colour, line), index) in banner.lines.iter().zip(0..) {
        Pen::new(*colour).write(&mut screen, IVec2::new(MARGIN, MARGIN + index * LINE_HEIGHT), line);
    }
}
