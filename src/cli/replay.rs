//! `replay`: runs the game's own systems on a script of inputs.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::messages::{load_playable, load_with, print_json};
use super::view::{Scale, View, has_extension, path_ending_in};
use crate::formats::pictures_out::{self, Gif, TICKS_PER_GIF_FRAME};
use crate::formats::{Content, Document, Replace, write_file};
use crate::game::Headless;

#[derive(Args)]
pub(super) struct Replay {
    /// A level, model or island, or the name of a built-in
    file: PathBuf,
    /// A Replay file
    script: PathBuf,
    /// Also write the last frame as a PNG, or the whole run as a GIF
    #[arg(short, long, value_name = "OUT.png|OUT.gif", value_parser = path_ending_in(&["png", "gif"]))]
    output: Option<PathBuf>,
    #[command(flatten)]
    scale: Scale,
    #[command(flatten)]
    view: View,
}

#[derive(Serialize)]
struct Outcome {
    x: f32,
    y: f32,
    z: f32,
    angle: f32,
    ticks: u32,
    /// Whether the game's ending was reached. No level has one yet.
    finished: bool,
    flags: Vec<String>,
}

impl Replay {
    pub fn run(self, content: &Content) -> anyhow::Result<()> {
        let playable = load_playable(&self.file, content);
        let script = load_with(&self.script, content, |loaded| match loaded.document.take()? {
            Document::Replay(script) => Some(script),
            other => loaded.refuse(&self.script, &other, "a Replay"),
        });
        let ((playable, mut inputs), (script, script_inputs)) = (playable?, script?);
        inputs.extend(script_inputs);

        let mut game = Headless::new(playable, self.view.request(), content);
        let wants_gif = self.output.as_deref().is_some_and(|path| has_extension(path, "gif"));
        let mut gif = wants_gif.then(|| Gif::new(self.scale.scale)).transpose()?;
        for (input, tick) in script.inputs().zip(0_u32..) {
            if let Some(gif) = gif.as_mut().filter(|_| tick.is_multiple_of(TICKS_PER_GIF_FRAME)) {
                gif.add(game.frame())?;
            }
            game.tick(input);
        }
        if let Some(path) = &self.output {
            let bytes = match gif {
                Some(mut gif) => gif.add(game.frame()).and_then(|()| gif.finish()),
                None => pictures_out::png(game.frame(), self.scale.scale),
            };
            write_file(path, &bytes?, &inputs, Replace::Allowed)?;
        }

        let progress = game.progress();
        let [x, y, z] = progress.pose.position.to_array();
        print_json(&Outcome {
            x,
            y,
            z,
            angle: progress.pose.angle.degrees(),
            ticks: progress.ticks,
            finished: false,
            flags: progress.flags,
        })
    }
}
