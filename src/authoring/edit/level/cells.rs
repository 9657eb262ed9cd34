//! Paints, fills, copies, raises and clears the cells of the map.

use std::collections::{BTreeMap, HashSet};

use glam::IVec2;

use super::brush::{Brush, with_height};
use super::cell_fields::{CellFields, is_ground};
use super::legend::Legend;
use crate::authoring::edit::project::Project;
use crate::authoring::edit::refusal::{Edited, Refusal};
use crate::authoring::edit::text::{Address, WrittenRows, number_literal};
use crate::formats::documents::NO_MARK;
use crate::formats::ron::Quoted;
use crate::world::level::Section;
use crate::world::math::{Array2, cells_between, centre_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Map,
    Marks,
}

/// Which part of a cell is raised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slab {
    /// The floor, or a wall that stands where it would be.
    Lowest,
    /// The wall over a hollow cell.
    Ceiling,
}

/// A copied rectangle. It holds fields and not characters, so it can be pasted into another level.
pub struct Clipping {
    pub size: IVec2,
    /// For the map and the marks, each kind of cell and where it is in the rectangle.
    kinds: Vec<(Layer, CellFields, Vec<IVec2>)>,
}

impl Layer {
    pub(super) fn address(self) -> Address {
        Address::of(if self == Self::Map { "map" } else { "marks" })
    }
}

impl Project {
    pub fn map_letters(&mut self) -> Edited<Array2<char>> {
        match self.layer(Layer::Map)? {
            Some(letters) => Ok(letters),
            None => Refusal::because("this level has no `map`"),
        }
    }

    /// Paints one storey of `cells`. A wall that is opened takes the floor of the cell `standing`.
    pub fn paint(&mut self, cells: &[IVec2], brush: &Brush, storey: usize, standing: IVec2) -> Edited {
        let (mut legend, map) = (Legend::read(self)?, self.map_letters()?);
        match brush {
            &Brush::Letter(letter) => self.paint_letter(&mut legend, cells, letter),
            Brush::Texture(surface, texture) => {
                let ground = map.get(standing).map(|letter| legend.fields(letter)).unwrap_or_default();
                self.change(&mut legend, Layer::Map, cells, |cell| {
                    surface.painted(cell, texture, storey, &ground)
                })
            }
        }
    }

    /// Raises the top of each wall or floor by `cells_up`, which may be negative.
    pub fn raise(&mut self, cells: &[IVec2], slab: Slab, cells_up: f32) -> Edited {
        let (mut legend, map) = (Legend::read(self)?, self.map_letters()?);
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
        // An entry that only these cells use is changed itself, or each step would add another.
        let chosen: HashSet<_> = cells.iter().collect();
        let others: HashSet<_> =
            map.places().filter(|at| !chosen.contains(at)).filter_map(|at| map.get(at)).collect();
        let mut shared = Vec::new();
        for (letter, cells) in by_letter(&map, cells) {
            let (old, (file, entry)) =
                (legend.fields(letter), self.definition(Section::Legend, &letter.to_string())?);
            let new = raised(old.clone());
            if others.contains(&letter)
                || legend.is_base(letter)
                || file != self.root
                || legend.find(&new).is_some()
            {
                shared.extend(cells);
            } else {
                let (field, height) = (field_of(&old).0, field_of(&new).1);
                self.level()?.set(&entry.field(field), &number_literal(height))?;
                legend = Legend::read(self)?;
            }
        }
        self.change(&mut legend, Layer::Map, &shared, raised)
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

    /// `None` if the level has no such layer.
    pub(super) fn layer(&mut self, layer: Layer) -> Edited<Option<Array2<char>>> {
        let (level, address) = (&*self.level()?, layer.address());
        level.value(&address).map(|_| Ok(WrittenRows::at(level, &address)?.letters)).transpose()
    }

    pub(super) fn mark_at(&mut self, cell: IVec2) -> Edited<Option<char>> {
        Ok(self.layer(Layer::Marks)?.and_then(|marks| marks.get(cell)).filter(|mark| !NO_MARK.contains(mark)))
    }

    /// Gives each cell the character for what `change` makes of its fields.
    pub(super) fn change(
        &mut self,
        legend: &mut Legend,
        layer: Layer,
        cells: &[IVec2],
        change: impl Fn(CellFields) -> CellFields,
    ) -> Edited {
        let Some(old) = self.layer(layer)? else { return Ok(()) };
        let mut letters = Vec::new();
        for (letter, cells) in by_letter(&old, cells) {
            let (old, new) = (fields_in(legend, layer, letter), change(fields_in(legend, layer, letter)));
            if new != old {
                let letter = self.letter_in(legend, layer, &new)?;
                letters.extend(cells.into_iter().map(|cell| (cell, letter)));
            }
        }
        self.set_letters(layer, letters)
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

    /// Replaces whole cells. A spot that is painted over is kept in `spots`, since other things may name it.
    fn write_letters(&mut self, legend: &Legend, layer: Layer, letters: Vec<(IVec2, char)>) -> Edited {
        let Some(old) = self.layer(layer)? else { return Ok(()) };
        let replaced: Vec<_> =
            letters.iter().filter(|&&(cell, new)| old.get(cell) != Some(new)).map(|own| own.0).collect();
        for (letter, cells) in by_letter(&old, &replaced) {
            for name in fields_in(legend, layer, letter).names("spot") {
                let point = centre_of(cells[0]);
                let entry = format!("{}: (x: {}, y: {})", Quoted(&name), point.x, point.y);
                self.level()?.append(&Address::of("spots"), "{}", entry)?;
            }
        }
        self.set_letters(layer, letters)
    }

    fn set_letters(&mut self, layer: Layer, letters: Vec<(IVec2, char)>) -> Edited {
        let level = self.level()?;
        level.splice(WrittenRows::at(level, &layer.address())?.set(letters))
    }

    fn letter_in(&mut self, legend: &mut Legend, layer: Layer, fields: &CellFields) -> Edited<char> {
        if layer == Layer::Marks && fields.0.is_empty() {
            Ok(NO_MARK[0])
        } else {
            legend.letter_for(self, fields)
        }
    }
}

/// What a character adds in a layer.
pub(super) fn fields_in(legend: &Legend, layer: Layer, letter: char) -> CellFields {
    match layer {
        Layer::Map => legend.fields(letter),
        Layer::Marks if NO_MARK.contains(&letter) => CellFields::default(),
        Layer::Marks => legend.fields(letter).only(|field| !is_ground(field)),
    }
}

/// Those of `cells` that are on the map, by their character.
fn by_letter(letters: &Array2<char>, cells: &[IVec2]) -> BTreeMap<char, Vec<IVec2>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for &cell in cells {
        groups.entry(letters.get(cell)).or_default().push(cell);
    }
    groups.into_iter().filter_map(|(letter, cells)| Some((letter?, cells))).collect()
}
