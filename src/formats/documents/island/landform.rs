//! The size, shape and colours of an island's ground.

use super::lineage::{Lineage, inherited};
use crate::canvas::Colour;
use crate::formats::documents::model;
use crate::formats::load::Loader;
use crate::formats::ron::{Located, Optional, Problem};
use crate::formats::schema::{Colours, ColoursDocument};
use crate::world::island::{IslandShape, Landform, Palette, Rules};

pub fn read(loader: &mut Loader, lineage: &Lineage) -> Landform {
    let size = inherited!(lineage.size(loader));
    Landform {
        size,
        height: inherited!(lineage.height(loader)) * size as f32,
        shapes: shapes(loader, inherited!(lineage.shapes)),
        rules: Rules {
            neighbours: inherited!(lineage.rules.neighbours(loader)),
            cohesion: inherited!(lineage.rules.cohesion(loader)),
            roughness: inherited!(lineage.rules.roughness(loader)),
        },
        colours: palette(loader, lineage),
        rock_line: inherited!(lineage.rock_line(loader)),
        snow_line: inherited!(lineage.snow_line(loader)),
        sea: model::sea(loader, inherited!(lineage.sea).as_ref().unwrap_or(&Default::default())),
        seasons: model::seasons(loader, inherited!(lineage.seasons).as_ref().unwrap_or(&Default::default())),
    }
}

fn palette(loader: &mut Loader, lineage: &Lineage) -> Palette {
    let mut ground = |field: fn(&ColoursDocument) -> Optional<Colours>,
                      read: fn(&ColoursDocument, &mut Loader) -> Vec<Colour>| {
        let document = &lineage.giving(|document| field(&document.colours).is_some()).colours;
        let colours = read(document, loader);
        if let Some(field) = field(document).filter(|_| colours.contains(&Colour::BLACK)) {
            let problem = Problem::error("in a model `0` is empty, so ground cannot be that colour");
            loader.report(field.span, problem.help("`g` and `h` are nearly black"));
        }
        colours
    };
    Palette {
        beach: ground(|colours| colours.beach, ColoursDocument::beach),
        grass: ground(|colours| colours.grass, ColoursDocument::grass),
        rock: ground(|colours| colours.rock, ColoursDocument::rock),
        snow: ground(|colours| colours.snow, ColoursDocument::snow),
        trail: ground(|colours| colours.trail, ColoursDocument::trail),
        field: ground(|colours| colours.field, ColoursDocument::field),
        stream: ground(|colours| colours.stream, ColoursDocument::stream),
        planks: ground(|colours| colours.planks, ColoursDocument::planks),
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
