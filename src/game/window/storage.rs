//! Where the save and the settings live, and what the player is told when that goes wrong.

use std::path::Path;

use anyhow::Context;
use directories::ProjectDirs;

use super::toast::Toast;
use crate::formats::{Diagnostic, Store, Unreadable};
use crate::game::tell_terminal;

pub(super) struct Stored {
    /// What the player knows it as, and its file's name.
    name: &'static str,
    /// `None` where there is no home folder.
    store: Option<Store>,
    /// A fault is told once, not at every try.
    is_failing: bool,
}

impl Stored {
    pub fn new(name: &'static str, folder: fn(&ProjectDirs) -> &Path) -> Self {
        let path = ProjectDirs::from("", "", "dark-streets").map(|folders| folder(&folders).join(name));
        Self { name, store: path.map(|path| Store::new(path.with_extension("ron"))), is_failing: false }
    }

    pub fn read<T>(
        &mut self,
        read: impl FnOnce(&mut Store) -> Result<Option<T>, Unreadable>,
        toast: &mut Toast,
    ) -> Option<T> {
        read(self.store.as_mut()?).unwrap_or_else(|Unreadable { diagnostics, set_aside }| {
            diagnostics.iter().for_each(tell_terminal);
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
