//! Chooses the colours of each voxel's square. The depth buffer settles which square a pixel shows.

use glam::{IVec2, IVec3};

use super::depth_buffer::DepthBuffer;
use super::hour_colours::HourColours;
use super::orthographic::Orthographic;
use super::scene::VoxelScene;
use super::sunlight::Sunlight;
use crate::canvas::{Colour, SIZE, fast_floor};
use crate::render::style::Style;
use crate::world::island::Calendar;
use crate::world::math::white_noise;
use crate::world::voxel::{Face, Faces, ShellVoxel};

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
    let (sides, left_share) = projection.visible_sides();
    let [left, right] = sides.map(|side| VisibleSide {
        face: projection.facing & Face::from(side),
        to_sunny_air: sunlight.shines_on(side).then(|| side.outwards().extend(0)),
    });
    for voxel in scene.shell.exposed().iter().filter(|voxel| voxel.open.intersects(projection.facing)) {
        let square = projection.square(voxel.at);
        if square.end.min_element() <= 0 || square.start.max_element() >= SIZE as i32 {
            continue;
        }
        let shades = shades(voxel, scene, calendar);
        let top = voxel
            .open
            .contains(Face::Top)
            .then(|| shades[1 - usize::from(sunlight.reaches(voxel.at + IVec3::Z))]);
        // A face that is hidden takes the colour of one that shows, so no seam marks a flat surface.
        let (left, right) = (left.colour(voxel, shades, sunlight), right.colour(voxel, shades, sunlight));
        let half = |side: Option<Colour>| {
            let side = side.or(top).unwrap_or(shades[0]);
            [top.unwrap_or(side), side]
        };
        let edge = square.start.x + fast_floor((square.end.x - square.start.x) as f32 * left_share + 0.5);
        depths.paint(square, projection.rank(voxel.at), [half(left.or(right)), half(right.or(left))], edge);
    }
}

/// One of the two sides that every voxel may show.
struct VisibleSide {
    /// Empty if the side is seen edge-on.
    face: Faces,
    /// The step out through it, if it is turned to the sun.
    to_sunny_air: Option<IVec3>,
}

impl VisibleSide {
    #[inline]
    fn colour(&self, voxel: &ShellVoxel, shades: [Colour; 3], sunlight: &Sunlight) -> Option<Colour> {
        voxel.open.intersects(self.face).then(|| {
            // A low step is shaded as the slope that it is part of, or every hill would be stripes.
            let unlit = 2 - usize::from(voxel.steps.intersects(self.face));
            let is_lit = self.to_sunny_air.is_some_and(|step| sunlight.reaches(voxel.at + step));
            shades[unlit - usize::from(is_lit)]
        })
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
