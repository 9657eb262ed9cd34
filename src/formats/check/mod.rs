//! What `check` adds to loading: following links, and warnings about the story.

mod links;
mod run;
mod story_warnings;

pub use self::run::{check_file, check_game, check_story, load_game, load_with_links};
