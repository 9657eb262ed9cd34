//! An island's land as a level's legend and map: a cell for each column, with open sea round them.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use glam::IVec2;

use crate::formats::ron::{Quoted, legend_letters};
use crate::world::island::{Plan, Zone, cells_in, patch_of};
use crate::world::math::cells_between;

/// Cells of sea on each side, which is room for a boat to go round.
pub const MARGIN: i32 = 8;
const LETTERS: &str =
    "~-.,:;abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!#$%&()*+<=>?@[]^_{|}";

/// All that makes one legend entry differ from another, in the order that the legend is sorted by.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cell<'a> {
    spot: Option<&'a str>,
    roof: Option<(i32, i32)>,
    zone: Zone,
    floor: &'a str,
    is_cliff: bool,
    height: i32,
}

/// Displays as the fields `legend` and `map`.
pub struct LevelMap<'a> {
    pub plan: &'a Plan<'a>,
    /// The names of some columns.
    pub spots: &'a BTreeMap<[i32; 2], String>,
}

impl LevelMap<'_> {
    fn cell(&self, at: IVec2) -> Cell<'_> {
        let Plan { land, biome, .. } = self.plan;
        let column = land.at(at);
        let has_topsoil =
            matches!(column.zone, Zone::Beach | Zone::Grass | Zone::Field | Zone::Trail | Zone::Snow);
        Cell {
            spot: self.spots.get(&at.to_array()).map(String::as_str),
            roof: column.roof,
            zone: column.zone,
            floor: patch_of(&biome.ground[&column.zone].floors, column.patch).as_str(),
            is_cliff: has_topsoil && land.is_cliff(at),
            height: column.height,
        }
    }

    fn write_entry(&self, out: &mut Formatter, cell: Cell) -> fmt::Result {
        let grounds = &self.plan.biome.ground;
        let (ground, rock) = (&grounds[&cell.zone], &grounds[&Zone::Rock]);
        let (floor, riser, rock_face) = (Quoted(cell.floor), Quoted(&ground.riser), Quoted(&rock.riser));
        let block = |(bottom, top), textures: String| {
            format!("(bottom: {}, top: {}, {textures})", cells_in(bottom), cells_in(top))
        };
        let mut blocks = Vec::new();
        write!(out, "floor: {floor}")?;
        if cell.is_cliff {
            // A cliff is rock, under one step of its own soil.
            write!(out, ", floor_height: {}, riser: {rock_face}", cells_in(cell.height - 1))?;
            blocks.push(block((cell.height - 1, cell.height), format!("wall: {riser}, roof: {floor}")));
        } else if cell.height > 0 {
            write!(out, ", floor_height: {}, riser: {riser}", cells_in(cell.height))?;
        }
        let top = Quoted(&rock.floors[0]);
        blocks.extend(
            cell.roof.map(|roof| block(roof, format!("wall: {rock_face}, roof: {top}, ceiling: {top}"))),
        );
        if !blocks.is_empty() {
            write!(out, ", blocks: [{}]", blocks.join(", "))?;
        }
        if ground.is_water {
            write!(out, ", water: true")?;
        }
        cell.spot.map_or(Ok(()), |spot| write!(out, ", spot: {}", Quoted(spot)))
    }
}

impl Display for LevelMap<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let last = self.plan.land.size() - 1 + MARGIN;
        let kinds = cells_between(IVec2::splat(-MARGIN), last).map(|at| (self.cell(at), ' '));
        let mut legend: BTreeMap<Cell, char> = kinds.collect();
        writeln!(out, "    legend: {{")?;
        for ((&cell, own), letter) in legend.iter_mut().zip(legend_letters(LETTERS)) {
            *own = letter;
            write!(out, "        '{letter}': (")?;
            self.write_entry(out, cell)?;
            writeln!(out, "),")?;
        }
        writeln!(out, "    }},\n    map: [")?;
        for y in -MARGIN..=last.y {
            let row: String = (-MARGIN..=last.x).map(|x| legend[&self.cell(IVec2::new(x, y))]).collect();
            writeln!(out, "        \"{row}\",")?;
        }
        writeln!(out, "    ],")
    }
}
