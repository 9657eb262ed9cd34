//! Moves the menu's cursor with the mouse or a finger, and turns clicks into requests.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::layout::{CHOICE_COLUMNS, LESS_ARROW_COLUMN, Layout};
use super::stack::{MenuStack, Page, Request};
use crate::game::input::{Tap, Wheel, frame_pixel};

/// How far from the middle of an arrow a click still counts, in pixels.
const ARROW_REACH: i32 = 6;

#[derive(SystemParam)]
pub struct MenuPointer<'w, 's> {
    windows: Query<'w, 's, &'static Window>,
    buttons: Res<'w, ButtonInput<MouseButton>>,
    tap: Res<'w, Tap>,
    wheel: Wheel<'w, 's>,
}

impl MenuPointer<'_, '_> {
    pub fn has_clicked(&self) -> bool {
        self.buttons.get_just_pressed().len() > 0 || self.tap.0.is_some()
    }

    /// Scrolls a page of `count` rows, and puts the cursor on the row under the mouse if that has moved.
    pub fn point(&mut self, stack: &mut MenuStack, count: usize) -> Option<Request> {
        let scrolled = -self.wheel.take_notches();
        if stack.now.page == Page::Title && scrolled != 0 {
            return Some(Request::Adjust { steps: scrolled });
        }
        let first = Layout::new(stack.now, count).visible().start;
        stack.now.scroll = first.saturating_add_signed(scrolled as isize);
        if self.buttons.just_pressed(MouseButton::Right) {
            return Some(Request::Back);
        }

        let window = self.windows.get_single().ok()?;
        let point = self.tap.0.or(window.cursor_position())?;
        // A mouse that is lying still must not take the cursor from the keyboard.
        let has_moved = stack.mouse_position.replace(point).is_some_and(|last| last != point);
        let is_clicked = self.buttons.just_pressed(MouseButton::Left) || self.tap.0.is_some();
        let pixel = frame_pixel(window, point);
        let row = Layout::new(stack.now, count)
            .row_at(pixel)
            .filter(|_| has_moved || is_clicked || scrolled != 0)?;
        (stack.now.row, stack.follows_mouse) = (row, true);
        if stack.now.page == Page::Title && !CHOICE_COLUMNS.contains(&pixel.x) {
            return is_clicked
                .then_some(Request::Adjust { steps: (pixel.x - CHOICE_COLUMNS.start).signum() });
        }
        let is_on_less = (pixel.x - (LESS_ARROW_COLUMN + 1)).abs() <= ARROW_REACH;
        is_clicked.then_some(Request::Choose { steps: if is_on_less { -1 } else { 1 } })
    }
}
