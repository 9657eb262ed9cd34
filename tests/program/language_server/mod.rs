//! `lsp`, as an editor drives it: over standard input and output.

mod client;
mod completion;
mod damage;
mod diagnostics;
mod hover;
mod navigation;
#[cfg(target_os = "linux")]
mod neovim;
mod protocol;
mod renaming;
