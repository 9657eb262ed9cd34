//! What `replay -o` gathers as the game runs: its last frame, all its frames, or its sound.

use std::fs::File;
use std::io::{BufWriter, Seek, Write};
use std::path::PathBuf;

use anyhow::Context;

use super::view::has_extension;
use crate::formats::export::{Black, Gif, TICKS_PER_GIF_FRAME, Wav, png};
use crate::game::Headless;
use crate::platform::files::TriedPath;
use crate::platform::output::{Replace, cannot_write, scratch_file, write_file};

pub struct Capture {
    path: PathBuf,
    scratch: File,
    encoder: Encoder,
}

enum Encoder {
    LastFrame { scale: u32 },
    Gif(Gif<BufWriter<File>>),
    Wav(Wav<BufWriter<File>>),
}

impl Capture {
    pub fn new(path: PathBuf, scale: u32) -> anyhow::Result<Self> {
        let scratch = scratch_file(&path)?;
        let out = BufWriter::new(scratch.try_clone()?);
        let encoder = match &path {
            path if has_extension(path, "gif") => Encoder::Gif(Gif::new(out, scale, Black::Opaque)?),
            path if has_extension(path, "wav") => Encoder::Wav(Wav::new(out)?),
            _ => Encoder::LastFrame { scale },
        };
        Ok(Self { path, scratch, encoder })
    }

    pub fn add(&mut self, game: &mut Headless, tick: u32) -> anyhow::Result<()> {
        let added = match &mut self.encoder {
            Encoder::Gif(gif) if tick.is_multiple_of(TICKS_PER_GIF_FRAME) => gif.add(game.frame()),
            Encoder::Wav(wav) => wav.add(&game.listen()),
            _ => Ok(()),
        };
        added.with_context(|| cannot_write(&self.path))
    }

    /// A picture replaces any file that is there, and a sound only if `replace` allows.
    pub fn finish(
        mut self,
        game: &mut Headless,
        inputs: &[TriedPath],
        replace: Replace,
    ) -> anyhow::Result<()> {
        let replace = if matches!(self.encoder, Encoder::Wav(_)) { replace } else { Replace::Allowed };
        self.encoder.finish(game, &self.scratch).with_context(|| cannot_write(&self.path))?;
        self.scratch.rewind()?;
        write_file(&self.path, self.scratch, inputs, replace)
    }
}

impl Encoder {
    fn finish(self, game: &mut Headless, mut scratch: &File) -> anyhow::Result<()> {
        match self {
            Self::LastFrame { scale } => Ok(scratch.write_all(&png(game.frame(), scale)?)?),
            Self::Gif(mut gif) => {
                gif.add(game.frame())?;
                Ok(gif.finish()?.flush()?)
            }
            Self::Wav(wav) => wav.finish(),
        }
    }
}
