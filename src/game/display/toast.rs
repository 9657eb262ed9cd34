//! A message across the top of the screen, for a few seconds, and again in full in the terminal.

use std::path::Path;
use std::time::Duration;

use bevy::prelude::*;

use super::framebuffer::Framebuffer;
use crate::canvas::text::{FULL_WIDTH, LINE_HEIGHT, Pen, wrap};
use crate::canvas::{Colour, SIZE};
use crate::game::schedule::Step;
use crate::platform::files::absolute;
use crate::platform::terminal::print_message;

const SHOWN_FOR_EACH_LINE: Duration = Duration::from_millis(2000);

/// Earlier messages give way to a new one beyond this.
const MOST_LINES: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toast>().add_systems(Update, draw_toast.in_set(Step::DrawToast));
}

#[derive(Resource, Default)]
pub struct Toast {
    lines: Vec<String>,
    left: Duration,
}

impl Toast {
    /// Shows `words`, followed by the name of `file`.
    pub fn announce(&mut self, words: &str, file: &Path) {
        self.show(&format!("{words} {}", file.file_name().unwrap_or_default().display()));
        print_message(format_args!("{words} `{}`", absolute(file).display()));
    }

    pub fn report(&mut self, words: &str, error: &anyhow::Error) {
        self.show(&format!("{words}: {}", error.root_cause()));
        print_message(format_args!("error: {words}: {error:#}"));
    }

    /// Shows `text` on the screen alone.
    pub fn show(&mut self, text: &str) {
        let lines = wrap(text, FULL_WIDTH);
        self.left = self.left.max(SHOWN_FOR_EACH_LINE * lines.len() as u32);
        if self.lines.len() + lines.len() > MOST_LINES {
            self.lines.clear();
        }
        self.lines.extend(lines);
    }
}

fn draw_toast(time: Res<Time<Real>>, mut toast: ResMut<Toast>, mut screen: ResMut<Framebuffer>) {
    toast.left = toast.left.saturating_sub(time.delta());
    if toast.left.is_zero() {
        return toast.lines.clear();
    }
    let height = toast.lines.len() as i32 * LINE_HEIGHT + 2;
    screen.fill(IVec2::ZERO, IVec2::new(SIZE as i32, height), Colour::of('j'));
    Pen::new(Colour::WHITE).write_paragraph(&mut screen, 2, &toast.lines.join("\n"));
}
