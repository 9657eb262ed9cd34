//! What happens, and what is heard, as a replay runs.

mod barrier_properties;
mod barriers;
mod empty_fields;
mod night;
mod properties;
mod slanted;
mod sound;
mod story;
mod television;
mod using;
mod walking;
