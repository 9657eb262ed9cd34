//! `Island(...)`: a recipe. Whatever it leaves out is taken from the built-in `island`.

use std::path::PathBuf;
use std::sync::Arc;

use super::model;
use crate::canvas::Colour;
use crate::formats::load::Loader;
use crate::formats::ron::{Kind, Located, Optional, Problem, Source};
use crate::formats::schema::{
    Colours, ColoursDocument, DecorationDocument, IslandDocument, LandmarkDocument, RulesDocument,
};
use crate::world::island::{Decoration, IslandShape, Landmark, Palette, Recipe, Rules};
use crate::world::story::Origin;
use crate::world::voxel::Model;

const DEFAULT_RECIPE: &str = "assets/islands/island.ron";
const MOST_MODELS: usize = 64;
const LONGEST_DECORATION_SIDE: i32 = 64;

pub fn read(loader: &mut Loader, source: &Source) -> Option<Recipe> {
    let own = loader.document(source, |document: &IslandDocument| document.version)?;
    let defaults = loader.open(&Origin::Shipped(DEFAULT_RECIPE.into()), None)?;
    let document = inherit(own, loader.document(&defaults, |document: &IslandDocument| document.version)?);

    let size = document.size(loader);
    let shapes = shapes(loader, document.shapes);
    let colours = palette(loader, &document.colours);
    let (landmarks, decorations) =
        (document.landmarks.iter().flatten(), document.decorations.iter().flatten());
    let mut models = (landmarks.clone().map(|landmark| landmark.model))
        .chain(decorations.clone().map(|decoration| decoration.model));
    if let Some(extra) = models.nth(MOST_MODELS) {
        let message = format!("a recipe can list up to the limit of {MOST_MODELS} models");
        return loader.fail(extra.span, Problem::error(message));
    }
    Some(Recipe {
        name: loader.value(document.name),
        seed: document.seed(loader),
        size,
        height: document.height(loader) * size as f32,
        shapes,
        rules: Rules {
            neighbours: document.rules.neighbours(loader),
            cohesion: document.rules.cohesion(loader),
            roughness: document.rules.roughness(loader),
        },
        colours,
        rock_line: document.rock_line(loader),
        snow_line: document.snow_line(loader),
        sea: model::sea(loader, &document.sea.unwrap_or_default()),
        seasons: model::seasons(loader, document.seasons.unwrap_or_default()),
        landmarks: landmarks.filter_map(|document| landmark(loader, document)).collect(),
        decorations: decorations.filter_map(|document| decoration(loader, document)).collect(),
    })
}

/// Fills in what `own` leaves out, apart from its name.
fn inherit(own: IslandDocument, base: IslandDocument) -> IslandDocument {
    IslandDocument {
        version: own.version,
        name: own.name,
        seed: own.seed.or(base.seed),
        size: own.size.or(base.size),
        height: own.height.or(base.height),
        shapes: own.shapes.or(base.shapes),
        rules: RulesDocument {
            neighbours: own.rules.neighbours.or(base.rules.neighbours),
            cohesion: own.rules.cohesion.or(base.rules.cohesion),
            roughness: own.rules.roughness.or(base.rules.roughness),
        },
        colours: ColoursDocument {
            beach: own.colours.beach.or(base.colours.beach),
            grass: own.colours.grass.or(base.colours.grass),
            rock: own.colours.rock.or(base.colours.rock),
            snow: own.colours.snow.or(base.colours.snow),
            trail: own.colours.trail.or(base.colours.trail),
        },
        rock_line: own.rock_line.or(base.rock_line),
        snow_line: own.snow_line.or(base.snow_line),
        sea: own.sea.or(base.sea),
        seasons: own.seasons.or(base.seasons),
        landmarks: own.landmarks.or(base.landmarks),
        decorations: own.decorations.or(base.decorations),
    }
}

fn palette(loader: &mut Loader, document: &ColoursDocument) -> Palette {
    let mut ground = |field: Optional<Colours>, read: fn(&ColoursDocument, &mut Loader) -> Vec<Colour>| {
        let colours = read(document, loader);
        if let Some(field) = field.filter(|_| colours.contains(&Colour::BLACK)) {
            let problem = Problem::error("in a model `0` is empty, so ground cannot be that colour");
            loader.report(field.span, problem.help("`g` and `h` are nearly black"));
        }
        colours
    };
    Palette {
        beach: ground(document.beach, ColoursDocument::beach),
        grass: ground(document.grass, ColoursDocument::grass),
        rock: ground(document.rock, ColoursDocument::rock),
        snow: ground(document.snow, ColoursDocument::snow),
        trail: ground(document.trail, ColoursDocument::trail),
    }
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
    let (site, chance) = (document.site(loader), document.chance(loader));
    Some(Landmark { model: small_model(loader, document.model)?, site, chance })
}

fn decoration(loader: &mut Loader, document: &DecorationDocument) -> Option<Decoration> {
    let (on, density) = (document.on(loader), document.density(loader));
    Some(Decoration { model: small_model(loader, document.model)?, on, density })
}

fn small_model(loader: &mut Loader, field: Located<PathBuf>) -> Option<Arc<Model>> {
    let origin = loader.read(field)?;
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
