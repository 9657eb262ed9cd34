//! Shows the level to a tool, lets the author get about in it, and finds what they point at.

use std::mem::take;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::lens::Lens;
use super::picking::{Picked, Precision, pick};
use super::plan;
use crate::canvas::{Colour, SIZE};
use crate::game::editor::session::MapShifted;
use crate::game::editor::widgets::{Board, Icon, MIDDLE, TOGGLE_PIXELS, Ui, VIEW};
use crate::game::input::PendingLook;
use crate::game::schedule::{EditStep, Editor};
use crate::game::streets::{
    CurrentLevel, DebugView, InterpolatedPose, Player, Present, StreetCamera, ThingIndex,
};
use crate::game::workbench::Workbench;
use crate::world::level::{PlacedBy, Thing};
use crate::world::map::SurfaceHit;
use crate::world::math::{Pose, cell_of};
use crate::world::player::{Button, Buttons};

const PLAYER: Colour = Colour::of('8');
const START: Colour = Colour::of('b');
const LOOK_DEGREES_PER_PIXEL: f32 = 1.0;
const SCROLL_PIXELS_PER_SECOND: f32 = 120.0;
/// On the plan, an arrow or a spot is named when the pointer is this near.
const NAMING_PIXELS: f32 = 2.5;
const SMALLEST_OPENING_ZOOM: i32 = 6;
const WALKING: Buttons = enumflags2::make_bitflags!(Button::{
    Forward | Back | StrafeLeft | StrafeRight | TurnLeft | TurnRight | LookUp | LookDown | Run | Jump | Crouch
});

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ViewState>()
        .add_systems(OnEnter(Editor::Open), |workbench: Res<Workbench>, mut view_state: ResMut<ViewState>| {
            *view_state = ViewState { shows_plan: workbench.shows_plan, ..default() };
        })
        .add_systems(Update, follow_growth.in_set(EditStep::FollowGrowth));
}

#[derive(Resource, Default)]
pub struct ViewState {
    pub shows_plan: bool,
    /// `None` until the plan is first drawn.
    pub board: Option<Board>,
    /// The size of the map that the board was last drawn for.
    map: IVec2,
    storey: usize,
    /// What a tool has shown on this frame, if it has shown the level.
    pub pointed: Option<Pointed>,
}

/// What is under the pointer.
#[derive(Clone)]
pub struct Pointed {
    pub lens: Lens,
    pub surface: Option<SurfaceHit>,
    pub thing: Option<Picked>,
    /// The cell that the player stands in.
    pub standing: IVec2,
}

#[derive(SystemParam)]
pub struct LevelView<'w, 's> {
    pub level: CurrentLevel<'w, 's>,
    view_state: ResMut<'w, ViewState>,
    look: ResMut<'w, PendingLook>,
    debug: ResMut<'w, DebugView>,
    time: Res<'w, Time<Real>>,
    cameras: Query<'w, 's, &'static StreetCamera>,
    things: Query<'w, 's, (&'static ThingIndex, &'static InterpolatedPose, &'static Present)>,
}

impl LevelView<'_, '_> {
    /// Fills what the panels have left of the view.
    pub fn show(&mut self, ui: &mut Ui, precision: Precision) -> Pointed {
        let lens =
            if self.view_state.shows_plan { self.show_plan(ui) } else { self.show_first_person(ui, 0) };
        self.point(ui, lens, precision)
    }

    /// Like [`Self::show`], for a view at the right of the screen. The picture is slid to bring the column
    /// `focus` into it. Also gives how far.
    pub fn show_beside_a_panel(&mut self, ui: &mut Ui, focus: i32) -> (Pointed, i32) {
        if self.view_state.shows_plan {
            return (self.show(ui, Precision::Exact), 0);
        }
        let area = ui.layout.view;
        let (slid, rows) = (
            (area.centre().x - focus).clamp(0, area.corner.x),
            VIEW.corner.y as usize..area.end().y as usize,
        );
        for column in (area.corner.x as usize..SIZE).rev() {
            let from = ui.screen.columns[column - slid as usize];
            ui.screen.columns[column][rows.clone()].copy_from_slice(&from[rows.clone()]);
        }
        let lens = self.show_first_person(ui, slid);
        (self.point(ui, lens, Precision::Exact), slid)
    }

    /// The things that one placing has put on the map: one, or the parts of a group.
    pub fn placed_by(&self, by: PlacedBy) -> Vec<Picked> {
        let own = self.present().filter(|(thing, _)| thing.placed_by == Some(by));
        own.map(|(thing, pose)| Picked { thing: thing.clone(), pose }).collect()
    }

    /// The eye's place and heading.
    pub fn eye(&self) -> Pose {
        self.cameras
            .iter()
            .map(|camera| Pose { position: camera.eye, angle: camera.heading })
            .next()
            .unwrap_or_default()
    }

    /// Draws an arrow on the ground at the level's start.
    pub fn mark_start(&self, ui: &mut Ui, lens: &Lens) {
        draw_arrow(ui, lens, self.level.start, START);
    }

    fn present(&self) -> impl Iterator<Item = (&Thing, Pose)> {
        let present = self.things.iter().filter(|(.., present)| present.0);
        present.filter_map(|(index, placed, _)| Some((self.level.things.get(index.0)?, placed.now)))
    }

    fn point(&mut self, ui: &mut Ui, lens: Lens, precision: Precision) -> Pointed {
        let (grid, pixel) =
            (&self.level.grid, Some(ui.controls.pointer).filter(|_| ui.is_over(ui.layout.view)));
        let surface = pixel.and_then(|pixel| lens.surface_at(grid, pixel));
        let thing = pixel.and_then(|pixel| pick((&lens, grid, precision), (pixel, surface), self.present()));
        let pointed = Pointed { lens, surface, thing, standing: cell_of(self.eye().position.truncate()) };
        self.view_state.pointed.insert(pointed).clone()
    }

    fn show_first_person(&mut self, ui: &mut Ui, slid: i32) -> Lens {
        ui.controls.walks_with = WALKING;
        ui.explain("WASD", "walk");
        ui.explain("Right drag", "look round");
        let corner = VIEW.corner + IVec2::new(VIEW.size.x - 2 * TOGGLE_PIXELS, 0);
        self.debug.flying ^= ui.toggle(corner, Icon::Fly, ("F2", "fly through walls"), self.debug.flying);
        let corner = corner + IVec2::X * TOGGLE_PIXELS;
        self.debug.full_bright ^=
            ui.toggle(corner, Icon::Sun, ("F3", "see in the dark"), self.debug.full_bright);
        // Turning by the keys brings the dot back to the middle.
        if ui.take_arrow().is_some() | (ui.key_pair([KeyCode::KeyK, KeyCode::KeyI], "look down, up") != 0) {
            ui.controls.pointer = MIDDLE + IVec2::X * slid;
        }
        **self.look += take(&mut ui.controls.now.drag) * Vec2::new(1.0, -1.0) * LOOK_DEGREES_PER_PIXEL;
        Lens::Eye { view: self.cameras.iter().map(|camera| **camera).next().unwrap_or_default(), slid }
    }

    fn show_plan(&mut self, ui: &mut Ui) -> Lens {
        let (map, eye) = (self.level.grid.size(), self.eye());
        let thickness = plan::make_room_for_rulers(&mut ui.layout.view, map);
        let fitted = || Board::fitting(map, ui.layout.view, SMALLEST_OPENING_ZOOM, eye.position.truncate());
        let (mut board, storey) = (self.view_state.board.unwrap_or_else(fitted), self.view_state.storey);
        // The view goes half way with a side that grows, so that a map in the middle stays there.
        if self.view_state.board.is_some() {
            board.centre += (map - self.view_state.map).as_vec2() / 2.0;
        }
        ui.explain("WASD", "scroll");
        let scrolled = ui.controls.now.steering * SCROLL_PIXELS_PER_SECOND * self.time.delta_seconds();
        board.centre += scrolled / board.pixels_per_cell as f32;
        board.navigate(ui, ui.layout.view, map);
        plan::draw(ui, &board, storey, &self.level, self.present());
        plan::draw_rulers(ui, &board, thickness, map);
        let lens = Lens::Plan { board, storey };
        self.mark_start(ui, &lens);
        draw_arrow(ui, &lens, eye, PLAYER);
        let spots = self.level.story.spots.iter().map(|(name, &point)| (format!("the spot {name}"), point));
        let arrows = [("you are here", eye), ("the start", self.level.start)];
        let mut named =
            arrows.map(|(name, pose)| (name.into(), pose.position.truncate())).into_iter().chain(spots);
        let pointer = ui.controls.pointer.as_vec2() + 0.5;
        let is_pointed_at = |point| board.pixel_of(point).distance(pointer) < NAMING_PIXELS;
        ui.layout.tip =
            ui.layout.tip.take().or(named.find(|&(_, point)| is_pointed_at(point)).map(|(name, _)| name));

        let steps =
            ui.stepper(&format!("storey {storey}"), [KeyCode::BracketLeft, KeyCode::BracketRight], "storey");
        let highest = self.level.grid.highest().ceil() as usize + 1;
        self.view_state.storey = storey.saturating_add_signed(steps as isize).min(highest);
        (self.view_state.board, self.view_state.map) = (Some(board), map);
        lens
    }
}

fn draw_arrow(ui: &mut Ui, lens: &Lens, pose: Pose, colour: Colour) {
    let [tip, tail] = [0.35, -0.35].map(|x| pose.carry(Vec3::X * x));
    for end in [tail, pose.carry(Vec3::Y * 0.3), pose.carry(Vec3::Y * -0.3)] {
        lens.line(ui, tip, end, colour);
    }
}

fn follow_growth(
    mut shifts: EventReader<MapShifted>,
    mut players: Query<&mut InterpolatedPose, With<Player>>,
) {
    for shift in shifts.read().map(|shift| shift.0.as_vec2()).filter(|&shift| shift != Vec2::ZERO) {
        for mut placed in &mut players {
            *placed = InterpolatedPose::at(Pose {
                position: placed.now.position + shift.extend(0.0),
                ..placed.now
            });
        }
    }
}
