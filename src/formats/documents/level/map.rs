//! The `map`: turns rows of characters into a grid, and finds places on it: spots, points and the start.

use std::collections::{BTreeMap, HashMap};

use glam::{IVec2, Vec2};

use super::legend::Legend;
use crate::formats::load::{LONGEST_MAP_SIDE, Loader, Rows, RowsField};
use crate::formats::ron::{Located, Optional, Problem, Source, Span, written_letters};
use crate::formats::schema::{Coordinate, SpotName, StartDocument};
use crate::world::map::{Grid, MapText, RowText, Stack, StackId};
use crate::world::math::{Pose, cell_of, centre_of};

pub struct Map {
    pub grid: Grid,
    /// Where each character of the legend is used, in reading order.
    cells: HashMap<char, Vec<IVec2>>,
    pub spots: BTreeMap<String, Vec2>,
    /// False if a row was short or a character unknown. Checks against walls are then skipped, since the
    /// cells there are stand-ins.
    pub is_complete: bool,
}

impl Map {
    pub fn read(loader: &mut Loader, field: RowsField, legend: &Legend) -> Option<Self> {
        let rows = Rows::read(loader, field, "the map", LONGEST_MAP_SIDE, false)?;
        let mut cells: HashMap<char, Vec<IVec2>> = HashMap::new();
        for (at, letter) in rows.letters() {
            let uses = cells.entry(letter).or_default();
            if uses.is_empty() && !legend.contains_key(&letter) && !loader.has_given_up() {
                let problem = Problem::error(format!("{letter:?} is not in the legend"));
                let span = rows.span_of(loader, at);
                loader
                    .report(span, problem.help(format!("for open ground, add `{letter:?}: ()` to `legend`")));
            }
            uses.push(at.as_ivec2());
        }

        let mut ids = vec![StackId(0); (rows.size.x * rows.size.y) as usize];
        let (mut stacks, mut spots, mut known): (Vec<Stack>, _, _) = (Vec::new(), BTreeMap::new(), 0);
        for (entry, uses) in legend.iter().filter_map(|(letter, entry)| Some((entry, cells.get(letter)?))) {
            // Entries that differ only in their things share a stack, so rays cross them in one go.
            let id = stacks.iter().position(|stack| *stack == entry.stack).unwrap_or_else(|| {
                stacks.push(entry.stack.clone());
                stacks.len() - 1
            });
            uses.iter().for_each(|at| ids[(at.y * rows.size.x as i32 + at.x) as usize] = StackId(id as u16));
            known += uses.len();
            let Some(name) = loader.read(entry.document.spot) else { continue };
            let again = spots.insert(name.clone(), centre_of(uses[0])).map(|_| &uses[0]).or(uses.get(1));
            if let Some(again) = again {
                let span = rows.span_of(loader, again.as_uvec2());
                loader.report(span, Problem::error(format!("the spot `{name}` is marked twice")));
            }
        }
        let is_complete = known == ids.len();
        (known > 0).then(|| Self {
            grid: Grid::new(rows.size.x as usize, ids, stacks),
            cells,
            spots,
            is_complete,
        })
    }

    /// A map with no characters, and so no spots.
    pub fn unmarked(grid: Grid) -> Self {
        Self { grid, cells: HashMap::new(), spots: BTreeMap::new(), is_complete: true }
    }

    pub fn cells_marked(&self, letter: char) -> &[IVec2] {
        self.cells.get(&letter).map_or(&[], Vec::as_slice)
    }

    /// A place given as `x` and `y`, or as a `spot`. Any other mixture is an error at `span`.
    pub fn point(
        &self,
        loader: &mut Loader,
        span: Span,
        (x, y): (Optional<Coordinate>, Optional<Coordinate>),
        spot: Optional<SpotName>,
    ) -> Option<Vec2> {
        match (x, y, spot) {
            (None, None, Some(spot)) => self.spot(loader, spot),
            (Some(x), Some(y), None) => loader.read(x).zip(loader.read(y)).map(Vec2::from),
            _ => loader.fail(span, Problem::error("this needs either `x` and `y`, or a `spot`")),
        }
    }

    pub fn spot(&self, loader: &mut Loader, field: Located<SpotName>) -> Option<Vec2> {
        let name = loader.read(field)?;
        self.spots.get(&name).copied().or_else(|| {
            let problem = Problem::error(format!("no spot `{name}`"))
                .suggest(&name, self.spots.keys().map(String::as_str));
            loader.fail(
                field.span,
                problem.help("a spot is a legend entry with `spot:`, whose character is in the map"),
            )
        })
    }

    /// Where the player begins, which must be on the map and out of its walls.
    pub fn start(&self, loader: &mut Loader, field: Located<StartDocument>) -> Option<Pose> {
        let document = loader.value(field)?;
        let (z, angle) = (document.z(loader), document.angle(loader));
        let point = self.point(loader, field.span, (document.x, document.y), document.spot)?;
        let IVec2 { x: width, y: depth } = self.grid.size();
        let position = point.extend(z.unwrap_or_else(|| self.grid.default_height(point)));
        let problem = match self.grid.stack_under(point) {
            None => Problem::error(format!("the start is off the map, which is {width} by {depth} cells")),
            Some(stack)
                if self.is_complete && (z.is_none() && stack.walled || stack.is_solid_at(position.z)) =>
            {
                let IVec2 { x, y } = cell_of(point);
                Problem::error(format!("the start is inside a wall, in cell ({x}, {y})"))
                    .help(format!("move it to open ground, or give `z: {}` to start on top", stack.top()))
            }
            Some(_) => return Some(Pose { position, angle }),
        };
        loader.fail(field.span, problem)
    }
}

/// The line and column at which each row is written, found in one pass over the file.
pub fn text(loader: &mut Loader, source: &Source, field: RowsField) -> MapText {
    let (mut passed, mut line, mut column) = (0, 1, 1);
    let rows = loader.value(field).unwrap_or_default().into_iter().filter_map(|row| {
        let literal = &source.text[row.span.range()];
        let first = row.span.part(written_letters(literal).next()?).range().start;
        for letter in source.text[std::mem::replace(&mut passed, first)..first].chars() {
            (line, column) = if letter == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        let escapes = written_letters(literal)
            .enumerate()
            .filter(|(_, written)| literal[written.clone()].starts_with('\\'));
        Some(RowText {
            line,
            first_column: column,
            escapes: escapes.map(|(index, written)| (index, written.len() - 1)).collect(),
        })
    });
    MapText {
        rows: rows.collect(),
        file_name: source.path.file_name().unwrap_or_default().to_string_lossy().into(),
    }
}
