//! Writers for RON models and levels, `.vox`, PNG slices, PNG, GIF, WAV, zips and pages.

mod dropped;
mod page;
mod pictures;
mod ron_text;
mod slices;
mod vox;
mod wav;
mod zip;

pub use self::page::{GAME_ZIP, PageGame, Player, player_version};
pub use self::pictures::{Black, Gif, TICKS_PER_GIF_FRAME, large_png, png};
pub use self::ron_text::{LevelAsRon, ModelAsRon};
pub use self::slices::model_as_slices;
pub use self::vox::model_as_vox;
pub use self::wav::Wav;
pub use self::zip::files_as_zip;
