//! The `map` and its `marks`: turns rows of characters into a grid, and finds places on it: spots, points and the start.

use std::collections::{BTreeMap, HashMap};

use glam::{IVec2, Vec2};

use super::legend::Legend;
use crate::formats::load::{LONGEST_MAP_SIDE, Loader, Rows, RowsField};
use crate::formats::ron::{Entries, Located, Optional, Problem, Source, Span, written_letters};
use crate::formats::schema::{Coordinate, SpotDocument, SpotName, StartDocument};
use crate::world::map::{Grid, MapText, RowText, Stack, StackId};
use crate::world::math::{Pose, cell_of, centre_of};

/// In `marks`, these stand for nothing, whatever the legend says.
pub const NO_MARK: [char; 2] = ['.', ' '];

/// Where each character is used, in reading order.
type CellsByLetter = HashMap<char, Vec<IVec2>>;

pub struct Map {
    pub grid: Grid,
    /// In the map and its marks.
    cells: CellsByLetter,
    pub spots: BTreeMap<String, Vec2>,
    /// False if a row was short or a character unknown. Checks against walls are then skipped, since the
    /// cells there are stand-ins.
    pub is_complete: bool,
}

impl Map {
    pub fn read(loader: &mut Loader, field: RowsField, legend: &Legend) -> Option<Self> {
        let rows = Rows::read(loader, field, "the map", LONGEST_MAP_SIDE, false)?;
        let cells = cells_by_letter(loader, &rows, legend, &[]);
        let mut ids = vec![StackId(0); (rows.size.x * rows.size.y) as usize];
        let (mut stacks, mut known): (Vec<Stack>, _) = (Vec::new(), 0);
        for (entry, uses) in legend.iter().filter_map(|(letter, entry)| Some((entry, cells.get(letter)?))) {
            // Entries that differ only in their things share a stack, so rays cross them in one go.
            let id = stacks.iter().position(|stack| *stack == entry.stack).unwrap_or_else(|| {
                stacks.push(entry.stack.clone());
                stacks.len() - 1
            });
            uses.iter().for_each(|at| ids[(at.y * rows.size.x as i32 + at.x) as usize] = StackId(id as u16));
            known += uses.len();
        }
        let is_complete = known == ids.len();
        let grid = (known > 0).then(|| Grid::new(rows.size.x as usize, ids, stacks))?;
        let mut map = Self { is_complete, ..Self::unmarked(grid) };
        map.add_layer(loader, &rows, cells, legend);
        Some(map)
    }

    /// Adds the things, spots and story of a second layer's characters. Their floors and walls are not used.
    pub fn add_marks(&mut self, loader: &mut Loader, field: RowsField, legend: &Legend) -> Option<()> {
        let rows = Rows::read(loader, field, "`marks`", LONGEST_MAP_SIDE, false)?;
        let (own, map) = (rows.size.as_ivec2(), self.grid.size());
        if own != map {
            let message = format!(
                "`marks` has {} rows of {}, and the map has {} rows of {}",
                own.y, own.x, map.y, map.x
            );
            return loader.fail(field.span, Problem::error(message));
        }
        let cells = cells_by_letter(loader, &rows, legend, &NO_MARK);
        self.add_layer(loader, &rows, cells, legend);
        Some(())
    }

    /// Adds the level's `spots`.
    pub fn add_spots(&mut self, loader: &mut Loader, spots: Entries<SpotName, SpotDocument>) {
        for (name, (key, document)) in loader.table(spots.keyed_by::<String>()) {
            let Some(point) = self.point(loader, key, (Some(document.x), Some(document.y)), None) else {
                continue;
            };
            if self.grid.stack_under(point).is_none() {
                loader.report(key, self.off_the_map(&format!("the spot `{name}`")));
            }
            if self.spots.insert(name.clone(), point).is_some() {
                loader.report(key, Problem::error(format!("the spot `{name}` is in the legend too")));
            }
        }
    }

    fn add_layer(&mut self, loader: &mut Loader, rows: &Rows, mut cells: CellsByLetter, legend: &Legend) {
        for (&letter, entry) in legend {
            let Some(uses) = cells.remove(&letter) else { continue };
            if let Some(name) = loader.read(entry.document.spot) {
                let again = self.spots.insert(name.clone(), centre_of(uses[0])).map(|_| &uses[0]);
                if let Some(again) = again.or(uses.get(1)) {
                    let span = rows.span_of(loader, again.as_uvec2());
                    loader.report(span, Problem::error(format!("the spot `{name}` is marked twice")));
                }
            }
            let all = self.cells.entry(letter).or_default();
            all.extend(uses);
            all.sort_by_key(|cell| (cell.y, cell.x));
            all.dedup();
        }
    }

    fn off_the_map(&self, what: &str) -> Problem {
        let IVec2 { x: width, y: depth } = self.grid.size();
        Problem::error(format!("{what} is off the map, which is {width} by {depth} cells"))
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
                problem
                    .help("a spot is in `spots`, or is a legend entry with `spot:` whose character is used"),
            )
        })
    }

    /// Where the player begins, which must be on the map and out of its walls.
    pub fn start(&self, loader: &mut Loader, field: Located<StartDocument>) -> Option<Pose> {
        let document = loader.value(field)?;
        let (z, angle) = (document.z(loader), document.angle(loader));
        let point = self.point(loader, field.span, (document.x, document.y), document.spot)?;
        let position = point.extend(z.unwrap_or_else(|| self.grid.default_height(point)));
        let problem = match self.grid.stack_under(point) {
            None => self.off_the_map("the start"),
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

/// Reports each character that is neither in the legend nor `skipped`.
fn cells_by_letter(loader: &mut Loader, rows: &Rows, legend: &Legend, skipped: &[char]) -> CellsByLetter {
    let mut cells = CellsByLetter::new();
    for (at, letter) in rows.letters().filter(|(_, letter)| !skipped.contains(letter)) {
        let uses = cells.entry(letter).or_default();
        if uses.is_empty() && !legend.contains_key(&letter) && !loader.has_given_up() {
            let help = match skipped.first() {
                Some(blank) => format!("for no mark, write {blank:?}"),
                None => format!("for open ground, add `{letter:?}: ()` to `legend`"),
            };
            let span = rows.span_of(loader, at);
            loader.report(span, Problem::error(format!("{letter:?} is not in the legend")).help(help));
        }
        uses.push(at.as_ivec2());
    }
    cells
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
