//! What is drawn.

mod atlases;
mod colours;
mod distance;
mod golden;
mod kit;
mod lighting;
mod reference;
mod shadows;
mod signs;
mod streets;
mod sun;
mod things;
mod turntable;
