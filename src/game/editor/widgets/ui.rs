//! The editor's screen: its areas, its buttons, and drawing over the view.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::controls::{Controls, Stroke};
use super::icons::Icon;
use super::shortcut::Shortcut;
use crate::canvas::text::Pen;
use crate::canvas::{Colour, SIZE};
use crate::game::display::Framebuffer;
use crate::world::math::cells_between;

const SIDE: i32 = SIZE as i32;
pub const TABS: Area = Area::rows(0, 9);
pub const VIEW: Area = Area::rows(9, 108);
pub const TOOLBAR: Area = Area::rows(108, 119);
pub const STATUS: Area = Area::rows(119, SIDE);
const BUTTON_PIXELS: i32 = 11;

pub mod colours {
    use crate::canvas::Colour;

    pub const BAR: Colour = Colour::of('2');
    pub const PANEL: Colour = Colour::of('h');
    pub const RAISED: Colour = Colour::of('1');
    pub const DIM: Colour = Colour::of('d');
    pub const TEXT: Colour = Colour::of('6');
    pub const BRIGHT: Colour = Colour::WHITE;
    pub const CHOSEN: Colour = Colour::of('a');
    pub const WARNING: Colour = Colour::of('8');
}

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub corner: IVec2,
    pub size: IVec2,
}

impl Area {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { corner: IVec2::new(x, y), size: IVec2::new(width, height) }
    }

    pub const fn rows(first: i32, end: i32) -> Self {
        Self::new(0, first, SIDE, end - first)
    }

    pub fn end(self) -> IVec2 {
        self.corner + self.size
    }

    pub fn centre(self) -> IVec2 {
        self.corner + self.size / 2
    }

    pub fn contains(self, pixel: IVec2) -> bool {
        pixel.cmpge(self.corner).all() && pixel.cmplt(self.end()).all()
    }

    pub fn pixels(self) -> impl Iterator<Item = IVec2> {
        cells_between(self.corner, self.end() - 1)
    }
}

/// What the controls have laid out so far on this frame.
#[derive(Resource, Default)]
pub struct Layout {
    /// What the panels have left of [`VIEW`].
    pub view: Area,
    /// The toolbar's next free column.
    pub toolbar_x: i32,
    /// The two ends of the status line.
    pub status: [String; 2],
    /// What the control under the pointer does.
    pub tip: Option<String>,
    /// Each key that works now, and what it does.
    pub keys: Vec<(String, &'static str)>,
}

#[derive(SystemParam)]
pub struct Ui<'w> {
    pub screen: ResMut<'w, Framebuffer>,
    pub controls: ResMut<'w, Controls>,
    pub layout: ResMut<'w, Layout>,
}

impl Ui<'_> {
    /// Whether a key was pressed. `does` is for the list of keys.
    pub fn key(&mut self, shortcut: impl Into<Shortcut>, does: &'static str) -> bool {
        let shortcut = shortcut.into();
        self.explain(shortcut, does);
        self.take_key(shortcut)
    }

    /// Like [`Self::key`], for one that is not listed.
    pub fn take_key(&mut self, shortcut: impl Into<Shortcut>) -> bool {
        let shortcut = shortcut.into();
        self.controls.now.key.take_if(|key| *key == shortcut).is_some()
    }

    /// -1 or 1 if one of a pair of keys was pressed, with or without Shift.
    pub fn key_pair(&mut self, [less, more]: [KeyCode; 2], does: &'static str) -> i32 {
        self.explain(format!("{} or {}", Shortcut::from(less), Shortcut::from(more)), does);
        let pressed = self.controls.now.key.take_if(|key| !key.ctrl && [less, more].contains(&key.key));
        pressed.map_or(0, |pressed| if pressed.key == less { -1 } else { 1 })
    }

    /// The way that an arrow key, with no Ctrl, points.
    pub fn take_arrow(&mut self) -> Option<IVec2> {
        self.controls.now.key.take_if(|key| !key.ctrl && key.arrow().is_some())?.arrow()
    }

    pub fn explain(&mut self, control: impl ToString, does: &'static str) {
        self.layout.keys.push((control.to_string(), does));
    }

    pub fn is_over(&self, area: Area) -> bool {
        area.contains(self.controls.pointer)
    }

    pub fn clicked(&mut self, area: Area) -> bool {
        self.is_over(area) && self.controls.now.stroke.take_if(|own| *own == Stroke::Begins).is_some()
    }

    /// The stroke that is under way, if it began in `area`.
    pub fn stroke_in(&self, area: Area) -> Option<Stroke> {
        self.controls.now.stroke.filter(|_| area.contains(self.controls.stroke_start))
    }

    /// The toolbar's next button.
    pub fn button(&mut self, icon: Icon, key: impl Into<Shortcut>, does: &'static str, is_on: bool) -> bool {
        let key = key.into();
        self.key(key, does) | self.icon_button(icon, &format!("{key}: {does}"), is_on)
    }

    /// Like [`Self::button`], for one with no key of its own.
    pub fn icon_button(&mut self, icon: Icon, tip: &str, is_on: bool) -> bool {
        let area = Area::new(self.layout.toolbar_x, TOOLBAR.corner.y, BUTTON_PIXELS, BUTTON_PIXELS);
        self.layout.toolbar_x += BUTTON_PIXELS;
        if self.is_over(area) {
            self.layout.tip = Some(tip.into());
        }
        if is_on {
            self.screen.fill(area.corner + 1, area.size - 2, colours::PANEL);
        }
        let colour = match () {
            () if is_on => colours::CHOSEN,
            () if self.is_over(area) => colours::BRIGHT,
            () => colours::TEXT,
        };
        icon.draw(&mut self.screen, area.corner + 2, colour);
        self.clicked(area)
    }

    /// A row of buttons, of which one is `chosen`.
    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        chosen: &mut T,
        options: &[(T, Icon, KeyCode, &'static str)],
    ) {
        for &(option, icon, key, does) in options {
            if self.button(icon, key, does, *chosen == option) {
                *chosen = option;
            }
        }
    }

    /// Makes the next `count` buttons the last of the toolbar.
    pub fn align_right(&mut self, count: i32) {
        self.layout.toolbar_x = SIDE - count * BUTTON_PIXELS;
    }

    pub fn fill(&mut self, area: Area, colour: Colour) {
        self.screen.fill(area.corner, area.size, colour);
    }

    pub fn write(&mut self, corner: IVec2, text: &str, colour: Colour) {
        Pen::new(colour).write(&mut self.screen, corner, text);
    }

    /// Draws one pixel, if it is in the view.
    pub fn plot(&mut self, pixel: IVec2, colour: Colour) {
        if self.layout.view.contains(pixel) {
            self.screen.fill(pixel, IVec2::ONE, colour);
        }
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, colour: Colour) {
        // A line that passes beside the eye can be far longer than the screen.
        let steps = (to - from).abs().max_element().ceil().clamp(1.0, 4096.0);
        (0..=steps as u32)
            .for_each(|step| self.plot(from.lerp(to, step as f32 / steps).floor().as_ivec2(), colour));
    }

    /// Draws the pixels round the edge of `area`.
    pub fn frame(&mut self, area: Area, colour: Colour) {
        let (first, last) = (area.corner.as_vec2() + 0.5, area.end().as_vec2() - 0.5);
        let corners = [first, Vec2::new(last.x, first.y), last, Vec2::new(first.x, last.y), first];
        corners.array_windows().for_each(|&[from, to]| self.line(from, to, colour));
    }
}
