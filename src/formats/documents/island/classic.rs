//! A version 1 recipe. Whatever it leaves out comes from version 1's built-in `island`, which is now `classic`.

use std::rc::Rc;

use serde::Deserialize;

use super::landform;
use super::lineage::{self, Lineage, inherited};
use super::miniatures::{self, Miniatures};
use crate::formats::load::Loader;
use crate::formats::ron::{Located, Optional, Problem, Source, Span};
use crate::formats::schema::{DecorationDocument, IslandDocument, LandmarkDocument};
use crate::world::island::{
    ClassicDecoration, ClassicLandmark, ClassicRecipe, Generator, Recipe, Site, Zone,
};
use crate::world::story::Origin;

const ISLAND: &str = "assets/islands/island.ron";
const CLASSIC: &str = "assets/islands/classic.ron";

/// The file that `origin` means as a level's terrain. The name `island` keeps its version 1 voxels there.
pub fn as_terrain(loader: &mut Loader, origin: Origin) -> Origin {
    if origin == Origin::Shipped(ISLAND.into()) { default_recipe(loader) } else { origin }
}

/// A `--content` folder from version 1 has its own `island`, whose edits must still show.
fn default_recipe(loader: &mut Loader) -> Origin {
    let island = Origin::Shipped(ISLAND.into());
    let version = loader.open(&island, None).and_then(|source| loader.value(source.version()));
    if version.unwrap_or(1) == 1 { island } else { Origin::Shipped(CLASSIC.into()) }
}

pub fn read(loader: &mut Loader, source: &Source, own: Rc<IslandDocument>) -> Option<Recipe> {
    newer_fields(source, &own).into_iter().for_each(|span| needs_version_2(loader, span));
    let (name, origin) = (loader.value(own.name), default_recipe(loader));
    let defaults = loader.open(&origin, None)?;
    let lineage = Lineage(vec![own, lineage::parse(loader, &defaults)?]);
    let landform = landform::read(loader, &lineage);
    miniatures::check_count(loader, &lineage)?;
    let models = &mut Miniatures::default();
    let landmarks = inherited!(lineage.landmarks).iter().flatten();
    let landmarks = landmarks.filter_map(|&field| landmark(loader, models, field)).collect();
    let decorations = inherited!(lineage.decorations).iter().flatten();
    let decorations = decorations.filter_map(|&field| decoration(loader, models, field)).collect();
    let recipe = ClassicRecipe { name, landform, landmarks, decorations };
    Some(Recipe { seed: inherited!(lineage.seed(loader)), generator: Generator::Classic(Box::new(recipe)) })
}

/// Where a recipe gives a field that version 1 lacks.
fn newer_fields(source: &Source, own: &IslandDocument) -> Vec<Span> {
    /// These are not `Located` in the document, so they are found by reading the text again.
    #[derive(Default, Deserialize)]
    struct Records {
        include: Optional<()>,
        features: Optional<()>,
        ground: Optional<()>,
        weather: Optional<()>,
        life: Optional<()>,
        fittings: Optional<()>,
        finds: Optional<()>,
    }
    fn span<T>(field: Optional<T>) -> Option<Span> {
        field.map(|field| field.span)
    }
    let Records { include, features, ground, weather, life, fittings, finds } =
        source.peek().unwrap_or_default();
    let records = [include, features, ground, weather, life, fittings, finds].map(span);
    let colours = [own.colours.field, own.colours.stream, own.colours.planks].map(span);
    let values = [span(own.like), span(own.names), span(own.glow), span(own.music)];
    values.into_iter().chain(records).chain(colours).flatten().collect()
}

fn needs_version_2(loader: &mut Loader, span: Span) {
    let problem = Problem::error("a version 1 recipe cannot have this");
    loader.report(
        span,
        problem.help("write `version: 2,` at the top, which grows other islands from the same seeds"),
    );
}

fn landmark(
    loader: &mut Loader,
    models: &mut Miniatures,
    field: Located<LandmarkDocument>,
) -> Option<ClassicLandmark> {
    let document = loader.value(field)?;
    let (site, chance) = (document.site(loader), document.chance(loader));
    let is_old_site = matches!(site, Site::Headland | Site::Meadow | Site::Upland | Site::Shore);
    if !is_old_site || document.thing.is_some() || !document.extras.is_empty() {
        needs_version_2(loader, field.span);
    }
    Some(ClassicLandmark { model: models.read(loader, document.model)?, site, chance })
}

fn decoration(
    loader: &mut Loader,
    models: &mut Miniatures,
    field: Located<DecorationDocument>,
) -> Option<ClassicDecoration> {
    let document = loader.value(field)?;
    let (on, density) = (document.on(loader), document.density(loader));
    let is_old = |zone: &Zone| matches!(zone, Zone::Beach | Zone::Grass | Zone::Rock | Zone::Snow);
    if !on.iter().all(is_old) || document.thing.is_some() {
        needs_version_2(loader, field.span);
    } else if document.model.is_none() {
        loader.report(field.span, Problem::error("the field `model` is missing"));
    }
    Some(ClassicDecoration { model: models.read(loader, document.model?)?, on, density })
}
