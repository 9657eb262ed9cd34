//! A few lines at the foot of the screen that name the controls, and then fade.

use std::time::Duration;

use bevy::prelude::*;

use crate::canvas::text::{FULL_WIDTH, LINE_HEIGHT, Pen, wrap};
use crate::canvas::{Colour, SIZE, dither};
use crate::game::display::{Framebuffer, in_full_style};
use crate::game::input::ButtonNames;
use crate::game::scene::{CurrentGame, LiveScreen, ModelAsset, Published, StoryFlags, TitleGame};
use crate::game::schedule::{Menu, Mode, Step};
use crate::game::settings::{Device, MENU, Settings};
use crate::game::streets::{CurrentLevel, has_control};
use crate::game::turntable::{Exhibit, IslandSeed, LandingChoice, is_swooping};
use crate::world::player::Button;

const SHOWN_FOR: Duration = Duration::from_secs(8);
const FADE_SECONDS: f32 = 0.6;
/// The height of the items and counters at the foot of the screen.
const HUD_PIXELS: i32 = 13;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>().add_systems(
        Update,
        (choose_hint, draw_hint).chain().in_set(Step::DrawHints).run_if(
            in_state(Menu::Closed).and_then(in_full_style).and_then(has_control).and_then(not(is_swooping)),
        ),
    );
}

#[derive(Resource, Default)]
struct Hint {
    text: String,
    left: Duration,
    /// Whether the hint never fades, as when it names the key that leads back to the street.
    stays: bool,
}

/// Shows the controls whenever they change. A level that its author has opened gets none, to leave it uncovered.
fn choose_hint(
    (mode, game): (Res<State<Mode>>, Res<CurrentGame>),
    (title, published): (Option<Res<TitleGame>>, Option<Res<Published>>),
    (names, device, settings): (Res<ButtonNames>, Res<Device>, Res<Settings>),
    exhibits: Query<(Has<IslandSeed>, Has<LiveScreen>), With<Exhibit>>,
    (handles, models): (Query<&Handle<ModelAsset>>, Res<Assets<ModelAsset>>),
    mut hint: ResMut<Hint>,
) {
    let cluster = |buttons: [Button; 4], stick: &str| match buttons.map(|button| names.of(button)) {
        _ if *device == Device::Gamepad => stick.to_owned(),
        ["Up", "Left", "Down", "Right"] => "Arrows".to_owned(),
        keys => keys.join(if keys.iter().all(|key| key.chars().count() == 1) { "" } else { " " }),
    };
    let walk = cluster([Button::Forward, Button::StrafeLeft, Button::Back, Button::StrafeRight], "L stick");
    let spin = cluster([Button::LookUp, Button::TurnLeft, Button::LookDown, Button::TurnRight], "R stick");
    let look = match [Button::TurnLeft, Button::TurnRight].map(|button| names.of(button)) {
        _ if *device == Device::Gamepad => "R stick look".to_owned(),
        ["Left", "Right"] => "Arrows or click: look".to_owned(),
        [left, right] => format!("{left} {right} or click: look"),
    };
    let does = |button: Button, action: &str| format!("{} {action}", names.of(button));
    let (menu, land) =
        (format!("{} menu", MENU.name(*device, &settings.key_names)), does(Button::Land, "land"));
    let orbit = format!("{spin} turn   {} {}", names.of(Button::ZoomOut), does(Button::ZoomIn, "zoom"));
    let visit = handles.iter().find_map(|handle| models.get(handle)?.visit.as_ref());
    let land = if visit.is_some() { format!("{land}   {}", does(Button::Use, "where")) } else { land };
    // A gamepad's names are longer, so its menu button goes on the second line.
    let (before_menu, before_look) = if *device == Device::Gamepad { ("\n", "   ") } else { ("   ", "\n") };
    let time = [Button::Earlier, Button::Later].map(|button| names.of(button));
    let time = if *device == Device::Gamepad { time[1].to_owned() } else { time.join(" ") };
    let mut text = match (mode.get(), exhibits.get_single()) {
        (_, Err(_)) if title.is_some() || published.is_some() => {
            format!(
                "{walk} walk   {}{before_menu}{menu}{before_look}{look}\n{}   {}   {}",
                does(Button::Run, "run"),
                does(Button::Hint, "goal"),
                does(Button::Map, "map"),
                does(Button::Torch, "torch")
            )
        }
        (_, Err(_)) => String::new(),
        // The last line is short, to leave the tally in the corner beside it.
        (Mode::Streets, _) if let Some(visit) = visit.filter(|visit| visit.light.is_some()) => format!(
            "{look}\n{walk} walk   {}   {}\nThe lamps lead to the beacon\n{} to find",
            does(Button::Map, "map"),
            does(Button::Land, "take off"),
            visit.finds.len()
        ),
        (Mode::Streets, _) => format!(
            "{walk} walk   {}\n{}   {menu}",
            does(Button::Jump, "jump"),
            does(Button::Land, "take off")
        ),
        (_, Ok((true, _))) => format!(
            "{}   {}   {}\n{land}\n{}\n{spin} turn   {time} time   {}",
            does(Button::NewIsland, "new"),
            does(Button::PreviousIsland, "back"),
            if *device == Device::Gamepad { "" } else { "0-9 seed" },
            does(Button::SaveIsland, "save this island to a file"),
            does(Button::Power, "hold"),
        ),
        (_, Ok((_, true))) if game.way_back.is_some() => does(Button::Use, "channel"),
        (_, Ok((_, true))) => {
            format!("{}   {}", does(Button::Use, "channel"), does(Button::Power, "on and off"))
        }
        _ => format!("{orbit}\n{walk} pan   {land}"),
    };
    let stays = game.way_back.is_some() && *mode.get() == Mode::Turntable;
    if stays {
        text = format!("{text}   {}", does(Button::Leave, "walk away"));
    }
    if hint.text != text {
        *hint = Hint { text, left: SHOWN_FOR, stays };
    }
}

fn draw_hint(
    (time, choices): (Res<Time<Real>>, Query<&LandingChoice>),
    (level, flags): (CurrentLevel, Res<StoryFlags>),
    mut hint: ResMut<Hint>,
    mut screen: ResMut<Framebuffer>,
) {
    if !hint.stays {
        hint.left = hint.left.saturating_sub(time.delta());
    }
    // A landing place's marker is often at the foot of the screen too.
    if hint.left.is_zero() || choices.iter().any(|choice| choice.ticks_shown > 0) {
        return;
    }
    let mut written = screen.clone();
    let has_hud_below = level.get().is_some_and(|level| level.story.foot_of_screen(&flags).next().is_some());
    let bottom = SIZE as i32 - if has_hud_below { HUD_PIXELS } else { 0 };
    let top = bottom - wrap(&hint.text, FULL_WIDTH).len() as i32 * LINE_HEIGHT;
    Pen::new(Colour::WHITE).write_paragraph(&mut written, top, &hint.text);
    let strength = hint.left.as_secs_f32() / FADE_SECONDS;
    if strength >= 1.0 {
        return **screen = written;
    }
    for (column, pixels) in screen.columns.iter_mut().enumerate() {
        for (row, pixel) in
            pixels.iter_mut().enumerate().filter(|(row, _)| dither(column, *row) + 0.5 < strength)
        {
            *pixel = written.columns[column][row];
        }
    }
}
