//! Keeps what recent loads have read, so that a reload reads only what has changed.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ahash::AHasher;

use super::limits::Budget;

/// An entry is dropped once this many loads have not used it. One save starts several, such as that of `check`.
const MOST_IDLE_LOADS: u32 = 16;
/// No more is kept beyond this, which is several times what all the shipped levels need.
const MOST_KEY_BYTES: usize = 32 << 20;

/// All that a value was made from, in full. It holds text and never a path, so an entry cannot go stale.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Key(Vec<u8>);

impl Key {
    /// For a `T` that is made from `input`.
    pub fn new<T: Any>(input: impl Hash) -> Self {
        let mut key = Self::default();
        (TypeId::of::<T>(), input).hash(&mut key);
        key
    }
}

/// `Hash` feeds a hasher bytes that differ for different values, so keeping them all makes an exact key.
impl Hasher for Key {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        crc32fast::hash(&self.0).into()
    }
}

#[derive(Clone, Debug, Default)]
pub struct ReadCache(Arc<Mutex<Entries>>);

#[derive(Debug, Default)]
struct Entries {
    by_key: HashMap<Key, Entry, BuildHasherDefault<AHasher>>,
    key_bytes: usize,
}

#[derive(Debug)]
struct Entry {
    value: Arc<dyn Any + Send + Sync>,
    cost: Budget,
    idle_loads: u32,
}

impl ReadCache {
    /// The value, and what reading it cost.
    pub(super) fn get<T: Any + Send + Sync>(&self, key: &Key) -> Option<(Arc<T>, Budget)> {
        let mut entries = self.lock();
        let entry = entries.by_key.get_mut(key)?;
        entry.idle_loads = 0;
        Some((entry.value.clone().downcast().ok()?, entry.cost))
    }

    pub(super) fn insert(&self, key: Key, value: Arc<dyn Any + Send + Sync>, cost: Budget) {
        let mut entries = self.lock();
        if entries.key_bytes + key.0.len() <= MOST_KEY_BYTES {
            entries.key_bytes += key.0.len();
            entries.by_key.insert(key, Entry { value, cost, idle_loads: 0 });
        }
    }

    pub(super) fn begin_load(&self) {
        let mut entries = self.lock();
        entries.by_key.retain(|_, entry| {
            entry.idle_loads += 1;
            entry.idle_loads <= MOST_IDLE_LOADS
        });
        entries.key_bytes = entries.by_key.keys().map(|key| key.0.len()).sum();
    }

    fn lock(&self) -> MutexGuard<'_, Entries> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
