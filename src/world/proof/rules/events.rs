//! Lists all that can start a story event in a level.

use std::sync::Arc;

use crate::world::level::Thing;
use crate::world::proof::stills::Stills;
use crate::world::story::{Action, Actions, Change, Condition, Trigger};

/// An index into a level's [`Stills`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThingId(pub usize);

/// What starts a story event: a list of actions that matters to the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum EventSource {
    /// Using this thing, or trying it if it is a locked door.
    Thing(ThingId),
    Touch(ThingId),
    /// Stepping into a cell of the level's trigger with this index.
    Trigger(usize),
    /// The timer with this index going off.
    Timer(usize),
    /// Bringing light to this thing's sensor, or taking it away.
    Sensor(ThingId),
}

impl From<ThingId> for EventSource {
    fn from(id: ThingId) -> Self {
        Self::Thing(id)
    }
}

pub struct Event {
    pub source: EventSource,
    /// It can be set off only while this holds. For a door, it is only while this does not.
    pub condition: Condition,
    pub actions: Actions,
    /// Whether the models cannot tell where or when it is set off, and so take it that the player can manage it.
    pub is_assumed: bool,
}

pub fn events_of(stills: &Stills, triggers: &[Trigger]) -> Vec<Event> {
    let things =
        stills.things.iter().enumerate().flat_map(|(index, thing)| events_of_thing(ThingId(index), thing));
    let triggers = triggers.iter().enumerate().map(|(index, trigger)| Event {
        source: EventSource::Trigger(index),
        condition: Condition::default(),
        actions: trigger.actions.clone(),
        is_assumed: false,
    });
    let timers = stills.timers.iter().enumerate().map(|(index, timer)| Event {
        source: EventSource::Timer(index),
        condition: timer.condition.clone(),
        actions: timer.actions.clone(),
        is_assumed: timer.period_ticks.is_some(),
    });
    things.chain(triggers).chain(timers).filter(|event| !event.actions.is_empty()).collect()
}

/// For a door, whether it is unlocked. For any other thing, whether it is there.
pub fn condition_of(thing: &Thing) -> &Condition {
    thing.door.as_ref().map_or(&thing.condition, |(_, lock)| &lock.condition)
}

fn events_of_thing(id: ThingId, thing: &Thing) -> Vec<Event> {
    let event = |source, actions: Actions, is_assumed| {
        (!actions.is_empty()).then(|| Event {
            source,
            condition: condition_of(thing).clone(),
            actions,
            is_assumed,
        })
    };
    let follows = thing.moves.is_some();
    let on_use = thing.door.as_ref().map_or(&thing.interaction.actions, |(_, lock)| &lock.refusal);
    // The place of a touch is a trigger whether the thing is there or not, so its list looks for itself.
    let on_touch = Some(&thing.interaction.on_touch).filter(|then| !then.is_empty()).map(|then| Action::If {
        condition: thing.condition.clone(),
        then: Arc::clone(then),
        carries_on: false,
    });
    let on_light = thing.sensor.iter().map(|sensor| Action::Change(sensor.flag.clone(), Change::Toggle));
    let events = [
        event(EventSource::Thing(id), on_use.clone(), follows),
        event(EventSource::Touch(id), on_touch.into_iter().collect(), follows || thing.route.is_some()),
        event(EventSource::Sensor(id), on_light.collect(), true),
    ];
    events.into_iter().flatten().collect()
}
