//! Puts out the lit windows and shop fronts of the cells that the power has not reached.

use super::surfaces::Surfaces;
use super::view::Projection;
use crate::world::Supply;

/// A wall's face lies between two cells, and belongs to the one behind it.
const INSIDE_CELLS: f32 = 0.01;

pub(super) fn draw(supply: Supply, projection: &Projection, surfaces: &mut Surfaces) {
    for (index, column) in surfaces.columns.iter_mut().enumerate() {
        let ray = projection.ray(index);
        for (texel, depth) in column.texels.iter_mut().zip(&column.depths).filter(|(texel, _)| texel.glows())
        {
            if !supply.feeds(projection.eye.truncate() + ray * (depth + INSIDE_CELLS)) {
                *texel = texel.put_out();
            }
        }
    }
}
