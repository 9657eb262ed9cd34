//! Tiled maps, and the means to build them.

mod layers;
mod objects;
mod refusals;
mod tiles;

use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use image::{Rgb, RgbImage};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::support::{Folder, Picture, script};

const RED: [u8; 3] = [0xFF, 0x00, 0x4D];
const GREEN: [u8; 3] = [0x00, 0xE4, 0x36];
const BLUE: [u8; 3] = [0x29, 0xAD, 0xFF];
/// The colours `9`, `a`, `e` and `7`.
const QUARTERS: [[u8; 3]; 4] =
    [[0xFF, 0xA3, 0x00], [0xFF, 0xEC, 0x27], [0xFF, 0x77, 0xA8], [0xFF, 0xF1, 0xE8]];

const TILESET: &str = r#"<tileset firstgid="1" name="Town" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>"#;

/// Four tiles in two rows: red (`8`), green (`b`), blue (`c`), and one in quarters. Gaps are black.
fn sheet([width, height]: [u32; 2], margin: u32, spacing: u32) -> RgbImage {
    let mut image = RgbImage::new(2 * (width + margin) + spacing, 2 * (height + margin) + spacing);
    for tile in 0..4 {
        let colour = |x, y| match tile {
            0..3 => Rgb([RED, GREEN, BLUE][tile as usize]),
            _ => Rgb(QUARTERS[(y * 2 / height * 2 + x * 2 / width) as usize]),
        };
        let (left, top) = (margin + tile % 2 * (width + spacing), margin + tile / 2 * (height + spacing));
        image::imageops::replace(
            &mut image,
            &RgbImage::from_fn(width, height, colour),
            left.into(),
            top.into(),
        );
    }
    image
}

/// A map on a grid of 16 pixels.
fn map([width, height]: [usize; 2], content: &str) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map orientation=\"orthogonal\" width=\"{width}\" height=\"{height}\" tilewidth=\"16\" tileheight=\"16\">\n{content}\n</map>\n"
    )
}

fn infinite_map(content: &str) -> String {
    map([30, 20], content).replace("<map ", r#"<map infinite="1" "#)
}

/// `rows` has a digit for each tile, and spaces between rows.
fn layer(rows: &str) -> String {
    let tiles: Vec<_> = rows.chars().filter_map(|digit| digit.to_digit(10)).collect();
    encoded_layer(&tiles, "csv")
}

fn encoded_layer(tiles: &[u32], format: &str) -> String {
    format!(
        "<layer name=\"{format}\">\n<data {}>{}</data>\n</layer>\n",
        encoding(format),
        encode(tiles, format)
    )
}

/// Each chunk is its attributes, and its tiles.
fn chunked_layer(chunks: &[(&str, &[u32])], format: &str) -> String {
    let chunk =
        |(place, tiles): &(&str, &[u32])| format!("<chunk {place}>{}</chunk>\n", encode(tiles, format));
    format!(
        "<layer>\n<data {}>\n{}</data>\n</layer>\n",
        encoding(format),
        chunks.iter().map(chunk).collect::<String>()
    )
}

fn encoding(format: &str) -> String {
    match format {
        "xml" => String::new(),
        "csv" | "base64" => format!(r#"encoding="{format}""#),
        _ => format!(r#"encoding="base64" compression="{format}""#),
    }
}

fn encode(tiles: &[u32], format: &str) -> String {
    let bytes: Vec<_> = tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match format {
        "xml" => {
            return tiles
                .iter()
                .map(|tile| format!(r#"<tile gid="{tile}"/>"#).replace(r#" gid="0""#, ""))
                .collect();
        }
        "csv" => return format!("\n{}\n", tiles.iter().map(u32::to_string).collect::<Vec<_>>().join(",")),
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "gzip" => GzEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "zstd" => packed = compress_to_vec(&*bytes, CompressionLevel::Fastest),
        _ => packed = bytes,
    }
    format!("\n   {}\n  ", BASE64_STANDARD.encode(packed))
}

/// A folder that holds `it.tmx`, and the picture that [`TILESET`] names.
fn folder_with(map: &str) -> Folder {
    let folder = Folder::new();
    sheet([16, 16], 0, 0).save(folder.write("it.tmx", map).path("tiles.png")).unwrap();
    folder
}

/// Writes `it.ron`, and gives the notes.
fn convert(folder: &Folder) -> String {
    folder.exit_with(0, "convert it.tmx it.ron --force")
}

/// The plain view of the map, which must also be that of the level that it converts to.
#[track_caller]
fn view(folder: &Folder, flags: &str) -> Picture {
    convert(folder);
    let flags = format!("--plain {flags}");
    let picture = folder.render_file("it.tmx", &flags);
    assert_eq!(picture, folder.render(&flags));
    picture
}

/// Where the player starts, and their heading.
fn start(folder: &Folder) -> [f64; 4] {
    let outcome = folder.write("script.ron", script("1")).outcome("it.tmx script.ron");
    [outcome.x, outcome.y, outcome.z, outcome.angle]
}

/// Writes `town.tmx`, `endless.tmx`, `town.tsx`, `lamp.tx` and `tiles.png`, which use most of the format.
pub fn write_tiled_files(folder: &Folder) {
    const TILESET: &str = r#"<tileset firstgid="1" source="town.tsx"/>"#;
    const OBJECTS: &str = r#"<objectgroup offsetx="2" offsety="1">
<object name="start" x="24" y="24" rotation="90"/>
<object template="lamp.tx" x="32" y="32"/>
<object name="gate" x="16" y="16" width="8" height="4"/>
</objectgroup>"#;
    let tileset = r#"<tileset name="town" tilewidth="8" tileheight="8" margin="1" spacing="2" columns="2">
<image source="tiles.png" trans="ff77a8"/>
<tile id="0" type="lamp"/>
<tile id="1"><animation>
<frame tileid="1" duration="100"/>
<frame tileid="2" duration="200"/>
</animation></tile>
</tileset>"#;
    let (floor, walls) = (layer("3333 3333 3333"), layer("1241 1000 1111"));
    let roof = encoded_layer(&[0, 0, 0, 0, 0, 4 | 5 << 29, 0, 0, 0, 0, 0, 2], "zlib");
    let chunks: [(_, &[_]); 2] = [
        (r#"x="-2" y="-1" width="2" height="2""#, &[1, 2, 0, 4]),
        (r#"x="4" y="2" width="1" height="1""#, &[3]),
    ];
    let chunks = chunked_layer(&chunks, "csv") + &chunked_layer(&chunks, "zstd");
    folder
        .write(
            "town.tmx",
            map([4, 3], &format!("{TILESET}\n{floor}<group>\n{walls}{roof}</group>\n{OBJECTS}")),
        )
        .write("endless.tmx", infinite_map(&format!("{TILESET}\n{chunks}{OBJECTS}")))
        .write("town.tsx", tileset)
        .write(
            "lamp.tx",
            format!("<template>\n{TILESET}\n<object gid=\"1\" width=\"16\" height=\"16\"/>\n</template>"),
        );
    sheet([8, 8], 1, 2).save(folder.path("tiles.png")).unwrap();
}
