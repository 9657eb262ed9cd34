//! The order in which a level is read: definitions, legend, map, things, start and story.

use std::mem::take;

use super::definitions::Definitions;
use super::legend::read_legend;
use super::map::Map;
use super::placements::Placer;
use super::resolver::Resolver;
use super::terrain::UnplacedTerrain;
use super::things::ThingTemplates;
use super::{environment, map, story, terrain};
use crate::formats::load::{LevelSites, Loader, RowSpans};
use crate::formats::ron::{Problem, Source};
use crate::formats::schema::{LevelDocument, LibraryDocument};
use crate::world::level::Level;
use crate::world::sound::Soundbank;

pub fn read(loader: &mut Loader, source: &Source) -> Option<Level> {
    let mut document = loader.document(source, |document: &LevelDocument| document.version)?;
    let name = loader.words(document.name);
    let definitions = Definitions::gather(loader, source, take_definitions(&mut document))?;
    let resolver = &mut Resolver::new(loader, &definitions);
    let templates = ThingTemplates::new(resolver);
    let legend = read_legend(resolver);
    let environment = environment::read(resolver, &document, source.opening());

    let missing = |field: &str| Problem::error(format!("the field `{field}` is missing"));
    let opening = source.opening();
    let ground = document.terrain.as_ref().map(|terrain| UnplacedTerrain::read(resolver, terrain));
    let mut map = match (document.map, &ground) {
        (Some(map), _) => Map::read(resolver.loader, map, &legend)?,
        (None, Some(ground)) => Map::unmarked(ground.as_ref()?.default_grid(resolver)),
        (None, None) => return resolver.loader.fail(opening, missing("map")),
    };
    map.grid.terrain = ground.flatten().map(|ground| ground.on(&map.grid));

    let mut placer = Placer::new(resolver, templates, &map);
    placer.place_from_legend(&legend);
    document.place.iter().for_each(|placement| placer.place_on_map(placement));
    let things = placer.things;
    let start = match document.start {
        Some(start) => map.start(resolver.loader, start),
        None => terrain::default_start(resolver.loader, &map.grid, opening),
    };
    if document.start.is_none() && document.terrain.is_none() {
        resolver.loader.report(opening, missing("start").help("for example, `start: (x: 1.5, y: 1.5),`"));
    }
    let story = story::read(resolver, &map, &legend, &document);
    let goals = document.goals.iter().map(|goal| goal.text.span).collect();
    resolver.loader.story_index.level =
        Some(LevelSites { opening, map: document.map.map(RowSpans::new), goals });
    let sounds = resolver.soundbank(document.music);
    let map_text = document.map.map(|field| map::text(resolver.loader, source, field)).unwrap_or_default();
    Some(Level {
        name,
        textures: take(&mut resolver.textures),
        map_text,
        grid: map.grid,
        things,
        start: start?,
        environment,
        story,
        sounds,
    })
}

/// Reads every definition in a library, only to report its problems.
pub fn check_library(loader: &mut Loader, source: &Source) -> Option<()> {
    let own = loader.document(source, |document: &LibraryDocument| document.version)?;
    let definitions = Definitions::gather(loader, source, own)?;
    let resolver = &mut Resolver::new(loader, &definitions);
    ThingTemplates::new(resolver);
    read_legend(resolver);
    resolver.all_items();
    resolver.soundbank(None);
    Some(())
}

pub fn built_in_sounds(loader: &mut Loader) -> Option<Soundbank> {
    let definitions = Definitions::built_in(loader)?;
    Some(Resolver::new(loader, &definitions).soundbank(None))
}

/// Moves out the fields that a level shares with a library.
fn take_definitions(level: &mut LevelDocument) -> LibraryDocument {
    LibraryDocument {
        version: level.version,
        include: take(&mut level.include),
        textures: take(&mut level.textures),
        sprites: take(&mut level.sprites),
        things: take(&mut level.things),
        legend: take(&mut level.legend),
        items: take(&mut level.items),
        sounds: take(&mut level.sounds),
        footsteps: take(&mut level.footsteps),
    }
}
