//! Other programs' files, in and out. Each is built here, byte by byte.

mod carts;
mod pictures;
mod vox;

pub use self::carts::cart;
pub use self::vox::scene;
use crate::support::Folder;

/// The rows of every layer of a model that `convert` wrote, with `/` between rows and a space between layers.
fn layers(folder: &Folder, file: &str) -> String {
    let text = folder.read(file);
    let rows = |layer: &str| layer.split('"').skip(1).step_by(2).collect::<Vec<_>>().join("/");
    text.split("[ // layer").skip(1).map(rows).collect::<Vec<_>>().join(" ")
}
