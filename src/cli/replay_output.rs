//! The file that `replay -o` writes: the run's last frame, all its frames, or its sound.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::Context;

use super::output_flags::has_extension;
use crate::formats::export::{Black, Gif, TICKS_PER_GIF_FRAME, Wav, png};
use crate::game::Headless;
use crate::platform::files::TriedPath;
use crate::platform::output::{Outputs, Replace, ScratchFile, cannot_write, check_writable};

pub struct ReplayOutput {
    path: PathBuf,
    replace: Replace,
    scratch: ScratchFile,
    encoder: Encoder,
}

enum Encoder {
    LastFrame { scale: u32 },
    Gif(Gif<BufWriter<ScratchFile>>),
    Wav(Wav<BufWriter<ScratchFile>>),
}

impl ReplayOutput {
    /// A picture replaces any file that is there, and a sound only if `replace` allows.
    pub fn new(path: PathBuf, scale: u32, inputs: &[TriedPath], replace: Replace) -> anyhow::Result<Self> {
        let replace = if has_extension(&path, "wav") { replace } else { Replace::Allowed };
        check_writable(&path, inputs, replace)?;
        let scratch = ScratchFile::beside(&path).with_context(|| cannot_write(&path))?;
        let out = BufWriter::new(scratch.share()?);
        let encoder = match &path {
            path if has_extension(path, "gif") => Encoder::Gif(Gif::new(out, scale, Black::Opaque)?),
            path if has_extension(path, "wav") => Encoder::Wav(Wav::new(out)?),
            _ => Encoder::LastFrame { scale },
        };
        Ok(Self { path, replace, scratch, encoder })
    }

    pub fn add(&mut self, game: &mut Headless, tick: u32) -> anyhow::Result<()> {
        let added = match &mut self.encoder {
            Encoder::Gif(gif) if tick.is_multiple_of(TICKS_PER_GIF_FRAME) => gif.add(game.frame()),
            Encoder::Wav(wav) => wav.add(&game.listen()),
            _ => Ok(()),
        };
        added.with_context(|| cannot_write(&self.path))
    }

    pub fn finish(mut self, game: &mut Headless, outputs: &mut Outputs) -> anyhow::Result<()> {
        self.encoder.finish(game, &mut self.scratch).with_context(|| cannot_write(&self.path))?;
        outputs.add(&self.path, self.scratch.contents()?, self.replace)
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
