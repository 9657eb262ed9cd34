//! The tile numbers of a layer, in each encoding and compression that Tiled writes.

use std::io::Read;

use anyhow::{Context, anyhow, bail, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::xml::Element;

/// A zstd decoder fills its window before it gives any output. This is twice the size of the largest layer.
const LARGEST_ZSTD_WINDOW_BYTES: u64 = 8 << 20;

/// Tiled's "global tile ID": a number that runs through all of a map's tilesets, with flips in its top bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Gid(pub u32);

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flips {
    /// Swaps x and y. It is done before the others.
    pub diagonal: bool,
    pub horizontal: bool,
    pub vertical: bool,
}

impl Gid {
    pub const EMPTY: Self = Self(0);

    /// Without the four top bits. The fourth turns hexagons, and Tiled leaves it set in other maps too.
    pub fn number(self) -> u32 {
        self.0 & (u32::MAX >> 4)
    }

    pub fn is_empty(self) -> bool {
        self.number() == 0
    }

    pub fn flips(self) -> Flips {
        let [horizontal, vertical, diagonal] = [31, 30, 29].map(|bit| self.0 >> bit & 1 == 1);
        Flips { diagonal, horizontal, vertical }
    }
}

/// Reads the `count` tiles in `holder`, which is the `<data>` itself or one of its chunks.
pub fn decode(data: Element, holder: Element, count: usize) -> anyhow::Result<Vec<Gid>> {
    // One more than is needed shows that there are too many, without reading them all.
    let most = count + 1;
    let tiles: Vec<_> = match data.text("encoding") {
        None => {
            let numbers = holder.all("tile").map(|tile| tile.text("gid").unwrap_or("0"));
            numbers.take(most).enumerate().map(parse_gid).collect::<Result<_, _>>()?
        }
        Some("csv") => {
            let text = holder.content();
            text.trim()
                .split_terminator(',')
                .take(most)
                .enumerate()
                .map(parse_gid)
                .collect::<Result<_, _>>()?
        }
        Some("base64") => {
            let mut text = holder.content().into_bytes();
            text.retain(|byte| !byte.is_ascii_whitespace());
            let packed = BASE64_STANDARD.decode(text).context("it is not valid base64")?;
            let bytes = decompress(&packed, data.text("compression"), most * size_of::<u32>())?;
            bytes.as_chunks().0.iter().map(|&word| Gid(u32::from_le_bytes(word))).collect()
        }
        Some(other) => bail!("its encoding is `{other}`, and only `csv` and `base64` are known"),
    };
    ensure!(tiles.len() <= count, "it has too many tiles: its size needs {count}");
    ensure!(tiles.len() == count, "it has too few tiles: its size needs {count}, and it has {}", tiles.len());
    Ok(tiles)
}

fn parse_gid((index, text): (usize, &str)) -> anyhow::Result<Gid> {
    let text = text.trim();
    text.parse().map(Gid).map_err(|_| anyhow!("its entry {} is not a tile's number: `{text}`", index + 1))
}

fn decompress(packed: &[u8], compression: Option<&str>, most_bytes: usize) -> anyhow::Result<Vec<u8>> {
    let damaged = || format!("its {} data is damaged", compression.unwrap_or_default());
    let reader: Box<dyn Read> = match compression {
        None => Box::new(packed),
        Some("zlib") => Box::new(ZlibDecoder::new(packed)),
        Some("gzip") => Box::new(GzDecoder::new(packed)),
        Some("zstd") => Box::new(
            StreamingDecoder::new_with_max_window_size(packed, LARGEST_ZSTD_WINDOW_BYTES)
                .with_context(damaged)?,
        ),
        Some(other) => bail!("its compression is `{other}`, and only `zlib`, `gzip` and `zstd` are known"),
    };
    let mut bytes = Vec::new();
    reader.take(most_bytes as u64).read_to_end(&mut bytes).with_context(damaged)?;
    Ok(bytes)
}
