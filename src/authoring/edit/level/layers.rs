//! Reads and replaces the characters of the map and of its marks.

use std::collections::BTreeMap;

use glam::IVec2;

use super::cell_fields::{CellFields, is_ground};
use super::legend::Legend;
use crate::authoring::edit::project::Project;
use crate::authoring::edit::refusal::{Edited, Refusal};
use crate::authoring::edit::text::{Address, WrittenRows};
use crate::formats::documents::NO_MARK;
use crate::formats::ron::Quoted;
use crate::world::math::{Array2, centre_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Map,
    Marks,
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

    /// Replaces whole cells. A spot that is painted over is kept in `spots`, since other things may name it.
    pub(super) fn write_letters(
        &mut self,
        legend: &Legend,
        layer: Layer,
        letters: Vec<(IVec2, char)>,
    ) -> Edited {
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

    pub(super) fn letter_in(
        &mut self,
        legend: &mut Legend,
        layer: Layer,
        fields: &CellFields,
    ) -> Edited<char> {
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
pub(super) fn by_letter(letters: &Array2<char>, cells: &[IVec2]) -> BTreeMap<char, Vec<IVec2>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for &cell in cells {
        groups.entry(letters.get(cell)).or_default().push(cell);
    }
    groups.into_iter().filter_map(|(letter, cells)| Some((letter?, cells))).collect()
}
