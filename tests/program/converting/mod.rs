//! Other programs' files, in and out. Most are built here, byte by byte.

mod cart_maps;
mod carts;
mod known_formats;
mod pictures;
mod slices;
mod tiled;
mod vox;
mod vox_versions;

pub use self::cart_maps::odd_cart;
pub use self::carts::cart;
pub use self::tiled::write_tiled_files;
pub use self::vox::scene;
pub use self::vox_versions::animation;
use crate::support::{Folder, checkout};

fn fault(name: &str) -> Vec<u8> {
    std::fs::read(checkout().join("tests/faults").join(name)).unwrap()
}

/// Converts a file of `tests/faults` to `out.ron`, and gives the notes.
fn convert_fault(name: &str, flags: &str) -> (Folder, String) {
    let folder = Folder::new();
    let notes = folder.write(name, fault(name)).exit_with(0, &format!("convert {name} out.ron {flags}"));
    (folder, notes)
}

/// The rows of every layer of a model that `convert` wrote, with `/` between rows and a space between layers.
fn layers(folder: &Folder, file: &str) -> String {
    let text = folder.read(file);
    let rows = |layer: &str| layer.split('"').skip(1).step_by(2).collect::<Vec<_>>().join("/");
    text.split("[ // layer").skip(1).map(rows).collect::<Vec<_>>().join(" ")
}
