//! The actions that a saved game has yet to run, read and written.
//!
//! They are stored whole, so that they still run if their level is edited or left. Sounds are left out.

use glam::Vec3;

use crate::formats::schema::{
    FileDocument, SavedActionDocument as Saved, SavedAnswerDocument, SavedTestDocument as SavedTest,
};
use crate::world::math::{Angle, Pose, View};
use crate::world::story::{
    Action, Actions, Answer, Change, Condition, Effect, Flag, Link, Origin, Question, Test,
};

pub fn read(actions: Vec<Saved>, origin: &impl Fn(FileDocument) -> Origin) -> Actions {
    let change = |name: String, change| Action::Change(Flag(name.into()), change);
    let flags = |names: Vec<String>| names.into_iter().map(|name| Test::IsSet(Flag(name.into()))).collect();
    let finite = |number: Option<f32>| number.filter(|number| number.is_finite());
    let action = |saved| match saved {
        Saved::Set(name) => change(name, Change::Set),
        Saved::Clear(name) => change(name, Change::Clear),
        Saved::Toggle(name) => change(name, Change::Toggle),
        Saved::SavedAdd { to, amount, most, wraps } => change(to, Change::Add { amount, most, wraps }),
        Saved::WaitTicks(ticks) => Action::Wait(ticks),
        Saved::SavedIf { when, unless, test, then, carry_on } => {
            let rest = test.map(read_condition).unwrap_or_default();
            let condition = Condition { when: flags(when), unless: flags(unless) }.and(&rest);
            Action::If { condition, then: read(then, origin), carries_on: carry_on == Some(true) }
        }
        Saved::SavedAsk { text, answers } => {
            let answer = |SavedAnswerDocument { text, when, then }| Answer {
                text: text.into(),
                condition: read_condition(when),
                then: read(then, origin),
            };
            Action::Perform(Effect::Ask(Question {
                text: text.into(),
                answers: answers.into_iter().map(answer).collect(),
            }))
        }
        Saved::SavedGlide { view, ticks } => Action::Perform(Effect::Glide(read_view(&view), ticks)),
        Saved::Say(text) => Action::Perform(Effect::Say(text.into())),
        Saved::Speaker(name) => Action::Perform(Effect::Speaker(name.into())),
        Saved::Notice(text) => Action::Perform(Effect::Notice(text.into())),
        Saved::Finish(text) => Action::Perform(Effect::Finish(text.into())),
        Saved::Receive(name) => Action::Perform(Effect::Receive(name.into())),
        Saved::SavedGo { to, spot, z, angle } => {
            let angle = finite(angle).map(|degrees| Angle::EAST.turned(degrees));
            Action::Perform(Effect::Go(Link { to: origin(to), spot, z: finite(z), angle }))
        }
    };
    actions.into_iter().map(action).collect()
}

pub fn write(actions: &[Action], file: &impl Fn(&Origin) -> FileDocument) -> Vec<Saved> {
    let saved = |action: &Action| {
        Some(match action {
            Action::Change(Flag(name), change) => match *change {
                Change::Set => Saved::Set(name.to_string()),
                Change::Clear => Saved::Clear(name.to_string()),
                Change::Toggle => Saved::Toggle(name.to_string()),
                Change::Add { amount, most, wraps } => {
                    Saved::SavedAdd { to: name.to_string(), amount, most, wraps }
                }
            },
            Action::Wait(ticks) => Saved::WaitTicks(*ticks),
            Action::If { condition, then, carries_on } => Saved::SavedIf {
                when: Vec::new(),
                unless: Vec::new(),
                test: Some(write_condition(condition)),
                then: write(then, file),
                carry_on: Some(*carries_on),
            },
            Action::Perform(effect) => write_effect(effect, file)?,
        })
    };
    actions.iter().filter_map(saved).collect()
}

fn write_effect(effect: &Effect, file: &impl Fn(&Origin) -> FileDocument) -> Option<Saved> {
    Some(match effect {
        Effect::Say(text) => Saved::Say(text.to_string()),
        Effect::Speaker(name) => Saved::Speaker(name.to_string()),
        Effect::Notice(text) => Saved::Notice(text.to_string()),
        Effect::Finish(text) => Saved::Finish(text.to_string()),
        Effect::Receive(name) => Saved::Receive(name.to_string()),
        Effect::Ask(Question { text, answers }) => {
            let answer = |answer: &Answer| SavedAnswerDocument {
                text: answer.text.to_string(),
                when: write_condition(&answer.condition),
                then: write(&answer.then, file),
            };
            Saved::SavedAsk { text: text.to_string(), answers: answers.iter().map(answer).collect() }
        }
        Effect::Glide(view, ticks) => {
            let numbers = |View { eye: Pose { position: Vec3 { x, y, z }, angle }, pitch }| {
                [x, y, z, angle.degrees(), pitch]
            };
            Saved::SavedGlide { view: view.map(numbers).into_iter().flatten().collect(), ticks: *ticks }
        }
        Effect::Go(Link { to, spot, z, angle }) => {
            Saved::SavedGo { to: file(to), spot: spot.clone(), z: *z, angle: angle.map(Angle::degrees) }
        }
        Effect::Play(_) => return None,
    })
}

fn read_view(numbers: &[f32]) -> Option<View> {
    let [x, y, z, degrees, pitch] =
        numbers.try_into().ok().filter(|_| numbers.iter().all(|number| number.is_finite()))?;
    Some(View { eye: Pose { position: Vec3::new(x, y, z), angle: Angle::EAST.turned(degrees) }, pitch })
}

/// The inverse of `write_condition`. Wrapping its `Holds` instead would nest a save deeper each time it is resumed.
fn read_condition(saved: SavedTest) -> Condition {
    match read_test(saved) {
        Test::Holds(condition) => condition,
        test => Condition { when: vec![test], unless: Vec::new() },
    }
}

fn read_test(saved: SavedTest) -> Test {
    let all = |tests: Vec<SavedTest>| tests.into_iter().map(read_test).collect();
    match saved {
        SavedTest::AtLeast { sum, count } => {
            Test::AtLeast(sum.into_iter().map(|name| Flag(name.into())).collect(), count)
        }
        SavedTest::Holds { when, unless } => Test::Holds(Condition { when: all(when), unless: all(unless) }),
    }
}

fn write_condition(condition: &Condition) -> SavedTest {
    let names = |flags: &[Flag]| flags.iter().map(|flag| flag.0.to_string()).collect();
    let saved = |test: &Test| match test {
        Test::IsSet(flag) => SavedTest::AtLeast { sum: vec![flag.0.to_string()], count: 1 },
        Test::AtLeast(flags, count) => SavedTest::AtLeast { sum: names(flags), count: *count },
        Test::Holds(inner) => write_condition(inner),
    };
    SavedTest::Holds {
        when: condition.when.iter().map(saved).collect(),
        unless: condition.unless.iter().map(saved).collect(),
    }
}
