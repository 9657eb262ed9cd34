//! One biome of a version 2 recipe.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::landform;
use super::lineage::{Lineage, inherited};
use super::miniatures::{self, Miniatures};
use crate::formats::documents::names_used::NamesUsed;
use crate::formats::documents::weather;
use crate::formats::load::Loader;
use crate::formats::ron::{Located, Optional, Problem, Span};
use crate::formats::schema::{
    DecorationDocument, FindDocument, FormsDocument, GroundDocument, GroundsDocument, LandmarkDocument,
    LifeDocument, TextureName, ThingName,
};
use crate::world::island::{
    Biome, Decoration, Extra, Features, Find, Fittings, Forms, Ground, Landmark, Life, Zone,
};

const MOST_EXTRAS: usize = 64;
const MOST_FLOORS: usize = 8;
const WIDEST_LIKELY_LANDMARK: i32 = 16;

/// Each zone, the field that gives its ground, and that field's name.
const GROUNDS: [(Zone, fn(&GroundsDocument) -> &Option<GroundDocument>, &str); 12] = [
    (Zone::Beach, |ground| &ground.beach, "beach"),
    (Zone::Grass, |ground| &ground.grass, "grass"),
    (Zone::Rock, |ground| &ground.rock, "rock"),
    (Zone::Cave, |ground| &ground.rock, "rock"),
    (Zone::Snow, |ground| &ground.snow, "snow"),
    (Zone::Trail, |ground| &ground.trail, "trail"),
    (Zone::Field, |ground| &ground.field, "field"),
    (Zone::Stream, |ground| &ground.stream, "stream"),
    (Zone::Planks, |ground| &ground.planks, "planks"),
    (Zone::Surf, |ground| &ground.surf, "surf"),
    (Zone::Shallows, |ground| &ground.shallows, "shallows"),
    (Zone::Sea, |ground| &ground.sea, "sea"),
];

pub struct BiomeReader<'a, 'files> {
    loader: &'a mut Loader<'files>,
    models: Miniatures,
    pub names: NamesUsed,
}

impl<'a, 'files> BiomeReader<'a, 'files> {
    pub fn new(loader: &'a mut Loader<'files>) -> Self {
        Self { loader, models: Miniatures::default(), names: NamesUsed::default() }
    }

    /// `span` is where a fault of the whole is reported.
    pub fn read(&mut self, lineage: &Lineage, span: Span) -> Option<Biome> {
        miniatures::check_count(self.loader, lineage)?;
        self.names.sounds.extend(inherited!(lineage.music));
        Some(Biome {
            landform: landform::read(self.loader, lineage),
            features: features(self.loader, lineage),
            glow: self.loader.read(inherited!(lineage.glow)).unwrap_or_default(),
            weather: weather::read(self.loader, inherited!(lineage.weather).as_ref()),
            music: self.loader.read(inherited!(lineage.music)),
            names: names(self.loader, lineage),
            landmarks: self.each(&inherited!(lineage.landmarks), Self::landmark),
            decorations: self.each(&inherited!(lineage.decorations), Self::decoration),
            life: self.each(&inherited!(lineage.life), Self::life),
            finds: self.each(&inherited!(lineage.finds), Self::find),
            fittings: Fittings {
                lamp: self.fitting(&inherited!(lineage.fittings.lamp)),
                post: self.fitting(&inherited!(lineage.fittings.post)),
                beacon: self.fitting(&inherited!(lineage.fittings.beacon)),
                fire: self.fitting(&inherited!(lineage.fittings.fire)),
                pennant: self.fitting(&inherited!(lineage.fittings.pennant)),
                spray: self.fitting(&inherited!(lineage.fittings.spray)),
            },
            ground: self.grounds(lineage, span)?,
        })
    }

    fn each<D, T>(
        &mut self,
        list: &Option<Vec<Located<D>>>,
        read: fn(&mut Self, Located<D>) -> Option<T>,
    ) -> Vec<T> {
        list.iter().flatten().filter_map(|&field| read(self, field)).collect()
    }

    fn grounds(&mut self, lineage: &Lineage, span: Span) -> Option<BTreeMap<Zone, Ground>> {
        let grounds = GROUNDS.map(|(zone, field, name)| {
            match field(&lineage.giving(|document| field(&document.ground).is_some()).ground) {
                Some(document) => Some((zone, self.ground(zone, document)?)),
                None => self
                    .loader
                    .fail(span, Problem::error(format!("`ground` needs `{name}`, since it inherits none"))),
            }
        });
        grounds.into_iter().collect()
    }

    fn ground(&mut self, zone: Zone, document: &GroundDocument) -> Option<Ground> {
        let fields = self.loader.read(document.floor)?;
        if !(1..=MOST_FLOORS).contains(&fields.len()) {
            let message = format!("this lists {} floors, and the limit is 1 to {MOST_FLOORS}", fields.len());
            return self.loader.fail(document.floor.span, Problem::error(message));
        }
        let riser = self.texture(document.riser.unwrap_or(fields[0]));
        let floors: Vec<_> = fields.into_iter().map(|field| self.texture(field)).collect();
        let is_water = self
            .loader
            .read(document.water)
            .unwrap_or(matches!(zone, Zone::Surf | Zone::Shallows | Zone::Sea));
        Some(Ground { floors: floors.into_iter().collect::<Option<_>>()?, riser: riser?, is_water })
    }

    fn landmark(&mut self, field: Located<LandmarkDocument>) -> Option<Landmark> {
        let document = self.loader.value(field)?;
        if let Some(extra) = document.extras.get(MOST_EXTRAS) {
            let message = format!("a landmark can have up to the limit of {MOST_EXTRAS} extras");
            return self.loader.fail(extra.span, Problem::error(message));
        }
        let extras = document.extras.iter().filter_map(|&field| {
            let extra = self.loader.value(field)?;
            let (offset, yaw) =
                (extra.offset(self.loader).extend(extra.z(self.loader)), extra.yaw(self.loader));
            Some(Extra { thing: self.thing(extra.thing)?, offset, yaw })
        });
        let extras = extras.collect();
        let (site, chance) = (document.site(self.loader), document.chance(self.loader));
        self.require_thing(document.thing, field.span);
        let Forms { model, thing } = self.forms(Some(document.model), document.thing);
        let model = model?;
        let width = model.voxels.size().truncate().max_element();
        if width > WIDEST_LIKELY_LANDMARK {
            let problem = Problem::warning(format!(
                "this takes ground {width} cells wide, so few islands will have it"
            ));
            self.loader.report(
                document.model.span,
                problem.help("`model` is a miniature, with one voxel for each cell"),
            );
        }
        Some(Landmark { model, thing: thing?, site, chance, extras })
    }

    fn decoration(&mut self, field: Located<DecorationDocument>) -> Option<Decoration> {
        let document = self.loader.value(field)?;
        self.require_thing(document.thing, field.span);
        let forms = self.forms(document.model, document.thing);
        Some(Decoration { forms, on: document.on(self.loader), density: document.density(self.loader) })
    }

    fn life(&mut self, field: Located<LifeDocument>) -> Option<Life> {
        let document = self.loader.value(field)?;
        Some(Life {
            forms: self.forms(document.model, document.thing),
            over: document.over(self.loader),
            speed: document.speed(self.loader),
            chance: document.chance(self.loader),
        })
    }

    fn find(&mut self, field: Located<FindDocument>) -> Option<Find> {
        let document = self.loader.value(field)?;
        let text = self.loader.words(document.text);
        Some(Find { thing: self.thing(document.thing)?, text: text? })
    }

    fn fitting(&mut self, document: &Option<FormsDocument>) -> Forms {
        document.as_ref().map(|document| self.forms(document.model, document.thing)).unwrap_or_default()
    }

    fn forms(&mut self, model: Optional<PathBuf>, thing: Optional<ThingName>) -> Forms {
        Forms {
            model: model.and_then(|field| self.models.read(self.loader, field)),
            thing: thing.and_then(|field| self.thing(field)),
        }
    }

    fn require_thing(&mut self, thing: Optional<ThingName>, span: Span) {
        if thing.is_none() {
            let problem = Problem::error("the field `thing` is missing");
            self.loader
                .report(span, problem.help("it names what stands here on foot, such as `thing: \"oak\"`"));
        }
    }

    fn thing(&mut self, field: Located<ThingName>) -> Option<String> {
        self.names.things.push(field);
        self.loader.read(field)
    }

    fn texture(&mut self, field: Located<TextureName>) -> Option<String> {
        self.names.textures.push(field);
        self.loader.read(field)
    }
}

fn features(loader: &mut Loader, lineage: &Lineage) -> Features {
    Features {
        cliffs: inherited!(lineage.features.cliffs(loader)),
        lakes: inherited!(lineage.features.lakes(loader)),
        jetty: inherited!(lineage.features.jetty(loader)),
        terraces: inherited!(lineage.features.terraces(loader)),
        streams: inherited!(lineage.features.streams(loader)),
        fields: inherited!(lineage.features.fields(loader)),
        caves: inherited!(lineage.features.caves(loader)),
        arches: inherited!(lineage.features.arches(loader)),
        stacks: inherited!(lineage.features.stacks(loader)),
    }
}

fn names(loader: &mut Loader, lineage: &Lineage) -> Vec<Vec<Arc<str>>> {
    const MOST_PARTS: usize = 8;
    let document = lineage.giving(|document| document.name.is_some() || document.names.is_some());
    let lists = loader.value(document.names).unwrap_or_else(|| vec![document.name.into_iter().collect()]);
    if let Some(field) = document.names.filter(|_| lists.len() > MOST_PARTS) {
        loader.report(
            field.span,
            Problem::error(format!("a name can have up to the limit of {MOST_PARTS} parts")),
        );
    }
    lists.into_iter().map(|parts| parts.into_iter().filter_map(|part| loader.words(part)).collect()).collect()
}
