//! Lists of actions.

use std::path::PathBuf;

use glam::Vec3;

use super::{conditions, counters};
use crate::canvas::text::width;
use crate::formats::documents::level::resolver::Resolver;
use crate::formats::load::{Loader, OFFSETS};
use crate::formats::ron::{Kind, Located, Optional, Problem, Span};
use crate::formats::schema::{ActionDocument, ActionsField, AnswerDocument, FlagName, SpotName};
use crate::world::math::{Pose, View, ticks_in};
use crate::world::story::{
    Action, Actions, Answer, Change, Effect, Flag, Interaction, Link, Origin, Question,
};

/// The fields that make up an [`Interaction`], in a thing or in a placing of one.
pub struct InteractionFields {
    pub on_use: ActionsField,
    pub on_touch: ActionsField,
    pub name: Optional<String>,
    pub prompt: Optional<String>,
}

pub fn read(resolver: &mut Resolver, field: ActionsField) -> Actions {
    let mut actions = Vec::new();
    for field in resolver.loader.value(field).unwrap_or_default() {
        append(resolver, field, &mut actions);
    }
    actions.into()
}

/// A field that is left out comes from `base`. One that is given replaces it, even if it is empty.
pub fn interaction(resolver: &mut Resolver, base: Interaction, fields: InteractionFields) -> Interaction {
    let InteractionFields { on_use, on_touch, name, prompt } = fields;
    Interaction {
        actions: on_use.map_or(base.actions, |_| read(resolver, on_use)),
        on_touch: on_touch.map_or(base.on_touch, |_| read(resolver, on_touch)),
        name: resolver.loader.words(name).or(base.name).filter(|name| !name.is_empty()),
        prompt: resolver.loader.words(prompt).or(base.prompt),
    }
}

fn append(resolver: &mut Resolver, field: Located<ActionDocument>, actions: &mut Vec<Action>) -> Option<()> {
    let mut glide = |view, seconds| {
        actions.push(Action::Perform(Effect::Glide(view, ticks_in(seconds))));
        Action::Wait(ticks_in(seconds))
    };
    let loader = &mut *resolver.loader;
    let action = match loader.value(field)? {
        ActionDocument::Set(name) => change(resolver, name, Change::Set)?,
        ActionDocument::Clear(name) => change(resolver, name, Change::Clear)?,
        ActionDocument::Toggle(name) => change(resolver, name, Change::Toggle)?,
        ActionDocument::Add { to, amount } => {
            let (amount, counter) = (ActionDocument::amount(amount, loader), counters::named(resolver, to)?);
            change(
                resolver,
                Located::at(to.span),
                Change::Add { amount, most: counter.most, wraps: counter.wraps },
            )?
        }
        ActionDocument::Give(name) => {
            let item = resolver.item(name)?;
            actions.push(change(resolver, Located::at(name.span), Change::Set)?);
            Action::Perform(Effect::Receive(item.name))
        }
        ActionDocument::Take(name) => Action::Change(resolver.item(name)?.flag, Change::Clear),
        ActionDocument::Say(text) => Action::Perform(Effect::Say(loader.words(text)?)),
        ActionDocument::Ask { text, answers } => {
            Action::Perform(Effect::Ask(question(resolver, text, answers)?))
        }
        ActionDocument::Speaker(name) => Action::Perform(Effect::Speaker(loader.words(name)?)),
        ActionDocument::Notice(text) => Action::Perform(Effect::Notice(loader.words(text)?)),
        ActionDocument::Play(name) => Action::Perform(Effect::Play(resolver.sound(name)?)),
        ActionDocument::Wait(seconds) => Action::Wait(ticks_in(ActionDocument::seconds(seconds, loader)?)),
        ActionDocument::If { when, unless, then, carry_on } => {
            if conditions::is_unconditional(loader, when, unless) {
                loader.report(field.span, Problem::warning("with no `when` or `unless`, this always holds"));
            }
            let carries_on = ActionDocument::carry_on(carry_on, loader);
            Action::If {
                condition: conditions::read(resolver, when, unless),
                then: read(resolver, Some(then)),
                carries_on,
            }
        }
        ActionDocument::Glide { x, y, z, angle, pitch, over } => {
            let (x, y, z, angle) =
                (loader.read(x), loader.read(y), ActionDocument::z(z, loader), loader.read(angle));
            let (pitch, seconds) = (ActionDocument::pitch(pitch, loader), ActionDocument::over(over, loader));
            glide(Some(View { eye: Pose { position: Vec3::new(x?, y?, z?), angle: angle? }, pitch }), seconds)
        }
        ActionDocument::GlideBack(seconds) => glide(None, ActionDocument::seconds(seconds, loader)?),
        ActionDocument::Go { to, spot, z, angle } => {
            let (z, angle) = (loader.number(z, OFFSETS), loader.read(angle));
            Action::Perform(Effect::Go(Link {
                spot: loader.read(spot),
                z,
                angle,
                to: destination(loader, to, spot)?,
            }))
        }
        ActionDocument::Finish(text) => {
            loader.story_index.ending.get_or_insert(text.span);
            Action::Perform(Effect::Finish(loader.words(text)?))
        }
    };
    actions.push(action);
    Some(())
}

fn change(resolver: &mut Resolver, name: Located<FlagName>, change: Change) -> Option<Action> {
    let flag = match change {
        Change::Clear => conditions::flag(resolver.loader, name),
        _ => conditions::flag_to_set(resolver.loader, name),
    }?;
    refuse_sum(resolver, &flag, name.span)?;
    Some(Action::Change(flag, change))
}

fn refuse_sum(resolver: &mut Resolver, Flag(name): &Flag, span: Span) -> Option<()> {
    if counters::called(resolver, name).is_some_and(|counter| counter.is_sum()) {
        let problem = Problem::error(format!("`{name}` is a sum, so it changes only when its flags do"));
        return resolver.loader.fail(span, problem);
    }
    Some(())
}

fn question(
    resolver: &mut Resolver,
    text: Located<String>,
    field: Located<Vec<AnswerDocument>>,
) -> Option<Question> {
    let (text, documents) = (resolver.loader.words(text), resolver.loader.value(field)?);
    if !(1..=Question::MOST_ANSWERS).contains(&documents.len()) {
        let message = format!("a question has from 1 to the limit of {} answers", Question::MOST_ANSWERS);
        return resolver.loader.fail(field.span, Problem::error(message));
    }
    let answer = |document: AnswerDocument| {
        let (condition, then) =
            (conditions::read(resolver, document.when, document.unless), read(resolver, document.then));
        let text = resolver.loader.words(document.text)?;
        if width(&text) > Answer::WIDEST_PIXELS {
            resolver
                .loader
                .report(document.text.span, Problem::warning("this answer is too long for its one line"));
        }
        Some(Answer { text, condition, then })
    };
    Some(Question { answers: documents.into_iter().filter_map(answer).collect(), text: text? })
}

/// Checks only that the other file exists and is of a kind to go to. `check` follows the link in full.
pub fn destination(loader: &mut Loader, file: Located<PathBuf>, spot: Optional<SpotName>) -> Option<Origin> {
    let to = loader.read(file)?;
    loader.open_as(&to, file.span, &[Kind::Level, Kind::Model, Kind::Island])?;
    loader.story_index.links.push((to.clone(), spot.map(|spot| Located::at(spot.span))));
    Some(to)
}
