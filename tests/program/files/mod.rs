//! Files as they are read: good ones in every spelling, bad ones and huge ones.

mod as_saved;
mod cached;
mod errors;
mod less_to_type;
mod limits;
mod messages;
mod mutations;
mod spellings;
