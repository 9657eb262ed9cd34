//! Sound, read back from a WAV.

use std::ops::Range;
use std::path::Path;

const SAMPLES_PER_SECOND: f64 = 44_100.0;

/// Left and right, each from -1 to 1.
pub struct Recording(Vec<[f64; 2]>);

impl Recording {
    pub fn open(path: &Path) -> Self {
        let mut file = hound::WavReader::open(path).unwrap();
        assert_eq!((file.spec().channels, f64::from(file.spec().sample_rate)), (2, SAMPLES_PER_SECOND));
        let levels: Vec<_> =
            file.samples::<i16>().map(|level| f64::from(level.unwrap()) / 32_767.0).collect();
        Self(levels.as_chunks().0.to_vec())
    }

    pub fn seconds(&self) -> f64 {
        self.0.len() as f64 / SAMPLES_PER_SECOND
    }

    pub fn during(&self, seconds: Range<f64>) -> Self {
        let [start, end] = [seconds.start, seconds.end].map(|time| (time * SAMPLES_PER_SECOND) as usize);
        Self(self.0[start..end].to_vec())
    }

    pub fn peak(&self) -> f64 {
        self.0.as_flattened().iter().fold(0.0, |peak, level| level.abs().max(peak))
    }

    /// The root mean square of each ear.
    pub fn loudness(&self) -> [f64; 2] {
        [0, 1].map(|ear| root_mean_square(self.0.iter().map(|sample| sample[ear])))
    }

    /// The greatest change from one sample to the next. A click is a large one.
    pub fn steepest(&self) -> f64 {
        self.slopes().fold(0.0, |steepest, slope| slope.abs().max(steepest))
    }

    /// The frequency of a pure tone, and for any other sound a measure of how bright it is.
    pub fn hertz(&self) -> f64 {
        root_mean_square(self.slopes()) / self.loudness()[0] * SAMPLES_PER_SECOND / std::f64::consts::TAU
    }

    fn slopes(&self) -> impl ExactSizeIterator<Item = f64> {
        self.0.windows(2).map(|pair| pair[1][0] - pair[0][0])
    }
}

fn root_mean_square(levels: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = levels.len() as f64;
    (levels.map(|level| level * level).sum::<f64>() / count).sqrt()
}
