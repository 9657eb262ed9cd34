//! What is on each page of the menus.

use std::borrow::Cow;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::actions::MenuAction;
use super::layout::LIST_WIDTH;
use super::stack::Page;
use crate::canvas::text::wrap;
use crate::game::scene::{CurrentGame, Published, StoryFlags, TitleGame};
use crate::game::schedule::Mode;
use crate::game::settings::{ButtonMode, DefaultBinding, Scheme, Settings, Slider};
use crate::game::story::Autosave;
use crate::game::streets::CurrentLevel;
use crate::platform::page::is_in_a_page;
use crate::world::player::Button;
use crate::world::story::Flag;

#[derive(Clone)]
pub enum Row {
    Choice(Cow<'static, str>, MenuAction),
    /// A line of the credits.
    Text(String),
    Setting(&'static str, fn(&mut Settings) -> &mut dyn Adjustable),
    /// A setting that changes the scene, which stays in view while it is chosen.
    SceneSetting(&'static str, fn(&mut Settings) -> &mut dyn Adjustable),
    Binding(&'static str, Scheme, Button),
    /// A story flag, and whether it is set.
    Flag(Flag, bool),
    /// A control that cannot be changed, and its key.
    FixedControl(&'static str, &'static str),
}

impl Row {
    const fn choice(label: &'static str, action: MenuAction) -> Self {
        Self::Choice(Cow::Borrowed(label), action)
    }
}

const FULLSCREEN: &str = "Fullscreen";
const BACK: Row = Row::choice("Back", MenuAction::Back);
const QUIT: Row = Row::choice("Quit", MenuAction::Quit);
const TO_OPTIONS: Row = Row::choice("Options", MenuAction::Open(Page::Options));

const OPTIONS: [Row; 16] = [
    Row::choice("Controls on foot", MenuAction::Open(Page::Controls(Scheme::OnFoot))),
    Row::choice("Island and TV controls", MenuAction::Open(Page::Controls(Scheme::Turntable))),
    Row::Setting("Mouse speed", |all| &mut all.mouse_sensitivity),
    Row::Setting("Stick speed", |all| &mut all.stick_sensitivity),
    Row::Setting("Invert look", |all| &mut all.invert_look),
    Row::Setting("Run", |all| &mut all.run),
    Row::Setting("Crouch", |all| &mut all.crouch),
    Row::SceneSetting("Field of view", |all| &mut all.field_of_view),
    Row::SceneSetting("Brightness", |all| &mut all.brightness),
    Row::Setting("Head bob", |all| &mut all.head_bob),
    Row::Setting("Reduce flicker", |all| &mut all.reduced_flicker),
    Row::Setting(FULLSCREEN, |all| &mut all.fullscreen),
    Row::Setting("Effects volume", |all| &mut all.effects_volume),
    Row::Setting("Ambience volume", |all| &mut all.ambience_volume),
    Row::Setting("Music volume", |all| &mut all.music_volume),
    BACK,
];

/// The state that decides which rows each page has.
#[derive(SystemParam)]
pub struct Pages<'w, 's> {
    level: CurrentLevel<'w, 's>,
    flags: Res<'w, StoryFlags>,
    autosave: Res<'w, Autosave>,
    mode: Res<'w, State<Mode>>,
    game: Res<'w, CurrentGame>,
    title: Option<Res<'w, TitleGame>>,
    published: Option<Res<'w, Published>>,
}

impl Pages<'_, '_> {
    pub fn rows(&self, page: Page) -> Vec<Row> {
        let mut rows = self.desktop_rows(page);
        if is_in_a_page() {
            rows.retain(|row| !matches!(row, Row::Choice(_, MenuAction::Quit) | Row::Setting(FULLSCREEN, _)));
        }
        rows
    }

    fn desktop_rows(&self, page: Page) -> Vec<Row> {
        let (has_save, mode) = (self.autosave.save.is_some(), *self.mode.get());
        let credits = self.title.as_ref().and_then(|game| game.credits.as_deref());
        let is_visiting = self.game.way_back.is_some();
        let has_title = self.title.is_some() || self.published.is_none();
        let only_if = |holds: bool, label, action| holds.then_some(Row::choice(label, action)).into_iter();
        match page {
            Page::Title => {
                let begin = if has_save { MenuAction::Open(Page::ReplaceSave) } else { MenuAction::NewGame };
                let extras = self.title.iter().flat_map(|game| &game.extras);
                only_if(has_save, "Continue", MenuAction::Continue)
                    .chain(only_if(self.title.is_some(), "New game", begin))
                    .chain(extras.map(|(label, scene)| {
                        Row::Choice(label.to_string().into(), MenuAction::PlayExtra(scene.clone()))
                    }))
                    .chain([TO_OPTIONS])
                    .chain(only_if(credits.is_some(), "Credits", MenuAction::Open(Page::Credits)))
                    .chain([QUIT])
                    .collect()
            }
            Page::Credits => wrap(credits.unwrap_or_default(), LIST_WIDTH)
                .into_iter()
                .map(Row::Text)
                .chain([BACK])
                .collect(),
            Page::Pause => only_if(true, "Resume", MenuAction::Back)
                .chain(only_if(is_visiting, "Back to the street", MenuAction::Press(Button::Leave)))
                .chain([
                    Row::choice("Controls", MenuAction::Open(Page::Controls(Scheme::of(mode)))),
                    TO_OPTIONS,
                ])
                .chain(only_if(
                    mode == Mode::Streets,
                    "Back to the entrance",
                    MenuAction::Press(Button::ToEntrance),
                ))
                .chain([
                    Row::choice(if has_title { "Title screen" } else { "Start again" }, MenuAction::Title),
                    QUIT,
                ])
                .collect(),
            Page::ReplaceSave => {
                vec![
                    Row::choice("Keep it", MenuAction::Back),
                    Row::choice("Start again", MenuAction::NewGame),
                ]
            }
            Page::Options => OPTIONS.into(),
            Page::Flags => {
                let flags = self.level.get().into_iter().flat_map(|level| &level.story.flags);
                flags.map(|flag| Row::Flag(flag.clone(), self.flags.has(flag))).chain([BACK]).collect()
            }
            Page::Controls(scheme) => {
                let bindings = scheme
                    .defaults()
                    .iter()
                    .map(|&DefaultBinding(button, label, ..)| Row::Binding(label, scheme, button));
                bindings
                    .chain([
                        match scheme {
                            Scheme::OnFoot => Row::FixedControl("Mouse look", "Click"),
                            Scheme::Turntable => Row::FixedControl("Spin, zoom", "Drag, scroll"),
                        },
                        Row::FixedControl("Fullscreen", "Alt+Enter"),
                        Row::FixedControl("Screenshot", "F6"),
                        Row::FixedControl("Save a GIF", "F9"),
                        Row::choice("Reset these controls", MenuAction::ResetBindings(scheme)),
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

impl Adjustable for ButtonMode {
    fn adjust(&mut self, _: i32) {
        *self = if *self == Self::Hold { Self::Toggle } else { Self::Hold };
    }

    fn text(&self) -> String {
        if *self == Self::Hold { "hold" } else { "toggle" }.into()
    }
}

impl<const LOWEST: i32, const HIGHEST: i32, const STEP: i32> Adjustable for Slider<LOWEST, HIGHEST, STEP> {
    fn adjust(&mut self, steps: i32) {
        *self = self.turned(steps);
    }

    fn text(&self) -> String {
        i32::from(*self).to_string()
    }
}
