//! The Voxels tab: adds, removes and paints the voxels of the model on the turntable, or of a thing in the level.

use std::collections::HashSet;
use std::mem::take;
use std::sync::Arc;

use bevy::prelude::*;

use super::sculpting::Sculpture;
use super::selection::{Selection, Tab, is_open};
use crate::authoring::edit::{Edited, Project, Refusal};
use crate::canvas::Colour;
use crate::formats::documents::{Document, load};
use crate::game::editor::session::{Cached, Session};
use crate::game::editor::view::{LevelView, Precision};
use crate::game::editor::widgets::{Icon, Stroke, Ui, colours};
use crate::game::schedule::{EditStep, Editor};
use crate::game::turntable::OrbitCamera;
use crate::world::math::Angle;
use crate::world::player::OrbitView;
use crate::world::voxel::Voxels;

/// Steeper than the turntable opens with, to leave room to point at tops.
const PITCH_DEGREES: f32 = 35.0;

const TOOLS: [(Tool, Icon, KeyCode, &str); 4] = [
    (Tool::Add, Icon::Add, KeyCode::KeyB, "add"),
    (Tool::Remove, Icon::Erase, KeyCode::KeyR, "remove"),
    (Tool::Paint, Icon::Paint, KeyCode::KeyG, "paint"),
    (Tool::Pick, Icon::Pick, KeyCode::KeyP, "pick a colour"),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<VoxelTool>()
        .add_systems(OnEnter(Editor::Open), take_the_turntables_view)
        .add_systems(Update, edit_voxels.in_set(EditStep::Voxels).run_if(is_open(Tab::Voxels)));
}

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Add,
    Remove,
    Paint,
    Pick,
}

#[derive(Resource)]
struct VoxelTool {
    tool: Tool,
    colour: Colour,
    is_mirrored: bool,
    layer: Option<i32>,
    orbit: OrbitView,
    /// The voxels as the stroke found them, so that it does not go on into those that it has uncovered or
    /// added, and the places that it has changed.
    stroke: Option<(Voxels, HashSet<IVec3>)>,
}

impl Default for VoxelTool {
    fn default() -> Self {
        let orbit =
            OrbitView { angle: Angle::EAST.turned(30.0), pitch: PITCH_DEGREES, zoom: 1.0, pan: Vec2::ZERO };
        Self {
            tool: Tool::Add,
            colour: Colour::of('9'),
            is_mirrored: false,
            layer: None,
            orbit,
            stroke: None,
        }
    }
}

fn take_the_turntables_view(cameras: Query<&OrbitCamera>, mut state: ResMut<VoxelTool>) {
    cameras.iter().for_each(|camera| state.orbit = camera.view);
}

fn edit_voxels(
    (mut ui, mut session, mut view, time): (Ui, Session, LevelView, Res<Time<Real>>),
    (mut selection, mut state): (ResMut<Selection>, ResMut<VoxelTool>),
    mut model: Local<(Option<Arc<str>>, Cached<Edited<Voxels>>)>,
) {
    let (ui, session, state) = (&mut ui, &mut session, &mut *state);
    let thing = selection.definition.clone().filter(|_| session.has_level());
    if model.0 != thing {
        *model = (thing.clone(), default());
    }
    let content = session.content.0.clone();
    let read = |project: &mut Project| {
        let file = thing.as_ref().map_or(Ok(project.root().clone()), |thing| project.model_of(thing))?;
        match load(&file, &content).1.document {
            Some(Document::Model(model)) => Ok(model.voxels),
            _ => Refusal::because(
                "An island is grown from its recipe. To sculpt one, close this, save it with P, and open that file.",
            ),
        }
    };
    let has_subject = thing.is_some() || !session.has_level();
    let voxels = match has_subject
        .then(|| session.cached(&mut model.1, |project| Ok(read(project))))
        .flatten()
    {
        Some(Ok(voxels)) => voxels,
        Some(Err(Refusal::Because(reason))) if !session.has_level() => return session.say(reason.clone()),
        _ if session.has_level() => return choose_a_thing(ui, session, &mut view, &mut selection),
        _ => return,
    };

    ui.choice(&mut state.tool, &TOOLS);
    state.is_mirrored ^= ui.button(Icon::Mirror, KeyCode::KeyM, "mirror", state.is_mirrored);
    if ui.button(Icon::Layer, KeyCode::KeyL, "one layer", state.layer.is_some()) {
        state.layer = state.layer.xor(Some(0));
    }
    if session.has_level() && ui.button(Icon::Move, KeyCode::Escape, "choose another", false) {
        *selection = default();
    }
    let steps = ui.key_pair([KeyCode::Comma, KeyCode::Period], "colour");
    state.colour = ui.palette(state.colour, steps).unwrap_or(state.colour);
    let sculpture = Sculpture::steered(ui, voxels, state.layer, &mut state.orbit, time.delta_seconds());
    sculpture.draw(ui);
    if let Some(layer) = &mut state.layer {
        let steps =
            ui.stepper(&format!("layer {layer}"), [KeyCode::BracketLeft, KeyCode::BracketRight], "layer");
        *layer = (*layer + steps).clamp(0, voxels.size().z);
    }

    let (places, colour) = state.sculpt(ui, &sculpture);
    ui.layout.status[1] = thing.as_deref().unwrap_or_default().into();
    if !places.is_empty() {
        let shift = session.edit(|project| {
            let file =
                thing.as_ref().map_or(Ok(project.root().clone()), |thing| project.own_model_of(thing))?;
            project.set_voxels(&file, &places, colour)
        });
        // A box that has grown has moved under the pointer, so the stroke ends.
        if shift != Some(IVec3::ZERO) || places.iter().any(|at| at.z >= voxels.size().z) {
            state.stroke = None;
        }
    }
}

impl VoxelTool {
    /// Shows the target. Gives the voxels to change on this frame, and their new colour.
    fn sculpt(&mut self, ui: &mut Ui, sculpture: &Sculpture) -> (Vec<IVec3>, Option<Colour>) {
        let (pointer, view, adds) = (ui.controls.pointer, ui.layout.view, self.tool == Tool::Add);
        let with_mirror = |at: IVec3| [at, if self.is_mirrored { sculpture.mirrored(at) } else { at }];
        let target = |adds| sculpture.target(pointer, adds).filter(|_| view.contains(pointer));
        if let Some(at @ IVec3 { x, y, z }) = target(adds) {
            let [own, mirrored] = with_mirror(at);
            sculpture.outline(ui, mirrored, colours::DIM);
            sculpture.outline(
                ui,
                own,
                if self.tool == Tool::Remove { colours::WARNING } else { colours::BRIGHT },
            );
            ui.layout.status[0] = format!("{x},{y} layer {z}");
        }
        if ui.key(KeyCode::Delete, "remove a voxel") | ui.take_key(KeyCode::Backspace) {
            return (target(false).into_iter().flat_map(with_mirror).collect(), None);
        }
        ui.explain("Right click", "pick a colour");
        let stroke = ui.stroke_in(view);
        if take(&mut ui.controls.now.right_click) || stroke.is_some() && self.tool == Tool::Pick {
            self.colour = target(false).map_or(self.colour, |at| sculpture.voxels.get(at).colour());
            return (Vec::new(), None);
        }
        match stroke {
            Some(Stroke::Begins) => self.stroke = Some((sculpture.voxels.clone(), HashSet::new())),
            Some(Stroke::Continues) => {}
            None => self.stroke = None,
        }
        let Some((before, seen)) = &mut self.stroke else { return (Vec::new(), None) };
        let before = Sculpture { voxels: before, ..*sculpture };
        let targets = ui
            .controls
            .trail()
            .filter(|&pixel| view.contains(pixel))
            .filter_map(|pixel| before.target(pixel, adds));
        let places = targets
            .flat_map(with_mirror)
            .filter(|&at| (adds || before.voxels.is_solid(at)) && seen.insert(at));
        // Colour 0 means empty in a model.
        (
            places.collect(),
            Some(self.colour).filter(|&colour| self.tool != Tool::Remove && colour != Colour::BLACK),
        )
    }
}

fn choose_a_thing(ui: &mut Ui, session: &mut Session, view: &mut LevelView, selection: &mut Selection) {
    let pointed = view.show(ui, Precision::Loose);
    Selection::default().outline(ui, view, &pointed.lens, pointed.thing.as_ref());
    ui.layout.status[1] = "click a model".into();
    if ui.button(Icon::Add, KeyCode::KeyN, "a new model", false) {
        *selection = Selection { placed: None, definition: session.edit(Project::new_model).map(Into::into) };
    } else if ui.clicked(ui.layout.view) {
        *selection = Selection::of(pointed.thing.as_ref());
        selection.definition.iter().for_each(|thing| _ = session.read(|project| project.model_of(thing)));
    }
}
