//! The `things` table: what each thing or group is, before it is placed.

use std::collections::HashMap;
use std::rc::Rc;

use glam::Vec2;

use crate::canvas::{TEXELS_PER_CELL, TextureId};
use crate::formats::documents::level::definitions::{Definition, authored_names};
use crate::formats::documents::level::resolver::Resolver;
use crate::formats::documents::level::story::actions::{self, InteractionFields};
use crate::formats::documents::level::story::conditions;
use crate::formats::load::{Loader, Quota};
use crate::formats::ron::{Located, Optional, Problem, Span};
use crate::formats::schema::{LightDocument, PartDocument, SpriteOrPicture, ThingDocument, ThingName};
use crate::world::level::{Beam, Light, Thing};
use crate::world::map::{Figure, Shape};
use crate::world::math::Pose;
use crate::world::story::Interaction;

const MOST_PARTS: usize = 1024;
const DEEPEST_GROUP: usize = 16;

/// A thing at the origin, for placements to copy.
#[derive(Clone)]
pub struct Template {
    pub thing: Thing,
    /// Those of a group, with each group inside it spread out.
    pub parts: Rc<[Thing]>,
    /// How many groups lie one inside another in it, with itself.
    depth: usize,
}

impl Template {
    /// Every thing that placing it at `pivot` adds. A group that is only its parts adds only those.
    pub fn put_at(&self, pivot: Pose, scale: f32) -> impl Iterator<Item = Thing> {
        let own = Some(&self.thing).filter(|thing| self.parts.is_empty() || !thing.is_bare());
        let parts = self.parts.iter().map(move |part| part.put_at(pivot, scale).within(&self.thing));
        own.map(|thing| thing.put_at(pivot, scale)).into_iter().chain(parts)
    }
}

/// The templates that have been read.
pub struct ThingTemplates<'a> {
    by_name: HashMap<&'a str, Template>,
    /// The chain of groups that is being read, to detect a circle.
    reading: Vec<&'a str>,
}

impl<'a> ThingTemplates<'a> {
    /// Reads every thing that the author defined, so that errors in unused ones are reported too.
    pub fn new(resolver: &mut Resolver<'a, '_>) -> Self {
        let mut templates = Self { by_name: HashMap::new(), reading: Vec::new() };
        for name in authored_names(&resolver.definitions.things) {
            templates.called(resolver, name);
        }
        templates
    }

    pub fn get(&mut self, resolver: &mut Resolver<'a, '_>, field: Located<ThingName>) -> Option<Template> {
        let name = resolver.look_up(field, &resolver.definitions.things)?;
        let depth = self.by_name.get(name).map_or(0, |template| template.depth);
        let problem = match () {
            () if self.reading.contains(&name) => format!("the group `{name}` would be a part of itself"),
            () if self.reading.len() + depth > DEEPEST_GROUP => {
                format!("groups are nested deeper than the limit of {DEEPEST_GROUP}")
            }
            () => return Some(self.called(resolver, name)),
        };
        resolver.loader.fail(field.span, Problem::error(problem))
    }

    pub fn called(&mut self, resolver: &mut Resolver<'a, '_>, name: &'a str) -> Template {
        if let Some(template) = self.by_name.get(name) {
            return template.clone();
        }
        let Definition { key, document, .. } = &resolver.definitions.things[name];
        let thing = Thing { definition: Some(name.into()), ..read(resolver, *key, document) };
        let mut parts = Vec::new();
        self.reading.push(name);
        let depths = document.parts.iter().filter_map(|part| self.add_part(resolver, part, &mut parts));
        let depth = depths.max().map_or(0, |deepest| deepest + 1);
        self.reading.pop();
        if let Some(spin) = document.spin.filter(|_| !parts.is_empty() && thing.can_move()) {
            resolver.loader.report(spin.span, cannot_move());
        }
        let template = Template { thing, parts: parts.into(), depth };
        self.by_name.insert(name, template.clone());
        template
    }

    /// Gives the depth of the part.
    fn add_part(
        &mut self,
        resolver: &mut Resolver<'a, '_>,
        document: &PartDocument,
        parts: &mut Vec<Thing>,
    ) -> Option<usize> {
        let template = self.get(resolver, document.thing);
        let condition = conditions::read(resolver, document.when, document.unless);
        let (loader, span) = (&mut *resolver.loader, document.thing.span);
        let position = document.offset(loader).extend(document.z(loader));
        let (pivot, scale) = (Pose { position, angle: document.yaw(loader) }, document.scale(loader));
        let mut template = template?;
        template.thing.condition = condition.and(&template.thing.condition);
        for thing in template.put_at(pivot, scale) {
            if parts.len() == MOST_PARTS {
                return loader
                    .give_up(span, format!("a group can have up to the limit of {MOST_PARTS} parts"));
            }
            loader.spend(Quota::Values, 1 + thing.lights.len(), span)?;
            spend_on_conditions(loader, &thing, span)?;
            parts.push(thing);
        }
        Some(template.depth)
    }
}

/// Charges for one more copy of `thing`.
pub fn spend_on_conditions(loader: &mut Loader, thing: &Thing, span: Span) -> Option<()> {
    let of_lights = thing.lights.iter().map(|light| &light.condition);
    let of_moves = thing.moves.iter().flat_map(|moves| moves.list.iter()).map(|own| &own.condition);
    let tests = of_lights.chain(of_moves).chain([&thing.condition]).map(conditions::count_tests);
    loader.spend(Quota::CopiedTests, tests.sum(), span)
}

pub fn cannot_move() -> Problem {
    Problem::error("a group cannot spin, move or follow a route")
        .help("place its parts one by one, or make them one model")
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
