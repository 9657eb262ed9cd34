//! A file for each command.

mod bench;
mod check;
mod convert;
mod export;
mod fields;
mod list;
mod lsp;
mod new;
mod play;
mod render;
mod replay;
mod solve;
mod title;
mod unpack;

pub use self::bench::BenchCommand;
pub use self::check::CheckCommand;
pub use self::convert::{CONVERT_EXAMPLES, ConvertCommand};
pub use self::export::{EXPORT_EXAMPLES, ExportCommand};
pub use self::fields::FieldsCommand;
pub use self::list::ListCommand;
pub use self::lsp::LspCommand;
pub use self::new::NewCommand;
pub use self::play::{IslandCommand, PlayCommand};
pub use self::render::RenderCommand;
pub use self::replay::ReplayCommand;
pub use self::solve::SolveCommand;
pub use self::title::open_title;
pub use self::unpack::UnpackCommand;
