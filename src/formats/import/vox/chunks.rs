//! Reads the chunks of a `.vox` file. `dot_vox` is used only for writing: its reader skips a damaged chunk
//! without a word, rejects names that are not UTF-8, and drops `MATT`, `META` and the ids of nodes.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use anyhow::{Context, ensure};
use dot_vox::Rotation;
use glam::{DMat3, DVec3, Mat3, UVec3};

use super::keyframes::{Keyframes, Pose};
use super::material::Material;
use super::reader::{Dict, Reader};
use crate::formats::ron::VOX_MAGIC;

const FILE_HEADER_BYTES: usize = 8;
const MOST_CHUNKS: usize = 200_000;

#[derive(Default)]
pub struct VoxFile<'a> {
    pub parts: Vec<Part<'a>>,
    /// The scene graph, by id. Older files have none.
    pub nodes: HashMap<u32, Node>,
    pub hidden_layers: HashSet<u32>,
    /// The content of the `RGBA` chunk.
    pub palette: Option<&'a [u8]>,
    /// By colour index, which counts from 1.
    pub materials: HashMap<u32, Material>,
    /// The frames that the editor plays, both ends included.
    pub animation_range: Option<RangeInclusive<u32>>,
    /// How many damaged chunks were skipped, of kinds that the model can do without.
    pub skipped_chunks: usize,
    /// From the latest `SIZE` chunk, for the `XYZI` that follows it.
    next_size: Option<UVec3>,
}

/// One box of voxels, which MagicaVoxel calls a model.
pub struct Part<'a> {
    pub size: UVec3,
    /// Each is x, y, z and a colour index.
    voxels: &'a [[u8; 4]],
}

impl Part<'_> {
    /// Each voxel's position, and its entry in the palette, which counts from 0.
    pub fn voxels(&self) -> impl ExactSizeIterator<Item = (UVec3, u8)> {
        self.voxels.iter().map(|&[x, y, z, index]| ([x, y, z].map(u32::from).into(), index.saturating_sub(1)))
    }
}

pub struct Node {
    pub is_hidden: bool,
    pub kind: NodeKind,
}

pub enum NodeKind {
    Transform { child: u32, layer: u32, poses: Keyframes<Pose> },
    Group { children: Vec<u32> },
    Shape { parts: Keyframes<u32> },
}

struct Chunk<'a> {
    name: &'a [u8],
    content: Reader<'a>,
    children: Reader<'a>,
}

impl<'a> Chunk<'a> {
    fn read(from: &mut Reader<'a>) -> anyhow::Result<Self> {
        let at = from.offset();
        let mut read = || {
            let (name, content, children) = (from.take(4)?.rest(), from.u32()?, from.u32()?);
            Some(Self { name, content: from.take(content)?, children: from.take(children)? })
        };
        read().with_context(|| format!("it is cut short, in the chunk at byte {at}"))
    }
}

impl<'a> VoxFile<'a> {
    pub fn parse(bytes: &'a [u8]) -> anyhow::Result<Self> {
        ensure!(bytes.starts_with(VOX_MAGIC), "it does not begin with `VOX `");
        let main = Chunk::read(&mut Reader::new(bytes, FILE_HEADER_BYTES))?.children;
        // Some programs understate the size of `MAIN`, so the chunks after it count too, up to any padding.
        let (mut chunks, stated_end) = (Reader::new(bytes, main.offset()), main.offset() + main.rest().len());
        let (mut file, mut count) = (Self::default(), 0);
        loop {
            let at = chunks.offset();
            let chunk = match Chunk::read(&mut chunks) {
                chunk if at < stated_end => chunk?,
                Ok(chunk) if chunk.name.iter().all(u8::is_ascii_alphabetic) => chunk,
                _ => return Ok(file),
            };
            count += 1;
            ensure!(chunk.children.rest().is_empty(), "the chunk at byte {at} has chunks inside it");
            ensure!(count <= MOST_CHUNKS, "it has more than the limit of {MOST_CHUNKS} chunks");
            if file.add(chunk.name, chunk.content).is_none() {
                let is_optional = matches!(chunk.name, b"MATL" | b"MATT" | b"META");
                ensure!(is_optional, "its `{}` chunk at byte {at} is damaged", chunk.name.escape_ascii());
                file.skipped_chunks += 1;
            }
        }
    }

    /// Returns `None` if the chunk is damaged.
    fn add(&mut self, name: &[u8], mut content: Reader<'a>) -> Option<()> {
        match name {
            b"SIZE" => self.next_size = Some(UVec3::new(content.u32()?, content.u32()?, content.u32()?)),
            b"XYZI" => {
                let bytes = content.u32()?.checked_mul(4)?;
                // An empty object may have no size either.
                let size = if bytes == 0 { self.next_size?.max(UVec3::ONE) } else { self.next_size? };
                self.parts.push(Part { size, voxels: content.take(bytes)?.rest().as_chunks().0 });
            }
            b"RGBA" => self.palette = Some(content.rest()),
            b"MATL" => _ = self.materials.insert(content.u32()?, Material::from_matl(content)?),
            // A `MATL` for the same colour wins, wherever it is in the file.
            b"MATT" => _ = self.materials.entry(content.u32()?).or_insert(Material::from_matt(content)?),
            b"nTRN" | b"nGRP" | b"nSHP" => _ = self.nodes.insert(content.u32()?, node(name, content)?),
            b"LAYR" => {
                let id = content.u32()?;
                self.hidden_layers.extend(content.dict()?.is_on("_hidden").then_some(id));
            }
            b"META" => {
                let dict = content.dict()?;
                if dict.get("_anim_range").is_some() {
                    let [first, last] = dict.numbers_or("_anim_range", [0; 2])?;
                    self.animation_range = Some((first <= last).then_some(first..=last)?);
                }
            }
            // `IMAP` is among the rest. It orders the editor's swatches, and changes no voxel's colour.
            _ => {}
        }
        Some(())
    }
}

fn node(name: &[u8], mut content: Reader) -> Option<Node> {
    let attributes = content.dict()?;
    let loops = attributes.is_on("_loop");
    let kind = match name {
        b"nTRN" => {
            let (child, _reserved, layer) = (content.u32()?, content.u32()?, content.u32()?);
            let poses = content.list(|item| item.dict().and_then(|dict| frame(&dict).zip(pose(&dict))))?;
            NodeKind::Transform { child, layer, poses: Keyframes::new(poses, loops) }
        }
        b"nGRP" => NodeKind::Group { children: content.list(Reader::u32)? },
        _ => {
            let parts =
                content.list(|item| item.u32().and_then(|part| Some((frame(&item.dict()?)?, part))))?;
            NodeKind::Shape { parts: Keyframes::new(parts, loops) }
        }
    };
    Some(Node { is_hidden: attributes.is_on("_hidden"), kind })
}

fn frame(keyframe: &Dict) -> Option<u32> {
    keyframe.numbers_or("_f", [0_i32]).map(|[frame]| frame.max(0) as u32)
}

fn pose(keyframe: &Dict) -> Option<Pose> {
    const NO_ROTATION: u8 = 0b0100;
    let [bits] = keyframe.numbers_or("_r", [NO_ROTATION])?;
    // The two low pairs of bits must name two different axes. `Rotation::from_byte` panics if they do not.
    let (first, second) = (bits & 3, bits >> 2 & 3);
    let columns =
        (first.max(second) < 3 && first != second).then(|| Rotation::from_byte(bits).to_cols_array_2d())?;
    let rotation: DMat3 = Mat3::from_cols_array_2d(&columns).as_dmat3();
    let translation = DVec3::from(keyframe.numbers_or("_t", [0.0; 3])?);
    translation.is_finite().then_some(Pose { rotation, translation: translation.trunc() })
}
