//! `Level(...)`, and the `Library(...)` files that it draws names from.

mod actions;
mod catalogue;
mod cells;
mod environment;
mod library;
mod map;
mod names;
mod partitions;
mod placing;
mod stacks;
mod start;
mod story;
mod terrain;
mod things;

use serde::Deserialize;

pub use self::catalogue::{CatalogueSection, Preview, read_catalogue};
use self::cells::CellDocument;
use self::environment::{AmbientDocument, EnvironmentDocument, FogDocument, SkyDocument, TorchDocument};
use self::library::{Definitions, LibraryDocument};
use self::map::Map;
use self::names::Names;
use self::placing::{PlacementDocument, Placer};
use self::start::StartDocument;
use self::story::{GoalDocument, ItemDocument, PowerDocument};
use self::terrain::{TerrainDocument, UnplacedTerrain};
use self::things::ThingDocument;
use crate::formats::documents::picture::PictureDocument;
use crate::formats::documents::sound::SoundDocument;
use crate::formats::load::{LevelSites, Loader, RowSpans, RowsField};
use crate::formats::ron::{Entries, Located, Optional, Problem, Source};
use crate::world::level::Level;
use crate::world::sound::Soundbank;

/// Heights and offsets stay within this many cells of zero.
pub const FARTHEST_CELLS: f32 = 256.0;

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct LevelDocument {
    version: Optional<u64>,
    name: Optional<String>,
    #[serde(default)]
    include: Vec<Located<String>>,
    #[serde(default)]
    textures: Entries<String, PictureDocument>,
    #[serde(default)]
    sprites: Entries<String, PictureDocument>,
    #[serde(default)]
    things: Entries<String, ThingDocument>,
    #[serde(default)]
    legend: Entries<char, CellDocument>,
    #[serde(default)]
    items: Entries<String, ItemDocument>,
    #[serde(default)]
    sounds: Entries<String, Located<SoundDocument>>,
    #[serde(default)]
    footsteps: Entries<String, Located<String>>,
    map: Option<RowsField>,
    terrain: Option<TerrainDocument>,
    start: Optional<StartDocument>,
    #[serde(default)]
    place: Vec<PlacementDocument>,
    #[serde(default)]
    ambient: AmbientDocument,
    #[serde(default)]
    fog: FogDocument,
    #[serde(default)]
    sky: SkyDocument,
    rain: Optional<f32>,
    #[serde(default)]
    torch: TorchDocument,
    music: Optional<String>,
    #[serde(default)]
    goals: Vec<GoalDocument>,
    power: Optional<PowerDocument>,
}

pub fn read(loader: &mut Loader, source: &Source) -> Option<Level> {
    let document = loader.document(source, |document: &LevelDocument| document.version)?;
    let LevelDocument {
        version, include, textures, sprites, things, legend, items, sounds, footsteps, ..
    } = document;
    let LevelDocument { ambient, fog, sky, rain, torch, .. } = document;
    let name = loader.words(document.name);
    let own =
        LibraryDocument { version, include, textures, sprites, things, legend, items, sounds, footsteps };
    let definitions = Definitions::gather(loader, source, own)?;
    let names = &mut Names::new(loader, &definitions);
    let legend = cells::read_legend(names);
    let environment = environment::read(names, EnvironmentDocument { ambient, fog, sky, rain, torch });

    let missing = |field: &str| Problem::error(format!("the field `{field}` is missing"));
    let opening = source.opening();
    let ground = document.terrain.as_ref().map(|terrain| UnplacedTerrain::read(names, terrain));
    let mut map = match (document.map, &ground) {
        (Some(map), _) => Map::read(names.loader, map, &legend)?,
        (None, Some(ground)) => Map::unmarked(ground.as_ref()?.default_grid(names)),
        (None, None) => return names.loader.fail(opening, missing("map")),
    };
    map.grid.terrain = ground.flatten().map(|ground| ground.on(&map.grid));

    let mut placer = Placer::new(names, &map);
    placer.place_from_legend(&legend);
    document.place.iter().for_each(|placement| placer.place_on_map(placement));
    let things = placer.things;
    let start = match document.start {
        Some(start) => start::read(names, &map, start),
        None => start::on_terrain(names.loader, &map.grid, opening),
    };
    if document.start.is_none() && document.terrain.is_none() {
        names.loader.report(opening, missing("start").help("for example, `start: (x: 1.5, y: 1.5),`"));
    }
    let start_flags = start::flags(names.loader, document.start);
    let story = story::read(names, &map, &legend, &document.goals, document.power, start_flags);
    let goals = document.goals.iter().map(|goal| goal.text.span).collect();
    names.loader.story_index.level =
        Some(LevelSites { opening, map: document.map.map(RowSpans::new), goals });
    let sounds = names.soundbank(document.music);
    let map_text = document.map.map(|field| map::text(names.loader, source, field)).unwrap_or_default();
    let textures = std::mem::take(&mut names.textures);
    Some(Level {
        name,
        textures,
        map_text,
        grid: map.grid,
        things,
        start: start?,
        environment,
        story,
        sounds,
    })
}

pub fn check_library(loader: &mut Loader, source: &Source) -> Option<()> {
    let own = loader.document(source, |document: &LibraryDocument| document.version)?;
    let definitions = Definitions::gather(loader, source, own)?;
    let names = &mut Names::new(loader, &definitions);
    cells::read_legend(names);
    story::items(names);
    names.soundbank(None);
    Some(())
}

pub fn built_in_sounds(loader: &mut Loader) -> Option<Soundbank> {
    let definitions = Definitions::built_in(loader)?;
    Some(Names::new(loader, &definitions).soundbank(None))
}
