//! The `things` table: what each thing is, before it is placed.

use std::collections::HashMap;

use glam::Vec2;

use crate::canvas::{TEXELS_PER_CELL, TextureId};
use crate::formats::documents::level::definitions::authored_names;
use crate::formats::documents::level::resolver::Resolver;
use crate::formats::documents::level::story::actions::{self, InteractionFields};
use crate::formats::documents::level::story::conditions;
use crate::formats::ron::{Located, Optional, Problem, Span};
use crate::formats::schema::{LightDocument, SpriteOrPicture, ThingDocument, ThingName};
use crate::world::level::{Beam, Light, Thing};
use crate::world::map::{Figure, Shape};
use crate::world::story::Interaction;

/// The things that have been read, each at the origin, for placements to copy.
pub struct ThingTemplates<'a>(HashMap<&'a str, Thing>);

impl<'a> ThingTemplates<'a> {
    /// Reads every thing that the author defined, so that errors in unused ones are reported too.
    pub fn new(resolver: &mut Resolver<'a, '_>) -> Self {
        let mut templates = Self(HashMap::new());
        for name in authored_names(&resolver.definitions.things) {
            templates.called(resolver, name);
        }
        templates
    }

    pub fn get(&mut self, resolver: &mut Resolver<'a, '_>, field: Located<ThingName>) -> Option<Thing> {
        let name = resolver.look_up(field, &resolver.definitions.things)?;
        Some(self.called(resolver, name).clone())
    }

    fn called(&mut self, resolver: &mut Resolver<'a, '_>, name: &'a str) -> &Thing {
        let definition = &resolver.definitions.things[name];
        self.0.entry(name).or_insert_with(|| read(resolver, definition.key, &definition.document))
    }
}

/// Errors about the thing as a whole point at `key`.
fn read(resolver: &mut Resolver, key: Span, document: &ThingDocument) -> Thing {
    if [document.sprite, document.panel].iter().flatten().count() + document.model.iter().count() > 1 {
        let problem = Problem::error("a thing can have only one of `model`, `sprite` and `panel`");
        resolver.loader.report(key, problem);
    }
    let prop = document.model.and_then(|model| resolver.prop(model));
    let model = prop.map(|prop| Figure::model(prop, 1.0 / TEXELS_PER_CELL));
    let sprite = billboard(resolver, document.sprite, Shape::Sprite);
    let panel = billboard(resolver, document.panel, Shape::Panel);
    let ThingDocument { on_use, on_touch, name, prompt, .. } = *document;
    let interaction = actions::interaction(
        resolver,
        Interaction::default(),
        InteractionFields { on_use, on_touch, name, prompt },
    );
    let lights = document.lights.iter().map(|document| light(resolver, document)).collect();
    let condition = conditions::read(resolver, document.when, document.unless);
    let sound = resolver.sound(document.sound);
    let loader = &mut *resolver.loader;
    let scale = document.scale(loader);
    Thing {
        figure: model.or(sprite).or(panel).map(|figure| figure.scaled(scale)),
        solid: document.solid(loader),
        casts_shadow: document.shadow(loader),
        lights,
        own_power: document.own_power(loader),
        is_mirror: document.mirror(loader),
        condition,
        interaction,
        sound,
        spin_degrees_per_second: document.spin(loader),
        ..Thing::default()
    }
}

fn billboard(
    resolver: &mut Resolver,
    field: Optional<SpriteOrPicture>,
    shape: fn(TextureId) -> Shape,
) -> Option<Figure> {
    let sprite = resolver.billboard(field?)?;
    let size = resolver.size_of(sprite);
    Some(Figure { shape: shape(sprite), footprint: Vec2::new(size.x, 0.0), height: size.y })
}

fn light(resolver: &mut Resolver, document: &LightDocument) -> Light {
    let condition = conditions::read(resolver, document.when, document.unless);
    let loader = &mut *resolver.loader;
    let beam = document.beam.as_ref().map(|beam| {
        let (length, radius) = (beam.length(loader), beam.width(loader) / 2.0);
        let end_radius = beam.end_width(loader).map_or(radius, |width| width / 2.0);
        Beam {
            length,
            radius,
            spread: (end_radius - radius) / length,
            slope: libm::tanf(beam.pitch(loader).to_radians()),
        }
    });
    Light {
        colour: document.colour(loader),
        strength: document.strength(loader),
        radius: document.radius(loader),
        offset: document.offset(loader).extend(document.z(loader)),
        halo: document.halo(loader),
        flicker: document.flicker(loader),
        condition,
        beam,
    }
}
