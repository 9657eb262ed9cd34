//! Opens the editor, and gathers its input. The mouse and the keyboard work one pointer: Enter is its button.

use std::collections::VecDeque;
use std::mem::{replace, take};

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

use super::shortcut::Shortcut;
use crate::canvas::SIZE;
use crate::game::input::{PendingInput, Recording, Wheel, frame_pixel, pixel_scale};
use crate::game::scene::{CurrentGame, Published};
use crate::game::schedule::{Editor, Menu, Mode, Step};
use crate::game::settings::{ALT, EDITOR, ENTER, SHIFT, Scheme, Settings};
use crate::world::player::Buttons;

pub const MIDDLE: IVec2 = IVec2::splat(SIZE as i32 / 2);
/// A Mac's Command key does what Ctrl does.
const CTRL: [KeyCode; 4] = [ControlLeft, ControlRight, SuperLeft, SuperRight];
/// Other keys act once, however long they are held.
const REPEATING: [KeyCode; 11] =
    [ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Comma, Period, Minus, Equal, Backspace, KeyZ, KeyY];
/// A right click that moves further than this is a drag.
const CLICK_SLACK_PIXELS: f32 = 2.0;
#[rustfmt::skip]
const LETTERS: [KeyCode; 26] = [
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
    KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controls>().add_systems(
        PreUpdate,
        (queue_keys, gather_gestures, withhold_game_buttons.run_if(will_be_open))
            .chain()
            .in_set(Step::EditorInput)
            .run_if(not(resource_exists::<Published>)),
    );
}

#[derive(Resource, Default)]
pub struct Controls {
    pub pointer: IVec2,
    pub now: Gestures,
    /// Where the stroke that is under way began.
    pub stroke_start: IVec2,
    /// Where the pointer was on the last frame.
    pub last_pointer: IVec2,
    pub is_shifted: bool,
    /// Whether a key has been pressed since the mouse was last used.
    pub is_by_keyboard: bool,
    /// The game's buttons that still work. The tool that is open sets them on each frame.
    pub walks_with: Buttons,
    /// A frame takes one key, so that each edit is made to the result of the last.
    keys: VecDeque<(Shortcut, Option<char>)>,
    is_stroking: bool,
    /// This frame's input, before any control took it.
    last_given: Gesture,
    /// A gesture to give the tools again on the next frame.
    repeated: Option<Gesture>,
}

/// What the author has done on this frame. A control takes what it uses.
#[derive(Default)]
pub struct Gestures {
    pub key: Option<Shortcut>,
    /// The character that the key types.
    pub typed: Option<char>,
    pub stroke: Option<Stroke>,
    pub right_click: bool,
    /// In pixels of the frame, with the right or the middle button down.
    pub drag: Vec2,
    pub wheel: i32,
    /// The keys at W, A, S and D, where y is down.
    pub steering: Vec2,
}

/// A key or, with none, a click, and where the pointer was.
#[derive(Clone, Copy, Default)]
pub struct Gesture(IVec2, Option<Shortcut>);

/// The pointer's button is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Begins,
    Continues,
}

impl Controls {
    pub fn is_stroking(&self) -> bool {
        self.is_stroking
    }

    pub fn last_gesture(&self) -> Gesture {
        self.last_given
    }

    /// Gives the tools `gesture` again on the next frame.
    pub fn repeat(&mut self, gesture: Gesture) {
        self.repeated = Some(gesture);
    }

    /// Keeps the stroke that is under way from going on into whatever is behind the control that it began on.
    pub fn disown_stroke(&mut self) {
        self.stroke_start = IVec2::NEG_ONE;
    }

    /// The pixels that the pointer has passed over on this frame, so that a quick stroke has no gaps.
    pub fn trail(&self) -> impl Iterator<Item = IVec2> + use<> {
        let (from, to) = (self.last_pointer.as_vec2(), self.pointer.as_vec2());
        let steps =
            if self.now.stroke == Some(Stroke::Begins) { 0.0 } else { (to - from).abs().max_element() };
        (0..=steps as u32)
            .rev()
            .map(move |back| to.lerp(from, back as f32 / steps.max(1.0)).round().as_ivec2())
    }
}

fn will_be_open(editor: Res<State<Editor>>, next: Res<NextState<Editor>>) -> bool {
    next.0.unwrap_or(*editor.get()) == Editor::Open
}

/// Reads the events, since they keep the order of keys and modifiers within one slow frame.
fn queue_keys(
    (mut events, keys): (EventReader<KeyboardInput>, Res<ButtonInput<KeyCode>>),
    (menu, mode, game, recording): (
        Res<State<Menu>>,
        Res<State<Mode>>,
        Res<CurrentGame>,
        Option<Res<Recording>>,
    ),
    (editor, mut next, settings): (Res<State<Editor>>, ResMut<NextState<Editor>>, Res<Settings>),
    mut controls: ResMut<Controls>,
    mut held: Local<Vec<KeyCode>>,
) {
    // A recording could not repeat an edit, and a player who had bound this key before keeps it.
    let is_bound = |key| settings.bindings.is_bound(Scheme::of(*mode.get()), key);
    let may_open = *menu.get() == Menu::Closed && recording.is_none() && game.scene.is_some();
    let mut is_open = *editor.get() == Editor::Open;
    for event in events.read() {
        let is_repeat = held.contains(&event.key_code);
        held.retain(|&key| key != event.key_code);
        if !event.state.is_pressed() {
            continue;
        }
        held.push(event.key_code);
        let typed = match &event.logical_key {
            Key::Character(text) => text.parse::<char>().ok(),
            _ => None,
        };
        let letter =
            typed.filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase() as u8 - b'a');
        let key = letter.map_or(event.key_code, |letter| LETTERS[usize::from(letter)]);
        let [ctrl, shift, alt] =
            [&CTRL[..], &SHIFT, &ALT].map(|own| own.iter().any(|key| held.contains(key)));
        if !is_open && may_open && !is_repeat && EDITOR.keys.contains(&key) && !is_bound(key) {
            (is_open, *controls) = (true, Controls { pointer: MIDDLE, ..default() });
            next.set(Editor::Open);
        } else if is_open && !alt && (!is_repeat || REPEATING.contains(&key) && controls.keys.is_empty()) {
            controls.keys.push_back((Shortcut { key, ctrl, shift }, typed));
        }
    }
    // Losing the focus releases keys without any event.
    held.retain(|&key| keys.pressed(key));
}

fn gather_gestures(
    (keys, mouse, mut wheel): (Res<ButtonInput<KeyCode>>, Res<ButtonInput<MouseButton>>, Wheel),
    windows: Query<&Window>,
    mut controls: ResMut<Controls>,
    (mut last_point, mut dragged): (Local<Option<Vec2>>, Local<f32>),
) {
    let Ok(window) = windows.get_single() else { return };
    let point = window.cursor_position();
    let before = replace(&mut *last_point, point);
    let moved = point.zip(before).map_or(Vec2::ZERO, |(now, before)| (now - before) / pixel_scale(window));
    controls.last_pointer = controls.pointer;
    // A mouse that is lying still must not take the pointer from the keyboard.
    if let Some(point) = point.filter(|_| point != before || mouse.get_just_pressed().len() > 0) {
        controls.pointer = frame_pixel(window, point).clamp(IVec2::ZERO, IVec2::splat(SIZE as i32 - 1));
        controls.is_by_keyboard = false;
    }

    let (mut key, typed) = controls.keys.pop_front().map_or((None, None), |(key, typed)| (Some(key), typed));
    controls.is_by_keyboard |= key.is_some();
    let is_entered = key.take_if(|key| ENTER.contains(&key.key)).is_some();
    let is_held = mouse.pressed(MouseButton::Left) || keys.any_pressed(ENTER);
    let stroke = match () {
        () if is_entered || mouse.just_pressed(MouseButton::Left) => Some(Stroke::Begins),
        // The frame of the release counts, since the mouse may have moved in it too.
        () if controls.is_stroking && (is_held || mouse.just_released(MouseButton::Left)) => {
            Some(Stroke::Continues)
        }
        () => None,
    };
    if stroke == Some(Stroke::Begins) {
        controls.stroke_start = controls.pointer;
    }
    (controls.is_stroking, controls.is_shifted) = (stroke.is_some() && is_held, keys.any_pressed(SHIFT));

    let is_dragging = [MouseButton::Right, MouseButton::Middle]
        .iter()
        .any(|&own| mouse.pressed(own) && !mouse.just_pressed(own));
    let drag = if is_dragging { moved } else { Vec2::ZERO };
    *dragged += drag.length();
    let right_click = mouse.just_released(MouseButton::Right) && *dragged <= CLICK_SLACK_PIXELS;
    if !is_dragging {
        *dragged = 0.0;
    }
    let axis = |less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
    let steering =
        if keys.any_pressed(CTRL) { Vec2::ZERO } else { Vec2::new(axis(KeyA, KeyD), axis(KeyW, KeyS)) };
    controls.now = Gestures { key, typed, stroke, right_click, drag, wheel: wheel.take_notches(), steering };
    if let Some(Gesture(pointer, key)) = controls.repeated.take() {
        (controls.pointer, controls.stroke_start) = (pointer, pointer);
        controls.now = Gestures { key, stroke: key.is_none().then_some(Stroke::Begins), ..default() };
    }
    controls.last_given = Gesture(controls.pointer, controls.now.key);
}

/// The editor's keys must not also crouch, open the map or grow a new island.
fn withhold_game_buttons(
    keys: Res<ButtonInput<KeyCode>>,
    mut controls: ResMut<Controls>,
    mut pending: ResMut<PendingInput>,
) {
    let allowed = take(&mut controls.walks_with);
    let has_ctrl = keys.any_pressed(CTRL) || keys.any_just_released(CTRL);
    pending.keep_only(if has_ctrl { Buttons::EMPTY } else { allowed });
}
