//! Changes a lamp, and the level's ambient light, fog, sun and rain.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::authoring::edit::project::Project;
use crate::authoring::edit::refusal::Edited;
use crate::authoring::edit::text::{Address, letter_literal, number_literal};
use crate::canvas::Colour;
use crate::formats::schema::{Described, LevelDocument, Type};
use crate::world::level::Section;

/// A field that sets the light.
#[derive(Clone, Debug)]
pub enum Dial {
    /// The fields that lead to it from the level, such as `["fog", "distance"]`.
    Level(Vec<&'static str>),
    /// A field of one of a thing's lights. Every copy of the thing has it.
    Lamp { thing: Arc<str>, index: usize, field: &'static str },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DialValue {
    Colour(Colour),
    Number(f32),
}

impl Dial {
    /// The numbers that the schema allows. An angle goes round once.
    pub fn range(&self) -> RangeInclusive<f32> {
        let fields = match self {
            Self::Level(fields) => fields.clone(),
            Self::Lamp { field, .. } => vec!["things", "lights", field],
        };
        match fields.into_iter().try_fold(&LevelDocument::describe(), field_type) {
            Some(Type::Within(_, range)) => range.clone(),
            _ => 0.0..=360.0,
        }
    }
}

fn field_type<'a>(outer: &'a Type, name: &str) -> Option<&'a Type> {
    match outer {
        Type::Record(record) => record().fields.iter().find(|field| field.name == name).map(|own| &own.takes),
        Type::List(inner) | Type::Table(_, inner) => field_type(inner, name),
        _ => None,
    }
}

impl Project {
    pub fn set_dial(&mut self, dial: &Dial, value: DialValue) -> Edited {
        let (file, address) = match dial {
            Dial::Level(fields) => {
                (self.root.clone(), fields.iter().fold(Address::default(), |outer, field| outer.field(field)))
            }
            Dial::Lamp { thing, index, field } => {
                let (file, thing) = self.own_definition(Section::Things, thing)?;
                (file, thing.field("lights").item(*index).field(field))
            }
        };
        let value = match value {
            DialValue::Colour(colour) => letter_literal(colour.to_char()),
            DialValue::Number(number) => number_literal(number),
        };
        self.draft(&file)?.set(&address, &value)
    }

    /// Goes from no light in the sky to the sun, to moonlight, and back to none.
    pub fn switch_sun(&mut self) -> Edited {
        let (level, sun, moonlight) = (self.level()?, Address::of("sun"), Address::of("moonlight"));
        match (level.value(&sun), level.value(&moonlight)) {
            (None, None) => level.set(&sun, "()"),
            (Some(_), _) => level.remove(&sun).and_then(|()| level.set(&moonlight, "()")),
            (None, Some(_)) => level.remove(&moonlight),
        }
    }

    /// Gives a thing that has no light one, at this height above its base.
    pub fn add_light(&mut self, thing: &str, z: f32) -> Edited {
        let (file, thing) = self.own_definition(Section::Things, thing)?;
        let light = format!("(colour: 'f', radius: 3, z: {})", number_literal(z));
        self.draft(&file)?.set(&thing.field("lights"), &format!("[{light}]"))
    }
}
