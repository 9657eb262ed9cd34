//! Hands each thing in view to the pass that draws its shape.

use super::{billboards, props};
use crate::render::streets::drawables::Drawable;
use crate::render::streets::gbuffer::GBuffer;
use crate::render::streets::perspective::{Area, Perspective};
use crate::render::streets::row_mask::RowMask;
use crate::render::streets::scene::StreetScene;
use crate::world::map::Shape;

pub fn draw(scene: &StreetScene, projection: &Perspective, seen: Area, gbuffer: &mut GBuffer) {
    let in_view = |drawable: &'_ Drawable| {
        let centre = drawable.stance().pose.position.truncate();
        let columns = projection.columns_showing(centre, drawable.radius);
        (!columns.is_empty()).then(|| ((centre - projection.eye.truncate()).dot(projection.ahead), columns))
    };
    let things = scene.drawables.within(seen.low, seen.high);
    let mut things: Vec<_> = things.filter_map(|drawable| Some((drawable, in_view(drawable)?))).collect();
    // From near to far, so that what is hidden can be skipped.
    things.sort_by(|(_, (depth, _)), (_, (other, _))| depth.total_cmp(other));
    for (drawable, (depth, columns)) in things {
        let nearest = depth - drawable.radius - billboards::DEPTH_BIAS_CELLS;
        let bottom = drawable.stance().pose.position.z - projection.eye.z;
        let scales = [projection.scale_at(nearest), projection.scale_at(depth + drawable.radius)];
        let rows = projection.rows_spanned(bottom, bottom + drawable.figure.height, scales);
        let columns = columns.clone().zip(&mut gbuffer.columns[columns]);
        let mut columns = columns
            .filter(|(_, column)| !RowMask::beyond(nearest, &column.depths, rows.clone()).is_empty())
            .peekable();
        if columns.peek().is_none() {
            continue;
        }
        match &drawable.figure.shape {
            Shape::Model(prop) => props::draw(drawable, prop, scene, projection, columns),
            Shape::Sprite(texture) | Shape::Panel(texture) | Shape::Partition(texture) => {
                billboards::draw(drawable, scene.texture(*texture), scene, projection, columns);
            }
        }
    }
}
