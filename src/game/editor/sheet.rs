//! A sheet of pictures to choose from, which typing narrows down.

use std::collections::HashMap;
use std::mem::take;

use bevy::prelude::*;

use super::session::Session;
use super::widgets::{Area, Icon, Stroke, Ui, VIEW, colours};
use crate::canvas::Frame;
use crate::canvas::text::{LINE_HEIGHT, Pen, width};
use crate::formats::documents::{Preview, Sample, load_previews};
use crate::render::thumbnails::{draw_model, draw_picture};
use crate::world::level::Section;

const COLUMNS: usize = 6;
const ROWS: usize = 4;
const TILE: IVec2 = IVec2::new(21, 22);
const PICTURE_PIXELS: i32 = 20;

pub struct Sheet<T> {
    pub title: &'static str,
    items: Vec<Item<T>>,
    typed: String,
    /// Counted among the items that match what is typed.
    cursor: usize,
    first_row: usize,
    /// By the item's index, drawn in the frame's corner when it is first seen.
    tiles: HashMap<usize, Frame>,
}

pub struct Item<T> {
    pub value: T,
    pub name: String,
    pub picture: Picture,
    /// A character that is written over the picture.
    pub badge: Option<char>,
}

pub enum Picture {
    Of(Sample),
    Icon(Icon),
}

impl<T> Item<T> {
    /// An item for each name in a section of the level. See [`Project::names`](crate::authoring::edit::Project::names).
    pub fn all_in(
        session: &Session,
        (section, topic): (Section, &str),
        value: impl Fn(String) -> T,
    ) -> Vec<Self> {
        let item = |name: &str| Self {
            value: value(name.into()),
            name: name.into(),
            picture: Picture::Of(Sample::Named(section, name.into())),
            badge: None,
        };
        session.project().names(section, topic).into_iter().map(item).collect()
    }

    /// An item that makes something new.
    pub fn new_one(name: &str, value: T) -> Self {
        Self { value, name: name.into(), picture: Picture::Icon(Icon::Add), badge: None }
    }
}

impl<T: Clone> Sheet<T> {
    pub fn new(title: &'static str, items: Vec<Item<T>>) -> Self {
        Self { title, items, typed: String::new(), cursor: 0, first_row: 0, tiles: HashMap::new() }
    }

    /// Covers the view with `sheet`, if it is open, and closes it on Esc or a choice.
    pub fn show(sheet: &mut Option<Self>, ui: &mut Ui, session: &Session) -> Option<T> {
        let chosen = sheet.as_mut()?.draw(ui, session);
        ui.layout.view = Area::default();
        if chosen.is_some()
            | ui.key(KeyCode::Escape, "close the sheet")
            | take(&mut ui.controls.now.right_click)
        {
            *sheet = None;
            ui.controls.disown_stroke();
        }
        chosen
    }

    fn draw(&mut self, ui: &mut Ui, session: &Session) -> Option<T> {
        self.read_typing(ui);
        let matches = |&index: &usize| self.items[index].name.to_lowercase().contains(&self.typed);
        let matching: Vec<_> = (0..self.items.len()).filter(matches).collect();
        let area_of = |slot: usize| {
            let place = IVec2::new((slot % COLUMNS) as i32, (slot / COLUMNS) as i32);
            Area { corner: VIEW.corner + IVec2::new(1, LINE_HEIGHT + 1) + place * TILE, size: TILE }
        };
        self.move_cursor(ui, matching.len(), area_of);
        let first = self.first_row * COLUMNS;
        let shown = &matching[first.min(matching.len())..(first + ROWS * COLUMNS).min(matching.len())];
        self.draw_missing_tiles(shown, session);

        ui.fill(VIEW, colours::PANEL);
        ui.write(VIEW.corner + IVec2::new(2, 2), self.title, colours::BRIGHT);
        let (typed, colour) = match self.typed.as_str() {
            "" => ("type to find".into(), colours::DIM),
            typed => (format!("{typed}_"), colours::CHOSEN),
        };
        ui.write(IVec2::new(VIEW.end().x - 2 - width(&typed), VIEW.corner.y + 2), &typed, colour);
        for (slot, index) in shown.iter().enumerate() {
            let (area, tile) = (area_of(slot), &self.tiles[index]);
            for pixel in area.pixels() {
                let at = pixel - area.corner;
                ui.plot(pixel, tile.columns[at.x as usize][at.y as usize]);
            }
        }
        ui.layout.status[0] = "nothing has that name".into();
        let item = &self.items[*matching.get(self.cursor)?];
        let area = area_of(self.cursor - first);
        ui.frame(Area { corner: area.corner - 1, size: IVec2::splat(PICTURE_PIXELS + 2) }, colours::CHOSEN);
        ui.layout.status = [item.name.clone(), format!("{}/{}", self.cursor + 1, matching.len())];
        let is_entered = ui.controls.is_by_keyboard && ui.controls.now.stroke.take() == Some(Stroke::Begins);
        (is_entered || ui.clicked(area)).then(|| item.value.clone())
    }

    fn read_typing(&mut self, ui: &mut Ui) {
        let typed = ui.controls.now.typed.filter(|_| ui.controls.now.key.is_some_and(|key| !key.ctrl));
        if let Some(letter) = typed {
            ui.controls.now.key = None;
            self.typed.extend(letter.to_lowercase());
        } else if !ui.take_key(KeyCode::Backspace) || self.typed.pop().is_none() {
            return;
        }
        (self.cursor, self.first_row) = (0, 0);
    }

    /// The cursor follows the pointer, but the keys leave the pointer where it was for the tool to go on from.
    fn move_cursor(&mut self, ui: &mut Ui, count: usize, area_of: impl Fn(usize) -> Area) {
        let (last, wheel) = (count.saturating_sub(1), take(&mut ui.controls.now.wheel));
        let last_first_row = (last / COLUMNS).saturating_sub(ROWS - 1);
        self.first_row = self.first_row.saturating_add_signed(-wheel as isize).min(last_first_row);
        let first = self.first_row * COLUMNS;
        if ui.controls.pointer != ui.controls.last_pointer || wheel != 0 {
            let slot = (0..ROWS * COLUMNS).find(|&slot| ui.is_over(area_of(slot)));
            let cursor = slot.map_or(self.cursor, |slot| first + slot);
            self.cursor = cursor.clamp(first, first + ROWS * COLUMNS - 1).min(last);
            return;
        }
        ui.explain("Enter", "choose");
        let pages = ui.key_pair([KeyCode::PageUp, KeyCode::PageDown], "page");
        let step = ui.take_arrow().unwrap_or(IVec2::Y * pages * ROWS as i32);
        self.cursor =
            self.cursor.saturating_add_signed((step.x + step.y * COLUMNS as i32) as isize).min(last);
        let row = self.cursor / COLUMNS;
        self.first_row = self.first_row.clamp(row.saturating_sub(ROWS - 1), row);
    }

    fn draw_missing_tiles(&mut self, shown: &[usize], session: &Session) {
        let missing: Vec<_> = shown.iter().copied().filter(|index| !self.tiles.contains_key(index)).collect();
        let samples = missing.iter().filter_map(|&index| match &self.items[index].picture {
            Picture::Of(sample) => Some(sample.clone()),
            Picture::Icon(_) => None,
        });
        let samples: Vec<_> = samples.collect();
        let previews = (!samples.is_empty())
            .then(|| load_previews(session.root(), &samples, &session.content))
            .flatten();
        let (mut previews, centre) = (previews.into_iter().flatten(), IVec2::splat(PICTURE_PIXELS / 2));
        for index in missing {
            let (item, mut tile) = (&self.items[index], Frame::default());
            tile.clear(colours::PANEL);
            tile.fill(IVec2::ZERO, IVec2::splat(PICTURE_PIXELS), colours::RAISED);
            match &item.picture {
                Picture::Icon(icon) => icon.draw(&mut tile, centre - 4, colours::TEXT),
                Picture::Of(_) => match previews.next() {
                    Some(Preview::Picture(texture)) => {
                        draw_picture(&texture, &mut tile, centre, PICTURE_PIXELS)
                    }
                    Some(Preview::Model(model)) => {
                        // Models are light or dark, so they stand on a middle tone.
                        tile.fill(IVec2::ZERO, IVec2::splat(PICTURE_PIXELS), colours::DIM);
                        draw_model(&model.voxels, &mut tile, centre, PICTURE_PIXELS);
                    }
                    Some(Preview::Unseen) | None => Icon::Lamp.draw(&mut tile, centre - 4, colours::DIM),
                },
            }
            if let Some(badge) = item.badge {
                tile.fill(IVec2::ZERO, IVec2::new(7, LINE_HEIGHT), colours::PANEL);
                Pen::new(colours::BRIGHT).write(&mut tile, IVec2::ONE, &badge.to_string());
            }
            self.tiles.insert(index, tile);
        }
    }
}
