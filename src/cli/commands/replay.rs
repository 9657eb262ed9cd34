//! `replay`: runs the game's own systems on recorded input.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use serde::Serialize;

use crate::cli::output_flags::{Scale, path_ending_in, replace};
use crate::cli::replay_output::ReplayOutput;
use crate::cli::reporting::{Reported, load_with, open, print_json};
use crate::cli::view_flags::ViewArgs;
use crate::formats::documents::{Document, save_as_ron};
use crate::formats::load::ContentSource;
use crate::formats::ron::Diagnostic;
use crate::game::Headless;
use crate::platform::files::TriedPath;
use crate::platform::output::{Outputs, check_writable};
use crate::platform::terminal::{print_message, progress_bar};
use crate::world::story::Count;

#[derive(Args)]
pub struct ReplayCommand {
    /// A game, level, model, island or save, or the name of a built-in
    file: PathBuf,
    /// A Replay file
    script: PathBuf,
    /// Also write the last frame as a PNG, the whole run as a GIF, or its sound as a WAV
    #[arg(short, long, value_name = "OUT.png|OUT.gif|OUT.wav", value_parser = path_ending_in(&["png", "gif", "wav"]))]
    output: Option<PathBuf>,
    /// Also write a saved game of where it ends, which any command takes as FILE
    #[arg(long, value_name = "OUT.ron", value_parser = path_ending_in(&["ron"]))]
    save: Option<PathBuf>,
    /// Replace the WAV or the saved game if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    scale: Scale,
    #[command(flatten)]
    view: ViewArgs,
}

#[derive(Serialize)]
struct Outcome<'a> {
    x: f32,
    y: f32,
    z: f32,
    angle: f32,
    ticks: u32,
    finished: bool,
    file: &'a str,
    flags: &'a [String],
    goal: Option<&'a str>,
    saying: Option<&'a str>,
    answers: &'a [String],
    banner: Option<&'a str>,
    counters: &'a BTreeMap<String, Count>,
}

impl ReplayCommand {
    pub fn run(self, content: &ContentSource) -> anyhow::Result<()> {
        let content = &content.for_file(&self.file);
        let opened = open(&self.file, content);
        let script = load_with(&self.script, content, |loaded| match loaded.document.take()? {
            Document::Replay(script) => Some(script),
            other => loaded.refuse(&self.script, &other, "a Replay"),
        });
        let ((opened, mut inputs), (script, script_inputs)) = (opened?, script?);
        inputs.extend(script_inputs);

        let replace = replace(self.force);
        self.save.iter().try_for_each(|path| check_writable(path, &inputs, replace))?;
        let mut game = Headless::new(opened, self.view.start(), content);
        let mut output = self
            .output
            .map(|path| ReplayOutput::new(path, self.scale.scale, &inputs, replace))
            .transpose()?;
        let mut ticks = 0_u32;
        for input in progress_bar(script.inputs().count() as u64).wrap_iter(script.inputs()) {
            output.iter_mut().try_for_each(|output| output.add(&mut game, ticks))?;
            game.tick(input);
            take_further_loads(&mut game, &mut inputs)?;
            ticks += 1;
        }
        let mut outputs = Outputs::new(&inputs);
        if let Some(path) = &self.save {
            let save =
                game.save().context("there is nothing to save: the replay never comes to rest in a level")?;
            outputs.add(path, save_as_ron(&save, content)?.as_bytes(), replace)?;
        }
        if let Some(output) = output {
            output.finish(&mut game, &mut outputs)?;
        }

        let progress = game.progress();
        let [x, y, z] = progress.pose.position.to_array();
        print_json(&Outcome {
            x,
            y,
            z,
            angle: progress.pose.angle.degrees(),
            ticks,
            finished: progress.finished,
            file: &progress.file.path().to_string_lossy(),
            flags: &progress.flags,
            goal: progress.goal.as_deref(),
            saying: progress.saying.as_deref(),
            answers: &progress.answers,
            banner: progress.banner.as_deref(),
            counters: &progress.counters,
        })?;
        // The commit comes last, since printing can fail too.
        outputs.commit()
    }
}

/// Adds the files that a `Go` has loaded to `inputs`, and fails if they have errors.
fn take_further_loads(game: &mut Headless, inputs: &mut Vec<TriedPath>) -> Result<(), Reported> {
    for (tried, diagnostics) in game.further_loads() {
        inputs.extend(tried);
        diagnostics.iter().for_each(print_message);
        if diagnostics.iter().any(Diagnostic::is_error) {
            return Err(Reported);
        }
    }
    Ok(())
}
