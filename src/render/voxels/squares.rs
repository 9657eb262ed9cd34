//! Draws each voxel as a square. Every pixel keeps the rank of its square, so the order in which
//! they come does not matter, and nothing is sorted.

use std::ops::Range;

use glam::IVec2;

use super::Scene;
use super::hours::Look;
use super::projection::{Projection, Square};
use super::sunlight::Sunlight;
use crate::canvas::{Colour, Frame, SIZE, Screenful};
use crate::world::noise::scatter;
use crate::world::{Calendar, Faces, ShellVoxel, Side};

pub(super) struct Ranks(pub Box<Screenful<i32>>);

impl Default for Ranks {
    fn default() -> Self {
        Self(Box::new([[i32::MIN; SIZE]; SIZE]))
    }
}

impl Ranks {
    fn clear(&mut self) {
        self.0.as_flattened_mut().fill(i32::MIN);
    }

    #[inline]
    fn paint(
        &mut self,
        frame: &mut Frame,
        column: usize,
        rows: Range<usize>,
        rank: i32,
        colour: impl Fn(usize) -> Colour,
    ) {
        let (ranks, pixels) = (&mut self.0[column], &mut frame.columns[column]);
        for row in rows {
            if rank > ranks[row] {
                (ranks[row], pixels[row]) = (rank, colour(row));
            }
        }
    }
}

pub(super) fn draw_plain(scene: &Scene, projection: &Projection, ranks: &mut Ranks, frame: &mut Frame) {
    ranks.clear();
    let voxels = if projection.is_article { scene.shell.all() } else { scene.shell.exposed() };
    for voxel in voxels.iter().filter(|voxel| projection.is_article || voxel.open.meets(projection.facing)) {
        let (Square { start, end, .. }, rank) = (projection.square(voxel.at), projection.rank(voxel.at));
        let colour = own_colour(voxel, scene);
        for column in Frame::clip(start.x..end.x) {
            ranks.paint(frame, column, Frame::clip(start.y..end.y), rank, |_| colour);
        }
    }
}

/// Each square gets a top and two sides, each a step darker for being a side, and for being in shadow.
pub(super) fn draw_lit(
    scene: &Scene,
    calendar: Option<Calendar>,
    projection: &Projection,
    sunlight: &Sunlight,
    ranks: &mut Ranks,
    frame: &mut Frame,
) {
    ranks.clear();
    let ([left, right], left_share) = projection.visible_sides();
    let [left_face, right_face] = [left, right].map(|one: Side| Faces::sides(|side| side == one));
    for voxel in scene.shell.exposed().iter().filter(|voxel| voxel.open.meets(projection.facing)) {
        let Square { start, end, shoulder } = projection.square(voxel.at);
        let (columns, rows) = (Frame::clip(start.x..end.x), Frame::clip(start.y..end.y));
        if columns.is_empty() || rows.is_empty() {
            continue;
        }
        let shades = shades(voxel, scene, calendar);
        let side = |side: Side, face: Faces| {
            let is_seen = voxel.open.meets(face) && projection.facing.meets(face);
            // A low step is shaded as the slope that it is part of, or every hill would be stripes.
            let unlit = 2 - usize::from(voxel.steps.meets(face));
            is_seen.then(|| shades[unlit - usize::from(sunlight.reaches_side(voxel.at, side))])
        };
        let top = voxel
            .open
            .meets(Faces::TOP)
            .then(|| shades[1 - usize::from(sunlight.reaches(voxel.at + glam::IVec3::Z))]);
        // A face that is hidden takes the colour of one that shows, so no seam marks a flat surface.
        let (left, right) = (side(left, left_face), side(right, right_face));
        let halves = [left.or(right), right.or(left)].map(|side| side.or(top).unwrap_or(shades[0]));
        let edge = start.x + ((end.x - start.x) as f32 * left_share + 0.5) as i32;
        let rank = projection.rank(voxel.at);
        for column in columns {
            let side = halves[usize::from(column as i32 >= edge)];
            let top = top.unwrap_or(side);
            ranks.paint(
                frame,
                column,
                rows.clone(),
                rank,
                |row| if (row as i32) < shoulder { top } else { side },
            );
        }
    }
}

/// The voxel's colour in full light, then one and two steps darker.
#[inline]
fn shades(voxel: &ShellVoxel, scene: &Scene, calendar: Option<Calendar>) -> [Colour; 3] {
    let colour = own_colour(voxel, scene);
    let Some(calendar) = calendar else {
        return if voxel.texel.glows() {
            [colour; 3]
        } else {
            [colour, colour.darker(), colour.darker_by(2)]
        };
    };
    // Each voxel changes at its own moment, so a season comes over the island leaf by leaf.
    let moment = match calendar.hour.change + calendar.season.change > 0.0 {
        true => scatter(IVec2::new(voxel.at.x, voxel.at.y), voxel.at.z as u32),
        false => 0.0,
    };
    let look = Look::of(calendar.hour.for_threshold(moment));
    if voxel.texel.is_live() || voxel.texel.glows() && look.lamps_are_lit {
        return [colour; 3];
    }
    look.shades(scene.model.seasons.colour(calendar.season.for_threshold(moment), colour))
}

#[inline]
fn own_colour(voxel: &ShellVoxel, scene: &Scene) -> Colour {
    let set = scene.television.filter(|_| voxel.texel.is_live());
    set.and_then(|set| set.picture.get(set.screen.pixel_at(voxel.at))).unwrap_or(voxel.texel.colour())
}
