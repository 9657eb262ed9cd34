//! `Island(...)`: a recipe. Whatever it leaves out is taken from the built-in `island`.

use std::sync::Arc;

use serde::Deserialize;

use super::outdoors::{SeaDocument, SeasonsDocument};
use super::{model, outdoors};
use crate::canvas::Colour;
use crate::formats::load::Loader;
use crate::formats::ron::{Kind, Located, Optional, Problem, Source};
use crate::world::island::{Decoration, IslandShape, Landmark, Palette, Recipe, Rules, Site, Zone};
use crate::world::story::Origin;
use crate::world::voxel::Model;

const DEFAULT_RECIPE: &str = "assets/islands/island.ron";
const MOST_MODELS: usize = 64;
const LONGEST_DECORATION_SIDE: i32 = 64;

#[derive(Deserialize)]
#[serde(rename = "Island", deny_unknown_fields)]
struct IslandDocument {
    version: Optional<u64>,
    name: Optional<String>,
    seed: Optional<u64>,
    size: Optional<i32>,
    height: Optional<f32>,
    shapes: Optional<Vec<Located<IslandShape>>>,
    #[serde(default)]
    rules: RulesDocument,
    #[serde(default)]
    colours: ColoursDocument,
    rock_line: Optional<f32>,
    snow_line: Optional<f32>,
    sea: Option<SeaDocument>,
    seasons: Option<SeasonsDocument>,
    landmarks: Option<Vec<LandmarkDocument>>,
    decorations: Option<Vec<DecorationDocument>>,
}

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields)]
struct RulesDocument {
    neighbours: Optional<usize>,
    cohesion: Optional<f32>,
    roughness: Optional<f32>,
}

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields)]
struct ColoursDocument {
    beach: Optional<String>,
    grass: Optional<String>,
    rock: Optional<String>,
    snow: Optional<String>,
    trail: Optional<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LandmarkDocument {
    model: Located<String>,
    site: Optional<Site>,
    chance: Optional<f32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DecorationDocument {
    model: Located<String>,
    on: Optional<Vec<Zone>>,
    density: Optional<f32>,
}

pub fn read(loader: &mut Loader, source: &Source) -> Option<Recipe> {
    let own = loader.document(source, |document: &IslandDocument| document.version)?;
    let defaults = loader.open(&Origin::Shipped(DEFAULT_RECIPE.into()), None)?;
    let base = loader.document(&defaults, |document: &IslandDocument| document.version)?;

    let size = loader.number(own.size.or(base.size), 16..=128).unwrap_or(44);
    let shapes = shapes(loader, own.shapes.or(base.shapes));
    let mut colours = |pick: fn(&ColoursDocument) -> Optional<String>| {
        let field = pick(&own.colours).or(pick(&base.colours));
        let colours = loader.colours(field).unwrap_or(vec![Colour::of('5')]);
        if let Some(field) = field.filter(|_| colours.contains(&Colour::BLACK)) {
            loader.report(
                field.span,
                Problem::error("in a model `0` is empty, so ground cannot be that colour")
                    .help("`g` and `h` are nearly black"),
            );
        }
        colours
    };
    let colours = Palette {
        beach: colours(|all| all.beach),
        grass: colours(|all| all.grass),
        rock: colours(|all| all.rock),
        snow: colours(|all| all.snow),
        trail: colours(|all| all.trail),
    };
    let (landmarks, decorations) = (
        own.landmarks.or(base.landmarks).unwrap_or_default(),
        own.decorations.or(base.decorations).unwrap_or_default(),
    );
    let mut named = landmarks
        .iter()
        .map(|landmark| landmark.model)
        .chain(decorations.iter().map(|decoration| decoration.model));
    if let Some(extra) = named.nth(MOST_MODELS) {
        return loader.fail(
            extra.span,
            Problem::error(format!("a recipe can list up to the limit of {MOST_MODELS} models")),
        );
    }
    Some(Recipe {
        name: loader.value(own.name),
        seed: loader.value(own.seed.or(base.seed)).unwrap_or(0),
        size,
        height: loader.number(own.height.or(base.height), 0.05..=1.0).unwrap_or(0.4) * size as f32,
        shapes,
        rules: Rules {
            neighbours: loader.number(own.rules.neighbours.or(base.rules.neighbours), 0..=8).unwrap_or(0),
            cohesion: loader.number(own.rules.cohesion.or(base.rules.cohesion), 0.0..=4.0).unwrap_or(0.0),
            roughness: loader.number(own.rules.roughness.or(base.rules.roughness), 0.0..=16.0).unwrap_or(0.0),
        },
        colours,
        rock_line: loader.number(own.rock_line.or(base.rock_line), 0.0..=2.0).unwrap_or(2.0),
        snow_line: loader.number(own.snow_line.or(base.snow_line), 0.0..=2.0).unwrap_or(2.0),
        sea: outdoors::sea(loader, &own.sea.or(base.sea).unwrap_or_default()),
        seasons: outdoors::seasons(loader, own.seasons.or(base.seasons).unwrap_or_default()),
        landmarks: landmarks.iter().filter_map(|document| landmark(loader, document)).collect(),
        decorations: decorations.iter().filter_map(|document| decoration(loader, document)).collect(),
    })
}

fn shapes(loader: &mut Loader, field: Optional<Vec<Located<IslandShape>>>) -> Vec<IslandShape> {
    let fields = loader.value(field);
    if let Some(field) = field.filter(|_| fields.as_ref().is_some_and(Vec::is_empty)) {
        loader.report(field.span, Problem::error("an island needs at least one shape"));
    }
    let shapes: Vec<_> = fields.into_iter().flatten().filter_map(|shape| loader.value(shape)).collect();
    if shapes.is_empty() { vec![IslandShape::Peak] } else { shapes }
}

fn landmark(loader: &mut Loader, document: &LandmarkDocument) -> Option<Landmark> {
    let site = loader.value(document.site).unwrap_or(Site::Meadow);
    let chance = loader.number(document.chance, 0.0..=1.0).unwrap_or(1.0);
    Some(Landmark { model: small_model(loader, document.model)?, site, chance })
}

fn decoration(loader: &mut Loader, document: &DecorationDocument) -> Option<Decoration> {
    let on = loader.value(document.on).unwrap_or(vec![Zone::Grass]);
    let density = loader.number(document.density, 0.0..=1.0).unwrap_or(0.3);
    Some(Decoration { model: small_model(loader, document.model)?, on, density })
}

fn small_model(loader: &mut Loader, field: Located<String>) -> Option<Arc<Model>> {
    let origin = loader.file_named(field)?;
    let (source, _) = loader.open_as(&origin, field.span, &[Kind::Model])?;
    let model = model::read(loader, &source)?;
    if model.voxels.size().max_element() > LONGEST_DECORATION_SIDE {
        return loader.fail(
            field.span,
            Problem::error(format!(
                "a model on an island can be up to the limit of {LONGEST_DECORATION_SIDE} voxels a side"
            )),
        );
    }
    Some(Arc::new(model))
}
