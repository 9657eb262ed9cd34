//! The Things tab: places, drags, turns, copies and deletes things, and sets the start.

use std::mem::take;
use std::path::Path;

use bevy::prelude::*;

use super::selection::{Selection, Tab};
use crate::authoring::edit::{Edited, Placing, Project, Refusal};
use crate::formats::documents::Sample;
use crate::game::editor::desk::Desk;
use crate::game::editor::sheet::{Item, Picture, Sheet};
use crate::game::editor::view::{Aim, Lens, LevelView, Picked, Pointed};
use crate::game::editor::widgets::{Icon, Shortcut, Stroke, Ui, colours};
use crate::game::schedule::EditStep;
use crate::world::level::{PlacedBy, Section};
use crate::world::map::{BlockFace, Grid, STEP_HEIGHT, SurfaceHit};
use crate::world::math::{Angle, Pose, centre_of};

/// Places are rounded to this, so that the file reads as if they had been typed.
const SNAP_CELLS: f32 = 0.1;
/// What hangs on a wall is this far from it, so that the two do not flicker through each other.
const WALL_GAP_CELLS: f32 = 0.03;
const TURN_DEGREES: f32 = 15.0;
const SCALE_STEP: f32 = 0.25;
const COPY_OFFSET_CELLS: f32 = 0.5;
/// A click that moves less than this only selects.
const DRAG_SLACK_PIXELS: i32 = 2;

const TOOLS: [(Tool, Icon, KeyCode, &str); 3] = [
    (Tool::Place, Icon::Add, KeyCode::KeyB, "place"),
    (Tool::Move, Icon::Move, KeyCode::KeyM, "select and drag"),
    (Tool::Start, Icon::Start, KeyCode::KeyT, "set the start"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, edit_things.in_set(EditStep::Things).run_if(resource_equals(Tab::Things)));
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    Place,
    #[default]
    Move,
    Start,
}

#[derive(Clone)]
enum Choice {
    Thing(String),
    ModelFile(String),
    NewModel,
}

#[derive(Default)]
struct ThingTool {
    tool: Tool,
    /// The name of the thing to place.
    brush: Option<String>,
    sheet: Option<Sheet<Choice>>,
    /// From the pointer to the base of the thing that is being dragged, and whether that has begun to move.
    grip: Option<(IVec2, bool)>,
}

fn edit_things(
    (mut ui, mut desk, mut view): (Ui, Desk, LevelView),
    (mut selection, mut tab): (ResMut<Selection>, ResMut<Tab>),
    mut state: Local<ThingTool>,
) {
    let (ui, desk, state) = (&mut ui, &mut desk, &mut *state);
    if state.sheet.is_some() {
        let Some(choice) = Sheet::show(&mut state.sheet, ui, desk) else { return };
        state.tool = Tool::Place;
        state.brush = match &choice {
            Choice::Thing(name) => Some(name.clone()),
            Choice::ModelFile(file) => desk.edit(|project| project.adopt_model(file)),
            Choice::NewModel => desk.edit(Project::new_model),
        };
        if let (Choice::NewModel, Some(name)) = (choice, &state.brush) {
            (*selection, *tab) =
                (Selection { placed: None, definition: Some(name.as_str().into()) }, Tab::Voxels);
            desk.say("Sculpt it, then place it from Things");
        }
        return;
    }
    let wants_sheet = ui.button(Icon::Sheet, KeyCode::KeyE, "choose a thing", false);
    ui.choice(&mut state.tool, &TOOLS);
    let pointed = view.show(ui, Aim::Loose);
    selection.outline(ui, &view, &pointed.lens, pointed.thing.as_ref().filter(|_| state.tool == Tool::Move));
    adjust_selected(ui, desk, &view, &mut selection);
    ui.page.status[1] = match (state.tool, &state.brush) {
        (Tool::Place, Some(name)) => format!("place: {name}"),
        (Tool::Start, _) => "set the start".into(),
        _ if selection.placed.is_some() => "drag, or R to turn".into(),
        _ => "E: choose a thing".into(),
    };
    if ui.key(KeyCode::KeyP, "pick a thing to place") | take(&mut ui.controls.now.right_click)
        && let Some(name) = Selection::of(pointed.thing.as_ref()).definition
    {
        (state.brush, state.tool) = (Some(name.to_string()), Tool::Place);
    }

    let stroke = ui.stroke_in(ui.page.view);
    let begins = stroke == Some(Stroke::Begins);
    if wants_sheet || state.tool == Tool::Place && state.brush.is_none() {
        (state.sheet, state.tool) = (Some(open_sheet(desk)), Tool::Move);
    }
    match (state.tool, &state.brush, pointed.surface) {
        (Tool::Move, ..) if begins => state.grab(ui, &view, &pointed, &mut selection),
        (Tool::Move, ..) if stroke.is_some() => state.drag(ui, desk, &view, &pointed, &mut selection),
        (Tool::Place, Some(name), Some(hit)) => {
            let facing = facing_the_author(&pointed.lens, view.eye());
            let placing = |depth| placing_at(&view.level.grid, &hit, facing, depth, true);
            pointed.lens.outline_box(
                ui,
                marker(&view.level.grid, placing(0.0)),
                Vec3::splat(0.3),
                colours::BRIGHT,
            );
            if begins {
                let placed = desk.edit(|project| {
                    let placing = placing(project.depth_of(name));
                    project.place(name, placing)
                });
                *selection = Selection { placed, definition: Some(name.as_str().into()) };
            }
        }
        (Tool::Start, _, Some(hit)) => {
            view.mark_start(ui, &pointed.lens);
            let angle = Angle::from_degrees(f64::from(snapped(view.eye().angle.degrees(), TURN_DEGREES)));
            let placing = Placing { angle, ..placing_at(&view.level.grid, &hit, angle, 1.0, false) };
            if begins && desk.edit(|project| project.set_start(placing)).is_some() {
                desk.say("The start is here, facing your way");
            }
        }
        _ => {}
    }
}

impl ThingTool {
    fn grab(&mut self, ui: &Ui, view: &LevelView, pointed: &Pointed, selection: &mut Selection) {
        *selection = Selection::of(pointed.thing.as_ref());
        let base = anchor(view, selection).and_then(|anchor| pointed.lens.pixel_of(anchor.pose.position));
        self.grip = base.map(|base| (base.floor().as_ivec2() - ui.controls.pointer, false));
    }

    fn drag(
        &mut self,
        ui: &Ui,
        desk: &mut Desk,
        view: &LevelView,
        pointed: &Pointed,
        selection: &mut Selection,
    ) {
        let (Some((offset, is_moving)), Some(anchor)) = (&mut self.grip, anchor(view, selection)) else {
            return;
        };
        let (grid, controls, from) = (&view.level.grid, &ui.controls, anchor.thing.pose.position);
        *is_moving |= (controls.pointer - controls.stroke_start).abs().max_element() > DRAG_SLACK_PIXELS
            || controls.is_by_keyboard && controls.pointer != controls.stroke_start;
        let is_hung = from.z > grid.default_height(from.truncate()) + STEP_HEIGHT;
        let Some(hit) = pointed.lens.surface_at(grid, controls.pointer + *offset) else { return };
        let mut to = placing_at(grid, &hit, anchor.pose.angle, anchor.size().y, is_hung);
        if is_hung && matches!(pointed.lens, Lens::Plan { .. }) {
            to.z = Some(from.z);
        }
        let (by, turn) = (to.point - from.truncate(), anchor.pose.angle.turn_to(to.angle));
        if let Some(placed) =
            selection.placed.filter(|_| *is_moving && marker(grid, to).position.distance(from) > 0.01)
        {
            let moved = desk.edit(|project| {
                let placed = project.slide(placed, by)?;
                if is_hung && turn != 0.0 {
                    project.turn(placed, turn)?;
                }
                project.set_height(placed, to.z)
            });
            selection.placed = moved.or(Some(placed));
        }
    }
}

/// The buttons and keys that act on the selected thing.
fn adjust_selected(ui: &mut Ui, desk: &mut Desk, view: &LevelView, selection: &mut Selection) {
    let mut turns =
        i32::from(ui.button(Icon::Turn, KeyCode::KeyR, "turn", false)) + take(&mut ui.controls.now.wheel);
    turns -= i32::from(ui.key(Shortcut::from(KeyCode::KeyR).shifted(), "turn back"));
    let copies = ui.button(Icon::Copy, Shortcut::ctrl(KeyCode::KeyD), "copy", false);
    let deletes = ui.icon_button(Icon::Delete, "delete the selected thing", false);
    let rises = ui.key_pair([KeyCode::Minus, KeyCode::Equal], "lower, raise");
    let grows = ui.key_pair([KeyCode::Comma, KeyCode::Period], "smaller, larger");
    if selection.placed.is_some() && ui.key(KeyCode::Escape, "select nothing") {
        *selection = default();
    }
    if [turns, rises, grows] == [0; 3] && !copies && !deletes {
        return;
    }
    let edit = |project: &mut Project| -> Edited<Option<PlacedBy>> {
        let Some((placed, anchor)) = selection.placed.zip(anchor(view, selection)) else {
            return Refusal::because("select a thing first");
        };
        let at = anchor.thing.pose.position;
        let (z, ground) = (
            snapped(at.z + rises as f32 * SNAP_CELLS, SNAP_CELLS),
            view.level.grid.default_height(at.truncate()),
        );
        match () {
            () if deletes => project.delete(placed).and(Ok(None)),
            () if copies => {
                let aside = view.eye().angle.direction().perp().round() * COPY_OFFSET_CELLS;
                project.duplicate(placed).and_then(|copy| project.slide(copy, aside)).map(Some)
            }
            () if grows != 0 => project.resize(placed, grows as f32 * SCALE_STEP).map(Some),
            () if rises != 0 => project.set_height(placed, Some(z).filter(|&z| z > ground)).map(Some),
            () => project.turn(placed, turns as f32 * TURN_DEGREES).map(Some),
        }
    };
    if let Some(placed) = desk.edit(edit) {
        selection.placed = placed;
    }
}

/// The selected thing. Of a group, it is the lowest part.
fn anchor(view: &LevelView, selection: &Selection) -> Option<Picked> {
    view.placed_by(selection.placed?)
        .into_iter()
        .min_by(|a, b| a.pose.position.z.total_cmp(&b.pose.position.z))
}

/// Where a thing that is `depth` deep goes. At a wall it faces out, and hangs there if it `may_hang`.
fn placing_at(grid: &Grid, hit: &SurfaceHit, angle: Angle, depth: f32, may_hang: bool) -> Placing {
    let rounded = Vec2::from(hit.point.truncate().to_array().map(|own| snapped(own, SNAP_CELLS)));
    let is_low = |point: Vec2| hit.point.z < grid.default_height(point) + STEP_HEIGHT;
    let BlockFace::Side(side) = hit.face else {
        let is_on_ground = is_low(rounded) && is_low(hit.point.truncate());
        // Rounding must not carry it over the edge of its cell, into a wall.
        let point = rounded.clamp(centre_of(hit.cell) - 0.5, centre_of(hit.cell) + 0.5 - SNAP_CELLS);
        return Placing {
            point,
            z: (!is_on_ground || hit.face == BlockFace::Bottom).then_some(hit.point.z),
            angle,
        };
    };
    let outwards = side.outwards().as_vec2();
    let point = rounded + outwards * snapped(depth / 2.0 + WALL_GAP_CELLS, 0.01);
    let z = (may_hang && !is_low(point)).then(|| snapped(hit.point.z, SNAP_CELLS));
    Placing { point, z, angle: if may_hang { Angle::yaw_facing(outwards) } else { angle } }
}

fn marker(grid: &Grid, Placing { point, z, angle }: Placing) -> Pose {
    Pose { position: point.extend(z.unwrap_or_else(|| grid.default_height(point))), angle }
}

/// The right angle that turns a thing's front most nearly to the eye, or on the plan to the south.
fn facing_the_author(lens: &Lens, eye: Pose) -> Angle {
    match lens {
        Lens::Eye { .. } => {
            Angle::EAST.turned(snapped(Angle::yaw_facing(-eye.angle.direction()).degrees(), 90.0))
        }
        Lens::Plan { .. } => Angle::EAST,
    }
}

fn snapped(number: f32, step: f32) -> f32 {
    (number / step).round() * step
}

fn open_sheet(desk: &Desk) -> Sheet<Choice> {
    let files = desk.project().unused_models().into_iter().map(|file| Item {
        picture: Picture::Of(Sample::File(desk.root().sibling(Path::new(&file)))),
        value: Choice::ModelFile(file.clone()),
        name: file,
        badge: None,
    });
    let new = Item::new_one("A new model of your own", Choice::NewModel);
    Sheet::new(
        "Things",
        [new]
            .into_iter()
            .chain(files)
            .chain(Item::all_in(desk, (Section::Things, ""), Choice::Thing))
            .collect(),
    )
}
