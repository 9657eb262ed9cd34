//! The sheets that a brush is chosen from: the legend, or a texture for each kind of surface.

use bevy::prelude::*;

use crate::authoring::edit::{Brush, Surface};
use crate::formats::documents::Sample;
use crate::game::editor::session::Session;
use crate::game::editor::sheet::{Item, Picture, Sheet};
use crate::game::editor::widgets::{Icon, Ui};
use crate::world::level::Section;

/// `None` is the legend.
const PAGES: [(Option<Surface>, Icon, &str); 6] = [
    (None, Icon::Legend, "Legend"),
    (Some(Surface::Wall), Icon::Wall, "Wall"),
    (Some(Surface::Floor), Icon::Floor, "Floor"),
    (Some(Surface::Ceiling), Icon::Ceiling, "Room's ceiling"),
    (Some(Surface::Door), Icon::Door, "Door"),
    (Some(Surface::Fence), Icon::Fence, "Fence"),
];

#[derive(Default)]
pub struct BrushSheet {
    pub sheet: Option<Sheet<Brush>>,
    page: usize,
}

impl BrushSheet {
    pub fn open(&mut self, session: &mut Session) {
        let (surface, _, title) = PAGES[self.page];
        let items = match surface {
            Some(surface) => {
                let topic = format!("{surface:?}").to_lowercase();
                Item::all_in(session, (Section::Textures, &topic), |name| Brush::Texture(surface, name))
            }
            None => session
                .read(|project| project.legend_samples())
                .into_iter()
                .flatten()
                .map(legend_item)
                .collect(),
        };
        self.sheet = Some(Sheet::new(title, items));
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Brush> {
        let before = self.page;
        self.page = (self.page + usize::from(ui.key(KeyCode::Tab, "next kind of brush"))) % PAGES.len();
        for (page, (_, icon, title)) in PAGES.into_iter().enumerate() {
            if ui.icon_button(icon, title, page == self.page) {
                self.page = page;
            }
        }
        if self.page != before {
            self.open(session);
        }
        Sheet::show(&mut self.sheet, ui, session)
    }
}

fn legend_item((letter, sample): (char, Option<(Section, String)>)) -> Item<Brush> {
    Item {
        value: Brush::Letter(letter),
        name: format!("{letter}  {}", sample.as_ref().map_or("bare ground", |(_, name)| name)),
        picture: sample
            .map_or(Picture::Icon(Icon::Floor), |(section, name)| Picture::Of(Sample::Named(section, name))),
        badge: Some(letter),
    }
}
