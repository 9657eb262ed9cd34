//! A level's `goals`, `items` and `power`, and the cells that have an `on_enter`.

use std::sync::Arc;

use serde::Deserialize;

use super::actions;
use super::actions::FlagsField;
use super::cells::Legend;
use super::map::Map;
use super::names::Names;
use crate::formats::ron::{Located, Optional, Problem};
use crate::world::story::{Flag, Flags, Goal, Item, Power, Story, Trigger};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemDocument {
    name: Optional<String>,
    sprite: Optional<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GoalDocument {
    pub text: Located<String>,
    when: FlagsField,
    unless: FlagsField,
    x: Optional<f32>,
    y: Optional<f32>,
    spot: Optional<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PowerDocument {
    when: FlagsField,
    unless: FlagsField,
    x: Optional<f32>,
    y: Optional<f32>,
    spot: Optional<String>,
    speed: Optional<f32>,
    music: Optional<String>,
}

pub fn read(
    names: &mut Names,
    map: &Map,
    legend: &Legend,
    goals: &[GoalDocument],
    power: Optional<PowerDocument>,
    start_flags: Flags,
) -> Story {
    let triggers =
        legend.iter().filter(|(_, entry)| entry.document.on_enter.is_some()).map(|(&letter, entry)| {
            let cells = Arc::new(map.cells_marked(letter).iter().copied().collect());
            Trigger { cells, actions: actions::read(names, entry.document.on_enter) }
        });
    let triggers = triggers.collect();
    if let Some(hidden) = goals.iter().skip_while(|goal| goal.when.or(goal.unless).is_some()).nth(1) {
        let problem =
            Problem::warning("this goal never shows, since the one above has no `when` or `unless`");
        names.loader.report(hidden.text.span, problem);
    }
    Story {
        triggers,
        goals: goals.iter().filter_map(|document| goal(names, map, document)).collect(),
        items: items(names),
        power: power.and_then(|field| self::power(names, map, field)),
        spots: map.spots.clone(),
        start_flags,
        flags: names.loader.story_index.flags(),
    }
}

pub fn items(names: &mut Names) -> Vec<Item> {
    names.definitions.items.iter().map(|(key, definition)| item(names, key, &definition.document)).collect()
}

pub fn item(names: &mut Names, key: &str, document: &ItemDocument) -> Item {
    Item {
        flag: Flag(key.into()),
        name: names.loader.words(document.name).unwrap_or_else(|| key.into()),
        sprite: names.sprite(document.sprite),
    }
}

fn goal(names: &mut Names, map: &Map, document: &GoalDocument) -> Option<Goal> {
    let GoalDocument { text, when, unless, x, y, spot } = *document;
    let has_place = x.or(y).is_some() || spot.is_some();
    Some(Goal {
        place: has_place.then(|| map.point(names.loader, text.span, (x, y), spot)).flatten(),
        condition: actions::condition(names.loader, when, unless),
        text: names.loader.words(text)?,
    })
}

fn power(names: &mut Names, map: &Map, field: Located<PowerDocument>) -> Option<Power> {
    let PowerDocument { when, unless, x, y, spot, speed, music } = names.loader.value(field)?;
    if when.or(unless).is_none() {
        names
            .loader
            .report(field.span, Problem::warning("with no `when` or `unless`, the power is always on"));
    }
    Some(Power {
        condition: actions::condition(names.loader, when, unless),
        cells_per_second: names.loader.number(speed, 0.1..=1000.0).unwrap_or(3.0),
        music: names.sound(music),
        source: map.point(names.loader, field.span, (x, y), spot)?,
    })
}
