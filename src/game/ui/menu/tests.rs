//! Tests of the menus by gamepad, which a window under Xvfb cannot have.

use crate::game::file_writer;
use bevy::input::InputPlugin;
use bevy::input::gamepad::{
    GamepadAxisChangedEvent, GamepadButtonChangedEvent, GamepadConnection, GamepadConnectionEvent,
    GamepadEvent, GamepadInfo,
};
use bevy::prelude::GamepadButtonType::{DPadDown, DPadRight, DPadUp, East, North, South, Start};
use bevy::prelude::*;

use super::stack::{MenuStack, Page};
use crate::game::display::Toast;
use crate::game::input::{ButtonNames, TickInput};
use crate::game::scene::{Content, Watcher};
use crate::game::schedule::Menu;
use crate::game::{audio, display, input, scene, schedule, settings, story};
use crate::world::player::Button;

const PAD: Gamepad = Gamepad { id: 0 };

/// Nothing is ever loaded, so no save is read or written; and settings are not kept.
fn paused() -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, AssetPlugin::default(), InputPlugin, WindowPlugin::default()))
        .add_plugins((
            schedule::plugin,
            display::plugin,
            settings::plugin,
            audio::plugin,
            input::plugin,
            scene::plugin,
        ))
        .add_plugins((input::window_plugin, file_writer::window_plugin, story::window_plugin, super::plugin))
        .insert_resource(Content(default()))
        .insert_resource(Watcher::title(None))
        .init_resource::<Toast>();
    let connection = GamepadConnection::Connected(GamepadInfo { name: "Pad".into() });
    send(&mut app, GamepadConnectionEvent::new(PAD, connection));
    tap(&mut app, &[Start]);
    app
}

fn send(app: &mut App, event: impl Into<GamepadEvent>) {
    app.world.send_event(event.into());
    app.update();
}

fn tap(app: &mut App, buttons: &[GamepadButtonType]) {
    for (&button, value) in buttons.iter().flat_map(|button| [(button, 1.0), (button, 0.0)]) {
        send(app, GamepadButtonChangedEvent::new(PAD, button, value));
    }
}

fn is_held(app: &mut App, button: Button) -> bool {
    app.world.run_schedule(FixedUpdate);
    app.world.resource::<TickInput>().held.contains(button)
}

#[test]
fn a_button_can_be_rebound_which_swaps_it_and_be_reset() {
    let app = &mut paused();
    let names = |app: &App| {
        [Button::Use, Button::Land].map(|button| app.world.resource::<ButtonNames>().of(button).to_owned())
    };
    assert_eq!(names(app), ["X", "Y"]);
    tap(app, &[DPadDown, South]);
    tap(app, &[DPadDown; 6]);
    tap(app, &[South, North]);
    assert_eq!(names(app), ["Y", "X"]);
    tap(app, &[South, Start]);
    assert_eq!(names(app), ["Y", "X"], "Start cancels");
    tap(app, &[DPadUp; 8]);
    tap(app, &[South]);
    assert_eq!(names(app), ["X", "Y"]);
}

#[test]
fn a_direction_that_was_held_while_walking_does_not_move_the_choice() {
    let app = &mut paused();
    tap(app, &[Start]);
    send(app, GamepadButtonChangedEvent::new(PAD, DPadUp, 1.0));
    tap(app, &[Start]);
    send(app, GamepadButtonChangedEvent::new(PAD, DPadUp, 0.0));
    assert_eq!(app.world.resource::<MenuStack>().now.row, 0);
    tap(app, &[DPadDown]);
    assert_eq!(app.world.resource::<MenuStack>().now.row, 1);
}

#[test]
fn the_stick_moves_one_row_a_push_and_crouch_can_be_made_a_toggle() {
    let app = &mut paused();
    for tilt in [-1.0, -0.9, 0.0, -1.0, 0.0] {
        send(app, GamepadAxisChangedEvent::new(PAD, GamepadAxisType::LeftStickY, tilt));
    }
    tap(app, &[South]);
    assert_eq!(app.world.resource::<MenuStack>().now.page, Page::Options);
    tap(app, &[DPadDown; 6]);
    tap(app, &[DPadRight, East, East]);
    assert_eq!(*app.world.resource::<State<Menu>>().get(), Menu::Closed);

    let crouching = [(); 2].map(|()| {
        tap(app, &[East]);
        is_held(app, Button::Crouch) && is_held(app, Button::Crouch)
    });
    assert_eq!(crouching, [true, false]);
}
