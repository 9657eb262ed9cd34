//! Flattens a file's scene graph into the parts that show in a frame, and where each one is.

use std::collections::{BTreeSet, HashSet};

use anyhow::{Context, ensure};
use glam::{DAffine3, IVec3, UVec3};

use super::chunks::{Node, NodeKind, Part, VoxFile};
use crate::formats::load::MOST_MODEL_CELLS;

const ROOT: u32 = 0;
const DEEPEST_NODE: usize = 256;
const MOST_NODE_VISITS: usize = 1_000_000;
const FARTHEST_VOXELS: f64 = 1e6;
const LONGEST_PART_SIDE: u32 = 4096;

/// The lowest and highest corners of a box, both included.
pub type Corners = (IVec3, IVec3);

pub fn enclosing(boxes: impl Iterator<Item = Corners>) -> Option<Corners> {
    boxes.reduce(|(low, high), other| (low.min(other.0), high.max(other.1)))
}

/// A part, placed in the scene.
pub struct Instance<'a> {
    part: &'a Part<'a>,
    /// The box round the part's voxels, in its own coordinates.
    occupied: Option<Corners>,
    /// From the part's coordinates to the scene's.
    transform: DAffine3,
}

impl Instance<'_> {
    /// Each voxel's position in the scene, and its entry in the palette.
    pub fn voxels(&self) -> impl Iterator<Item = (IVec3, u8)> {
        self.part.voxels().map(|(at, entry)| (self.place(at.as_ivec3()), entry))
    }

    /// The part's box, with its empty margins.
    pub fn bounds(&self) -> Corners {
        self.place_box((IVec3::ZERO, self.part.size.as_ivec3() - 1))
    }

    pub fn cropped_bounds(&self) -> Option<Corners> {
        self.occupied.map(|corners| self.place_box(corners))
    }

    fn place_box(&self, (low, high): Corners) -> Corners {
        let (first, last) = (self.place(low), self.place(high));
        (first.min(last), first.max(last))
    }

    fn place(&self, voxel: IVec3) -> IVec3 {
        // Transform the voxel's centre: its corner would put a mirrored part one voxel out.
        self.transform.transform_point3(voxel.as_dvec3() + 0.5).floor().as_ivec3()
    }
}

pub struct Scene<'a> {
    file: &'a VoxFile<'a>,
    /// For each part, the box round its voxels.
    occupied: Vec<Option<Corners>>,
    /// The frames at which a visible node is keyed. A still scene has none.
    pub keyframes: BTreeSet<u32>,
    pub hidden_nodes: usize,
}

impl<'a> Scene<'a> {
    pub fn new(file: &'a VoxFile) -> anyhow::Result<Self> {
        ensure!(!file.parts.is_empty(), "it has no visible voxels");
        let occupied = file.parts.iter().zip(1..).map(|(part, number)| occupied_box(part, number));
        let occupied = occupied.collect::<anyhow::Result<_>>()?;
        let mut scene = Self { file, occupied, keyframes: BTreeSet::new(), hidden_nodes: 0 };
        if file.nodes.is_empty() {
            // With no scene graph, the parts are the frames of an animation.
            scene.keyframes.extend(0..file.parts.len() as u32);
            return Ok(scene);
        }
        let (mut pending, mut seen) = (vec![ROOT], HashSet::new());
        while let Some(id) = pending.pop() {
            if !seen.insert(id) {
                continue;
            }
            match scene.visible_node(id)? {
                None => scene.hidden_nodes += 1,
                Some(NodeKind::Transform { child, poses, .. }) => {
                    scene.keyframes.extend(poses.animated_frames());
                    pending.push(*child);
                }
                Some(NodeKind::Group { children }) => pending.extend(children),
                Some(NodeKind::Shape { parts }) => scene.keyframes.extend(parts.animated_frames()),
            }
        }
        Ok(scene)
    }

    /// What shows in each of `frames`.
    pub fn flatten(&self, frames: &[u32]) -> anyhow::Result<Vec<Vec<Instance<'a>>>> {
        let mut walk = Walk { scene: self, frame: 0, visits: 0, voxels: 0, found: Vec::new() };
        let flatten = |&frame| {
            walk.frame = frame;
            if self.file.nodes.is_empty() {
                // Such a frame stands on the ground, where a part in a scene is centred in height too.
                walk.add_part(frame, DAffine3::IDENTITY, UVec3::new(1, 1, 0))?;
            } else {
                walk.visit(ROOT, DAffine3::IDENTITY, 0)?;
            }
            Ok(std::mem::take(&mut walk.found))
        };
        frames.iter().map(flatten).collect()
    }

    /// `None` if the node or its layer is hidden.
    fn visible_node(&self, id: u32) -> anyhow::Result<Option<&'a NodeKind>> {
        let Node { is_hidden, kind } =
            self.file.nodes.get(&id).with_context(|| format!("its scene graph has no node {id}"))?;
        let is_layer_hidden =
            matches!(kind, NodeKind::Transform { layer, .. } if self.file.hidden_layers.contains(layer));
        Ok((!is_hidden && !is_layer_hidden).then_some(kind))
    }
}

fn occupied_box(part: &Part, number: usize) -> anyhow::Result<Option<Corners>> {
    let size = part.size;
    ensure!(
        size.min_element() > 0 && size.max_element() <= LONGEST_PART_SIDE,
        "its model {number} has a size of {size}"
    );
    let occupied = enclosing(part.voxels().map(|(at, _)| (at.as_ivec3(), at.as_ivec3())));
    ensure!(
        occupied.is_none_or(|(_, high)| high.cmplt(size.as_ivec3()).all()),
        "its model {number} has a voxel outside its size of {size}"
    );
    Ok(occupied)
}

/// A depth-first walk of the scene graph. Its limits count over all frames.
struct Walk<'a, 'scene> {
    scene: &'scene Scene<'a>,
    frame: u32,
    visits: usize,
    voxels: usize,
    found: Vec<Instance<'a>>,
}

impl Walk<'_, '_> {
    fn visit(&mut self, id: u32, transform: DAffine3, depth: usize) -> anyhow::Result<()> {
        self.visits += 1;
        ensure!(
            depth <= DEEPEST_NODE,
            "its scene graph goes round in a circle, or deeper than the limit of {DEEPEST_NODE}"
        );
        ensure!(
            self.visits <= MOST_NODE_VISITS,
            "its scene graph unfolds to more than the limit of {MOST_NODE_VISITS} nodes"
        );
        match self.scene.visible_node(id)? {
            None => Ok(()),
            Some(NodeKind::Transform { child, poses, .. }) => {
                let transform = transform * poses.transform_at(self.frame);
                let is_near =
                    transform.translation.to_array().iter().all(|along| along.abs() < FARTHEST_VOXELS);
                ensure!(is_near, "its node {id} is too far away");
                self.visit(*child, transform, depth + 1)
            }
            Some(NodeKind::Group { children }) => {
                children.iter().try_for_each(|&child| self.visit(child, transform, depth + 1))
            }
            Some(NodeKind::Shape { parts }) => {
                parts.held_at(self.frame).map_or(Ok(()), |&part| self.add_part(part, transform, UVec3::ONE))
            }
        }
    }

    /// `centred` is 1 on each axis along which the part's middle, not its corner, is at the origin.
    fn add_part(&mut self, id: u32, transform: DAffine3, centred: UVec3) -> anyhow::Result<()> {
        let part = self.scene.file.parts.get(id as usize).with_context(|| format!("it has no model {id}"))?;
        self.voxels += part.voxels().len();
        ensure!(
            self.voxels <= MOST_MODEL_CELLS,
            "its scene has more than the limit of {MOST_MODEL_CELLS} voxels"
        );
        let transform = transform * DAffine3::from_translation(-(part.size / 2 * centred).as_dvec3());
        self.found.push(Instance { part, occupied: self.scene.occupied[id as usize], transform });
        Ok(())
    }
}
