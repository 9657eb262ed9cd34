//! Paints, raises and clears the cells of the map.

use std::collections::HashSet;

use glam::IVec2;

use super::brush::{Brush, with_height};
use super::cell_fields::CellFields;
use super::layers::{Layer, by_letter};
use super::legend::Legend;
use crate::authoring::edit::project::Project;
use crate::authoring::edit::refusal::{Edited, Refusal};
use crate::authoring::edit::text::number_literal;
use crate::formats::documents::NO_MARK;
use crate::world::level::Section;
use crate::world::math::Side;

/// Which part of a cell is raised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slab {
    /// The floor, or a wall that stands where it would be.
    Lowest,
    /// The wall over a hollow cell.
    Ceiling,
}

impl Project {
    /// Paints one storey of `cells`. A wall that is opened takes the floor beside it, or else that of the cell `standing`.
    pub fn paint(&mut self, cells: &[IVec2], brush: &Brush, storey: usize, standing: IVec2) -> Edited {
        let (mut legend, map) = (Legend::read(self)?, self.map_letters()?);
        match brush {
            &Brush::Letter(letter) => self.paint_letter(&mut legend, cells, letter),
            Brush::Texture(surface, texture) => {
                let beside =
                    cells.iter().take(1).flat_map(|&cell| Side::ALL.map(|side| cell + side.outwards()));
                let mut near =
                    beside.chain([standing]).filter_map(|cell| Some(legend.fields(map.get(cell)?)));
                let ground = near.find(|cell| !cell.is_walled()).unwrap_or_default();
                self.reshape(&mut legend, cells, |cell| surface.painted(cell, texture, storey, &ground))
            }
        }
    }

    /// Raises the top of each wall or floor by `cells_up`, which may be negative.
    pub fn raise(&mut self, cells: &[IVec2], slab: Slab, cells_up: f32) -> Edited {
        let mut legend = Legend::read(self)?;
        let field_of = |cell: &CellFields| match slab {
            Slab::Ceiling if cell.is_hollow() => {
                ("ceiling_height", cell.number("ceiling_height").unwrap_or(1.0))
            }
            _ if cell.is_walled() => ("height", cell.wall_height()),
            _ => ("floor_height", cell.number("floor_height").unwrap_or(0.0)),
        };
        let raised = |cell: CellFields| match field_of(&cell) {
            ("height", height) => with_height(cell, (height + cells_up).max(cells_up.abs().min(height))),
            ("floor_height", height) if height + cells_up == 0.0 => cell.without(&["floor_height"]),
            (field, height) => cell.with(field, number_literal(height + cells_up)),
        };
        self.reshape(&mut legend, cells, raised)
    }

    /// Gives a wall's cell the character of the cell `standing`, or one like it if that names a spot.
    pub fn knock_down(&mut self, cell: IVec2, standing: IVec2) -> Edited {
        let mut legend = Legend::read(self)?;
        let Some(mut letter) = self.map_letters()?.get(standing) else {
            return Refusal::because("stand on the map first");
        };
        if legend.fields(letter).has("spot") {
            letter = legend.letter_for(self, &legend.fields(letter).without(&["spot"]))?;
        }
        self.write_letters(&legend, Layer::Map, vec![(cell, letter)])
    }

    /// Whether there was a mark to clear.
    pub fn clear_mark(&mut self, cell: IVec2) -> Edited<bool> {
        let has_mark = self.mark_at(cell)?.is_some();
        if has_mark {
            let legend = Legend::read(self)?;
            self.write_letters(&legend, Layer::Marks, vec![(cell, NO_MARK[0])])?;
        }
        Ok(has_mark)
    }

    /// Changes the fields of `cells`. An entry that only they use is edited itself, so that it is not left unused.
    fn reshape(
        &mut self,
        legend: &mut Legend,
        cells: &[IVec2],
        change: impl Fn(CellFields) -> CellFields,
    ) -> Edited {
        let (map, chosen) = (self.map_letters()?, cells.iter().collect::<HashSet<_>>());
        let elsewhere = map.places().filter(|at| !chosen.contains(at)).filter_map(|at| map.get(at));
        let marks = self.layer(Layer::Marks)?;
        let marked = marks.iter().flat_map(|marks| marks.places().filter_map(|at| marks.get(at)));
        let (in_use, mut shared) = (elsewhere.chain(marked).collect::<HashSet<_>>(), Vec::new());
        for (letter, cells) in by_letter(&map, cells) {
            let (file, entry) = self.definition(Section::Legend, &letter.to_string())?;
            let (old, new) = (legend.fields(letter), change(legend.fields(letter)));
            let is_own = !in_use.contains(&letter) && !legend.is_base(letter) && file == self.root;
            // A field that is taken out could come back through `like`.
            if is_own && legend.find(&new).is_none() && old.0.keys().all(|field| new.has(field)) {
                let level = self.level()?;
                let mut changed = new.0.iter().filter(|&(field, value)| old.0.get(field) != Some(value));
                changed.try_for_each(|(field, value)| level.set(&entry.field(field), value))?;
                *legend = Legend::read(self)?;
            } else {
                shared.extend(cells);
            }
        }
        self.change(legend, Layer::Map, &shared, change)
    }

    fn paint_letter(&mut self, legend: &mut Legend, cells: &[IVec2], letter: char) -> Edited {
        let fields = legend.fields(letter);
        let layer =
            if fields.is_mark() && self.layer(Layer::Marks)?.is_some() { Layer::Marks } else { Layer::Map };
        let mut cells = cells;
        // A spot is in one place, so painting its character moves it.
        if fields.has("spot") {
            cells = &cells[cells.len().saturating_sub(1)..];
            for layer in [Layer::Map, Layer::Marks] {
                let Some(old) = self.layer(layer)? else { continue };
                let was: Vec<_> =
                    old.places().filter(|&at| old.get(at) == Some(letter) && cells != [at]).collect();
                self.change(legend, layer, &was, |cell| cell.without(&["spot"]))?;
            }
        }
        self.write_letters(legend, layer, cells.iter().map(|&cell| (cell, letter)).collect())
    }
}
