//! What the tools share: which tab is open, and which thing is selected.

use std::sync::Arc;

use bevy::prelude::*;

use crate::canvas::Colour;
use crate::game::editor::view::{Lens, LevelView, Picked};
use crate::game::editor::widgets::{Ui, colours};
use crate::game::schedule::Mode;
use crate::world::level::PlacedBy;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tabs>()
        .init_resource::<Selection>()
        .add_systems(OnEnter(Mode::Loading), |mut selection: ResMut<Selection>| *selection = default());
}

/// A tab that is chosen opens on the next frame, so that each frame has one tool.
#[derive(Resource, Default)]
pub struct Tabs {
    pub open: Tab,
    pub chosen: Tab,
}

/// A run condition: `tab` is the one that is open.
pub fn is_open(tab: Tab) -> impl Fn(Res<Tabs>) -> bool {
    move |tabs| tabs.open == tab
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Cells,
    Things,
    Light,
    Voxels,
    Pixels,
}

#[derive(Resource, Default)]
pub struct Selection {
    pub placed: Option<PlacedBy>,
    /// The name of the thing whose light or model is being edited. Of a group, it is one part's.
    pub definition: Option<Arc<str>>,
}

impl Selection {
    pub fn of(picked: Option<&Picked>) -> Self {
        let thing = picked.map(|picked| &picked.thing);
        Self {
            placed: thing.and_then(|own| own.placed_by),
            definition: thing.and_then(|own| own.definition.clone()),
        }
    }

    /// Outlines the selected thing, and the one under the pointer, which it names in the status line.
    pub fn outline(&self, ui: &mut Ui, view: &LevelView, lens: &Lens, pointed: Option<&Picked>) {
        let mut outline =
            |picked: &Picked, colour: Colour| lens.outline_box(ui, picked.pose, picked.size(), colour);
        pointed.into_iter().for_each(|picked| outline(picked, colours::BRIGHT));
        self.placed.iter().flat_map(|&by| view.placed_by(by)).for_each(|own| outline(&own, colours::CHOSEN));
        let name = pointed.map_or(&self.definition, |picked| &picked.thing.definition);
        ui.layout.status[0] = name.as_deref().unwrap_or_default().into();
    }
}
