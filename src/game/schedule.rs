//! The game's states, and the order of everything. Other files put their systems in these sets, and may
//! chain their own, but never order themselves against another file's.

use bevy::asset::TrackAssets;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::input::InputSystem;
use bevy::prelude::*;

use crate::world::math::TICKS_PER_SECOND;

pub(super) fn plugin(app: &mut App) {
    // Not `init_state`: that changes state once a frame, and a replay must not depend on where frames fall.
    app.init_resource::<State<Mode>>()
        .init_resource::<NextState<Mode>>()
        .add_event::<StateTransitionEvent<Mode>>()
        .init_state::<Menu>()
        .init_state::<Editor>()
        .insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()));
    order_frame(app);
    order_editing(app);
    order_tick(app);
    order_scene_loading(app);
    order_scene_drawing(app);
}

/// What is being played. It changes only in [`LoadScene`].
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Before the first scene, and for an instant between two, so that a mode can end and begin again.
    #[default]
    Loading,
    /// In first person: in a level, or landed on a model.
    Streets,
    Turntable,
}

/// Which menu is over the scene.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Menu {
    #[default]
    Closed,
    Title,
    Pause,
}

/// Whether the editor is over the scene.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Editor {
    #[default]
    Closed,
    Open,
}

/// A run condition: the mode is [`Mode::Streets`].
pub fn on_foot(mode: Res<State<Mode>>) -> bool {
    *mode.get() == Mode::Streets
}

/// A run condition: the mode is [`Mode::Turntable`].
pub fn orbiting(mode: Res<State<Mode>>) -> bool {
    *mode.get() == Mode::Turntable
}

/// The steps of a frame. The ticks that are due run between `MenuActions` and `ApplySettings`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    WatchFiles,
    LoadScene,
    /// Reads the save of a game whose title screen has just opened.
    ReadSave,
    /// Tells the editor that what it has read is out of date.
    CountLoads,
    /// Captures and frees the mouse, and toggles fullscreen.
    Focus,
    NameKeys,
    /// Reads the keys and gamepads.
    Input,
    Mouse,
    Touch,
    TypeSeed,
    WorkbenchKeys,
    EditorInput,
    MenuInput,
    MenuActions,
    ApplySettings,
    /// Works out where the frame falls between two ticks.
    Interpolate,
    Camera,
    /// Moves the street camera back up the path of a landing.
    Swoop,
    DrawScene,
    DrawHud,
    DrawFade,
    DrawPlan,
    DrawHints,
    DrawWorkbench,
    /// Draws the editor, and makes its edits.
    Edit,
    DrawMenu,
    /// Takes screenshots and GIF frames, which leave out what is drawn later.
    Capture,
    DrawToast,
    DrawErrorBanner,
    /// Copies the frame into the `Image`.
    Show,
    CheckStory,
    Autosave,
    WriteJournal,
    WriteRecording,
    /// Shows how the writes went. At exit it waits for them.
    ReportWrites,
    /// Sets the viewport and the frame rate.
    Present,
}

/// The parts of [`Step::DrawHud`], from back to front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HudLayer {
    Island,
    Score,
    Torch,
    Notice,
    Map,
    Items,
    Goal,
    Pointer,
    Speech,
}

fn order_frame(app: &mut App) {
    use HudLayer as Hud;
    use Step::*;
    app.configure_sets(
        PreUpdate,
        (
            WatchFiles,
            Step::LoadScene,
            ReadSave,
            CountLoads,
            Focus,
            NameKeys,
            Input,
            Mouse,
            Touch,
            TypeSeed,
            WorkbenchKeys,
            EditorInput,
            MenuInput,
            MenuActions,
        )
            .chain()
            .after(InputSystem)
            .after(TrackAssets),
    )
    .configure_sets(
        Update,
        (
            (ApplySettings, Interpolate, Camera, Swoop, Step::DrawScene).chain(),
            (DrawHud, DrawFade, DrawPlan, DrawHints, DrawWorkbench, Edit, DrawMenu).chain(),
            (Capture, DrawToast, DrawErrorBanner, Show).chain(),
        )
            .chain(),
    )
    .configure_sets(
        Update,
        (
            Hud::Island,
            Hud::Score,
            Hud::Torch,
            Hud::Notice,
            Hud::Map,
            Hud::Items,
            Hud::Goal,
            Hud::Pointer,
            Hud::Speech,
        )
            .chain()
            .in_set(DrawHud),
    )
    .configure_sets(Last, (CheckStory, Autosave, WriteJournal, WriteRecording, ReportWrites, Present).chain())
    .add_systems(PreUpdate, run(self::LoadScene).in_set(Step::LoadScene))
    .add_systems(Update, run(self::DrawScene).in_set(Step::DrawScene));
}

/// The parts of [`Step::Edit`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EditStep {
    /// Draws the bars, and keeps input from the tools while a page covers them.
    Begin,
    Cells,
    Things,
    Light,
    Voxels,
    Pixels,
    Delete,
    /// The tabs, undo and the status line.
    Finish,
    /// The list of keys.
    Help,
    /// The offer to copy what is built in.
    Offer,
    /// Keeps the player in place on a map that has grown.
    FollowGrowth,
}

fn order_editing(app: &mut App) {
    use EditStep::*;
    let is_closed = || in_state(Editor::Closed);
    app.configure_sets(
        Update,
        (
            (Begin, Cells, Things, Light, Voxels, Pixels, Delete, Finish, Help, Offer, FollowGrowth)
                .chain()
                .in_set(Step::Edit)
                .run_if(in_state(Editor::Open)),
            (Step::DrawHud, Step::DrawPlan, Step::DrawHints, Step::DrawWorkbench).run_if(is_closed()),
        ),
    )
    .configure_sets(PreUpdate, (Step::TypeSeed, Step::MenuInput).run_if(is_closed()))
    // The street is alive while it is edited, but its story waits.
    .configure_sets(FixedUpdate, Tick::Story.run_if(is_closed()));
}

/// The steps of a tick, 60 times a second.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tick {
    Input,
    /// Counts the tick, and stores the previous positions for interpolation.
    Begin,
    /// Buttons that need no particular order, such as those of the torch, the map and the television.
    Act,
    Move,
    Story,
    /// Brings lights, locks and the map up to date with the flags and the player's position.
    React,
    /// Traces beams, and sets the flags of light sensors.
    Optics,
    StreetSounds,
    TurntableSounds,
    /// Saves. It precedes travel, so a level's first checkpoint includes whatever its first cell triggers.
    Checkpoint,
    Land,
    Swoop,
    /// Follows a `Go`.
    Travel,
    LoadScene,
}

/// The parts of [`Tick::Move`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveStep {
    Look,
    /// Goes back to the entrance.
    Teleport,
    Walkers,
    /// Things that make a move, or follow the player.
    Movers,
    /// Carries a player who stands on one of those.
    Riding,
    Doors,
    Flying,
    Player,
    /// The orbit camera, the time of day, and an island that is growing.
    Turntable,
    LiveScreens,
}

/// The parts of [`Tick::Story`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StoryStep {
    Use,
    Triggers,
    Dialogue,
    Scripts,
    /// Glides the camera, and turns it to whoever speaks.
    Camera,
    Notices,
    Goals,
    Pointer,
}

fn order_tick(app: &mut App) {
    use Tick::*;
    use {MoveStep as M, StoryStep as S};
    app.configure_sets(
        FixedUpdate,
        (
            (Input, Begin, Act, Move, Story, React, Optics).chain(),
            (StreetSounds, TurntableSounds, Checkpoint, Land, Swoop, Travel, Tick::LoadScene).chain(),
        )
            .chain(),
    )
    .configure_sets(
        FixedUpdate,
        (
            (
                M::Look,
                M::Teleport,
                M::Walkers,
                M::Movers,
                M::Riding,
                M::Doors,
                M::Flying,
                M::Player,
                M::Turntable,
                M::LiveScreens,
            )
                .chain()
                .in_set(Move),
            (S::Use, S::Triggers, S::Dialogue, S::Scripts, S::Camera, S::Notices, S::Goals, S::Pointer)
                .chain()
                .in_set(Story),
            // Behind the title the street is alive, but its story has not begun.
            Story.run_if(on_foot).run_if(not(in_state(Menu::Title))),
        ),
    )
    .add_systems(FixedUpdate, run(self::LoadScene).in_set(Tick::LoadScene));
}

/// Makes the entities match the mode and the assets. It runs after the files are watched, so that an edit
/// shows even while the game is paused, and at the end of each tick, so that a `Go` arrives inside its tick.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct LoadScene;

/// The steps of [`LoadScene`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Load {
    EndOldGame,
    StartNewGame,
    /// Runs the old mode's `OnExit`.
    ExitMode,
    ChooseMode,
    /// Runs the new mode's `OnEnter`.
    EnterMode,
    // Each of the rest rebuilds what depends on a handle that is new, or whose asset has been modified.
    Islands,
    Models,
    Television,
    Journal,
    Landing,
    Level,
    Conditions,
    Player,
    Optics,
}

fn order_scene_loading(app: &mut App) {
    use Load::*;
    app.configure_sets(
        LoadScene,
        (
            (EndOldGame, StartNewGame, ExitMode, ChooseMode, EnterMode).chain(),
            (Islands, Models, Television, Journal, Landing, Level, Conditions, Player, Optics).chain(),
        )
            .chain(),
    )
    .add_systems(
        LoadScene,
        (apply_state_transition::<Mode>.in_set(ExitMode), apply_state_transition::<Mode>.in_set(EnterMode)),
    );
}

/// Draws the scene, without the HUD. It is a schedule of its own so that it can be timed.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DrawScene;

/// The steps of [`DrawScene`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    Begin,
    /// Copies positions from entities into the renderer's scene, and forgets the shadows that are out of date.
    Extract,
    Raycast,
    Voxels,
    /// Lays the view from above over the first part of a landing.
    Swoop,
    End,
}

fn order_scene_drawing(app: &mut App) {
    app.configure_sets(
        DrawScene,
        (Draw::Begin, Draw::Extract, Draw::Raycast, Draw::Voxels, Draw::Swoop, Draw::End).chain(),
    );
}

/// A system that runs another schedule, which takes the whole `World`.
fn run(schedule: impl ScheduleLabel + Clone) -> impl FnMut(&mut World) {
    move |world| world.run_schedule(schedule.clone())
}
