//! Controls that cover part of the view: a palette and a slider at its foot, and a stepper and a toggle in its corners.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::icons::Icon;
use super::ui::{Area, Ui, colours};
use crate::canvas::text::{LINE_HEIGHT, width};
use crate::canvas::{Colour, SIZE};

pub const SLIDER_PIXELS: i32 = 8;
pub const TOGGLE_PIXELS: i32 = 9;
const SWATCH_PIXELS: i32 = SIZE as i32 / Colour::COUNT as i32;
/// The columns of a slider's track, between its name and its value.
const TRACK: RangeInclusive<i32> = 38..=104;

impl Ui<'_> {
    /// Takes rows from the foot of the view.
    pub fn strip(&mut self, height: i32) -> Area {
        self.layout.view.size.y -= height;
        let strip = Area::rows(self.layout.view.end().y, self.layout.view.end().y + height);
        self.fill(strip, colours::PANEL);
        strip
    }

    /// Gives the colour that is being clicked, or that is `steps` along from `chosen`, if it is another.
    pub fn palette(&mut self, chosen: Colour, steps: i32) -> Option<Colour> {
        let strip = self.strip(SLIDER_PIXELS);
        for colour in Colour::ALL {
            let (x, lift) = (colour.index() as i32 * SWATCH_PIXELS, if colour == chosen { 0 } else { 3 });
            self.fill(Area::new(x, strip.corner.y + lift, SWATCH_PIXELS, SLIDER_PIXELS - lift), colour);
            if colour == chosen {
                self.fill(Area::new(x, strip.corner.y, SWATCH_PIXELS, 1), colours::BRIGHT);
            }
        }
        let pointed = Colour::from_bits((self.controls.pointer.x / SWATCH_PIXELS) as u8);
        if self.is_over(strip) {
            self.layout.tip = Some(format!("colour '{}'", pointed.to_char()));
        }
        let stepped = Colour::ALL[(chosen.index() as i32 + steps).rem_euclid(Colour::COUNT as i32) as usize];
        Some(self.stroke_in(strip).map_or(stepped, |_| pointed)).filter(|&colour| colour != chosen)
    }

    /// Gives the multiple of `step` that it is being dragged to, or that is `steps` along, if that is another.
    pub fn slider(
        &mut self,
        name: &str,
        value: f32,
        (range, step): (RangeInclusive<f32>, f32),
        steps: i32,
    ) -> Option<f32> {
        let (strip, (low, high)) = (self.strip(SLIDER_PIXELS), range.into_inner());
        let (top, length) = (strip.corner.y, TRACK.end() - TRACK.start());
        let filled = ((value - low) / (high - low) * length as f32).round() as i32;
        let shown = ((value * 100.0).round() / 100.0).to_string();
        self.write(IVec2::new(4, top + 1), name, colours::TEXT);
        self.write(IVec2::new(strip.end().x - 2 - width(&shown), top + 1), &shown, colours::BRIGHT);
        self.fill(Area::new(*TRACK.start(), top + 3, length + 1, 2), colours::RAISED);
        self.fill(Area::new(*TRACK.start(), top + 3, filled, 2), colours::DIM);
        self.fill(Area::new(TRACK.start() + filled - 1, top + 1, 3, 6), colours::BRIGHT);
        let track = Area::new(TRACK.start() - 2, top, length + 5, SLIDER_PIXELS);
        let wanted = match self.stroke_in(track) {
            Some(_) => low + (self.controls.pointer.x - TRACK.start()) as f32 / length as f32 * (high - low),
            None if steps != 0 => value + steps as f32 * step,
            None => return None,
        };
        Some(((wanted / step).round() * step).clamp(low, high))
            .filter(|new| (new - value).abs() > step / 100.0)
    }

    /// `text` between two arrows, in the corner of the view. Gives -1 or 1 if one of them or its key is pressed.
    pub fn stepper(&mut self, text: &str, keys: [KeyCode; 2], does: &'static str) -> i32 {
        let text = format!("< {text} >");
        let size = IVec2::new(width(&text) + 4, LINE_HEIGHT);
        let area = Area { corner: self.layout.view.end() - size, size };
        self.fill(area, colours::PANEL);
        self.write(
            area.corner + IVec2::new(2, 1),
            &text,
            if self.is_over(area) { colours::BRIGHT } else { colours::TEXT },
        );
        let is_clicked = self.clicked_over_the_view(area);
        let side = if self.controls.pointer.x < area.centre().x { -1 } else { 1 };
        self.key_pair(keys, does) + if is_clicked { side } else { 0 }
    }

    /// A switch whose key is read elsewhere. Gives whether it was clicked.
    pub fn toggle(
        &mut self,
        corner: IVec2,
        icon: Icon,
        (key, does): (&str, &'static str),
        is_on: bool,
    ) -> bool {
        let area = Area { corner, size: IVec2::splat(TOGGLE_PIXELS) };
        self.explain(key, does);
        if self.is_over(area) {
            self.layout.tip = Some(format!("{key}: {does}"));
        }
        self.fill(area, colours::PANEL);
        icon.draw(&mut self.screen, corner + 1, if is_on { colours::CHOSEN } else { colours::DIM });
        self.clicked_over_the_view(area)
    }

    fn clicked_over_the_view(&mut self, area: Area) -> bool {
        let is_clicked = self.clicked(area);
        if is_clicked {
            self.controls.disown_stroke();
        }
        is_clicked
    }
}
