//! Reads and writes the save or the settings, and tells the player when that goes wrong.

use anyhow::Context;

use crate::formats::ron::Diagnostic;
use crate::formats::stored::{Store, Unreadable};
use crate::game::display::Toast;
use crate::platform::storage::Slot;
use crate::platform::terminal::print_message;

pub struct Stored {
    /// What the player knows it as, and its file's name.
    name: &'static str,
    /// `None` where there is no home folder.
    store: Option<Store>,
    /// Whether the last write failed. A run of failures is reported only once.
    is_failing: bool,
}

impl Stored {
    pub fn new(slot: Slot) -> Self {
        Self { name: slot.name(), store: Store::open(slot), is_failing: false }
    }

    pub fn read<T>(
        &mut self,
        read: impl FnOnce(&mut Store) -> Result<Option<T>, Unreadable>,
        toast: &mut Toast,
    ) -> Option<T> {
        read(self.store.as_mut()?).unwrap_or_else(|Unreadable { diagnostics, set_aside }| {
            diagnostics.iter().for_each(print_message);
            let cause = diagnostics.first().map_or("", Diagnostic::cause);
            let fault = format!("Your {} could not be read ({cause})", self.name);
            match set_aside {
                Ok(path) => toast.announce(&format!("{fault}. The file is kept as"), &path),
                Err(error) => toast.report(&fault, &anyhow::Error::new(error).context("cannot set it aside")),
            }
            None
        })
    }

    pub fn write(&mut self, text: anyhow::Result<String>, toast: &mut Toast) {
        let outcome =
            self.store.as_ref().context("there is no home folder").and_then(|store| store.write(&text?));
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        if let Some(error) = outcome.err().filter(|_| !was_failing) {
            toast.report(&format!("Your {} could not be written", self.name), &error);
        }
    }
}
