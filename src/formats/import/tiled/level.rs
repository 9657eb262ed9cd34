//! The order in which a map is read, and the rules that make a level of it.

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use glam::{DVec2, IVec2, Vec2};

use super::cells::{Cell, Cells};
use super::layers::Layers;
use super::notes::Notes;
use super::objects::{Marker, ObjectReader, Role};
use super::textures::{Textures, TileTexture};
use super::tile_layers::{Bounds, MAP_SIDES, TileLayer};
use super::tilesets::TilesetReader;
use super::xml::{Element, XmlFile};
use crate::formats::import::converted::Converted;
use crate::formats::import::start::open_cell_amid_walls;
use crate::formats::load::Loader;
use crate::formats::ron::{Problem, Source};
use crate::world::math::{Array2, centre_of};

/// Positions are rounded to this many parts of a cell, to be short when they are written.
const STEPS_PER_CELL: f64 = 1000.0;
/// A built-in texture, for a map that has no floor of its own.
const STAND_IN_FLOOR: &str = "paving";

pub struct TiledLevel {
    pub(super) name: String,
    pub(super) textures: Vec<TileTexture>,
    pub(super) cells: Cells,
    pub(super) start: Place,
    pub(super) things: Vec<(Rc<str>, Place)>,
    pub(super) spots: BTreeMap<Rc<str>, DVec2>,
}

#[derive(Clone, Copy)]
pub struct Place {
    /// In cells, from the level's corner.
    pub point: DVec2,
    pub angle: f64,
    /// The height of the wall that it stands on, or 0.
    pub z: usize,
}

/// `is_thing` says whether an object's class is the name of a thing.
pub fn read_tiled_map(
    loader: &mut Loader,
    source: &Source,
    is_thing: &dyn Fn(&str) -> bool,
) -> Option<Converted<TiledLevel>> {
    let mut notes = Notes::default();
    let file = XmlFile::parse(loader, source, "map", &mut notes)?;
    let map = file.root();
    check_orientation(loader, map)?;
    let fixed_size: Option<IVec2> = match map.text("infinite") {
        Some("1" | "true") => None,
        _ => Some(map.pair(loader, ["width", "height"], MAP_SIDES)?),
    };
    let cell_pixels: DVec2 = map.pair(loader, ["tilewidth", "tileheight"], 1.0..=1e6)?;
    if map.text("backgroundcolor").is_some() {
        notes.add("the background colour was dropped");
    }

    let mut tileset_reader = TilesetReader::default();
    let tilesets = tileset_reader.read_all(loader, map, Path::new(""), &mut notes)?;
    let layers = Layers::read(loader, map, &mut notes)?;
    let tiles = TileLayer::read_all(loader, &layers.tiles, fixed_size)?;
    let markers =
        ObjectReader::new(&tilesets, tileset_reader, is_thing).read(loader, &layers.objects, &mut notes)?;
    let in_cells = |marker: &Marker| (marker.centre / cell_pixels * STEPS_PER_CELL).round() / STEPS_PER_CELL;

    let mut bounds = match fixed_size {
        Some(size) => Bounds::new(IVec2::ZERO, size),
        None => TileLayer::bounds_of_all(loader, &tiles)?,
    };
    let has_floor = has_floor(&tiles, bounds);
    if fixed_size.is_none() {
        for marker in &markers {
            bounds = bounds.including(loader, in_cells(marker).floor().as_ivec2(), marker.span)?;
        }
        let IVec2 { x, y } = bounds.first;
        notes.add(&format!("the infinite map was cropped, so the level's cell (0, 0) is Tiled's ({x}, {y})"));
    } else if tiles.iter().any(|layer| layer.has_tiles_outside(bounds)) {
        notes.add("tiles beyond the map's edge were dropped");
    }

    let mut textures = Textures::new(&tilesets, &source.origin);
    let mut cells = Cells::stack(loader, &tiles, has_floor, bounds, &mut textures, &mut notes)?;
    let textures = textures.into_list();
    if !has_floor && textures.iter().any(|texture| texture.has_holes) {
        cells.cover_open_ground(STAND_IN_FLOOR);
        notes.add(&format!("the ground became `{STAND_IN_FLOOR}`, so that bare walls show against it"));
    }
    let placed = markers.iter().map(|marker| (marker, in_cells(marker) - bounds.first.as_dvec2()));
    let Placed { start, things, spots } = Placed::on(&cells, placed, &mut notes);
    let start = start_on(&cells, start, &mut notes);
    let name = source.path.file_prefix().unwrap_or_default().to_string_lossy().into();
    let content = TiledLevel { name, textures, cells, start, things, spots };
    Some(Converted { content, notes: notes.into_clauses() })
}

fn check_orientation(loader: &mut Loader, map: Element) -> Option<()> {
    let Some(other) = map.text("orientation").filter(|&orientation| orientation != "orthogonal") else {
        return Some(());
    };
    let problem = Problem::error(format!("this map is {other}, and only an orthogonal one can be a level"));
    let help =
        "in Tiled, set Map > Map Properties > Orientation to Orthogonal, and draw it with square tiles";
    loader.fail(map.span_of("orientation"), problem.help(help))
}

/// The bottom layer is the floor if there are others, and it covers over half of the map.
fn has_floor(layers: &[TileLayer], bounds: Bounds) -> bool {
    let [bottom, _, ..] = layers else { return false };
    let tiles = bottom.within(bounds);
    tiles.places().filter_map(|at| tiles.get(at)).filter(|gid| !gid.is_empty()).count() * 2 > bounds.area()
}

#[derive(Default)]
struct Placed {
    start: Option<Place>,
    things: Vec<(Rc<str>, Place)>,
    spots: BTreeMap<Rc<str>, DVec2>,
}

impl Placed {
    /// Each marker comes with its point in the level.
    fn on<'a>(cells: &Cells, markers: impl Iterator<Item = (&'a Marker, DVec2)>, notes: &mut Notes) -> Self {
        let mut placed = Self::default();
        for (Marker { role, angle, .. }, point) in markers {
            let Some(cell) = cells.at(point.floor().as_ivec2()) else {
                let name = if let Role::Thing(name) | Role::Spot(name) = role { name } else { "start" };
                notes.list("objects beyond the map's edge were dropped", name);
                continue;
            };
            let place = Place { point, angle: *angle, z: cell.wall_height() };
            match role {
                Role::Start if placed.start.is_some() => notes.add("every start but the first was dropped"),
                Role::Start => placed.start = Some(place),
                Role::Thing(name) => {
                    if cell.is_wall() {
                        notes.list("things in walls were put on top of them", name);
                    }
                    placed.things.push((name.clone(), place));
                }
                Role::Spot(name) if placed.spots.contains_key(name) => {
                    notes.list("of spots that share a name, only the first was kept", name);
                }
                Role::Spot(name) => _ = placed.spots.insert(name.clone(), point),
            }
        }
        placed
    }
}

/// The start that the map `marked`, if it is in the open. Otherwise the best open cell, if there is one.
fn start_on(cells: &Cells, marked: Option<Place>, notes: &mut Notes) -> Place {
    if let Some(start) = marked.filter(|start| start.z == 0) {
        return start;
    }
    let walls = Array2::from_fn(cells.map.size(), |at| cells.at(at).is_some_and(Cell::is_wall));
    let (open, note) = match marked {
        Some(start) => {
            let open = walls.places().filter(|&at| walls.get(at) == Some(false)).map(centre_of);
            let distance = |point: &Vec2| point.as_dvec2().distance_squared(start.point);
            let nearest = open.min_by(|a, b| distance(a).total_cmp(&distance(b)));
            (nearest, "the start was in a wall, and was moved to the nearest open cell")
        }
        None => (
            open_cell_amid_walls(&walls),
            "with no object named `start`, the start is an open cell amid the walls",
        ),
    };
    if let Some(point) = open {
        notes.add(note);
        return Place { point: point.as_dvec2(), angle: marked.map_or(0.0, |start| start.angle), z: 0 };
    }
    notes.add(
        "every cell became a wall, so the start is on top; with a layer above it, a full layer is a floor",
    );
    let middle = walls.size() / 2;
    let z = cells.at(middle).map_or(0, Cell::wall_height);
    marked.unwrap_or(Place { point: centre_of(middle).as_dvec2(), angle: 0.0, z })
}
