//! Answers about RON text, for the language server.
