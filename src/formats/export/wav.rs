//! Writes samples as a 16-bit stereo WAV file.

use std::io::{Seek, Write};

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::audio::{SAMPLES_PER_SECOND, Stereo};

pub struct Wav<Out: Write + Seek>(WavWriter<Out>);

impl<Out: Write + Seek> Wav<Out> {
    pub fn new(out: Out) -> anyhow::Result<Self> {
        let spec = WavSpec {
            channels: 2,
            sample_rate: SAMPLES_PER_SECOND,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        Ok(Self(WavWriter::new(out, spec)?))
    }

    pub fn add(&mut self, samples: &[Stereo]) -> anyhow::Result<()> {
        let mut levels = samples.iter().flat_map(|sample| sample.to_array());
        Ok(levels.try_for_each(|level| self.0.write_sample((level * f32::from(i16::MAX)).round() as i16))?)
    }

    pub fn finish(self) -> anyhow::Result<()> {
        Ok(self.0.finalize()?)
    }
}
