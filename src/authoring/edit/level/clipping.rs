//! Copies and pastes a rectangle of cells.

use glam::IVec2;

use super::cell_fields::CellFields;
use super::layers::{Layer, by_letter, fields_in};
use super::legend::Legend;
use crate::authoring::edit::project::Project;
use crate::authoring::edit::refusal::Edited;
use crate::world::math::cells_between;

/// A copied rectangle. It holds fields and not characters, so it can be pasted into another level.
pub struct Clipping {
    pub size: IVec2,
    /// For the map and the marks, each kind of cell and where it is in the rectangle.
    kinds: Vec<(Layer, CellFields, Vec<IVec2>)>,
}

impl Project {
    /// Copies the rectangle between two corners, without its spots, since each can be in only one place.
    pub fn clip(&mut self, one: IVec2, other: IVec2) -> Edited<Clipping> {
        let legend = Legend::read(self)?;
        let (first, last) =
            (one.min(other).max(IVec2::ZERO), one.max(other).min(self.map_letters()?.size() - 1));
        let cells: Vec<_> = cells_between(first, last).collect();
        let mut kinds = Vec::new();
        for layer in [Layer::Map, Layer::Marks] {
            let Some(letters) = self.layer(layer)? else { continue };
            kinds.extend(by_letter(&letters, &cells).into_iter().map(|(letter, cells)| {
                let places = cells.into_iter().map(|cell| cell - first).collect();
                (layer, fields_in(&legend, layer, letter).without(&["spot"]), places)
            }));
        }
        Ok(Clipping { size: (last - first + 1).max(IVec2::ZERO), kinds })
    }

    pub fn paste(&mut self, clipping: &Clipping, corner: IVec2) -> Edited {
        let mut legend = Legend::read(self)?;
        for layer in [Layer::Map, Layer::Marks] {
            let Some(old) = self.layer(layer)? else { continue };
            let mut letters = Vec::new();
            for (_, fields, places) in clipping.kinds.iter().filter(|(own, ..)| *own == layer) {
                let cells = places.iter().map(|&place| corner + place);
                let changed = |cell: &IVec2| {
                    old.get(*cell).is_some_and(|old| fields_in(&legend, layer, old) != *fields)
                };
                let cells: Vec<_> = cells.filter(changed).collect();
                if !cells.is_empty() {
                    let letter = self.letter_in(&mut legend, layer, fields)?;
                    letters.extend(cells.into_iter().map(|cell| (cell, letter)));
                }
            }
            self.write_letters(&legend, layer, letters)?;
        }
        Ok(())
    }
}
