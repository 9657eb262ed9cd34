//! The characters of a level's map and of its other layers.

use std::ops::Range;

use super::outline::{Node, Outline, Role};
use crate::formats::documents::NO_MARK;
use crate::formats::schema::{Field, Type};

pub struct MapCell {
    pub x: usize,
    pub y: usize,
    pub range: Range<usize>,
    /// The legend's key. `None` for a blank.
    pub letter: Option<String>,
}

impl Outline {
    /// The cell that is written at `offset`.
    pub fn cell_at(&self, offset: usize, text: &str) -> Option<MapCell> {
        let row = self.node_at(offset)?;
        let layer = self.parent(row).filter(|list| self.is_layer(list))?;
        let y = self.children(layer).position(|other| other.index == row.index)?;
        self.cells_in(row, y, text).find(|cell| cell.range.contains(&offset))
    }

    pub fn cells<'a>(&'a self, text: &'a str) -> impl Iterator<Item = MapCell> {
        let layers = self.nodes.iter().filter(|node| self.is_layer(node));
        layers
            .flat_map(|layer| self.children(layer).enumerate())
            .flat_map(|(y, row)| self.cells_in(row, y, text))
    }

    /// A layer is a list of strings in a record that has a legend.
    fn is_layer(&self, list: &Node) -> bool {
        let is_legend =
            |field: &Field| matches!(&field.takes, Type::Table(key, _) if matches!(**key, Type::Character));
        matches!(list.takes(), Some(Type::List(row)) if matches!(**row, Type::Text))
            && self
                .parent(list)
                .is_some_and(|field| matches!(field.role, Role::Field(all) if all.iter().any(is_legend)))
    }

    fn cells_in<'a>(
        &self,
        row: &'a Node,
        y: usize,
        text: &'a str,
    ) -> impl Iterator<Item = MapCell> + use<'a> {
        let has_blanks = self.holder(row, text) != "map";
        let letters = row.token.is_string().then(|| row.token.letters(text));
        letters.into_iter().flatten().enumerate().map(move |(x, range)| {
            let letter = row.token.unescape(&text[range.clone()]);
            let is_blank = has_blanks && letter.starts_with(NO_MARK);
            MapCell { x, y, range, letter: (!is_blank).then(|| letter.into()) }
        })
    }
}
