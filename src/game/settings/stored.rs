//! Reads and writes the save or the settings, and tells the player when that goes wrong.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Context;

use crate::formats::ron::Diagnostic;
use crate::formats::stored::{Store, Unreadable};
use crate::game::display::Toast;
use crate::game::file_writer::{FileWriter, WriteReport};
use crate::platform::storage::Slot;
use crate::platform::terminal::print_message;

pub struct Stored {
    /// What the player knows it as, and its file's name.
    name: &'static str,
    /// `None` where there is no home folder.
    store: Option<Arc<Mutex<Store>>>,
    /// Whether the last write failed. A run of failures is reported only once.
    is_failing: Arc<AtomicBool>,
}

impl Stored {
    pub fn new(slot: Slot) -> Self {
        Self {
            name: slot.name(),
            store: Store::open(slot).map(Mutex::new).map(Arc::new),
            is_failing: Arc::default(),
        }
    }

    pub fn read<T>(
        &mut self,
        read: impl FnOnce(&mut Store) -> Result<Option<T>, Unreadable>,
        toast: &mut Toast,
    ) -> Option<T> {
        read(&mut self.store.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner)).unwrap_or_else(
            |Unreadable { diagnostics, set_aside }| {
                diagnostics.iter().for_each(print_message);
                let cause = diagnostics.first().map_or("", Diagnostic::cause);
                let fault = format!("Your {} could not be read ({cause})", self.name);
                match set_aside {
                    Ok(path) => toast.announce(&format!("{fault}. The file is kept as"), &path),
                    Err(error) => {
                        toast.report(&fault, &anyhow::Error::new(error).context("cannot set it aside"))
                    }
                }
                None
            },
        )
    }

    /// Both `text` and the write run on the writer's thread.
    pub fn write(
        &self,
        text: impl FnOnce() -> anyhow::Result<String> + Send + 'static,
        writer: &mut FileWriter,
    ) {
        let (name, store, is_failing) = (self.name, self.store.clone(), self.is_failing.clone());
        writer.run(move || {
            let write = |store: Arc<Mutex<Store>>| {
                store.lock().unwrap_or_else(PoisonError::into_inner).write(&text()?)
            };
            let outcome = store.context("there is no home folder").and_then(write);
            let was_failing = is_failing.swap(outcome.is_err(), Ordering::Relaxed);
            match outcome {
                Err(error) if !was_failing => {
                    WriteReport::Failed(format!("Your {name} could not be written"), error)
                }
                _ => WriteReport::Nothing,
            }
        });
    }
}
