//! Looks over a file's chunks before `dot_vox` reads them. It skips a damaged chunk without a word, forgets
//! the ids of nodes and layers, and recurses as deep as a file tells it to.

use std::collections::HashMap;

use anyhow::{Context, anyhow, ensure};
use dot_vox::DotVoxData;

use crate::formats::ron::VOX_MAGIC;

const FILE_HEADER_BYTES: usize = 8;
const CHUNK_HEADER_BYTES: usize = 12;
const MOST_CHUNKS: usize = 200_000;

/// Where in the parser's lists each id is.
pub struct Ids {
    pub nodes: HashMap<u32, usize>,
    pub layers: HashMap<u32, usize>,
}

pub fn parse(bytes: &[u8]) -> anyhow::Result<(DotVoxData, Ids)> {
    ensure!(bytes.starts_with(VOX_MAGIC), "it does not begin with `VOX `");
    let word = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
    let header = |at: usize| {
        let lengths = word(at + 4).zip(word(at + 8)).map(|(own, children)| (own as usize, children as usize));
        let fits =
            |&(own, children): &(usize, usize)| at + CHUNK_HEADER_BYTES + own + children <= bytes.len();
        lengths.filter(fits).with_context(|| format!("it is cut short, in the chunk at byte {at}"))
    };
    let (own, children) = header(FILE_HEADER_BYTES)?;
    let mut at = FILE_HEADER_BYTES + CHUNK_HEADER_BYTES + own;
    let (end, mut found) = (at + children, Vec::new());
    while at < end {
        let (own, children) = header(at)?;
        ensure!(children == 0, "the chunk at byte {at} has chunks inside it");
        ensure!(found.len() < MOST_CHUNKS, "it has more than the limit of {MOST_CHUNKS} chunks");
        found.push((&bytes[at..at + 4], word(at + CHUNK_HEADER_BYTES).unwrap_or(0)));
        at += CHUNK_HEADER_BYTES + own;
    }

    let data = dot_vox::load_bytes(bytes).map_err(|cause| anyhow!(cause))?;
    let ids_of = |names: &[&str], read: usize| {
        let own = found.iter().filter(|(name, _)| names.iter().any(|wanted| wanted.as_bytes() == *name));
        ensure!(own.clone().count() == read, "one of its `{}` chunks is damaged", names.join("`, `"));
        Ok(own.map(|&(_, id)| id).zip(0..).collect::<HashMap<u32, usize>>())
    };
    ids_of(&["XYZI"], data.models.len())?;
    let ids = Ids {
        nodes: ids_of(&["nTRN", "nGRP", "nSHP"], data.scenes.len())?,
        layers: ids_of(&["LAYR"], data.layers.len())?,
    };
    Ok((data, ids))
}
