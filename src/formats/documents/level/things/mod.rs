//! A level's things: what each is, where it is placed, and how it moves.

mod doors_and_fences;
mod moves;
mod placements;
mod templates;

pub use self::placements::Placer;
pub use self::templates::ThingTemplates;
