//! The two lists of plugins.

use bevy::prelude::*;

use crate::game::{
    audio, display, editor, file_writer, input, scene, schedule, settings, story, streets, turntable, ui,
    workbench,
};

/// The simulation and its picture and sound, which every run has.
pub fn game_plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        display::plugin,
        settings::plugin,
        audio::plugin,
        input::plugin,
        scene::plugin,
        streets::plugin,
        turntable::plugin,
        story::plugin,
        ui::plugin,
    ));
}

/// What a player at a window also needs: devices, menus, watched files and stored ones.
pub fn window_plugin(app: &mut App) {
    app.add_plugins((
        display::window_plugin,
        file_writer::window_plugin,
        settings::window_plugin,
        audio::window_plugin,
        input::window_plugin,
        scene::window_plugin,
        story::window_plugin,
        turntable::window_plugin,
        workbench::window_plugin,
        editor::window_plugin,
        ui::window_plugin,
    ));
}

#[cfg(test)]
mod tests {
    use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel};

    use super::*;
    use crate::game::schedule::{DrawScene, LoadScene, Mode};

    /// Two systems that touch the same data in no fixed order could make a replay differ from run to run.
    #[test]
    fn no_two_systems_that_share_data_are_left_unordered() {
        let mut app = App::new();
        app.add_plugins((AssetPlugin::default(), game_plugin, window_plugin));
        let modes = [Mode::Loading, Mode::Streets, Mode::Turntable];
        let transitions = modes.into_iter().flat_map(|mode| [OnEnter(mode).intern(), OnExit(mode).intern()]);
        let every_frame = [
            PreUpdate.intern(),
            FixedUpdate.intern(),
            LoadScene.intern(),
            DrawScene.intern(),
            Update.intern(),
            Last.intern(),
        ];
        for label in every_frame.into_iter().chain(transitions) {
            app.init_schedule(label);
            app.world.schedule_scope(label, |world, schedule| {
                schedule.set_build_settings(ScheduleBuildSettings {
                    ambiguity_detection: LogLevel::Error,
                    ..default()
                });
                if let Err(error) = schedule.initialize(world) {
                    panic!("{label:?}: {error}");
                }
            });
        }
    }
}
