//! The fields of a legend entry, as text.

use std::collections::BTreeMap;

use crate::authoring::tree::Value;
use crate::formats::ron::{Quoted, quoted_list};

/// The fields that give a wall its textures.
pub const WALL_SIDES: [&str; 5] = ["wall", "north", "east", "south", "west"];
pub const FLOOR: [&str; 5] = ["floor", "floor_height", "riser", "wet", "water"];
/// All that a wall or a ceiling has, apart from [`WALL_SIDES`].
pub const OVERHEAD: [&str; 5] = ["height", "roof", "ceiling", "ceiling_height", "blocks"];

/// Each value is on one line and without comments, so that equal entries are equal here. There is no `like`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellFields(pub BTreeMap<&'static str, String>);

/// Whether `like` passes the field on. The others are things and story.
pub fn is_ground(field: &str) -> bool {
    [WALL_SIDES, FLOOR, OVERHEAD].as_flattened().contains(&field)
}

impl CellFields {
    pub fn has(&self, field: &str) -> bool {
        self.0.contains_key(field)
    }

    pub fn has_wall(&self) -> bool {
        WALL_SIDES.iter().any(|side| self.has(side))
    }

    pub fn is_hollow(&self) -> bool {
        self.has("ceiling") || self.has("ceiling_height")
    }

    /// Whether a wall stands where the floor would be.
    pub fn is_walled(&self) -> bool {
        self.has_wall() && !self.is_hollow()
    }

    /// Whether it has things or story but no ground, and so belongs in `marks`.
    pub fn is_mark(&self) -> bool {
        !self.0.is_empty() && self.ground().0.is_empty()
    }

    pub fn ground(&self) -> Self {
        self.only(is_ground)
    }

    pub fn only(&self, keep: impl Fn(&str) -> bool) -> Self {
        Self(self.0.clone().into_iter().filter(|(field, _)| keep(field)).collect())
    }

    pub fn without(&self, fields: &[&str]) -> Self {
        self.only(|field| !fields.contains(&field))
    }

    /// These fields, with those that `base` adds.
    pub fn over(self, mut base: Self) -> Self {
        base.0.extend(self.0);
        base
    }

    pub fn with(mut self, field: &'static str, value: impl ToString) -> Self {
        self.0.insert(field, value.to_string());
        self
    }

    /// How many letters the fields' names and values take.
    pub fn length(&self) -> usize {
        self.0.iter().map(|(field, value)| field.len() + value.len()).sum()
    }

    pub fn number(&self, field: &str) -> Option<f32> {
        ron::from_str(self.0.get(field)?).ok()
    }

    /// The names in a field that holds one, or a list of them.
    pub fn names(&self, field: &str) -> Vec<String> {
        let written = self.0.get(field).map_or("", String::as_str);
        ron::from_str(written).or_else(|_| ron::from_str(written).map(|name| vec![name])).unwrap_or_default()
    }

    /// The items of a field that holds a list.
    pub fn items(&self, field: &str) -> Vec<String> {
        let written = self.0.get(field).map_or("", String::as_str);
        let list = Value::parse(written);
        list.iter().flat_map(Value::entries).map(|item| written[item.range.clone()].into()).collect()
    }

    pub fn with_names(self, field: &'static str, names: &[String]) -> Self {
        match names {
            [name] => self.with(field, Quoted(name)),
            _ => self.with(field, quoted_list(names.iter().map(String::as_str))),
        }
    }

    /// The height that a wall has if it gives none.
    pub fn storeys(&self) -> usize {
        WALL_SIDES.iter().map(|side| self.names(side).len()).max().unwrap_or(0).max(1)
    }

    pub fn wall_height(&self) -> f32 {
        self.number("height").unwrap_or(self.storeys() as f32)
    }
}
