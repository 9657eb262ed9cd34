//! The Pixels tab: paints a texture or a sprite, beside the view of the level that it is in.

use std::mem::take;

use bevy::prelude::*;

use super::selection::{Tab, is_open};
use crate::authoring::edit::{PictureName, PixelRows, Refusal};
use crate::canvas::Colour;
use crate::game::editor::session::{Cached, Session};
use crate::game::editor::sheet::{Item, Sheet};
use crate::game::editor::view::{LevelView, Pointed, Precision};
use crate::game::editor::widgets::{Area, Board, Icon, MIDDLE, Stroke, Ui, colours};
use crate::game::schedule::EditStep;
use crate::world::level::{Level, Section};
use crate::world::map::Shape;
use crate::world::player::Button;

const CANVAS_WIDTH_PIXELS: i32 = 66;
const SMALLEST_OPENING_ZOOM: i32 = 2;

const TOOLS: [(Tool, Icon, KeyCode, &str); 4] = [
    (Tool::Paint, Icon::Paint, KeyCode::KeyB, "paint"),
    (Tool::Erase, Icon::Erase, KeyCode::KeyR, "make see-through"),
    (Tool::Fill, Icon::Fill, KeyCode::KeyG, "fill"),
    (Tool::Pick, Icon::Pick, KeyCode::KeyP, "pick a colour"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, edit_pixels.in_set(EditStep::Pixels).run_if(is_open(Tab::Pixels)));
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Paint,
    Erase,
    Fill,
    Pick,
}

#[derive(Default)]
struct PixelTool {
    tool: Tool,
    colour: Option<Colour>,
    /// `None` in the sheet stands for a new texture.
    sheet: Option<Sheet<Option<PictureName>>>,
    canvas: Option<Canvas>,
}

struct Canvas {
    picture: PictureName,
    pixels: Cached<PixelRows>,
    board: Option<Board>,
    /// The column of the scene that is kept in view beside it.
    focus: i32,
}

fn edit_pixels(mut ui: Ui, mut session: Session, mut view: LevelView, mut state: Local<PixelTool>) {
    let (ui, session, state) = (&mut ui, &mut session, &mut *state);
    let mut colour = state.colour.unwrap_or(Colour::WHITE);
    if state.sheet.is_some() {
        match Sheet::show(&mut state.sheet, ui, session) {
            Some(Some(picture)) => state.open(session, picture, MIDDLE.x),
            Some(None) => {
                let name = session.edit(|project| project.new_texture(colours::DIM));
                state.canvas = name.map(|name| Canvas::of(PictureName(Section::Textures, name), MIDDLE.x));
            }
            None => {}
        }
        return;
    }
    if ui.button(Icon::Sheet, KeyCode::KeyE, "choose a picture", false) {
        let named =
            |section| Item::all_in(session, (section, ""), move |name| Some(PictureName(section, name)));
        let items = [Item::new_one("A new texture", None)].into_iter().chain(named(Section::Textures));
        state.sheet = Some(Sheet::new("Pictures", items.chain(named(Section::Sprites)).collect()));
    }

    let (pointed, slid) = if let Some(canvas) = &mut state.canvas {
        ui.choice(&mut state.tool, &TOOLS);
        let steps = ui.key_pair([KeyCode::Comma, KeyCode::Period], "colour");
        colour = ui.palette(colour, steps).unwrap_or(colour);
        let whole = ui.layout.view;
        let area = Area { size: IVec2::new(CANVAS_WIDTH_PIXELS, whole.size.y), ..whole };
        let arrow = ui.controls.now.key.take_if(|key| key.arrow().is_some());
        let drag = if ui.is_over(area) { take(&mut ui.controls.now.drag) } else { Vec2::ZERO };
        ui.layout.view = Area::new(area.end().x, whole.corner.y, whole.size.x - area.size.x, whole.size.y);
        let (pointed, slid) = view.show_beside_a_panel(ui, canvas.focus);
        let beside = ui.layout.view;
        // The arrows, which would walk and turn, and a drag on the canvas are the canvas's.
        ui.controls.walks_with &= Button::StrafeLeft | Button::StrafeRight;
        ui.controls.now.key = arrow.or(ui.controls.now.key);
        (ui.layout.view, ui.controls.now.drag) = (area, drag);
        let is_shown = canvas.paint(ui, session, state.tool, &mut colour).is_some();
        ui.layout.view = beside;
        if !is_shown || ui.key(KeyCode::Escape, "close the picture") {
            state.canvas = None;
        }
        (pointed, slid)
    } else {
        ui.layout.status[1] = "click a picture".into();
        (view.show(ui, Precision::Exact), 0)
    };
    state.colour = Some(colour);

    let picture = picture_at(&view.level, &pointed);
    if let Some(PictureName(_, name)) = &picture {
        ui.layout.status[0] = name.clone();
    }
    if ui.clicked(ui.layout.view) {
        let picture =
            session.report(picture.map_or_else(|| Refusal::because("there is no picture here"), Ok));
        picture.into_iter().for_each(|picture| state.open(session, picture, ui.controls.pointer.x - slid));
        ui.controls.disown_stroke();
    }
}

impl PixelTool {
    fn open(&mut self, session: &mut Session, picture: PictureName, focus: i32) {
        if session.read(|project| project.pixels(&picture)).is_some() {
            self.canvas = Some(Canvas::of(picture, focus));
        }
    }
}

impl Canvas {
    fn of(picture: PictureName, focus: i32) -> Self {
        Self { picture, focus, pixels: default(), board: None }
    }

    /// Fills the view with the picture, and paints it. `None` if it is no longer defined.
    fn paint(&mut self, ui: &mut Ui, session: &mut Session, tool: Tool, colour: &mut Colour) -> Option<()> {
        let (area, pixels) =
            (ui.layout.view, session.cached(&mut self.pixels, |project| project.pixels(&self.picture))?);
        let fitted =
            || Board::fitting(pixels.size(), area, SMALLEST_OPENING_ZOOM, pixels.size().as_vec2() / 2.0);
        let board = self.board.get_or_insert_with(fitted);
        board.navigate(ui, area, pixels.size());
        for pixel in area.pixels() {
            let chequer = if (pixel.x / 2 + pixel.y / 2) % 2 == 0 { colours::RAISED } else { colours::PANEL };
            ui.plot(
                pixel,
                pixels.get(board.cell_at(pixel)).map_or(colours::PANEL, |own| own.unwrap_or(chequer)),
            );
        }
        board.draw_scroll_bars(ui, area, pixels.size());
        ui.layout.status[1] = self.picture.1.clone();
        let at = board.cell_at(ui.controls.pointer);
        let under = pixels.get(at).filter(|_| ui.is_over(area));
        if under.is_some() {
            let Area { corner, size } = board.area_of(at, at);
            ui.frame(Area { corner: corner - 1, size: size + 2 }, colours::BRIGHT);
            ui.layout.status[0] = format!("{},{}", at.x, at.y);
        }

        let stroke = ui.stroke_in(area);
        ui.explain("Right click", "pick a colour");
        if take(&mut ui.controls.now.right_click) || stroke.is_some() && tool == Tool::Pick {
            *colour = under.flatten().unwrap_or(*colour);
            return Some(());
        }
        let new = (tool != Tool::Erase).then_some(*colour);
        let mut places: Vec<_> = match (tool, stroke) {
            (Tool::Fill, Some(Stroke::Begins)) => pixels.region(at),
            (Tool::Fill, _) | (_, None) => Vec::new(),
            _ => ui
                .controls
                .trail()
                .filter(|&pixel| area.contains(pixel))
                .map(|pixel| board.cell_at(pixel))
                .collect(),
        };
        places.retain(|&at| pixels.get(at).is_some_and(|old| old != new));
        if !places.is_empty() {
            session.edit(|project| project.paint_pixels(&self.picture, &places, new));
        }
        Some(())
    }
}

fn picture_at(level: &Level, pointed: &Pointed) -> Option<PictureName> {
    let texture = |id| Some(PictureName(Section::Textures, level.outline.texture_names.get(&id)?.clone()));
    match pointed.thing.as_ref().map(|picked| &picked.thing) {
        Some(thing) => match thing.figure.as_ref()?.shape {
            Shape::Partition(id) => texture(id),
            _ => Some(PictureName(Section::Things, thing.definition.as_deref()?.into())),
        },
        None => texture(pointed.surface?.texture(&level.grid)?),
    }
}
