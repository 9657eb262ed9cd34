//! The order in which a level is read: definitions, legend, map, things, start and story.

use std::mem::take;

use super::definitions::Definitions;
use super::legend::read_legend;
use super::map::Map;
use super::resolver::Resolver;
use super::terrain::UnplacedTerrain;
use super::things::{Placer, ThingTemplates};
use super::{environment, map, story, terrain};
use crate::formats::documents::names_used::NamesUsed;
use crate::formats::documents::picture::PictureKind;
use crate::formats::load::{LevelSites, Loader, RowSpans};
use crate::formats::ron::{Problem, Source};
use crate::formats::schema::{LevelDocument, LibraryDocument};
use crate::world::level::{Level, Outline};
use crate::world::sound::Soundbank;

pub fn read(loader: &mut Loader, source: &Source) -> Option<Level> {
    let document = parse(loader, source)?;
    from_document(loader, source, document)
}

/// Reads a level with the light and the sky of `setting`. It keeps its own clouds, rain and depth of fog.
pub fn read_under(loader: &mut Loader, source: &Source, setting: &Source) -> Option<Level> {
    let (mut document, mut setting) = (parse(loader, source)?, parse(loader, setting)?);
    (setting.sky.clouds, setting.fog.distance) = (document.sky.clouds, document.fog.distance);
    setting.sky.skyline = document.sky.skyline;
    document.include.append(&mut setting.include);
    document.sprites.0.append(&mut setting.sprites.0);
    let LevelDocument { ambient, sun, moonlight, fog, sky, .. } = setting;
    from_document(loader, source, LevelDocument { ambient, sun, moonlight, fog, sky, ..document })
}

/// All the names that a level can use.
pub fn definitions(loader: &mut Loader, source: &Source) -> Option<Definitions> {
    let own = take_definitions(&mut parse(loader, source)?);
    Definitions::gather(loader, source, own)
}

fn parse(loader: &mut Loader, source: &Source) -> Option<LevelDocument> {
    loader.document(source, |document: &LevelDocument| document.version)
}

fn from_document(loader: &mut Loader, source: &Source, mut document: LevelDocument) -> Option<Level> {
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
    map.grid.terrain = ground.flatten().and_then(|ground| ground.on(resolver.loader, &map.grid));
    if let Some(marks) = document.marks {
        map.add_marks(resolver.loader, marks, &legend)?;
    }
    map.add_spots(resolver.loader, take(&mut document.spots));

    let mut placer = Placer::new(resolver, templates, &map);
    placer.place_from_legend(&legend);
    document.place.iter().enumerate().for_each(|(index, placement)| placer.place_on_map(index, placement));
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
    let outline = Outline {
        file: Some(source.origin.clone()),
        map_text,
        definitions: definitions.outline(&resolver.loader.sources),
        texture_names: resolver.texture_names(),
    };
    Some(Level {
        name,
        textures: take(&mut resolver.textures),
        outline,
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
    story::counters::read_all(resolver);
    resolver.soundbank(None);
    Some(())
}

/// Reports each name that no library has, and the problems of the libraries that `source` includes.
pub fn check_names(loader: &mut Loader, source: &Source, names: NamesUsed) -> Option<()> {
    let NamesUsed { include, textures, things, sounds } = names;
    // A version 1 recipe has no names, and must open even if the built-in library is broken.
    if textures.is_empty() {
        return Some(());
    }
    let definitions = Definitions::gather(loader, source, LibraryDocument { include, ..Default::default() })?;
    let resolver = &mut Resolver::new(loader, &definitions);
    ThingTemplates::new(resolver);
    textures.into_iter().for_each(|name| _ = resolver.look_up(name, &definitions.textures));
    things.into_iter().for_each(|name| _ = resolver.look_up(name, &definitions.things));
    sounds.into_iter().for_each(|name| _ = resolver.look_up(name, &definitions.sounds));
    Some(())
}

/// Reads every built-in picture and thing. A level reads only those that it uses.
pub fn read_built_ins(loader: &mut Loader) -> Option<()> {
    let definitions = Definitions::built_in(loader)?;
    let resolver = &mut Resolver::new(loader, &definitions);
    let mut templates = ThingTemplates::new(resolver);
    definitions.things.keys().for_each(|name| _ = templates.called(resolver, name));
    definitions.textures.keys().for_each(|name| _ = resolver.picture_called(name, PictureKind::Texture));
    definitions.sprites.keys().for_each(|name| _ = resolver.picture_called(name, PictureKind::Sprite));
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
        counters: take(&mut level.counters),
        sounds: take(&mut level.sounds),
        footsteps: take(&mut level.footsteps),
    }
}
