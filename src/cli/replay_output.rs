//! The file that `replay -o` writes: the run's last frame, all its frames, or its sound.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::Context;

use super::output_flags::has_extension;
use crate::formats::export::{Black, Gif, TICKS_PER_GIF_FRAME, Wav, png};
use crate::game::Headless;
use crate::platform::files::TriedPath;
use crate::platform::output::{Replace, ScratchFile, cannot_write, write_file};

pub struct ReplayOutput {
    path: PathBuf,
    scratch: ScratchFile,
    encoder: Encoder,
}

enum Encoder {
    LastFrame { scale: u32 },
    Gif(Gif<BufWriter<ScratchFile>>),
    Wav(Wav<BufWriter<ScratchFile>>),
}

impl ReplayOutput {
    pub fn new(path: PathBuf, scale: u32) -> anyhow::Result<Self> {
        let scratch = ScratchFile::beside(&path)?;
        let out = BufWriter::new(scratch.share()?);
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
        self.encoder.finish(game, &mut self.scratch).with_context(|| cannot_write(&self.path))?;
        write_file(&self.path, self.scratch.contents()?, inputs, replace)
    }
}

impl Encoder {
    fn finish(self, game: &mut Headless, scratch: &mut ScratchFile) -> anyhow::Result<()> {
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
