//! The player's map: the cells that they have seen, from above, with north at the top.

use glam::{IVec2, Vec2, Vec2Swizzles};

use super::floor_colour::floor_colour;
use crate::canvas::text::{LINE_HEIGHT, Pen, width};
use crate::canvas::{Colour, Frame, SIZE};
use crate::world::level::Level;
use crate::world::map::{Explored, STEP_HEIGHT};
use crate::world::math::{Pose, Side, cell_of, cells_between};

const CELL_PIXELS: f32 = 4.0;
/// The size of the mark of the player, or of a goal.
const DOT_PIXELS: i32 = 7;
const UNSEEN: Colour = Colour::BLACK;
const WALL: Colour = Colour::of('2');
const WALL_EDGE: Colour = Colour::of('o');
const WATER: Colour = Colour::of('s');
/// Ground is coloured by its height relative to the player, so a rooftop that they are on looks like a street.
const LEVEL_GROUND: Colour = Colour::of('j');
const LOWER_GROUND: Colour = Colour::of('h');
const HIGHER_GROUND: Colour = Colour::of('t');
const LEVEL_WITHIN_CELLS: f32 = 0.8;
/// In open country, a rise of more than this casts a line of shade.
const CLIFF_CELLS: f32 = 0.55;
const INDOORS: Colour = Colour::of('l');
const DOOR: Colour = Colour::of('9');
const FENCE: Colour = Colour::of('d');
const SEEN_LABEL: Colour = Colour::of('f');
const UNSEEN_LABEL: Colour = Colour::of('d');

pub struct PlayerMap<'a> {
    pub level: &'a Level,
    pub explored: &'a Explored,
    pub player: Pose,
}

/// What is drawn over the ground.
#[derive(Clone, Copy)]
pub enum Mark {
    Door(Pose),
    Fence(Pose),
    /// A solid thing, with its width and depth.
    Obstacle(Pose, Vec2),
    Person(Vec2),
    Goal(Vec2),
}

impl PlayerMap<'_> {
    /// People and goals are drawn over the names, and all else under them. Goals come last in `marks`, to be on top.
    pub fn draw(&self, marks: impl Iterator<Item = Mark>, blink: bool, frame: &mut Frame) {
        let corner = self.corner();
        for pixel in cells_between(IVec2::ZERO, IVec2::splat(SIZE as i32 - 1)) {
            frame.fill(pixel, IVec2::ONE, self.ground((pixel + corner).as_vec2() / CELL_PIXELS));
        }
        let (over, under): (Vec<_>, _) =
            marks.partition(|mark| matches!(mark, Mark::Person(_) | Mark::Goal(_)));
        self.draw_marks(under, corner, blink, frame);
        let player = cell_of(self.player.position.truncate() * CELL_PIXELS) - corner;
        let goals = over.iter().filter_map(|mark| {
            if let Mark::Goal(point) = mark { Some(cell_of(*point * CELL_PIXELS) - corner) } else { None }
        });
        self.draw_labels(corner, goals.chain([player]), frame);
        self.draw_marks(over, corner, blink, frame);
        draw_player(frame, player, self.player.angle.direction());
    }

    fn draw_marks(&self, marks: Vec<Mark>, corner: IVec2, blink: bool, frame: &mut Frame) {
        let pixel_of = |point: Vec2| cell_of(point * CELL_PIXELS) - corner;
        for mark in marks {
            let is_seen = |point: Vec2| self.explored.has(cell_of(point));
            match mark {
                Mark::Door(pose) | Mark::Fence(pose) if is_seen(pose.position.truncate()) => {
                    let colour = if matches!(mark, Mark::Door(_)) { DOOR } else { FENCE };
                    for along in [-0.4, -0.15, 0.15, 0.4] {
                        let point = pose.position.truncate() + pose.angle.direction() * along;
                        frame.fill(pixel_of(point), IVec2::ONE, colour);
                    }
                }
                Mark::Obstacle(pose, footprint)
                    if self.is_open_country() && is_seen(pose.position.truncate()) =>
                {
                    let along = pose.angle.direction().abs();
                    let half = (along * footprint.x + along.yx() * footprint.y) / 2.0;
                    let corner = pixel_of(pose.position.truncate() - half);
                    let size = (half * 2.0 * CELL_PIXELS).ceil().as_ivec2();
                    frame.fill(corner, size, WALL_EDGE);
                    frame.fill(corner + 1, (size - 2).max(IVec2::ZERO), WALL);
                }
                Mark::Person(point) if is_seen(point) => {
                    frame.fill(pixel_of(point) - 1, IVec2::splat(2), Colour::of('b'))
                }
                // A goal that is off the screen is drawn at its edge.
                Mark::Goal(point) => {
                    let middle = pixel_of(point).clamp(IVec2::new(3, 16), IVec2::splat(SIZE as i32 - 4));
                    diamond(frame, middle, 2 + i32::from(blink));
                }
                _ => {}
            }
        }
    }

    /// A place that has not been seen yet is named dimly. A name moves up or down to keep clear of the `dots` and
    /// of earlier names, and is left out if it cannot.
    fn draw_labels(&self, corner: IVec2, dots: impl Iterator<Item = IVec2>, frame: &mut Frame) {
        let mut taken: Vec<_> = dots.map(|dot| (dot - DOT_PIXELS / 2, IVec2::splat(DOT_PIXELS))).collect();
        for (text, point) in &self.level.story.labels {
            let (middle, size) =
                (cell_of(*point * CELL_PIXELS) - corner, IVec2::new(width(text) + 2, LINE_HEIGHT - 1));
            let is_on_screen = middle.min_element() >= 0 && middle.max_element() < SIZE as i32;
            let is_clear = |low: &IVec2| {
                !taken
                    .iter()
                    .any(|&(other, extent)| low.cmplt(other + extent).all() && other.cmplt(*low + size).all())
            };
            let tries = [0, -4, 4, -8, 8]
                .map(|down| (middle - size / 2 + IVec2::Y * down).min(SIZE as i32 - size).max(IVec2::ZERO));
            if let Some(low) = tries.into_iter().find(is_clear).filter(|_| is_on_screen) {
                let colour = if self.explored.has(cell_of(*point)) { SEEN_LABEL } else { UNSEEN_LABEL };
                Pen::new(colour).write_outlined(frame, low + 1, text);
                taken.push((low, size));
            }
        }
    }

    /// The pixel of the whole map that is at the screen's top left. It keeps the player near the middle.
    fn corner(&self) -> IVec2 {
        const MARGIN_PIXELS: i32 = 14;
        let spare = self.level.grid.size() * CELL_PIXELS as i32 - SIZE as i32;
        let centred = cell_of(self.player.position.truncate() * CELL_PIXELS) - SIZE as i32 / 2;
        centred.clamp((spare / 2).min(IVec2::splat(-MARGIN_PIXELS)), (spare / 2).max(spare + MARGIN_PIXELS))
    }

    fn ground(&self, corner: Vec2) -> Colour {
        let point = corner + 0.5 / CELL_PIXELS;
        let Some(stack) = self.level.grid.stack_under(point).filter(|_| self.explored.has(cell_of(point)))
        else {
            return UNSEEN;
        };
        let floor = self.height_at(point);
        if self.is_wall(point) {
            let is_edge = Side::ALL.iter().any(|side| {
                let beside = point + side.outwards().as_vec2() / CELL_PIXELS;
                self.explored.has(cell_of(beside)) && !self.is_wall(beside)
            });
            if is_edge { WALL_EDGE } else { WALL }
        } else if self.is_open_country() {
            let is_under_cliff = |side: &Side| {
                self.height_at(point + side.outwards().as_vec2() / CELL_PIXELS) > floor + CLIFF_CELLS
            };
            floor_colour(&self.level.textures[stack.blocks[0].roof.0], point, CELL_PIXELS)
                .darker_by(if Side::ALL.iter().any(is_under_cliff) { 2 } else { 0 })
        } else if stack.water && floor <= stack.blocks[0].top {
            WATER
        } else if floor < self.player.position.z - LEVEL_WITHIN_CELLS {
            LOWER_GROUND
        } else if floor > self.player.position.z + LEVEL_WITHIN_CELLS {
            HIGHER_GROUND
        } else if stack.top() > floor + STEP_HEIGHT {
            INDOORS
        } else {
            LEVEL_GROUND
        }
    }

    /// Under a sun or moon the ground keeps its own colours and things show, since paths and trees are the landmarks.
    fn is_open_country(&self) -> bool {
        self.level.environment.sun.is_some() && self.level.grid.terrain.is_none()
    }

    /// A building is a wall from the street, and a floor from the rooftops.
    fn is_wall(&self, point: Vec2) -> bool {
        let is_above = self.height_at(point) > self.player.position.z + LEVEL_WITHIN_CELLS;
        is_above && self.level.grid.stack_under(point).is_some_and(|stack| stack.walled)
    }

    /// The surface that is nearest to the player's own height.
    fn height_at(&self, point: Vec2) -> f32 {
        let lowest = self.level.grid.default_height(point);
        let surfaces = self.level.grid.stack_under(point).into_iter().flat_map(|stack| stack.surfaces());
        let gap = |height: f32| (height - self.player.position.z).abs();
        surfaces
            .filter(|&height| height > lowest)
            .fold(lowest, |best, next| if gap(next) < gap(best) { next } else { best })
    }
}

/// The mark of a goal, on the map and over the street alike.
pub fn diamond(frame: &mut Frame, middle: IVec2, radius: i32) {
    for (radius, colour) in [(radius + 1, UNSEEN), (radius, Colour::of('a'))] {
        for row in -radius..=radius {
            let half = radius - row.abs();
            frame.fill(middle + IVec2::new(-half, row), IVec2::new(half * 2 + 1, 1), colour);
        }
    }
}

/// A dot and a cone of view. At this size, an arrowhead would seem to point the wrong way on a diagonal.
fn draw_player(frame: &mut Frame, middle: IVec2, ahead: Vec2) {
    const SIGHT_PIXELS: i32 = 10;
    for offset in cells_between(IVec2::splat(-SIGHT_PIXELS), IVec2::splat(SIGHT_PIXELS)) {
        let way = offset.as_vec2();
        if way.length() < SIGHT_PIXELS as f32 && way.perp_dot(ahead).abs() < way.dot(ahead) * 0.55 {
            frame.fill(middle + offset, IVec2::ONE, Colour::of(if way.length() < 6.0 { '6' } else { 'd' }));
        }
    }
    frame.fill(middle - 2, IVec2::splat(5), UNSEEN);
    frame.fill(middle - 1, IVec2::splat(3), Colour::WHITE);
}
