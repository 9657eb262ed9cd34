//! Hands each thing in view to the pass that draws its shape.

use super::{billboards, props};
use crate::render::streets::gbuffer::GBuffer;
use crate::render::streets::perspective::{Area, Perspective};
use crate::render::streets::scene::StreetScene;
use crate::world::map::Shape;

pub fn draw(scene: &StreetScene, projection: &Perspective, seen: Area, gbuffer: &mut GBuffer) {
    for drawable in scene.drawables.within(seen.low, seen.high) {
        let columns =
            projection.columns_showing(drawable.stance.pose.position.truncate(), drawable.figure.radius());
        if columns.is_empty() {
            continue;
        }
        match &drawable.figure.shape {
            Shape::Model(prop) => props::draw(drawable, prop, scene, projection, columns, gbuffer),
            Shape::Sprite(texture) | Shape::Panel(texture) | Shape::Partition(texture) => {
                billboards::draw(drawable, scene.texture(*texture), scene, projection, columns, gbuffer);
            }
        }
    }
}
