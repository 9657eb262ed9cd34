//! Chooses the colours of each voxel's square. The depth buffer settles which square a pixel shows.

use glam::IVec2;

use super::depth_buffer::DepthBuffer;
use super::hour_colours::HourColours;
use super::orthographic::Orthographic;
use super::scene::VoxelScene;
use super::sunlight::Sunlight;
use crate::canvas::{Colour, SIZE, fast_floor};
use crate::render::style::Style;
use crate::world::island::Calendar;
use crate::world::math::{Side, white_noise};
use crate::world::voxel::{Face, ShellVoxel};

pub fn draw_plain(scene: &VoxelScene, projection: &Orthographic, depths: &mut DepthBuffer) {
    depths.clear();
    let voxels = if projection.is_article { scene.shell.all() } else { scene.shell.exposed() };
    for voxel in
        voxels.iter().filter(|voxel| projection.is_article || voxel.open.intersects(projection.facing))
    {
        let (square, rank) = (projection.square(voxel.at), projection.rank(voxel.at));
        let colour = own_colour(voxel, scene);
        depths.paint(square, rank, [[colour; 2]; 2], square.start.x);
    }
}

/// Each square gets a top and two sides, each a step darker for being a side, and for being in shadow.
pub fn draw_lit(
    scene: &VoxelScene,
    calendar: Option<Calendar>,
    projection: &Orthographic,
    sunlight: &Sunlight,
    depths: &mut DepthBuffer,
) {
    depths.clear();
    let ([left, right], left_share) = projection.visible_sides();
    let [left_face, right_face] = [left, right].map(Face::from);
    for voxel in scene.shell.exposed().iter().filter(|voxel| voxel.open.intersects(projection.facing)) {
        let square = projection.square(voxel.at);
        if square.end.min_element() <= 0 || square.start.max_element() >= SIZE as i32 {
            continue;
        }
        let shades = shades(voxel, scene, calendar);
        let side = |side: Side, face: Face| {
            let is_seen = voxel.open.contains(face) && projection.facing.contains(face);
            // A low step is shaded as the slope that it is part of, or every hill would be stripes.
            let unlit = 2 - usize::from(voxel.steps.contains(face));
            is_seen.then(|| shades[unlit - usize::from(sunlight.reaches_side(voxel.at, side))])
        };
        let top = voxel
            .open
            .contains(Face::Top)
            .then(|| shades[1 - usize::from(sunlight.reaches(voxel.at + glam::IVec3::Z))]);
        // A face that is hidden takes the colour of one that shows, so no seam marks a flat surface.
        let (left, right) = (side(left, left_face), side(right, right_face));
        let halves = [left.or(right), right.or(left)].map(|side| side.or(top).unwrap_or(shades[0]));
        let edge = square.start.x + fast_floor((square.end.x - square.start.x) as f32 * left_share + 0.5);
        depths.paint(square, projection.rank(voxel.at), halves.map(|side| [top.unwrap_or(side), side]), edge);
    }
}

/// The voxel's colour in full light, then one and two steps darker.
#[inline]
fn shades(voxel: &ShellVoxel, scene: &VoxelScene, calendar: Option<Calendar>) -> [Colour; 3] {
    let colour = own_colour(voxel, scene);
    let Some(calendar) = calendar else {
        return match scene.style {
            _ if voxel.texel.glows() => [colour; 3],
            Style::Full => scene.studio.shades(colour),
            // A cutout's black is transparent, so its shades stop short of that.
            _ => [colour, colour.darker(), colour.darker_by(2)],
        };
    };
    // Each voxel changes at its own moment, so a season comes over the island leaf by leaf.
    let moment = match calendar.hour.change + calendar.season.change > 0.0 {
        true => white_noise(IVec2::new(voxel.at.x, voxel.at.y), voxel.at.z as u32),
        false => 0.0,
    };
    let colours = HourColours::of(calendar.hour.for_threshold(moment));
    if voxel.texel.is_live() || voxel.texel.glows() && colours.lamps_are_lit {
        return [colour; 3];
    }
    colours.shades(scene.model.seasons.colour(calendar.season.for_threshold(moment), colour))
}

#[inline]
fn own_colour(voxel: &ShellVoxel, scene: &VoxelScene) -> Colour {
    let set = scene.television.filter(|_| voxel.texel.is_live());
    set.and_then(|set| set.picture.get(set.screen.pixel_at(voxel.at))).unwrap_or(voxel.texel.colour())
}
