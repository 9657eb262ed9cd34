//! What the use key acts on.
//!
//! A thing in reach that is under the dot (the middle of the screen) comes first. Failing that it is the thing in view that takes the
//! least effort, so that a player need not aim. Nothing is used through a block or a shut door.

use std::ops::Range;

use glam::{Vec2, Vec3};

use crate::world::map::{CROUCHED_HEIGHT, Figure, Grid, STANDING_HEIGHT, Shape, is_line_clear};
use crate::world::math::{Angle, Pose, in_frame_of};

pub const REACH_CELLS: f32 = 1.4;
/// Some of a thing must be within this height of the feet, above or below.
const VERTICAL_REACH_CELLS: f32 = STANDING_HEIGHT * 1.5;
/// The heights above the feet that the player reaches from: standing, and crouched.
const SHOULDER_HEIGHTS: [f32; 2] = [STANDING_HEIGHT * 0.8, CROUCHED_HEIGHT * 0.8];
/// The tangent of the widest angle between the heading and something that can be used: it must be in view.
const WIDEST_AIM: f32 = 0.6;
/// Nearer than this, a thing is at hand whichever way the player faces.
const AT_HAND_CELLS: f32 = 0.3;
/// A switch may be set this deep into its wall.
const WALL_INSET_CELLS: f32 = 0.15;
/// Each box is this much larger all round, so that flat things have depth and a double door has no seam.
const PADDING_CELLS: f32 = 0.01;
/// Things under the dot that are less than this far behind each other are in the same place.
const SAME_PLACE_CELLS: f32 = 0.1;

/// Where the player stands and looks.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    pub player: Pose,
    /// Above the feet.
    pub eye_height: f32,
    /// Degrees above the horizon.
    pub pitch: f32,
}

/// Picks the target that the use key acts on, and returns its key. `doors` are all that might be in the way.
pub fn choose_target<Key: Copy>(
    aim: Aim,
    grid: &Grid,
    doors: &[UseTarget],
    targets: impl IntoIterator<Item = (Key, UseTarget)>,
) -> Option<Key> {
    let barriers = Barriers { grid, doors };
    let near: Vec<_> =
        targets.into_iter().filter(|(_, target)| target.is_near(aim.player.position)).collect();
    let under_dot: Vec<_> = near
        .iter()
        .filter_map(|(key, target)| Some((*key, target, target.under_dot(aim, barriers)?)))
        .collect();
    if let Some((.., front)) = under_dot.iter().min_by(|a, b| a.2.start.total_cmp(&b.2.start)) {
        // Of things in the same place the smallest is meant, since the others can be aimed at around it.
        let together = under_dot.iter().filter(|(.., depths)| depths.start < front.end + SAME_PLACE_CELLS);
        return together.min_by(|a, b| a.1.area().total_cmp(&b.1.area())).map(|(key, ..)| *key);
    }
    let efforts = near.iter().filter_map(|(key, target)| Some((*key, target.effort(aim.player, barriers)?)));
    efforts.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(key, _)| key)
}

/// A door or a usable thing, as the upright box that it is drawn in.
#[derive(Clone, Copy, Debug)]
pub struct UseTarget {
    pub base: Vec3,
    /// How far the box reaches from `base`, however it is turned.
    pub radius: f32,
    pub height: f32,
    half_size: Vec2,
    /// Where its own x axis points, or `None` for a sprite, which turns to face the player.
    axis: Option<Vec2>,
    openness: f32,
}

impl UseTarget {
    pub fn new(base: Vec3, figure: Option<&Figure>) -> Self {
        let (radius, height) = figure.map_or((0.0, 0.0), |figure| (figure.radius(), figure.height));
        let (half_size, axis) = match figure {
            Some(Figure { shape: Shape::Sprite(_), footprint, .. }) => (*footprint * Vec2::X / 2.0, None),
            Some(figure) => (figure.footprint / 2.0, Some(Vec2::X)),
            None => (Vec2::ZERO, None),
        };
        Self { base, radius, height, half_size, axis, openness: 0.0 }
    }

    pub fn with_yaw(self, yaw: Angle) -> Self {
        Self { axis: self.axis.map(|_| yaw.direction()), ..self }
    }

    /// For a door: how far it has slid aside, from 0 to 1.
    pub fn with_openness(self, openness: f32) -> Self {
        Self { openness, ..self }
    }

    fn effort(&self, player: Pose, barriers: Barriers) -> Option<f32> {
        let (feet, heading) = (player.position, player.angle.direction());
        if !self.is_near(feet) {
            return None;
        }
        let to_middle = (self.base - feet).truncate();
        let (distance, ahead, aside) =
            (to_middle.length(), to_middle.dot(heading), to_middle.perp_dot(heading).abs());
        let is_middle_in_view =
            distance < AT_HAND_CELLS || ahead > 0.0 && aside - self.radius / 2.0 < ahead * WIDEST_AIM;
        let middle = is_middle_in_view.then_some(self.base.truncate());
        // The middle of a wide thing can be out of view, or behind a corner, while some of it is dead ahead.
        let dead_ahead = self
            .crossing(feet.truncate().extend(self.base.z), heading.extend(0.0))
            .filter(|depths| depths.start < REACH_CELLS)
            .map(|depths| feet.truncate() + heading * depths.start);
        let is_reachable =
            middle.into_iter().chain(dead_ahead).any(|point| self.is_reachable_at(point, feet, barriers));
        is_reachable.then_some(distance + aside * 2.0)
    }

    pub fn is_near(&self, feet: Vec3) -> bool {
        self.base.truncate().distance(feet.truncate()) - self.radius < REACH_CELLS
            && self.base.z < feet.z + VERTICAL_REACH_CELLS
            && self.top() > feet.z - VERTICAL_REACH_CELLS
    }

    /// Whether the player can reach the part of the target that is over `point` on the map.
    fn is_reachable_at(&self, point: Vec2, feet: Vec3, barriers: Barriers) -> bool {
        // Reaching straight out is enough for a thing on the player's own storey, even one behind a counter.
        let straight_out = || {
            let way = point - feet.truncate();
            let stack = barriers.grid.stack_under(point);
            shoulders(feet).any(|from| {
                // Only a line that ends in a wall may enter it. Any other would come out behind a corner.
                let is_in_wall = stack.is_some_and(|stack| stack.is_solid_at(from.z));
                let end = if is_in_wall { point - way.clamp_length_max(WALL_INSET_CELLS) } else { point };
                is_line_clear(barriers.grid, from, end.extend(from.z))
                    && !barriers.has_door_between(from, point.extend(from.z))
            })
        };
        let heights = [self.top().min(feet.z + VERTICAL_REACH_CELLS * 2.0), self.base.z + self.height / 2.0];
        self.top() >= feet.z && straight_out()
            || heights.into_iter().any(|z| barriers.can_touch(feet, point.extend(z + PADDING_CELLS)))
    }

    /// The depths between which the dot's ray is inside the target, if the player can touch it there.
    fn under_dot(&self, aim: Aim, barriers: Barriers) -> Option<Range<f32>> {
        let eye = aim.player.position + Vec3::Z * aim.eye_height;
        let ray = aim.player.angle.direction().extend(libm::tanf(aim.pitch.to_radians()));
        self.crossing(eye, ray).filter(|depths| {
            depths.start < REACH_CELLS && barriers.can_touch(aim.player.position, eye + ray * depths.start)
        })
    }

    /// The multiples of `ray` between which it is inside the box, from 0 up.
    pub fn crossing(&self, origin: Vec3, ray: Vec3) -> Option<Range<f32>> {
        let axis = self.axis.unwrap_or(ray.truncate().normalize_or_zero().perp());
        let [origin, ray] =
            [origin - self.base, ray].map(|way| in_frame_of(axis, way.truncate()).extend(way.z));
        let slid = Vec2::X * self.half_size.x * 2.0 * self.openness;
        let low = (-self.half_size).extend(0.0) - PADDING_CELLS;
        let high = (self.half_size - slid).extend(self.height) + PADDING_CELLS;
        let (to_low, to_high) = ((low - origin) / ray, (high - origin) / ray);
        let depths = to_low.min(to_high).max_element().max(0.0)..to_low.max(to_high).min_element();
        (self.openness < 1.0 && !depths.is_empty()).then_some(depths)
    }

    fn top(&self) -> f32 {
        self.base.z + self.height
    }

    /// A measure of how much of the screen the target covers.
    fn area(&self) -> f32 {
        self.radius * self.height
    }
}

/// What the player cannot reach through. Fences and other things are not barriers.
#[derive(Clone, Copy)]
struct Barriers<'a> {
    grid: &'a Grid,
    doors: &'a [UseTarget],
}

impl Barriers<'_> {
    fn can_touch(self, feet: Vec3, point: Vec3) -> bool {
        shoulders(feet)
            .any(|from| is_line_clear(self.grid, from, point) && !self.has_door_between(from, point))
    }

    /// The line must come out of the far side of a door, so a door hides neither itself nor a sign on it.
    fn has_door_between(self, from: Vec3, to: Vec3) -> bool {
        let mut crossings = self.doors.iter().filter_map(|door| door.crossing(from, to - from));
        crossings.any(|shares| shares.start > 0.0 && shares.end < 1.0)
    }
}

fn shoulders(feet: Vec3) -> impl Iterator<Item = Vec3> {
    SHOULDER_HEIGHTS.into_iter().map(move |height| feet + Vec3::Z * height)
}
