//! The program in a browser. A page runs the ordinary command line, on a disk that the page provides.
//!
//! The folders beside this file hold the pages, in TypeScript.

mod command_line;
mod language_server;
