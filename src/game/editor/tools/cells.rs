//! The Cells tab: paints, fills, picks, copies and raises cells, and grows the map.

use std::collections::{BTreeMap, HashSet};
use std::mem::take;

use bevy::prelude::*;

use super::brush_sheet::BrushSheet;
use super::selection::{Tab, is_open};
use crate::authoring::edit::{Brush, Clipping, Project, Slab};
use crate::game::editor::session::{Cached, Session};
use crate::game::editor::view::{LevelView, Pointed, Precision};
use crate::game::editor::widgets::{Icon, Shortcut, Stroke, Ui, colours};
use crate::game::schedule::EditStep;
use crate::world::level::Level;
use crate::world::map::{BlockFace, Grid, SurfaceHit};
use crate::world::math::{Array2, Side};

const RAISE_CELLS: f32 = 0.25;
/// With Shift. It is one texel, and the height of a kerb.
const FINE_RAISE_CELLS: f32 = 0.0625;
const MOST_GROWTH_CELLS: i32 = 8;

const TOOLS: [(Tool, Icon, KeyCode, &str); 6] = [
    (Tool::Paint, Icon::Paint, KeyCode::KeyB, "paint"),
    (Tool::Fill, Icon::Fill, KeyCode::KeyG, "fill"),
    (Tool::Pick, Icon::Pick, KeyCode::KeyP, "pick a cell"),
    (Tool::Copy, Icon::Select, KeyCode::KeyM, "copy a rectangle"),
    (Tool::Raise, Icon::Raise, KeyCode::KeyR, "raise"),
    (Tool::Lower, Icon::Lower, KeyCode::KeyF, "lower"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, edit_cells.in_set(EditStep::Cells).run_if(is_open(Tab::Cells)));
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Paint,
    Fill,
    Pick,
    Copy,
    /// What `Copy` turns into, once it has a rectangle.
    Paste,
    Raise,
    Lower,
}

#[derive(Default)]
struct CellTool {
    tool: Tool,
    brush: Option<Brush>,
    brushes: BrushSheet,
    letters: Cached<Array2<char>>,
    /// The map as the stroke found it, so that a stroke does not go on into what it has uncovered or built,
    /// and the cells and storeys that it has changed.
    stroke: Option<(Grid, HashSet<(IVec2, usize)>)>,
    /// The corners of the rectangle that is being dragged out.
    corners: Option<[IVec2; 2]>,
    clipping: Option<Clipping>,
}

fn edit_cells(mut ui: Ui, mut session: Session, mut view: LevelView, mut state: Local<CellTool>) {
    let (ui, session, state) = (&mut ui, &mut session, &mut *state);
    if state.brushes.sheet.is_some() {
        return state.brushes.show(ui, session).into_iter().for_each(|brush| state.choose(brush));
    }
    state.lay_out_toolbar(ui, session, &view.level);
    let pointed = view.show(ui, Precision::Exact);
    let letters = session.cached(&mut state.letters, Project::map_letters);
    let letter = pointed.surface.zip(letters).and_then(|(hit, letters)| letters.get(hit.cell));
    state.describe(ui, &pointed, letter);

    let stroke = ui.stroke_in(ui.layout.view);
    if stroke.is_none() {
        state.end_stroke(session);
    }
    let (Some(hit), begins) = (pointed.surface, stroke == Some(Stroke::Begins)) else { return };
    state.outline(ui, &pointed, &view.level.grid, &hit);
    let beyond = hit.cell - hit.cell.clamp(IVec2::ZERO, view.level.grid.size() - 1);
    let steps = ui.key_pair([KeyCode::Minus, KeyCode::Equal], "lower, raise")
        + take(&mut ui.controls.now.wheel).signum();
    if steps != 0 {
        raise(ui, session, &hit, &[hit.cell], steps);
    } else if take(&mut ui.controls.now.right_click) || begins && state.tool == Tool::Pick {
        letter.into_iter().for_each(|letter| state.choose(Brush::Letter(letter)));
    } else if begins && beyond != IVec2::ZERO {
        grow(session, &view.level, beyond);
    } else if stroke.is_some() {
        if begins {
            state.stroke = Some((view.level.grid.clone(), HashSet::new()));
        }
        state.use_tool(ui, session, &pointed, &hit, begins);
    }
}

impl CellTool {
    fn lay_out_toolbar(&mut self, ui: &mut Ui, session: &mut Session, level: &Level) {
        if ui.button(Icon::Sheet, KeyCode::KeyE, "choose a brush", false) {
            self.brushes.open(session);
        }
        ui.choice(&mut self.tool, &TOOLS);
        if self.tool == Tool::Paste && ui.key(KeyCode::Escape, "stop pasting") {
            self.tool = Tool::Paint;
        }
        ui.explain("Right click", "pick a cell");
        ui.explain("Ctrl+arrow", "grow the map");
        let arrow = ui.controls.now.key.take_if(|key| key.ctrl && key.arrow().is_some());
        arrow.and_then(Shortcut::arrow).into_iter().for_each(|way| grow(session, level, way));
    }

    fn use_tool(
        &mut self,
        ui: &Ui,
        session: &mut Session,
        pointed: &Pointed,
        hit: &SurfaceHit,
        begins: bool,
    ) {
        let touched = self.newly_touched(ui, pointed);
        let cells: Vec<_> = touched.values().flatten().copied().collect();
        match (self.tool, &self.brush, &self.clipping) {
            (Tool::Copy, ..) => self.corners.get_or_insert([hit.cell; 2])[1] = hit.cell,
            _ if cells.is_empty() => {}
            (Tool::Raise, ..) => raise(ui, session, hit, &cells, 1),
            (Tool::Lower, ..) => raise(ui, session, hit, &cells, -1),
            (Tool::Paste, _, Some(clipping)) if begins => {
                _ = session.edit(|project| project.paste(clipping, hit.cell))
            }
            (Tool::Paint | Tool::Fill, None, _) => self.brushes.open(session),
            (Tool::Paint, Some(brush), _) => {
                let mut storeys = touched.iter();
                session.edit(|project| {
                    storeys.try_for_each(|(&storey, cells)| {
                        project.paint(cells, brush, storey, pointed.standing)
                    })
                });
            }
            (Tool::Fill, Some(brush), _) if begins => {
                session.edit(|project| {
                    let region = project.map_letters()?.region(hit.cell);
                    project.paint(&region, brush, pointed.lens.storey(hit), pointed.standing)
                });
            }
            _ => {}
        }
    }

    fn choose(&mut self, brush: Brush) {
        self.brush = Some(brush);
        if self.tool != Tool::Fill {
            self.tool = Tool::Paint;
        }
    }

    /// The cells that the stroke has come to on this frame, by storey.
    fn newly_touched(&mut self, ui: &Ui, pointed: &Pointed) -> BTreeMap<usize, Vec<IVec2>> {
        let mut touched = BTreeMap::<_, Vec<_>>::new();
        let Some((grid, seen)) = &mut self.stroke else { return touched };
        let trail = ui.controls.trail().filter(|&pixel| ui.layout.view.contains(pixel));
        for hit in trail.filter_map(|pixel| pointed.lens.surface_at(grid, pixel)) {
            // A wall is raised once, however many of its storeys the stroke crosses.
            let storey = if self.tool == Tool::Paint { pointed.lens.storey(&hit) } else { 0 };
            if grid.stack_in(hit.cell).is_some() && seen.insert((hit.cell, storey)) {
                touched.entry(storey).or_default().push(hit.cell);
            }
        }
        touched
    }

    /// Copies the rectangle, if one has been dragged out.
    fn end_stroke(&mut self, session: &mut Session) {
        self.stroke = None;
        if let Some(clipping) =
            self.corners.take().and_then(|[one, other]| session.read(|project| project.clip(one, other)))
        {
            session.say(format!("Copied {} by {}. Click to paste.", clipping.size.x, clipping.size.y));
            (self.clipping, self.tool) = (Some(clipping), Tool::Paste);
        }
    }

    fn outline(&self, ui: &mut Ui, pointed: &Pointed, grid: &Grid, hit: &SurfaceHit) {
        let pasted = self.clipping.as_ref().filter(|_| self.tool == Tool::Paste);
        match self.corners.or(pasted.map(|clipping| [hit.cell, hit.cell + clipping.size - 1])) {
            Some(corners) => pointed.lens.outline_cells(ui, corners, hit.point.z, colours::CHOSEN),
            None => pointed.lens.outline_surface(ui, grid, hit, colours::BRIGHT),
        }
    }

    fn describe(&self, ui: &mut Ui, pointed: &Pointed, letter: Option<char>) {
        let place = match (pointed.surface.map(|hit| hit.cell), letter) {
            (Some(IVec2 { x, y }), Some(letter)) => format!("{x},{y} {letter}"),
            (Some(_), None) => return ui.layout.status[0] = "Click to grow the map".into(),
            (None, _) => String::new(),
        };
        let doing = match (self.tool, &self.brush) {
            (Tool::Paint | Tool::Fill, None) => "E: choose a brush".into(),
            (Tool::Paint | Tool::Fill, Some(Brush::Letter(letter))) => format!("brush: {letter}"),
            (Tool::Paint | Tool::Fill, Some(Brush::Texture(surface, name))) => format!("{surface:?}: {name}"),
            (Tool::Paste, _) => "paste".into(),
            (tool, _) => TOOLS.iter().filter(|own| own.0 == tool).map(|own| own.3).collect(),
        };
        ui.layout.status = [place, doing];
    }
}

/// `hit` says whether the floor or the ceiling is meant.
fn raise(ui: &Ui, session: &mut Session, hit: &SurfaceHit, cells: &[IVec2], steps: i32) {
    let slab = if hit.block > 0 && hit.face != BlockFace::Top { Slab::Ceiling } else { Slab::Lowest };
    let step = if ui.controls.is_shifted { FINE_RAISE_CELLS } else { RAISE_CELLS };
    session.edit(|project| project.raise(cells, slab, steps as f32 * step));
}

/// Grows the side that `beyond` points furthest past, by at least that much.
///
/// Textures tile from the map's corner, so to the north and west it grows by whole repeats of the widest.
fn grow(session: &mut Session, level: &Level, beyond: IVec2) {
    let sides = Side::ALL.map(|side| (side, beyond.dot(side.outwards())));
    let Some((side, count)) = sides.into_iter().max_by_key(|&(_, count)| count) else { return };
    let blocks = level.grid.stacks().iter().flat_map(|stack| &stack.blocks);
    let textures = blocks.flat_map(|block| block.sides.iter().flatten().chain([&block.roof, &block.ceiling]));
    let widths: HashSet<_> = textures.map(|id| level.textures[id.0].cells().x.ceil() as i32).collect();
    let keeps_tiling =
        |count: &i32| side.outwards().min_element() >= 0 || widths.iter().all(|width| count % width == 0);
    let count = (count..count + MOST_GROWTH_CELLS).find(keeps_tiling).unwrap_or(count);
    if session.edit(|project| project.grow_map(side, count)).is_some() {
        session.say(format!("Grew by {count} to the {}", format!("{side:?}").to_lowercase()));
    }
}
