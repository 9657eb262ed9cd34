//! Where files come from: the disk, a zip, `--content` or the program. Start at `source.rs`.

mod files;
mod manifest;
mod source;
mod unreadable;
mod zipped;

pub use self::files::{BUILT_IN_FOLDERS, Files, names_in, with_forward_slashes};
pub use self::manifest::{
    CONTENT_FOLDER, MANIFEST, content_folder, manifest_text, name_in_zip, named_entry, obvious_entry,
};
pub use self::source::ContentSource;
pub use self::unreadable::{cannot_read, missing_file};
