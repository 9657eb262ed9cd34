//! Offers to copy what is built into the program, when the author tries to edit it.

use std::mem::take;

use bevy::prelude::*;

use super::session::Session;
use super::widgets::{Area, Gesture, Gestures, Stroke, Ui, VIEW, colours};
use crate::authoring::edit::{BuiltIn, copy_built_in_file};
use crate::canvas::text::{FULL_WIDTH, LINE_HEIGHT, width, wrap};
use crate::game::scene::{StartOptions, StoryFlags, ViewRequest, Watcher};
use crate::game::schedule::EditStep;
use crate::game::streets::{InterpolatedPose, Player};
use crate::platform::terminal::print_message;
use crate::world::story::Origin;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OfferInput>().add_systems(Update, offer_a_copy.in_set(EditStep::Offer));
}

/// This frame's input, which is kept from the tools.
#[derive(Resource, Default)]
pub struct OfferInput(pub Gestures);

fn offer_a_copy(
    (mut ui, mut session, mut commands): (Ui, Session, Commands),
    mut input: ResMut<OfferInput>,
    (flags, players): (Res<StoryFlags>, Query<&InterpolatedPose, With<Player>>),
    mut refused: Local<Option<Gesture>>,
) {
    let Some(what) = session.state.offer.clone() else { return };
    let gesture = *refused.get_or_insert(ui.controls.last_gesture());
    let question = match &what {
        BuiltIn::File(file) => {
            let name = file.path().file_stem().unwrap_or_default().display();
            format!("{name} is built in. Make a copy in this folder, and edit that?")
        }
        BuiltIn::Definition(_, name) => {
            format!("{name} is built in. Copy it into your level, and edit that?")
        }
        BuiltIn::Model(name) => format!("The model of {name} is built in. Make a copy beside your level?"),
    };
    let Some(is_wanted) = ask(&mut ui, &question, take(&mut input.0)) else { return };
    (session.state.offer, *refused) = (None, None);
    ui.controls.disown_stroke();
    let copied = match what {
        _ if !is_wanted => None,
        BuiltIn::Definition(section, name) => session.edit(|project| project.copy_definition(section, &name)),
        BuiltIn::Model(thing) => session.edit(|project| project.copy_model(&thing)),
        BuiltIn::File(file) => {
            let copy = copy_built_in_file(&file, &session.content);
            let Some(copy) = session.report(copy) else { return };
            print_message(format_args!("Wrote a copy. Open it again with: dark-streets play {copy:?}"));
            session.say(format!("Now editing {}", copy.display()));
            let pose = players.iter().map(|placed| placed.now).next();
            let at = pose.map(|pose| (pose.position.truncate(), Some(pose.position.z)));
            let view = ViewRequest { at, angle: pose.map(|pose| pose.angle), ..default() };
            let start = StartOptions { view, flags: flags.0.clone(), ..default() };
            return commands.insert_resource(Watcher::new(Origin::Disk(copy), start));
        }
    };
    if copied.is_some() {
        ui.controls.repeat(gesture);
    }
}

/// `None` until the question is answered.
fn ask(ui: &mut Ui, question: &str, input: Gestures) -> Option<bool> {
    let lines = wrap(question, FULL_WIDTH - 12);
    let height = (lines.len() as i32 + 2) * LINE_HEIGHT + 6;
    let dialog = Area::new(3, VIEW.centre().y - height / 2, VIEW.size.x - 6, height);
    (ui.layout.view, ui.controls.walks_with) = (VIEW, default());
    ui.fill(dialog, colours::PANEL);
    ui.frame(dialog, colours::CHOSEN);
    for (line, row) in lines.iter().zip(0..) {
        ui.write(dialog.corner + IVec2::new(5, 4 + row * LINE_HEIGHT), line, colours::BRIGHT);
    }
    let (key, is_clicked) = (input.key.map(|key| key.key), input.stroke == Some(Stroke::Begins));
    let mut answer = match key {
        Some(KeyCode::KeyY) => Some(true),
        Some(KeyCode::KeyN | KeyCode::Escape) => Some(false),
        _ => (is_clicked && ui.controls.is_by_keyboard).then_some(true),
    };
    for (label, x, says) in [("Y: copy", 20, true), ("N: leave it", 62, false)] {
        let button = Area::new(x, dialog.end().y - LINE_HEIGHT - 6, width(label) + 6, LINE_HEIGHT + 2);
        ui.fill(button, if ui.is_over(button) { colours::BAR } else { colours::RAISED });
        ui.write(button.corner + IVec2::new(3, 2), label, colours::BRIGHT);
        answer = answer.or((is_clicked && ui.is_over(button)).then_some(says));
    }
    answer
}
