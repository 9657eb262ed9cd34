//! A model as columns of coloured runs: small stacks of blocks, which rays and bodies can meet.

use glam::{IVec2, IVec3};

use super::model::{Model, frame_at};
use super::screen::ModelScreen;
use super::shell::{Face, Faces};
use super::voxels::Voxels;
use crate::canvas::Texel;
use crate::world::math::{Side, cells_between};

/// Voxels of one colour, one above the other.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub bottom: f32,
    pub top: f32,
    pub texel: Texel,
    /// The sides on which some of the run meets the air.
    open_sides: Faces,
    pub open_above: bool,
    pub open_below: bool,
}

impl Run {
    pub fn is_open(&self, side: Side) -> bool {
        self.open_sides.contains(Face::from(side))
    }

    /// A buried run's colour is never seen, so neighbouring buried runs are merged.
    fn is_buried(&self) -> bool {
        self.open_sides.is_empty() && !self.open_above && !self.open_below
    }
}

/// One level of detail.
#[derive(Debug)]
pub struct Columns {
    pub size: IVec3,
    /// How many of the model's own voxels one of these spans.
    pub coarseness: f32,
    /// Where each column's runs begin, and where the last ends.
    starts: Vec<u32>,
    runs: Vec<Run>,
}

impl Columns {
    fn new(voxels: &Voxels, coarseness: f32) -> Self {
        let size = voxels.size();
        let (mut starts, mut runs) = (vec![0], Vec::<Run>::new());
        for column in cells_between(IVec2::ZERO, size.truncate() - 1) {
            let (first, mut bottom) = (runs.len(), 0);
            while bottom < size.z {
                let texel = voxels.get(column.extend(bottom));
                // Each voxel of a screen is a pixel, and so a run of its own.
                let differs = |&z: &i32| texel.is_live() || voxels.get(column.extend(z)) != texel;
                let top = (bottom + 1..size.z).find(differs).unwrap_or(size.z);
                if texel.is_opaque() {
                    let is_open = |side: Side| {
                        (bottom..top).any(|z| !voxels.is_solid((column + side.outwards()).extend(z)))
                    };
                    let run = Run {
                        bottom: bottom as f32,
                        top: top as f32,
                        texel,
                        open_sides: Face::sides(is_open),
                        open_above: !voxels.is_solid(column.extend(top)),
                        open_below: !voxels.is_solid(column.extend(bottom - 1)),
                    };
                    match runs[first..].last_mut() {
                        Some(below) if below.is_buried() && run.is_buried() => below.top = run.top,
                        _ => runs.push(run),
                    }
                }
                bottom = top;
            }
            starts.push(runs.len() as u32);
        }
        Self { size, coarseness, starts, runs }
    }

    /// The runs of a column from the bottom up, or `None` outside the model.
    #[inline]
    pub fn runs(&self, column: IVec2) -> Option<&[Run]> {
        let inside = column.as_uvec2().cmplt(self.size.truncate().as_uvec2()).all();
        inside.then(|| {
            let index = (column.y * self.size.x + column.x) as usize;
            &self.runs[self.starts[index] as usize..self.starts[index + 1] as usize]
        })
    }
}

#[derive(Debug)]
pub struct Prop {
    /// For each frame, levels of detail, each half as fine as the one before, down to a few voxels.
    frames: Vec<Vec<Columns>>,
    frames_per_second: f32,
    pub screen: Option<ModelScreen>,
}

impl Prop {
    pub fn new(model: &Model) -> Self {
        const COARSEST_VOXELS: i32 = 4;
        let halve =
            |voxels: &Voxels| (voxels.size().max_element() > COARSEST_VOXELS).then(|| voxels.halved());
        let levels = |voxels| {
            let mut levels = vec![Columns::new(voxels, 1.0)];
            for half in std::iter::successors(halve(voxels), halve) {
                levels.push(Columns::new(&half, (1 << levels.len()) as f32));
            }
            levels
        };
        Self {
            frames: model.frames().map(levels).collect(),
            frames_per_second: model.frames_per_second,
            screen: model.screen.clone(),
        }
    }

    pub fn size(&self) -> IVec3 {
        self.frames[0][0].size
    }

    /// The first frame's finest level whose voxels span at least `coarseness` of the model's own.
    #[inline]
    pub fn at_least(&self, coarseness: f32) -> &Columns {
        finest_of(&self.frames[0], coarseness)
    }

    /// Like [`Self::at_least`], for the frame that shows at `seconds`.
    pub fn showing(&self, coarseness: f32, seconds: f32) -> &Columns {
        finest_of(frame_at(&self.frames, self.frames_per_second, seconds).as_slice(), coarseness)
    }
}

#[inline]
fn finest_of(levels: &[Columns], coarseness: f32) -> &Columns {
    let finer = levels.iter().take_while(|level| level.coarseness < coarseness).count();
    &levels[finer.min(levels.len() - 1)]
}
