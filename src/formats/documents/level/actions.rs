//! Lists of actions, and the conditions that they and much else can have.

use std::sync::Arc;

use serde::Deserialize;

use super::names::Names;
use crate::formats::load::Loader;
use crate::formats::ron::{Kind, Located, Optional, Problem};
use crate::world::math::TICKS_PER_SECOND;
use crate::world::story::{Action, Actions, Condition, Effect, Flag, Interaction, Link};

const LONGEST_WAIT_SECONDS: f32 = 3600.0;
const MOST_FLAGS: usize = 64;

pub type ActionsField = Optional<Vec<Located<ActionDocument>>>;

/// One flag's name, or a list of them.
pub type FlagsField = Optional<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum ActionDocument {
    Set(Located<String>),
    Clear(Located<String>),
    Toggle(Located<String>),
    Give(Located<String>),
    Take(Located<String>),
    Say(Located<String>),
    Play(Located<String>),
    Wait(Located<f32>),
    If { when: FlagsField, unless: FlagsField, then: Located<Vec<Located<ActionDocument>>> },
    Go { to: Located<String>, spot: Optional<String>, angle: Optional<f64> },
    Finish(Located<String>),
}

pub fn read(names: &mut Names, field: ActionsField) -> Actions {
    let mut actions = Vec::new();
    for field in names.loader.value(field).unwrap_or_default() {
        add(names, field, &mut actions);
    }
    actions.into()
}

pub fn interaction(
    names: &mut Names,
    on_use: ActionsField,
    name: Optional<String>,
    prompt: Optional<String>,
) -> Interaction {
    Interaction {
        actions: read(names, on_use),
        name: names.loader.words(name),
        prompt: names.loader.words(prompt),
    }
}

pub fn condition(loader: &mut Loader, when: FlagsField, unless: FlagsField) -> Condition {
    let mut flags = |field: FlagsField| {
        let fields = field.and_then(|field| loader.one_or_more(field)).unwrap_or_default();
        if let Some(extra) = fields.get(MOST_FLAGS) {
            loader.give_up::<()>(
                extra.span,
                format!("a condition can list up to the limit of {MOST_FLAGS} flags"),
            );
        }
        let tested: Vec<_> =
            fields.into_iter().filter_map(|field| Some((flag(loader, field)?, field.span))).collect();
        loader.story_index.tested.extend(tested.iter().cloned());
        tested.into_iter().map(|(flag, _)| flag).collect()
    };
    Condition { when: flags(when), unless: flags(unless) }
}

fn add(names: &mut Names, field: Located<ActionDocument>, actions: &mut Vec<Action>) -> Option<()> {
    let action = match names.loader.value(field)? {
        ActionDocument::Set(name) => Action::Set(flag_to_set(names.loader, name)?),
        ActionDocument::Clear(name) => Action::Clear(flag(names.loader, name)?),
        ActionDocument::Toggle(name) => Action::Toggle(flag_to_set(names.loader, name)?),
        ActionDocument::Give(name) => {
            let item = names.item(name)?;
            names.loader.story_index.set.insert(item.flag.clone());
            actions.push(Action::Set(item.flag));
            Action::Perform(Effect::Receive(item.name))
        }
        ActionDocument::Take(name) => Action::Clear(names.item(name)?.flag),
        ActionDocument::Say(text) => Action::Perform(Effect::Say(names.loader.words(text)?)),
        ActionDocument::Play(name) => Action::Perform(Effect::Play(names.sound(name)?)),
        ActionDocument::Wait(seconds) => {
            let seconds = names.loader.number(seconds, 0.0..=LONGEST_WAIT_SECONDS)?;
            Action::Wait((seconds * TICKS_PER_SECOND as f32).round() as u32)
        }
        ActionDocument::If { when, unless, then } => {
            if when.or(unless).is_none() {
                names
                    .loader
                    .report(field.span, Problem::warning("with no `when` or `unless`, this always holds"));
            }
            Action::If(condition(names.loader, when, unless), read(names, Some(then)))
        }
        ActionDocument::Go { to, spot, angle } => {
            Action::Perform(Effect::Go(link(names.loader, to, spot, angle)?))
        }
        ActionDocument::Finish(text) => {
            names.loader.story_index.ending.get_or_insert(text.span);
            Action::Perform(Effect::Finish(names.loader.words(text)?))
        }
    };
    actions.push(action);
    Some(())
}

/// Only the kind of the other file is read now. `links` reads the rest, for `check`.
fn link(
    loader: &mut Loader,
    file: Located<String>,
    spot: Optional<String>,
    angle: Optional<f64>,
) -> Option<Link> {
    let link = Link { spot: loader.value(spot), angle: loader.angle(angle), to: loader.file_named(file)? };
    loader.open_as(&link.to, file.span, &[Kind::Level, Kind::Model, Kind::Island])?;
    loader.story_index.links.push((link.to.clone(), spot));
    Some(link)
}

pub fn flag_to_set(loader: &mut Loader, field: Located<String>) -> Option<Flag> {
    flag(loader, field).inspect(|flag| _ = loader.story_index.set.insert(flag.clone()))
}

fn flag(loader: &mut Loader, field: Located<String>) -> Option<Flag> {
    loader.value(field).map(Arc::from).map(Flag)
}
