//! Samples as a WAV file.

use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::render::sound::{SAMPLES_PER_SECOND, Stereo};

#[derive(Default)]
pub struct Wav(Vec<i16>);

impl Wav {
    pub fn add(&mut self, samples: &[Stereo]) {
        let levels = samples.iter().flat_map(|sample| sample.to_array());
        self.0.extend(levels.map(|level| (level * f32::from(i16::MAX)).round() as i16));
    }

    pub fn finish(self) -> anyhow::Result<Vec<u8>> {
        let spec = WavSpec {
            channels: 2,
            sample_rate: SAMPLES_PER_SECOND,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let mut bytes = Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut bytes, spec)?;
        self.0.into_iter().try_for_each(|level| writer.write_sample(level))?;
        writer.finalize()?;
        Ok(bytes.into_inner())
    }
}
