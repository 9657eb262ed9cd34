//! A level's `goals`, `power` and starting flags, and the cells that have an `on_enter`.

use std::sync::Arc;

use super::actions;
use super::legend::Legend;
use super::map::Map;
use super::resolver::Resolver;
use crate::formats::load::Loader;
use crate::formats::ron::{Located, Optional, Problem};
use crate::formats::schema::{GoalDocument, LevelDocument, PowerDocument, StartDocument};
use crate::world::story::{Flags, Goal, Power, Story, Trigger};

pub fn read(resolver: &mut Resolver, map: &Map, legend: &Legend, level: &LevelDocument) -> Story {
    let start_flags = start_flags(resolver.loader, level.start);
    let triggers =
        legend.iter().filter(|(_, entry)| entry.document.on_enter.is_some()).map(|(&letter, entry)| {
            let cells = Arc::new(map.cells_marked(letter).iter().copied().collect());
            Trigger { cells, actions: actions::read(resolver, entry.document.on_enter) }
        });
    let triggers = triggers.collect();
    let has_condition =
        |goal: &&GoalDocument| !actions::is_unconditional(resolver.loader, goal.when, goal.unless);
    if let Some(hidden) = level.goals.iter().skip_while(has_condition).nth(1) {
        let problem =
            Problem::warning("this goal never shows, since the one above has no `when` or `unless`");
        resolver.loader.report(hidden.text.span, problem);
    }
    Story {
        triggers,
        goals: level.goals.iter().filter_map(|document| goal(resolver.loader, map, document)).collect(),
        items: resolver.all_items(),
        power: level.power.and_then(|field| power(resolver, map, field)),
        spots: map.spots.clone(),
        start_flags,
        flags: resolver.loader.story_index.flags(),
    }
}

fn start_flags(loader: &mut Loader, field: Optional<StartDocument>) -> Flags {
    let names = loader.value(field).and_then(|start| loader.read(start.flags)).unwrap_or_default();
    names.into_iter().filter_map(|name| actions::flag_to_set(loader, name)).map(|flag| flag.0).collect()
}

fn goal(loader: &mut Loader, map: &Map, document: &GoalDocument) -> Option<Goal> {
    let GoalDocument { text, when, unless, x, y, spot } = *document;
    let has_place = x.or(y).is_some() || spot.is_some();
    Some(Goal {
        place: has_place.then(|| map.point(loader, text.span, (x, y), spot)).flatten(),
        condition: actions::condition(loader, when, unless),
        text: loader.words(text)?,
    })
}

fn power(resolver: &mut Resolver, map: &Map, field: Located<PowerDocument>) -> Option<Power> {
    let document = resolver.loader.value(field)?;
    if actions::is_unconditional(resolver.loader, document.when, document.unless) {
        let problem = Problem::warning("with no `when` or `unless`, the power is always on");
        resolver.loader.report(field.span, problem);
    }
    Some(Power {
        condition: actions::condition(resolver.loader, document.when, document.unless),
        cells_per_second: document.speed(resolver.loader),
        music: resolver.sound(document.music),
        source: map.point(resolver.loader, field.span, (document.x, document.y), document.spot)?,
    })
}
