//! A dense box of voxels. `prop` and `shell` convert it for the two renderers.

use glam::IVec3;

use crate::canvas::{Texel, blend};

/// x runs east, y south and z up, as on the map.
#[derive(Clone, Debug, PartialEq)]
pub struct Voxels {
    size: IVec3,
    cells: Vec<Texel>,
}

impl Voxels {
    pub fn empty(size: IVec3) -> Self {
        Self { size, cells: vec![Texel::NOTHING; (size.x * size.y * size.z) as usize] }
    }

    pub fn size(&self) -> IVec3 {
        self.size
    }

    /// Outside the box there is nothing.
    #[inline]
    pub fn get(&self, at: IVec3) -> Texel {
        self.index(at).map_or(Texel::NOTHING, |index| self.cells[index])
    }

    #[inline]
    pub fn is_solid(&self, at: IVec3) -> bool {
        self.get(at).is_opaque()
    }

    /// Outside the box this does nothing.
    pub fn set(&mut self, at: IVec3, texel: Texel) {
        if let Some(index) = self.index(at) {
            self.cells[index] = texel;
        }
    }

    /// The solid voxels, layer by layer from the bottom.
    pub fn solids(&self) -> impl Iterator<Item = (IVec3, Texel)> {
        let rows = self.cells.chunks(self.size.x as usize).zip(0..);
        rows.flat_map(move |(row, index)| {
            let (y, z) = (index % self.size.y, index / self.size.y);
            let solid = row.iter().zip(0..).filter(|(texel, _)| texel.is_opaque());
            solid.map(move |(&texel, x)| (IVec3::new(x, y, z), texel))
        })
    }

    /// The solid voxels that have air among their 26 neighbours.
    pub fn outermost(&self) -> impl Iterator<Item = (IVec3, Texel)> {
        // Eroding the model by one voxel along each axis in turn leaves the voxels that are buried all round.
        let mut buried: Vec<bool> = self.cells.iter().map(|texel| texel.is_opaque()).collect();
        let [width, depth, _] = self.size.to_array().map(|side| side as usize);
        for (stride, length) in [(1, width), (width, width * depth), (width * depth, buried.len())] {
            let mut eroded = vec![false; buried.len()];
            for (eroded, line) in eroded.chunks_mut(length).zip(buried.chunks(length)) {
                let triples = line.iter().zip(line.iter().skip(stride)).zip(line.iter().skip(2 * stride));
                eroded
                    .iter_mut()
                    .skip(stride)
                    .zip(triples)
                    .for_each(|(eroded, ((before, own), after))| *eroded = before & own & after);
            }
            buried = eroded;
        }
        self.solids().filter(move |&(at, _)| self.index(at).is_some_and(|index| !buried[index]))
    }

    /// Only the voxels that are joined, face to face, to the bottom layer.
    pub fn grounded(&self) -> Self {
        let mut grounded = Self::empty(self.size);
        let mut frontier: Vec<_> = self.solids().map(|(at, _)| at).take_while(|at| at.z == 0).collect();
        while let Some(at) = frontier.pop() {
            if self.is_solid(at) && !grounded.is_solid(at) {
                grounded.set(at, self.get(at));
                frontier.extend(IVec3::AXES.into_iter().flat_map(|axis| [at + axis, at - axis]));
            }
        }
        grounded
    }

    /// Half the size each way. Any solid voxel makes its group solid, so a thin pole survives.
    /// The group takes the colour of its voxels that can be seen. A glow comes first, so a car keeps its lights.
    pub fn halved(&self) -> Self {
        let mut half = Self::empty((self.size + 1) / 2);
        let is_on_surface = |at: &IVec3| {
            IVec3::AXES.iter().any(|&axis| !self.is_solid(*at + axis) || !self.is_solid(*at - axis))
        };
        for (at, texel) in self.solids() {
            if half.is_solid(at / 2) {
                continue;
            }
            let group = (0..8).map(|corner| at / 2 * 2 + (IVec3::splat(corner) >> IVec3::new(0, 1, 2) & 1));
            let solid = group.filter(|&at| self.is_solid(at));
            let seen = solid.clone().filter(is_on_surface).map(|at| self.get(at));
            let merged = match solid.clone().all(|at| self.get(at) == texel) {
                true => texel,
                false => seen.clone().find(|texel| texel.is_live()).unwrap_or_else(|| {
                    let glows = seen.clone().any(Texel::glows);
                    blend(seen.filter(|texel| texel.glows() == glows))
                }),
            };
            half.set(at / 2, if merged.is_opaque() { merged } else { texel });
        }
        half
    }

    #[inline]
    fn index(&self, at: IVec3) -> Option<usize> {
        let inside = at.as_uvec3().cmplt(self.size.as_uvec3()).all();
        inside.then(|| ((at.z * self.size.y + at.y) * self.size.x + at.x) as usize)
    }
}
