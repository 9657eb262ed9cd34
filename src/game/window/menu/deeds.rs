//! What choosing a row does.

use bevy::app::AppExit;
use bevy::ecs::system::Command;
use bevy::prelude::*;

use super::pages::Page;
use super::{FIRST_LEVEL, Menu, Place, Trail, backdrop};
use crate::game::assets::Intro;
use crate::game::window::autosave::Autosave;
use crate::game::window::bindings::Scheme;
use crate::game::window::input::Gathered;
use crate::game::window::reload::Watch;
use crate::game::window::settings::Settings;
use crate::world::player::Button;

#[derive(Clone, Copy)]
pub enum Deed {
    Open(Page),
    /// To the page before, or from the pause menu to the game.
    Back,
    Continue,
    NewGame,
    /// Opens a built-in.
    Show(&'static str),
    /// Goes through the tick's input, so that a recording has it.
    Press(Button),
    ResetBindings(Scheme),
    Title,
    Quit,
}

impl Command for Deed {
    fn apply(self, world: &mut World) {
        match self {
            Self::Open(page) => {
                let mut trail = world.resource_mut::<Trail>();
                let left = std::mem::replace(&mut trail.now, Place { page, row: 0 });
                trail.earlier.push(left);
            }
            Self::Back => {
                let mut trail = world.resource_mut::<Trail>();
                match trail.earlier.pop() {
                    Some(place) => trail.now = place,
                    None if trail.now.page != Page::Title => switch_to(world, Menu::Closed),
                    None => {}
                }
            }
            Self::Continue => {
                let save = world.resource::<Autosave>().save.clone();
                play(world, Watch::saved_game(FIRST_LEVEL, save));
            }
            Self::NewGame => play(world, Watch::saved_game(FIRST_LEVEL, None)),
            Self::Show(name) => play(world, Watch::new(name, default(), Intro::Play)),
            Self::Press(button) => {
                world.resource_mut::<Gathered>().press(button);
                switch_to(world, Menu::Closed);
            }
            Self::ResetBindings(scheme) => world.resource_mut::<Settings>().bindings.reset(scheme),
            Self::Title => {
                world.insert_resource(backdrop());
                switch_to(world, Menu::Title);
            }
            Self::Quit => _ = world.send_event(AppExit),
        }
    }
}

fn play(world: &mut World, watch: Watch) {
    world.insert_resource(watch);
    switch_to(world, Menu::Closed);
}

fn switch_to(world: &mut World, menu: Menu) {
    world.resource_mut::<NextState<Menu>>().set(menu);
}
