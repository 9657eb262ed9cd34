//! Writes a model as a `.vox` file.

use dot_vox::{
    Color, DEFAULT_INDEX_MAP, Dict, DotVoxData, Frame, Material, SceneNode, ShapeModel, Size, Voxel,
};
use glam::IVec3;

use super::dropped::dropped_fields;
use crate::canvas::Colour;
use crate::formats::import::{Converted, PALETTE_ENTRIES};
use crate::world::voxel::{Model, Voxels};

const VERSION: u32 = 150;
/// A `.vox` coordinate is one byte, so a model with a longer side is cut into tiles, which a scene joins.
const TILE_VOXELS: i32 = 256;
const NO_LAYER: u32 = u32::MAX;

pub fn model_as_vox(model: &Model) -> anyhow::Result<Converted<Vec<u8>>> {
    let (size, frames) = (model.voxels.size(), model.frames().count());
    let steps = |side: i32| (0..side).step_by(TILE_VOXELS as usize);
    let corners = steps(size.z)
        .flat_map(|z| steps(size.y).flat_map(move |y| steps(size.x).map(move |x| IVec3::new(x, y, z))));
    let tiles: Vec<_> =
        corners.map(|corner| (corner, (size - corner).min(IVec3::splat(TILE_VOXELS)))).collect();
    let models =
        tiles.iter().flat_map(|&(corner, size)| model.frames().map(move |voxels| tile(voxels, corner, size)));

    // The file's colour indices are the same as ours. Its palette starts at index 1, since 0 is empty.
    let colour = |entry: usize| {
        let [r, g, b] = Colour::ALL.get(entry + 1).copied().unwrap_or_default().rgb();
        Color { r, g, b, a: u8::MAX }
    };
    // Without a strength MagicaVoxel gives no light. It reads `_emit`, or `_weight` until 0.99.4.
    let emissive = || dict([("_type", "_emit".into()), ("_emit", "1".into()), ("_weight", "1".into())]);
    let glowing =
        model.glow().iter().map(|colour| Material { id: colour.index() as u32, properties: emissive() });
    let data = DotVoxData {
        version: VERSION,
        index_map: DEFAULT_INDEX_MAP.into(),
        models: models.collect(),
        palette: (0..PALETTE_ENTRIES).map(colour).collect(),
        materials: glowing.collect(),
        scenes: if tiles.len() * frames > 1 { scene(&tiles, frames) } else { Vec::new() },
        layers: Vec::new(),
    };
    let mut bytes = Vec::new();
    data.write_vox(&mut bytes)?;
    Ok(Converted { content: bytes, notes: dropped_fields(model, &["glow", "later_frames"]) })
}

/// The part of `voxels` that starts at `corner`, which is in the file's axes, with y running north.
fn tile(voxels: &Voxels, corner: IVec3, size: IVec3) -> dot_vox::Model {
    let inside = voxels.solids().filter_map(|(at, texel)| {
        let at = IVec3::new(at.x, voxels.size().y - 1 - at.y, at.z) - corner;
        let [x, y, z] = at.to_array().map(|along| u8::try_from(along).ok());
        Some(Voxel { x: x?, y: y?, z: z?, i: (texel.colour().index() as u8).checked_sub(1)? })
    });
    let [x, y, z] = size.as_uvec3().to_array();
    dot_vox::Model { size: Size { x, y, z }, voxels: inside.collect() }
}

/// The scene graph: a root, a group, and for each tile a transform and a shape with one model a frame.
fn scene(tiles: &[(IVec3, IVec3)], frames: usize) -> Vec<SceneNode> {
    let transform = |child: usize, at: IVec3| SceneNode::Transform {
        attributes: Dict::new(),
        frames: vec![Frame::new(dict([("_t", format!("{} {} {}", at.x, at.y, at.z))]))],
        child: child as u32,
        layer_id: NO_LAYER,
    };
    let children = (0..tiles.len() as u32).map(|index| 2 + index * 2).collect();
    let mut nodes = vec![transform(1, IVec3::ZERO), SceneNode::Group { attributes: Dict::new(), children }];
    for (index, &(corner, size)) in tiles.iter().enumerate() {
        let models = (0..frames).map(|frame| ShapeModel {
            model_id: (index * frames + frame) as u32,
            attributes: dict([("_f", frame.to_string())]),
        });
        nodes.push(transform(nodes.len() + 1, corner + size / 2));
        nodes.push(SceneNode::Shape { attributes: dict([("_loop", "1".into())]), models: models.collect() });
    }
    nodes
}

fn dict<const N: usize>(entries: [(&str, String); N]) -> Dict {
    // A `Dict` is written in the order of its hashes. Fixed seeds make one model give the same bytes every time.
    let mut dict = Dict::with_hasher(ahash::RandomState::with_seeds(0, 0, 0, 0));
    dict.extend(entries.map(|(key, value)| (key.into(), value)));
    dict
}
