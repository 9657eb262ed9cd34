//! Puts out the lit windows and shop fronts of the cells that the power has not reached.

use crate::render::streets::gbuffer::GBuffer;
use crate::render::streets::perspective::Perspective;
use crate::world::story::PowerSupply;

/// A wall's face lies between two cells, and belongs to the one behind it.
const INSIDE_CELLS: f32 = 0.01;

pub fn draw(supply: PowerSupply, projection: &Perspective, gbuffer: &mut GBuffer) {
    for (index, column) in gbuffer.columns.iter_mut().enumerate() {
        let ray = projection.ray(index);
        for (texel, depth) in column.texels.iter_mut().zip(&column.depths).filter(|(texel, _)| texel.glows())
        {
            if !supply.reaches(projection.eye.truncate() + ray * (depth + INSIDE_CELLS)) {
                *texel = texel.unpowered();
            }
        }
    }
}
