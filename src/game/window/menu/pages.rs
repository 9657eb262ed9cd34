//! What is on each page of the menus.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::deeds::Deed;
use crate::game::journey::{Journey, StoryFlags};
use crate::game::schedule::Mode;
use crate::game::streets::CurrentLevel;
use crate::game::window::autosave::Autosave;
use crate::game::window::bindings::{Scheme, Usual};
use crate::game::window::settings::{Dial, Grip, Settings};
use crate::world::player::Button;
use crate::world::story::Flag;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Page {
    #[default]
    Title,
    Pause,
    ReplaceSave,
    Options,
    Flags,
    Controls(Scheme),
}

#[derive(Clone)]
pub enum Row {
    Choice(&'static str, Deed),
    Setting(&'static str, fn(&mut Settings) -> &mut dyn Adjustable),
    /// One whose effect is shown as it is changed.
    SceneSetting(&'static str, fn(&mut Settings) -> &mut dyn Adjustable),
    Binding(&'static str, Scheme, Button),
    /// With whether it is set.
    Flag(Flag, bool),
    /// A control that cannot be changed, and its key.
    Fact(&'static str, &'static str),
}

const BACK: Row = Row::Choice("Back", Deed::Back);
const QUIT: Row = Row::Choice("Quit", Deed::Quit);
const TO_OPTIONS: Row = Row::Choice("Options", Deed::Open(Page::Options));

const OPTIONS: [Row; 16] = [
    Row::Choice("Controls on foot", Deed::Open(Page::Controls(Scheme::OnFoot))),
    Row::Choice("Island and TV controls", Deed::Open(Page::Controls(Scheme::Turntable))),
    Row::Setting("Mouse speed", |all| &mut all.mouse_sensitivity),
    Row::Setting("Stick speed", |all| &mut all.stick_sensitivity),
    Row::Setting("Invert look", |all| &mut all.invert_look),
    Row::Setting("Run", |all| &mut all.run),
    Row::Setting("Crouch", |all| &mut all.crouch),
    Row::SceneSetting("Field of view", |all| &mut all.field_of_view),
    Row::SceneSetting("Brightness", |all| &mut all.brightness),
    Row::Setting("Head bob", |all| &mut all.head_bob),
    Row::Setting("Reduce flicker", |all| &mut all.reduced_flicker),
    Row::Setting("Fullscreen", |all| &mut all.fullscreen),
    Row::Setting("Effects volume", |all| &mut all.effects_volume),
    Row::Setting("Ambience volume", |all| &mut all.ambience_volume),
    Row::Setting("Music volume", |all| &mut all.music_volume),
    BACK,
];

/// What decides which rows there are.
#[derive(SystemParam)]
pub struct Pages<'w> {
    level: Option<Res<'w, CurrentLevel>>,
    flags: Res<'w, StoryFlags>,
    autosave: Res<'w, Autosave>,
    mode: Res<'w, State<Mode>>,
    journey: Option<Res<'w, Journey>>,
}

impl Pages<'_> {
    pub fn rows(&self, page: Page) -> Vec<Row> {
        let (has_save, mode) = (self.autosave.save.is_some(), *self.mode.get());
        let is_visiting = self.journey.as_ref().is_some_and(|journey| journey.way_back.is_some());
        let only_if = |holds: bool, label, deed| holds.then_some(Row::Choice(label, deed)).into_iter();
        match page {
            Page::Title => only_if(has_save, "Continue", Deed::Continue)
                .chain([
                    Row::Choice(
                        "New game",
                        if has_save { Deed::Open(Page::ReplaceSave) } else { Deed::NewGame },
                    ),
                    Row::Choice("Island", Deed::Show("island")),
                    Row::Choice("Tiny-TV", Deed::Show("tv")),
                    TO_OPTIONS,
                    QUIT,
                ])
                .collect(),
            Page::Pause => only_if(true, "Resume", Deed::Back)
                .chain(only_if(is_visiting, "Back to the street", Deed::Press(Button::Leave)))
                .chain([Row::Choice("Controls", Deed::Open(Page::Controls(Scheme::of(mode)))), TO_OPTIONS])
                .chain(only_if(
                    mode == Mode::Streets,
                    "Back to the entrance",
                    Deed::Press(Button::ToEntrance),
                ))
                .chain([Row::Choice("Title screen", Deed::Title), QUIT])
                .collect(),
            Page::ReplaceSave => {
                vec![Row::Choice("Keep it", Deed::Back), Row::Choice("Start again", Deed::NewGame)]
            }
            Page::Options => OPTIONS.into(),
            Page::Flags => {
                let flags = self.level.iter().flat_map(|level| &level.story.flags);
                flags.map(|flag| Row::Flag(flag.clone(), self.flags.has(flag))).chain([BACK]).collect()
            }
            Page::Controls(scheme) => {
                let bindings = scheme
                    .usual()
                    .iter()
                    .map(|&Usual(button, label, ..)| Row::Binding(label, scheme, button));
                bindings
                    .chain([
                        match scheme {
                            Scheme::OnFoot => Row::Fact("Mouse look", "Click"),
                            Scheme::Turntable => Row::Fact("Spin, zoom", "Drag, scroll"),
                        },
                        Row::Fact("Fullscreen", "Alt+Enter"),
                        Row::Fact("Screenshot", "F6"),
                        Row::Fact("Save a GIF", "F9"),
                        Row::Choice("Reset these controls", Deed::ResetBindings(scheme)),
                        BACK,
                    ])
                    .collect()
            }
        }
    }
}

/// An option that left and right can change.
pub trait Adjustable {
    fn adjust(&mut self, steps: i32);
    fn text(&self) -> String;
}

impl Adjustable for bool {
    fn adjust(&mut self, _: i32) {
        *self = !*self;
    }

    fn text(&self) -> String {
        if *self { "on" } else { "off" }.into()
    }
}

impl Adjustable for Grip {
    fn adjust(&mut self, _: i32) {
        *self = if *self == Self::Hold { Self::Toggle } else { Self::Hold };
    }

    fn text(&self) -> String {
        if *self == Self::Hold { "hold" } else { "toggle" }.into()
    }
}

impl<const LOWEST: i32, const HIGHEST: i32, const STEP: i32> Adjustable for Dial<LOWEST, HIGHEST, STEP> {
    fn adjust(&mut self, steps: i32) {
        *self = self.turned(steps);
    }

    fn text(&self) -> String {
        i32::from(*self).to_string()
    }
}
