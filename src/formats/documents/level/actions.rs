//! Lists of actions, and `when` and `unless` conditions. Each flag and link is noted in the `StoryIndex`.

use std::path::PathBuf;
use std::sync::Arc;

use super::resolver::Resolver;
use crate::formats::load::Loader;
use crate::formats::ron::{Kind, Located, Optional, Problem};
use crate::formats::schema::{ActionDocument, ActionsField, FlagName, FlagsField, SpotName};
use crate::world::math::{Angle, TICKS_PER_SECOND};
use crate::world::story::{Action, Actions, Condition, Effect, Flag, Interaction, Link};

const MOST_FLAGS: usize = 64;

pub fn read(resolver: &mut Resolver, field: ActionsField) -> Actions {
    let mut actions = Vec::new();
    for field in resolver.loader.value(field).unwrap_or_default() {
        append(resolver, field, &mut actions);
    }
    actions.into()
}

/// A field that is left out comes from `base`. One that is given replaces it, even if it is empty.
pub fn interaction(
    resolver: &mut Resolver,
    base: Interaction,
    on_use: ActionsField,
    name: Optional<String>,
    prompt: Optional<String>,
) -> Interaction {
    Interaction {
        actions: on_use.map_or(base.actions, |_| read(resolver, on_use)),
        name: resolver.loader.words(name).or(base.name).filter(|name| !name.is_empty()),
        prompt: resolver.loader.words(prompt).or(base.prompt),
    }
}

/// Whether `when` and `unless` are each left out or `[]`. A field with an error is neither.
pub fn is_unconditional(loader: &mut Loader, when: FlagsField, unless: FlagsField) -> bool {
    [when, unless].into_iter().flatten().all(|field| loader.read(field).is_some_and(|flags| flags.is_empty()))
}

pub fn condition(loader: &mut Loader, when: FlagsField, unless: FlagsField) -> Condition {
    let mut flags = |field: FlagsField| {
        let fields = loader.read(field).unwrap_or_default();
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

fn append(resolver: &mut Resolver, field: Located<ActionDocument>, actions: &mut Vec<Action>) -> Option<()> {
    let action = match resolver.loader.value(field)? {
        ActionDocument::Set(name) => Action::Set(flag_to_set(resolver.loader, name)?),
        ActionDocument::Clear(name) => Action::Clear(flag(resolver.loader, name)?),
        ActionDocument::Toggle(name) => Action::Toggle(flag_to_set(resolver.loader, name)?),
        ActionDocument::Give(name) => {
            let item = resolver.item(name)?;
            resolver.loader.story_index.set.insert(item.flag.clone());
            actions.push(Action::Set(item.flag));
            Action::Perform(Effect::Receive(item.name))
        }
        ActionDocument::Take(name) => Action::Clear(resolver.item(name)?.flag),
        ActionDocument::Say(text) => Action::Perform(Effect::Say(resolver.loader.words(text)?)),
        ActionDocument::Play(name) => Action::Perform(Effect::Play(resolver.sound(name)?)),
        ActionDocument::Wait(seconds) => {
            let seconds = ActionDocument::seconds(seconds, resolver.loader)?;
            Action::Wait((seconds * TICKS_PER_SECOND as f32).round() as u32)
        }
        ActionDocument::If { when, unless, then } => {
            if is_unconditional(resolver.loader, when, unless) {
                resolver
                    .loader
                    .report(field.span, Problem::warning("with no `when` or `unless`, this always holds"));
            }
            Action::If(condition(resolver.loader, when, unless), read(resolver, Some(then)))
        }
        ActionDocument::Go { to, spot, angle } => {
            Action::Perform(Effect::Go(link(resolver.loader, to, spot, angle)?))
        }
        ActionDocument::Finish(text) => {
            resolver.loader.story_index.ending.get_or_insert(text.span);
            Action::Perform(Effect::Finish(resolver.loader.words(text)?))
        }
    };
    actions.push(action);
    Some(())
}

/// Checks only that the other file exists and is of a kind to go to. `check` follows the link in full.
fn link(
    loader: &mut Loader,
    file: Located<PathBuf>,
    spot: Optional<SpotName>,
    angle: Optional<Angle>,
) -> Option<Link> {
    let link = Link { spot: loader.read(spot), angle: loader.read(angle), to: loader.read(file)? };
    loader.open_as(&link.to, file.span, &[Kind::Level, Kind::Model, Kind::Island])?;
    loader.story_index.links.push((link.to.clone(), spot.map(|spot| Located::at(spot.span))));
    Some(link)
}

pub fn flag_to_set(loader: &mut Loader, field: Located<FlagName>) -> Option<Flag> {
    flag(loader, field).inspect(|flag| _ = loader.story_index.set.insert(flag.clone()))
}

fn flag(loader: &mut Loader, field: Located<FlagName>) -> Option<Flag> {
    loader.read(field).map(Arc::from).map(Flag)
}
