//! The actions that a saved game has yet to run, read and written.
//!
//! They are stored whole, so that they still run if their level is edited or left. Sounds are left out.

use crate::formats::schema::{FileDocument, SavedActionDocument as Saved};
use crate::world::math::Angle;
use crate::world::story::{Action, Actions, Condition, Effect, Flag, Link, Origin};

pub fn read(actions: Vec<Saved>, origin: &impl Fn(FileDocument) -> Origin) -> Actions {
    let flag = |name: String| Flag(name.into());
    let flags = |names: Vec<String>| names.into_iter().map(flag).collect();
    let action = |saved| match saved {
        Saved::Set(name) => Action::Set(flag(name)),
        Saved::Clear(name) => Action::Clear(flag(name)),
        Saved::Toggle(name) => Action::Toggle(flag(name)),
        Saved::WaitTicks(ticks) => Action::Wait(ticks),
        Saved::SavedIf { when, unless, then } => {
            Action::If(Condition { when: flags(when), unless: flags(unless) }, read(then, origin))
        }
        Saved::Say(text) => Action::Perform(Effect::Say(text.into())),
        Saved::Finish(text) => Action::Perform(Effect::Finish(text.into())),
        Saved::Receive(name) => Action::Perform(Effect::Receive(name.into())),
        Saved::SavedGo { to, spot, angle } => {
            let angle =
                angle.filter(|degrees| degrees.is_finite()).map(|degrees| Angle::EAST.turned(degrees));
            Action::Perform(Effect::Go(Link { to: origin(to), spot, angle }))
        }
    };
    actions.into_iter().map(action).collect()
}

pub fn write(actions: &[Action], file: &impl Fn(&Origin) -> FileDocument) -> Vec<Saved> {
    let name = |flag: &Flag| flag.0.to_string();
    let names = |flags: &[Flag]| flags.iter().map(name).collect();
    let saved = |action: &Action| {
        Some(match action {
            Action::Set(flag) => Saved::Set(name(flag)),
            Action::Clear(flag) => Saved::Clear(name(flag)),
            Action::Toggle(flag) => Saved::Toggle(name(flag)),
            Action::Wait(ticks) => Saved::WaitTicks(*ticks),
            Action::If(Condition { when, unless }, then) => {
                Saved::SavedIf { when: names(when), unless: names(unless), then: write(then, file) }
            }
            Action::Perform(Effect::Say(text)) => Saved::Say(text.to_string()),
            Action::Perform(Effect::Finish(text)) => Saved::Finish(text.to_string()),
            Action::Perform(Effect::Receive(name)) => Saved::Receive(name.to_string()),
            Action::Perform(Effect::Go(Link { to, spot, angle })) => {
                Saved::SavedGo { to: file(to), spot: spot.clone(), angle: angle.map(Angle::degrees) }
            }
            Action::Perform(Effect::Play(_)) => return None,
        })
    };
    actions.iter().filter_map(saved).collect()
}

/// The files that `actions` can go to.
pub fn destinations(actions: &[Action]) -> Vec<Origin> {
    let of_one = |action: &Action| match action {
        Action::If(_, then) => destinations(then),
        Action::Perform(Effect::Go(link)) => vec![link.to.clone()],
        _ => Vec::new(),
    };
    actions.iter().flat_map(of_one).collect()
}
