//! A node's value at any frame. The format's documents leave this open, so it follows `ogt_vox`, the
//! reference reader: a translation moves in whole voxels, and a rotation or a part changes at its keyframe.

use glam::{DAffine3, DMat3, DVec3};

pub struct Pose {
    pub rotation: DMat3,
    pub translation: DVec3,
}

pub struct Keyframes<T> {
    /// In order of frame, with no frame repeated.
    keys: Vec<(u32, T)>,
    /// Whether the span from the first key to the last repeats. If not, each end holds.
    loops: bool,
}

impl<T> Keyframes<T> {
    pub fn new(mut keys: Vec<(u32, T)>, loops: bool) -> Self {
        keys.sort_by_key(|&(frame, _)| frame);
        keys.dedup_by_key(|&mut (frame, _)| frame);
        Self { keys, loops }
    }

    /// The frames of the keys. A single key animates nothing, so it gives none.
    pub fn animated_frames(&self) -> impl Iterator<Item = u32> {
        self.keys.iter().map(|&(frame, _)| frame).filter(|_| self.keys.len() > 1)
    }

    /// The value of the latest key at or before `frame`.
    pub fn held_at(&self, frame: u32) -> Option<&T> {
        self.around(frame).map(|(before, ..)| before)
    }

    /// The keys on either side of `frame`, and how far it is from one to the other, as a fraction's two parts.
    fn around(&self, frame: u32) -> Option<(&T, &T, [u32; 2])> {
        let (first, last) = (self.keys.first()?.0, self.keys.last()?.0);
        let frame = if self.loops {
            first + (i64::from(frame) - i64::from(first)).rem_euclid(i64::from(last - first) + 1) as u32
        } else {
            frame.clamp(first, last)
        };
        let index = self.keys.partition_point(|&(key, _)| key <= frame) - 1;
        let ((from, before), (to, after)) =
            (&self.keys[index], self.keys.get(index + 1).unwrap_or(&self.keys[index]));
        Some((before, after, [frame - from, (to - from).max(1)]))
    }
}

impl Keyframes<Pose> {
    pub fn transform_at(&self, frame: u32) -> DAffine3 {
        self.around(frame).map_or(DAffine3::IDENTITY, |(before, after, [done, whole])| {
            // Dividing last keeps a whole result exact, where a lerp could fall just short and be rounded down.
            let sum = before.translation * f64::from(whole - done) + after.translation * f64::from(done);
            DAffine3::from_mat3_translation(before.rotation, (sum / f64::from(whole)).trunc())
        })
    }
}
