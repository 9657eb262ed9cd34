//! Reads and writes the save or the settings, and tells the player when that goes wrong.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Context;

use crate::formats::stored::{Remedy, Store, StoreContents};
use crate::game::display::Toast;
use crate::game::file_writer::{FileWriter, WriteReport};
use crate::platform::storage::Slot;
use crate::platform::terminal::print_message;

pub struct PlayerFile {
    /// What the player knows it as, and its file's name.
    name: &'static str,
    /// `None` where there is no home folder.
    store: Option<Arc<Mutex<Store>>>,
    /// Whether the last write failed. A run of failures is reported only once.
    is_failing: Arc<AtomicBool>,
}

impl PlayerFile {
    pub fn new(slot: Slot) -> Self {
        Self {
            name: slot.name(),
            store: Store::open(slot).map(Mutex::new).map(Arc::new),
            is_failing: Arc::default(),
        }
    }

    pub fn read<T>(
        &mut self,
        read: impl FnOnce(&mut Store) -> StoreContents<T>,
        toast: &mut Toast,
    ) -> Option<T> {
        let StoreContents { document, diagnostics, remedies } =
            read(&mut self.store.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner));
        diagnostics.iter().for_each(print_message);
        let name = self.name;
        for remedy in remedies {
            let (words, file) = match remedy {
                Remedy::Skipped { keys, file } => {
                    (format!("Could not read `{}`. The rest was read from", keys.join("`, `")), file)
                }
                Remedy::SetAside { cause, renamed } => {
                    (format!("Your {name} could not be read ({cause}). The file is kept as"), renamed)
                }
                Remedy::LeftAlone { cause, instead } => (
                    format!(
                        "Your {name} cannot be used now ({cause}). The file is left alone, and the game uses"
                    ),
                    instead,
                ),
            };
            toast.announce(&words, &file);
        }
        document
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
