//! A level's goals, timers, labels, power and starting flags, and the cells that have an `on_enter`.

use std::collections::HashSet;
use std::sync::Arc;

use glam::IVec2;

use super::{actions, conditions, counters};
use crate::formats::documents::level::legend::Legend;
use crate::formats::documents::level::map::Map;
use crate::formats::documents::level::resolver::Resolver;
use crate::formats::ron::{Located, Problem};
use crate::formats::schema::{CellDocument, GoalDocument, LevelDocument, PowerDocument, TimerDocument};
use crate::world::math::ticks_in;
use crate::world::story::{Condition, Goal, Power, Story, Timer, Trigger};

const MOST_TIMERS: usize = 256;
const MOST_LABELS: usize = 256;
const MOST_STOREYS: usize = 32;
/// Feet this far below a storey's floor are on it, which allows for a kerb or for rounding.
const STOREY_SLACK_CELLS: f32 = 0.1;

pub fn read(resolver: &mut Resolver, map: &Map, legend: &Legend, level: &LevelDocument) -> Story {
    let start = resolver.loader.value(level.start);
    let start_flags = conditions::flags_to_set(resolver.loader, start.and_then(|start| start.flags));
    let triggers = legend
        .iter()
        .flat_map(|(&letter, entry)| triggers(resolver, entry.document, map.cells_marked(letter)));
    let triggers = triggers.collect();
    let has_condition =
        |goal: &&GoalDocument| !conditions::is_unconditional(resolver.loader, goal.when, goal.unless);
    if let Some(hidden) = level.goals.iter().skip_while(has_condition).nth(1) {
        let problem =
            Problem::warning("this goal never shows, since the one above has no `when` or `unless`");
        resolver.loader.report(hidden.text.span, problem);
    }
    if let Some(extra) = level.labels.get(MOST_LABELS) {
        resolver.loader.give_up::<()>(
            extra.text.span,
            format!("a level can have up to the limit of {MOST_LABELS} labels"),
        );
    }
    let labels = level.labels.iter().filter_map(|label| {
        let point = map.point(resolver.loader, label.text.span, (label.x, label.y), label.spot);
        resolver.loader.words(label.text).zip(point)
    });
    let (labels, (counters, readouts)) = (labels.collect(), counters::read_all(resolver));
    Story {
        triggers,
        labels,
        counters,
        readouts,
        timers: timers(resolver, level),
        goals: level.goals.iter().filter_map(|document| goal(resolver, map, document)).collect(),
        items: resolver.all_items(),
        power: level.power.and_then(|field| power(resolver, map, field)),
        spots: map.spots.clone(),
        start_flags,
        flags: resolver.loader.story_index.flags(),
    }
}

/// One for each storey of a legend entry that has an `on_enter`.
fn triggers(resolver: &mut Resolver, document: &CellDocument, cells: &[IVec2]) -> Vec<Trigger> {
    if let Some(extra) = document.upstairs.get(MOST_STOREYS) {
        resolver.loader.give_up::<()>(
            extra.z.span,
            format!("a cell can have up to the limit of {MOST_STOREYS} storeys"),
        );
    }
    let upstairs = document
        .upstairs
        .iter()
        .filter_map(|storey| Some((storey.z(resolver.loader)? - STOREY_SLACK_CELLS, storey.on_enter)));
    let mut storeys: Vec<_> =
        upstairs.chain([(f32::NEG_INFINITY, document.on_enter), (f32::INFINITY, None)]).collect();
    storeys.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut shared: Option<Arc<HashSet<IVec2>>> = None;
    let with_actions = storeys.array_windows().filter(|[(_, on_enter), _]| on_enter.is_some());
    let triggers = with_actions.map(|&[(floor, on_enter), (next_floor, _)]| Trigger {
        cells: shared.get_or_insert_with(|| Arc::new(cells.iter().copied().collect())).clone(),
        heights: floor..next_floor,
        actions: actions::read(resolver, on_enter),
    });
    triggers.collect()
}

/// The first is `on_arrive`. It is there even if that is empty, so that adding one does not renumber a save's timers.
fn timers(resolver: &mut Resolver, level: &LevelDocument) -> Vec<Timer> {
    if let Some(extra) = level.timers.get(MOST_TIMERS) {
        resolver.loader.give_up::<()>(
            extra.then.span,
            format!("a level can have up to the limit of {MOST_TIMERS} timers"),
        );
    }
    let actions = actions::read(resolver, level.on_arrive);
    let arrival = Timer { condition: Condition::default(), delay_ticks: 0, period_ticks: None, actions };
    let timer = |document: &TimerDocument| {
        let period_ticks = document.every(resolver.loader).map(ticks_in);
        Timer {
            delay_ticks: TimerDocument::after(document, resolver.loader)
                .map(ticks_in)
                .or(period_ticks)
                .unwrap_or(0),
            period_ticks,
            condition: conditions::read(resolver, document.when, document.unless),
            actions: actions::read(resolver, Some(document.then)),
        }
    };
    std::iter::once(arrival).chain(level.timers.iter().map(timer)).collect()
}

fn goal(resolver: &mut Resolver, map: &Map, document: &GoalDocument) -> Option<Goal> {
    let GoalDocument { text, when, unless, x, y, spot, ref hints, .. } = *document;
    if let Some(inner) = hints.iter().find_map(|hint| hint.hints.first()) {
        resolver.loader.report(
            inner.text.span,
            Problem::error("a hint has no hints of its own").help("list it after that one"),
        );
    }
    let has_place = x.or(y).is_some() || spot.is_some();
    Some(Goal {
        place: has_place.then(|| map.point(resolver.loader, text.span, (x, y), spot)).flatten(),
        z: document.z(resolver.loader),
        condition: conditions::read(resolver, when, unless),
        hints: hints.iter().filter_map(|hint| goal(resolver, map, hint)).collect(),
        text: resolver.loader.words(text)?,
    })
}

fn power(resolver: &mut Resolver, map: &Map, field: Located<PowerDocument>) -> Option<Power> {
    let document = resolver.loader.value(field)?;
    if conditions::is_unconditional(resolver.loader, document.when, document.unless) {
        let problem = Problem::warning("with no `when` or `unless`, the power is always on");
        resolver.loader.report(field.span, problem);
    }
    Some(Power {
        condition: conditions::read(resolver, document.when, document.unless),
        cells_per_second: document.speed(resolver.loader),
        music: resolver.sound(document.music),
        source: map.point(resolver.loader, field.span, (document.x, document.y), document.spot)?,
    })
}
