//! Flattens a file's scene graph into the models that show in each frame, and where.

use std::collections::BTreeSet;

use anyhow::{Context, bail, ensure};
use dot_vox::{Dict, DotVoxData, Rotation, SceneNode};
use glam::{DAffine3, DMat3, DVec3, IVec3, Mat3, UVec3};

use super::chunks::Ids;
use crate::formats::import::converted::Converted;
use crate::formats::load::{MOST_MODEL_CELLS, MOST_MODEL_FRAMES};

const DEEPEST_NODE: usize = 256;
const MOST_NODE_VISITS: usize = 1_000_000;
const FARTHEST_VOXELS: f64 = 1e6;
const LONGEST_PART_SIDE: u32 = 4096;

pub struct Instance<'a> {
    model: &'a dot_vox::Model,
    /// From the model's own corner.
    placing: DAffine3,
}

impl Instance<'_> {
    /// Each voxel's place in the scene, and its entry in the palette.
    pub fn voxels(&self) -> impl Iterator<Item = (IVec3, u8)> {
        self.model
            .voxels
            .iter()
            .map(|voxel| (self.place(UVec3::from([voxel.x, voxel.y, voxel.z].map(u32::from))), voxel.i))
    }

    /// The corners of its box, both included.
    pub fn bounds(&self) -> (IVec3, IVec3) {
        let (first, last) = (self.place(UVec3::ZERO), self.place(size_of(self.model) - 1));
        (first.min(last), first.max(last))
    }

    fn place(&self, voxel: UVec3) -> IVec3 {
        // It is a voxel's middle that turns, or a mirrored model would be one out.
        self.placing.transform_point3(voxel.as_dvec3() + 0.5).floor().as_ivec3()
    }
}

pub fn flatten<'a>(data: &'a DotVoxData, ids: &Ids) -> anyhow::Result<Converted<Vec<Vec<Instance<'a>>>>> {
    for (model, number) in data.models.iter().zip(1..) {
        let size = size_of(model);
        ensure!(
            size.min_element() > 0 && size.max_element() <= LONGEST_PART_SIDE,
            "its model {number} has a size of {size}"
        );
        let is_inside = |voxel: &dot_vox::Voxel| {
            UVec3::from([voxel.x, voxel.y, voxel.z].map(u32::from)).cmplt(size).all()
        };
        ensure!(
            model.voxels.iter().all(is_inside),
            "its model {number} has a voxel outside its size of {size}"
        );
    }
    if data.scenes.is_empty() {
        // With no scene graph, the models are the frames of an animation.
        let frames =
            data.models.iter().map(|model| vec![Instance { model, placing: about_pivot(model, false) }]);
        return Ok(Converted { content: frames.collect(), notes: Vec::new() });
    }

    let keys: BTreeSet<u32> = data.scenes.iter().flat_map(keyframes).map(key_of).chain([0]).collect();
    ensure!(
        keys.len() <= MOST_MODEL_FRAMES,
        "it has {} frames, and the limit is {MOST_MODEL_FRAMES}",
        keys.len()
    );
    let mut walk =
        Walk { data, ids, frame: 0, visits: 0, voxels: 0, hidden: BTreeSet::new(), found: Vec::new() };
    let mut frames = Vec::new();
    for &key in &keys {
        walk.frame = key;
        walk.visit(0, DAffine3::IDENTITY, 0)?;
        frames.push(std::mem::take(&mut walk.found));
    }
    let mut notes = Vec::new();
    if !walk.hidden.is_empty() {
        notes.push(format!("hidden objects were dropped: {}", walk.hidden.len()));
    }
    if keys.last() != Some(&(keys.len() as u32 - 1)) {
        notes.push("the pauses between its keyframes were dropped".into());
    }
    Ok(Converted { content: frames, notes })
}

struct Walk<'a, 'ids> {
    data: &'a DotVoxData,
    ids: &'ids Ids,
    frame: u32,
    visits: usize,
    voxels: usize,
    hidden: BTreeSet<u32>,
    found: Vec<Instance<'a>>,
}

impl Walk<'_, '_> {
    fn visit(&mut self, id: u32, placing: DAffine3, depth: usize) -> anyhow::Result<()> {
        self.visits += 1;
        ensure!(
            depth <= DEEPEST_NODE,
            "its scene graph goes round in a circle, or deeper than the limit of {DEEPEST_NODE}"
        );
        ensure!(
            self.visits <= MOST_NODE_VISITS,
            "its scene graph unfolds to more than the limit of {MOST_NODE_VISITS} nodes"
        );
        let node = &self.data.scenes
            [*self.ids.nodes.get(&id).with_context(|| format!("its scene graph has no node {id}"))?];
        if self.is_hidden(node) {
            self.hidden.insert(id);
            return Ok(());
        }
        let keyframe = self.keyframe(node);
        match node {
            SceneNode::Transform { child, frames, .. } => {
                let own = keyframe.map_or(Ok(DAffine3::IDENTITY), |index| transform(&frames[index]))?;
                ensure!(
                    (placing * own).translation.abs().max_element() < FARTHEST_VOXELS,
                    "its node {id} is too far away"
                );
                self.visit(*child, placing * own, depth + 1)
            }
            SceneNode::Group { children, .. } => {
                children.iter().try_for_each(|&child| self.visit(child, placing, depth + 1))
            }
            SceneNode::Shape { models, .. } => keyframe.into_iter().try_for_each(|index| {
                let number = models[index].model_id;
                let model = self
                    .data
                    .models
                    .get(number as usize)
                    .with_context(|| format!("it has no model {number}"))?;
                self.voxels += model.voxels.len();
                ensure!(
                    self.voxels <= MOST_MODEL_CELLS,
                    "its scene has more than the limit of {MOST_MODEL_CELLS} voxels"
                );
                self.found.push(Instance { model, placing: placing * about_pivot(model, true) });
                Ok(())
            }),
        }
    }

    fn is_hidden(&self, node: &SceneNode) -> bool {
        let (SceneNode::Transform { attributes, .. }
        | SceneNode::Group { attributes, .. }
        | SceneNode::Shape { attributes, .. }) = node;
        let layer = match node {
            SceneNode::Transform { layer_id, .. } => self.ids.layers.get(layer_id),
            _ => None,
        };
        attributes.get("_hidden").is_some_and(|hidden| hidden == "1")
            || layer.is_some_and(|&index| self.data.layers[index].hidden())
    }

    /// The node's latest keyframe so far, or else its first.
    fn keyframe(&self, node: &SceneNode) -> Option<usize> {
        let keys = keyframes(node).into_iter().map(key_of).enumerate();
        keys.min_by_key(|&(_, key)| (key > self.frame, key.abs_diff(self.frame))).map(|(index, _)| index)
    }
}

fn keyframes(node: &SceneNode) -> Vec<&Dict> {
    match node {
        SceneNode::Transform { frames, .. } => {
            frames.iter().take(MOST_MODEL_FRAMES + 1).map(|frame| &frame.attributes).collect()
        }
        SceneNode::Shape { models, .. } => {
            models.iter().take(MOST_MODEL_FRAMES + 1).map(|model| &model.attributes).collect()
        }
        SceneNode::Group { .. } => Vec::new(),
    }
}

fn key_of(attributes: &Dict) -> u32 {
    attributes.get("_f").and_then(|key| key.parse().ok()).unwrap_or(0)
}

fn transform(frame: &dot_vox::Frame) -> anyhow::Result<DAffine3> {
    let turn = match frame.attributes.get("_r").map(|text| text.parse::<u8>()) {
        None => DMat3::IDENTITY,
        // Two pairs of bits name two different axes. `from_byte` panics at anything else.
        Some(Ok(bits)) if bits & 3 < 3 && bits >> 2 & 3 < 3 && bits & 3 != bits >> 2 & 3 => {
            Mat3::from_cols_array_2d(&Rotation::from_byte(bits).to_cols_array_2d()).as_dmat3()
        }
        Some(_) => bail!("it has a rotation that is not one"),
    };
    let shift = frame.position().map_or(DVec3::ZERO, |at| IVec3::new(at.x, at.y, at.z).as_dvec3());
    Ok(DAffine3::from_mat3_translation(turn, shift))
}

/// A model in a scene hangs from its middle, and a frame stands on the ground.
fn about_pivot(model: &dot_vox::Model, hangs: bool) -> DAffine3 {
    DAffine3::from_translation(-(size_of(model) / 2 * UVec3::new(1, 1, hangs.into())).as_dvec3())
}

fn size_of(model: &dot_vox::Model) -> UVec3 {
    UVec3::new(model.size.x, model.size.y, model.size.z)
}
