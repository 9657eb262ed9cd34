//! What is drawn.

mod atlases;
mod golden;
mod kit;
mod lighting;
mod reference;
mod signs;
mod streets;
mod things;
mod turntable;
