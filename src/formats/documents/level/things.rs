//! The `things` table: what a thing is, wherever it may be put.

use glam::Vec2;
use serde::Deserialize;

use super::actions::{ActionsField, FlagsField};
use super::names::Names;
use super::{FARTHEST_CELLS, actions};
use crate::canvas::{Colour, TEXELS_PER_CELL, TextureId};
use crate::formats::load::Loader;
use crate::formats::ron::{Optional, Pair, Problem, Span};
use crate::world::level::Thing;
use crate::world::light::Light;
use crate::world::map::{Figure, Shape};

pub const SCALES: std::ops::RangeInclusive<f32> = 0.05..=16.0;
const WIDEST_LIGHT_CELLS: f32 = 12.0;

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields, default)]
pub struct ThingDocument {
    pub model: Optional<String>,
    pub sprite: Optional<String>,
    pub panel: Optional<String>,
    scale: Optional<f32>,
    solid: Optional<bool>,
    lights: Vec<LightDocument>,
    own_power: Optional<bool>,
    sound: Optional<String>,
    spin: Optional<f32>,
    when: FlagsField,
    unless: FlagsField,
    on_use: ActionsField,
    name: Optional<String>,
    prompt: Optional<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LightDocument {
    colour: Optional<char>,
    strength: Optional<f32>,
    radius: Optional<f32>,
    offset: Optional<Pair>,
    z: Optional<f32>,
    halo: Optional<f32>,
    flicker: Optional<f32>,
    when: FlagsField,
    unless: FlagsField,
}

/// The thing at the origin. `name` is where it is defined.
pub fn read(names: &mut Names, name: Span, document: &ThingDocument) -> Thing {
    if [document.model, document.sprite, document.panel].iter().flatten().count() > 1 {
        names
            .loader
            .report(name, Problem::error("a thing can have only one of `model`, `sprite` and `panel`"));
    }
    let prop = document.model.and_then(|model| names.prop(model));
    let model = prop.map(|prop| Figure::model(prop, 1.0 / TEXELS_PER_CELL));
    let sprite = sheet(names, document.sprite, Shape::Sprite);
    let panel = sheet(names, document.panel, Shape::Panel);
    let interaction = actions::interaction(names, document.on_use, document.name, document.prompt);
    let sound = names.sound(document.sound);
    let loader = &mut *names.loader;
    let scale = loader.number(document.scale, SCALES).unwrap_or(1.0);
    Thing {
        figure: model.or(sprite).or(panel).map(|figure| figure.scaled(scale)),
        solid: loader.value(document.solid).unwrap_or(false),
        lights: document.lights.iter().map(|document| light(loader, document)).collect(),
        own_power: loader.value(document.own_power).unwrap_or(false),
        condition: actions::condition(loader, document.when, document.unless),
        interaction,
        sound,
        spin_degrees_per_second: loader.number(document.spin, -720.0..=720.0).unwrap_or(0.0),
        ..Thing::default()
    }
}

fn sheet(names: &mut Names, field: Optional<String>, shape: fn(TextureId) -> Shape) -> Option<Figure> {
    let sprite = names.sprite(field)?;
    let size = names.size_of(sprite);
    Some(Figure { shape: shape(sprite), footprint: Vec2::new(size.x, 0.0), height: size.y })
}

fn light(loader: &mut Loader, document: &LightDocument) -> Light {
    let anywhere = -FARTHEST_CELLS..=FARTHEST_CELLS;
    let offset = loader.pair(document.offset, anywhere.clone()).unwrap_or_default();
    Light {
        colour: loader.colour(document.colour).unwrap_or(Colour::of('f')),
        strength: loader.number(document.strength, 0.0..=4.0).unwrap_or(1.0),
        radius: loader.number(document.radius, 0.1..=WIDEST_LIGHT_CELLS).unwrap_or(4.0),
        offset: offset.extend(loader.number(document.z, anywhere).unwrap_or(0.75)),
        halo: loader.number(document.halo, 0.0..=4.0).unwrap_or(0.0),
        flicker: loader.number(document.flicker, 0.0..=1.0).unwrap_or(0.0),
        condition: actions::condition(loader, document.when, document.unless),
    }
}
