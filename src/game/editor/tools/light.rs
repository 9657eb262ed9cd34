//! The Light tab: dials for a lamp, and for the level's ambient light, fog, sun and rain.

use bevy::prelude::*;

use super::selection::{Selection, Tab, is_open};
use crate::authoring::edit::{Dial, DialValue, Project};
use crate::game::editor::session::Session;
use crate::game::editor::view::{LevelView, Picked, Precision};
use crate::game::editor::widgets::{Area, Icon, SLIDER_PIXELS, Ui, colours};
use crate::game::schedule::EditStep;
use crate::world::level::Environment;

/// A light that is added to a thing is this far above it.
const NEW_LIGHT_CLEARANCE_CELLS: f32 = 0.1;

const SUBJECTS: [(Subject, Icon, KeyCode, &str); 5] = [
    (Subject::Lamp, Icon::Lamp, KeyCode::KeyL, "a lamp"),
    (Subject::Ambient, Icon::Ambient, KeyCode::KeyM, "ambient light"),
    (Subject::Fog, Icon::Fog, KeyCode::KeyF, "fog"),
    (Subject::Sun, Icon::Sun, KeyCode::KeyU, "sun or moon"),
    (Subject::Rain, Icon::Rain, KeyCode::KeyR, "rain"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, edit_light.in_set(EditStep::Light).run_if(is_open(Tab::Light)));
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Subject {
    #[default]
    Lamp,
    Ambient,
    Fog,
    Sun,
    Rain,
}

#[derive(Default)]
struct LightTool {
    subject: Subject,
    /// The dial that the keys turn.
    row: usize,
    /// Which of a thing's lights is shown.
    light: usize,
}

/// A field's name, its value, and for a number the step that it moves in.
type Row = (&'static str, DialValue, f32);

fn edit_light(
    mut ui: Ui,
    mut session: Session,
    mut view: LevelView,
    mut selection: ResMut<Selection>,
    mut state: Local<LightTool>,
) {
    let (ui, session, state) = (&mut ui, &mut session, &mut *state);
    ui.choice(&mut state.subject, &SUBJECTS);
    let mut parts = selection.placed.into_iter().flat_map(|by| view.placed_by(by));
    let lamp = parts.find(|part| part.thing.definition == selection.definition);
    let lights = lamp.as_ref().map_or(0, |lamp| lamp.thing.lights.len());
    state.light = state.light.min(lights.saturating_sub(1));
    let dials = match state.subject {
        Subject::Lamp => lamp.as_ref().and_then(|lamp| lamp_dials(lamp, state.light)).unwrap_or_default(),
        subject => level_dials(subject, &view.level.environment),
    };
    state.turn_dials(ui, session, &dials);

    let pointed = view.show(ui, Precision::Loose);
    let next = [KeyCode::KeyV, KeyCode::KeyN];
    let copies = view.level.things.iter().filter(|thing| thing.definition == selection.definition).count();
    let shared = selection
        .placed
        .zip(selection.definition.clone())
        .filter(|_| state.subject == Subject::Lamp && copies > 1);
    if let Some((placed, name)) = shared
        && ui.button(Icon::Copy, KeyCode::KeyO, "only this one", false)
        && let Some((placed, name)) = session.edit(|project| project.single_out(placed, &name))
    {
        *selection = Selection { placed: Some(placed), definition: Some(name.into()) };
    }
    match (state.subject, &lamp, &selection.definition) {
        (Subject::Lamp, Some(lamp), Some(name)) if lights == 0 => {
            let z = ((lamp.size().z + NEW_LIGHT_CLEARANCE_CELLS) * 10.0).round() / 10.0;
            if ui.button(Icon::Add, KeyCode::KeyN, "give it a light", false) {
                session.edit(|project| project.add_light(name, z));
            }
        }
        (Subject::Lamp, ..) if lights > 1 => {
            let steps = ui.stepper(&format!("light {} of {lights}", state.light + 1), next, "its next light");
            state.light = (state.light as i32 + steps).rem_euclid(lights as i32) as usize;
        }
        (Subject::Sun, ..) => {
            let kind =
                view.level.environment.sun.map_or("none", |sun| if sun.has_disc { "sun" } else { "moon" });
            if ui.stepper(kind, next, "sun, moon or none") != 0 {
                session.edit(Project::switch_sun);
            }
        }
        _ => {}
    }
    if ui.clicked(ui.layout.view) {
        *selection = Selection::of(pointed.thing.as_ref());
        state.subject = if pointed.thing.is_some() { Subject::Lamp } else { state.subject };
    }
    // The outlines would be in the way of judging the light.
    if !ui.controls.is_stroking() && ui.is_over(ui.layout.view) {
        selection.outline(ui, &view, &pointed.lens, pointed.thing.as_ref());
    }
    ui.layout.status[1] = match (state.subject, &lamp) {
        (Subject::Lamp, None) => "click a lamp".into(),
        (Subject::Lamp, Some(_)) if lights == 0 => "N: give it a light".into(),
        (Subject::Lamp, Some(_)) if copies > 1 => format!("all {copies}. O: only this"),
        (Subject::Lamp, Some(_)) => String::new(),
        (subject, _) => SUBJECTS.iter().filter(|own| own.0 == subject).map(|own| own.3).collect(),
    };
}

impl LightTool {
    fn turn_dials(&mut self, ui: &mut Ui, session: &mut Session, dials: &[(Dial, Row)]) {
        if dials.is_empty() {
            return;
        }
        self.row = (self.row + usize::from(ui.key(KeyCode::KeyE, "next dial"))) % dials.len();
        let steps = ui.key_pair([KeyCode::Comma, KeyCode::Period], "turn the dial");
        // Each strip is taken from the foot of the view, so the last dial is drawn first.
        for (row, (dial, (name, value, step))) in dials.iter().enumerate().rev() {
            let steps = if row == self.row { steps } else { 0 };
            let turned = match *value {
                DialValue::Colour(colour) => ui.palette(colour, steps).map(DialValue::Colour),
                DialValue::Number(number) => {
                    ui.slider(name, number, (dial.range(), *step), steps).map(DialValue::Number)
                }
            };
            if row == self.row && matches!(value, DialValue::Number(_)) {
                ui.fill(Area::new(0, ui.layout.view.end().y + 1, 2, SLIDER_PIXELS - 2), colours::CHOSEN);
            }
            if let Some(value) = turned {
                self.row = row;
                session.edit(|project| project.set_dial(dial, value));
            }
        }
    }
}

fn lamp_dials(lamp: &Picked, index: usize) -> Option<Vec<(Dial, Row)>> {
    let (thing, light) = (lamp.thing.definition.as_ref()?, lamp.thing.lights.get(index)?);
    let rows = [
        ("colour", DialValue::Colour(light.colour), 1.0),
        ("radius", DialValue::Number(light.radius), 0.2),
        ("strength", DialValue::Number(light.strength), 0.1),
    ];
    Some(rows.map(|row| (Dial::Lamp { thing: thing.clone(), index, field: row.0 }, row)).into())
}

fn level_dials(
    subject: Subject,
    Environment { ambient, fog, sun, rain, .. }: &Environment,
) -> Vec<(Dial, Row)> {
    use DialValue::{Colour, Number};
    let (record, rows): (_, Vec<Row>) = match (subject, sun) {
        (Subject::Ambient, _) => (
            Some("ambient"),
            vec![("colour", Colour(ambient.colour), 1.0), ("strength", Number(ambient.strength), 0.05)],
        ),
        (Subject::Fog, _) => {
            (Some("fog"), vec![("colour", Colour(fog.colour), 1.0), ("distance", Number(fog.distance), 4.0)])
        }
        (Subject::Sun, Some(sun)) => (
            Some(if sun.has_disc { "sun" } else { "moonlight" }),
            vec![
                ("colour", Colour(sun.colour), 1.0),
                ("strength", Number(sun.strength), 0.05),
                ("angle", Number(sun.angle.degrees()), 10.0),
                ("elevation", Number(sun.degrees_up), 5.0),
            ],
        ),
        (Subject::Rain, _) => (None, vec![("rain", Number(*rain), 0.05)]),
        _ => (None, Vec::new()),
    };
    rows.into_iter().map(|row| (Dial::Level(record.into_iter().chain([row.0]).collect()), row)).collect()
}
