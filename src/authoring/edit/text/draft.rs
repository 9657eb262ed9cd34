//! One file, while it is being edited.

use serde::de::DeserializeOwned;

use super::address::{Address, Step};
use super::encoding::{Splice, spliced};
use super::layout;
use super::literals::{number_literal, on_one_line};
use crate::authoring::edit::refusal::{Edited, Refusal};
use crate::authoring::tree::{Entry, Value};
use crate::formats::ron::decode;

pub struct Draft {
    bytes: Vec<u8>,
    text: String,
    root: Value,
}

impl Draft {
    pub fn new(bytes: Vec<u8>) -> Edited<Self> {
        let text = decode(&bytes).text;
        let root = Value::parse(&text).filter(|root| root.brackets.is_some());
        Ok(Self { root: root.ok_or_else(Refusal::out_of_date)?, bytes, text })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn root(&self) -> &Value {
        &self.root
    }

    /// `None` if it is left out, or written as `None`.
    pub fn value(&self, address: &Address) -> Option<&Value> {
        let value = match address.split_last() {
            Some(_) => self.entry(address)?.value.as_ref()?,
            None => &self.root,
        };
        (&self.text[value.range.clone()] != "None").then_some(value)
    }

    /// The value of a literal.
    pub fn read<T: DeserializeOwned>(&self, address: &Address) -> Option<T> {
        ron::from_str(&self.text[self.value(address)?.range.clone()]).ok()
    }

    /// See [`on_one_line`].
    pub fn copy(&self, address: &Address) -> Option<String> {
        self.value(address).map(|value| on_one_line(value, &self.text))
    }

    /// How many entries a list or a table has.
    pub fn count(&self, address: &Address) -> usize {
        self.value(address).map_or(0, |container| container.entries().len())
    }

    pub fn splice(&mut self, splices: Vec<Splice>) -> Edited {
        if !splices.is_empty() {
            *self = Self::new(spliced(&self.bytes, &self.text, splices))?;
        }
        Ok(())
    }

    /// Replaces a value, or adds a field with the records that it is inside.
    pub fn set(&mut self, address: &Address, value: &str) -> Edited {
        let (outer, step) = address.split_last().ok_or_else(Refusal::out_of_date)?;
        match self.entry(address).and_then(|entry| entry.value.as_ref()) {
            Some(old) if on_one_line(old, &self.text) == value => Ok(()),
            Some(old) => self.splice(vec![Splice { range: old.range.clone(), text: value.into() }]),
            None => match step {
                Step::Field(name) => self.append(&outer, "()", format!("{name}: {value}")),
                Step::Key(_) | Step::Item(_) => Err(Refusal::out_of_date()),
            },
        }
    }

    /// Sets a number, or leaves it out if it is its `default` and is not written yet.
    pub fn set_number(&mut self, address: &Address, number: f64, default: Option<f64>) -> Edited {
        let is_implied = default.is_some_and(|default| number_literal(default) == number_literal(number));
        match is_implied && self.value(address).is_none() {
            true => Ok(()),
            false => self.set(address, &number_literal(number)),
        }
    }

    /// Adds to a number, which counts as 0 if it is left out.
    pub fn add_to(&mut self, address: &Address, amount: f32) -> Edited {
        self.set_number(address, self.read(address).unwrap_or(0.0) + f64::from(amount), Some(0.0))
    }

    /// Adds an entry at the end of a container, which is first written as `empty` if it is left out.
    pub fn append(&mut self, container: &Address, empty: &str, entry: String) -> Edited {
        if self.value(container).is_none() {
            self.set(container, empty)?;
        }
        let brackets = self.value(container).and_then(|container| container.brackets.as_ref());
        self.splice(layout::append(&self.text, brackets.ok_or_else(Refusal::out_of_date)?, &[entry]))
    }

    /// Takes out an entry, if it is there.
    pub fn remove(&mut self, address: &Address) -> Edited {
        let container = address.split_last().and_then(|(outer, _)| self.value(&outer)?.brackets.as_ref());
        let Some((brackets, entry)) = container.zip(self.entry(address)) else { return Ok(()) };
        self.splice(layout::remove(&self.text, brackets, entry))
    }

    fn entry(&self, address: &Address) -> Option<&Entry> {
        let (outer, step) = address.split_last()?;
        step.entry_in(self.value(&outer)?, &self.text)
    }
}
