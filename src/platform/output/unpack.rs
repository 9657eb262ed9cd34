//! Writes the content that is built into the program to a folder.

use std::path::Path;

use anyhow::Context;

use super::outputs::{Outputs, Replace};
use crate::platform::files::Embedded;

pub fn unpack(folder: &Path, replace: Replace) -> anyhow::Result<()> {
    let mut outputs = Outputs::new(&[]);
    for (path, bytes) in Embedded::files() {
        let path = folder.join(path);
        let added = outputs.make_folders_for(&path).and_then(|()| outputs.add(&path, bytes, replace));
        added.context("nothing was written")?;
    }
    outputs.commit()
}
