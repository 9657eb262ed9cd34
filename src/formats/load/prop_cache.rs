//! Keeps the models of earlier loads, since reading them is half of a reload.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::budget::Budget;
use crate::world::voxel::Prop;

/// The cache starts afresh beyond this much text, which is over three times that of all the shipped models.
const MOST_TEXT_BYTES: usize = 16 << 20;

/// The key is a model's text and not its path, so an entry cannot go stale. Each entry has what reading it cost.
#[derive(Clone, Debug, Default)]
pub struct PropCache(Arc<Mutex<HashMap<String, (Arc<Prop>, Budget)>>>);

impl PropCache {
    /// Charges `budget` as reading would. If too little is left this gives `None`, and reading then says where.
    pub fn get(&self, text: &str, budget: &mut Budget) -> Option<Arc<Prop>> {
        let props = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (prop, cost) = props.get(text)?;
        *budget = budget.plus(cost)?;
        Some(prop.clone())
    }

    pub fn insert(&self, text: &str, prop: Arc<Prop>, cost: Budget) {
        let mut props = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if props.keys().map(String::len).sum::<usize>() + text.len() > MOST_TEXT_BYTES {
            props.clear();
        }
        if text.len() <= MOST_TEXT_BYTES {
            props.insert(text.into(), (prop, cost));
        }
    }
}
