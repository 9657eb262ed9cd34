//! The VIEW flags as the user gave them, for an exported page to give to `play`.

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, FromArgMatches};

use super::view_flags::ViewArgs;

/// Each is `--flag` or `--flag=value`, and has been checked as `play` will check it.
pub struct GivenView(pub Vec<String>);

impl Args for GivenView {
    fn augment_args(command: Command) -> Command {
        ViewArgs::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        ViewArgs::augment_args_for_update(command)
    }
}

impl FromArgMatches for GivenView {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let view = ViewArgs::augment_args(Command::new("view"));
        let given = view.get_arguments().filter_map(|flag| {
            let (id, name) = (flag.get_id().as_str(), flag.get_long()?);
            matches.value_source(id).filter(|&source| source == ValueSource::CommandLine)?;
            let values: Vec<_> = matches.get_raw(id)?.map(|value| value.to_string_lossy()).collect();
            let takes_values = flag.get_action().takes_values();
            Some(if takes_values { format!("--{name}={}", values.join(",")) } else { format!("--{name}") })
        });
        Ok(Self(given.collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|given| *self = given)
    }
}
