//! The Things tab: places, drags, turns, copies and deletes things, and sets the start.

use std::mem::take;

use bevy::prelude::*;

use super::adjusting::{Grip, TURN_DEGREES, adjust_selected, turns_asked};
use super::placing::{facing_the_author, marker, placing_at, snapped};
use super::sheet::{Choice, open_sheet};
use crate::authoring::edit::{Placing, Project, Refusal};
use crate::game::editor::session::Session;
use crate::game::editor::sheet::Sheet;
use crate::game::editor::tools::selection::{Selection, Tab, Tabs, is_open};
use crate::game::editor::view::{LevelView, Pointed, Precision};
use crate::game::editor::widgets::{Icon, Stroke, Ui, colours};
use crate::game::schedule::EditStep;
use crate::world::math::{Angle, Pose};

/// The box that shows where a thing would go has sides of this length.
const MARKER_CELLS: f32 = 0.3;
/// A drag aims the start once it is this far from it.
const AIMING_CELLS: f32 = 0.8;

const TOOLS: [(Tool, Icon, KeyCode, &str); 3] = [
    (Tool::Place, Icon::Add, KeyCode::KeyB, "place"),
    (Tool::Move, Icon::Move, KeyCode::KeyM, "select and drag"),
    (Tool::Start, Icon::Start, KeyCode::KeyT, "set the start"),
];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, edit_things.in_set(EditStep::Things).run_if(is_open(Tab::Things)));
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    Place,
    #[default]
    Move,
    Start,
}

#[derive(Default)]
struct ThingTool {
    tool: Tool,
    /// The name of the thing to place.
    brush: Option<String>,
    sheet: Option<Sheet<Choice>>,
    grip: Option<Grip>,
}

fn edit_things(
    (mut ui, mut session, mut view): (Ui, Session, LevelView),
    (mut selection, mut tabs): (ResMut<Selection>, ResMut<Tabs>),
    mut state: Local<ThingTool>,
) {
    let (ui, session, state, selection) = (&mut ui, &mut session, &mut *state, &mut *selection);
    if state.sheet.is_some() {
        let choice = Sheet::show(&mut state.sheet, ui, session);
        return choice
            .into_iter()
            .for_each(|choice| state.choose(choice, session, selection, &mut tabs.chosen));
    }
    let wants_sheet = ui.button(Icon::Sheet, KeyCode::KeyE, "choose a thing", false);
    ui.choice(&mut state.tool, &TOOLS);
    if wants_sheet || state.tool == Tool::Place && state.brush.is_none() {
        (state.sheet, state.tool) = (Some(open_sheet(session)), Tool::Move);
    }
    let pointed = view.show(ui, Precision::Loose);
    selection.outline(ui, &view, &pointed.lens, pointed.thing.as_ref().filter(|_| state.tool == Tool::Move));
    if state.tool == Tool::Start {
        *selection = default();
    } else {
        adjust_selected(ui, session, &view, selection);
    }
    let picks = ui.key(KeyCode::KeyP, "pick a thing") | take(&mut ui.controls.now.right_click);
    if let Some(name) = Selection::of(pointed.thing.as_ref()).definition.filter(|_| picks) {
        (state.brush, state.tool) = (Some(name.to_string()), Tool::Place);
    }
    ui.layout.status[1] = match (state.tool, &state.brush) {
        (Tool::Place, Some(name)) => {
            place(ui, session, &view, &pointed, name, selection);
            format!("place: {name}")
        }
        (Tool::Start, _) => {
            set_start(ui, session, &view, &pointed);
            "click, and drag to aim".into()
        }
        _ => {
            state.select_and_drag(ui, session, &view, &pointed, selection);
            if selection.placed.is_some() { "drag, or R to turn" } else { "E: choose a thing" }.into()
        }
    };
}

impl ThingTool {
    /// A new model is sculpted before it is placed.
    fn choose(&mut self, choice: Choice, session: &mut Session, selection: &mut Selection, tab: &mut Tab) {
        self.tool = Tool::Place;
        self.brush = match &choice {
            Choice::Thing(name) => Some(name.clone()),
            Choice::ModelFile(file) => session.edit(|project| project.adopt_model(file)),
            Choice::NewModel => session.edit(Project::new_model),
        };
        if let (Choice::NewModel, Some(name)) = (choice, &self.brush) {
            (*selection, *tab) =
                (Selection { placed: None, definition: Some(name.as_str().into()) }, Tab::Voxels);
            session.say("Sculpt it, then place it from Things");
        }
    }

    fn select_and_drag(
        &mut self,
        ui: &Ui,
        session: &mut Session,
        view: &LevelView,
        pointed: &Pointed,
        selection: &mut Selection,
    ) {
        match (ui.stroke_in(ui.layout.view), &mut self.grip) {
            (Some(Stroke::Begins), grip) => {
                *selection = Selection::of(pointed.thing.as_ref());
                *grip = Grip::on(selection, ui, view, &pointed.lens);
            }
            (Some(Stroke::Continues), Some(grip)) => grip.drag(selection, ui, session, view, &pointed.lens),
            (_, grip) => *grip = None,
        }
    }
}

fn place(
    ui: &mut Ui,
    session: &mut Session,
    view: &LevelView,
    pointed: &Pointed,
    name: &str,
    selection: &mut Selection,
) {
    let Some(hit) = pointed.surface else { return };
    let (grid, facing) = (&view.level.grid, facing_the_author(&pointed.lens, view.eye()));
    let placing = |depth| placing_at(grid, &hit, facing, depth, true);
    pointed.lens.outline_box(ui, marker(grid, placing(0.0)), Vec3::splat(MARKER_CELLS), colours::BRIGHT);
    if ui.clicked(ui.layout.view) {
        let placed = session.edit(|project| {
            if grid.stack_in(hit.cell).is_none() {
                return Refusal::because("that is off the map: grow it from Cells");
            }
            let placing = placing(project.depth_of(name));
            project.place(name, placing)
        });
        *selection = Selection { placed, definition: Some(name.into()) };
    }
}

/// A click puts it there, facing the way that the eye does. Dragging on from there aims it.
fn set_start(ui: &mut Ui, session: &mut Session, view: &LevelView, pointed: &Pointed) {
    view.mark_start(ui, &pointed.lens);
    let (grid, Pose { position, angle }) = (&view.level.grid, view.level.start);
    let (point, z) =
        (position.truncate(), Some(position.z).filter(|&z| z != grid.default_height(position.truncate())));
    let aimed = |angle: Angle| Angle::EAST.turned(snapped(angle.degrees(), TURN_DEGREES));
    let turns = turns_asked(ui);
    let placing = match (ui.stroke_in(ui.layout.view), pointed.surface) {
        _ if turns != 0 => Placing { point, z, angle: angle.turned(turns as f32 * TURN_DEGREES) },
        // At a wall, the player is put half a cell from it.
        (Some(Stroke::Begins), Some(hit)) => placing_at(grid, &hit, aimed(view.eye().angle), 1.0, false),
        (Some(Stroke::Continues), Some(hit)) if hit.point.truncate().distance(point) > AIMING_CELLS => {
            Placing { point, z, angle: aimed(Angle::of(hit.point.truncate() - point)) }
        }
        _ => return,
    };
    if session.edit(|project| project.set_start(placing)).is_none() {
        ui.controls.disown_stroke();
    }
}
