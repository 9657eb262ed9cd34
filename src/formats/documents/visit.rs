//! A model's `visit`. Its level is kept as text, to be read under the light of the hour at each landing.

use std::rc::Rc;

use glam::Vec3;

use crate::formats::load::Loader;
use crate::formats::ron::{Located, Problem, Source};
use crate::formats::schema::{FlagName, VisitDocument};
use crate::world::math::Pose;
use crate::world::story::Flag;
use crate::world::voxel::{LandingPlace, LevelText, Visit};

pub fn read(loader: &mut Loader, document: &VisitDocument) -> Option<Visit> {
    let places = loader.value(document.landings)?;
    if places.is_empty() {
        return loader
            .fail(document.landings.span, Problem::error("a visit needs at least one place to land"));
    }
    let landings = places.iter().filter_map(|place| {
        let (name, x, y) = (loader.words(place.name), place.x(loader), place.y(loader));
        let pose = Pose { position: Vec3::new(x?, y?, place.z(loader)), angle: place.angle(loader) };
        Some(LandingPlace { name: name?, pose })
    });
    let landings = landings.collect();
    let mut flag = |field: &Located<FlagName>| loader.read(*field).map(|name| Flag(name.into()));
    let [finds, done] =
        [&document.finds, &document.done].map(|list| list.iter().filter_map(&mut flag).collect());
    let light = document.light.as_ref().and_then(flag);

    // What comes before the level is blanked, so that its errors have their true lines and columns.
    let (source, range) = (loader.sources.get(document.level.span.file), document.level.span.range());
    let blanks = source.text[..range.start].chars().map(|letter| if letter == '\n' { letter } else { ' ' });
    let text: String = blanks.chain(source.text[range].chars()).collect();
    let level = LevelText { text: text.into(), origin: source.origin.clone() };
    Some(Visit { level, landings, finds, light, done })
}

pub fn open_level(loader: &mut Loader, level: &LevelText) -> Rc<Source> {
    loader.sources.add(level.origin.clone(), level.origin.path().into(), level.text.as_bytes().into())
}
