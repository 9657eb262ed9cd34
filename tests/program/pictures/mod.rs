//! What is drawn.

mod golden;
mod kit;
mod lighting;
mod reference;
mod streets;
mod things;
mod turntable;
