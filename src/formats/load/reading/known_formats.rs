//! Other programs' files that the loader cannot read: how to recognise each, and what to do with it instead.

use std::path::Path;

use glam::UVec2;

use crate::formats::load::loader::Loader;
use crate::formats::ron::{Diagnostic, Problem, Source, Span};

pub const CART_PICTURE_SIZE: UVec2 = UVec2::new(160, 205);

/// A PNG's signature, and the start of its header chunk. Its width and height come next.
const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR";
const PICTURE_CART: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\0\xa0\0\0\0\xcd";
const ZIP: &[u8] = b"PK\x03\x04";

const CONVERT_CART: &str =
    "`dark-streets convert FILE OUT.ron` makes a level of it, or with `--as model` a model";
const USE_PNG: &str = "`dark-streets convert FILE OUT.ron` stacks its slices into a model; a level can use it as a texture or sprite, with `Png(...)`";
const USE_VOX: &str =
    "a thing's `model` can name it, and `dark-streets convert FILE OUT.png` makes a sprite sheet";
const SAVE_PNG: &str = "export it as a PNG, which a level can use as a texture or sprite, with `Png(...)`";
const SAVE_VOX: &str = "export it as a MagicaVoxel `.vox`, which works wherever a model does";
const VOXELISE: &str = "turn it into voxels, and export those as a `.vox`, which works wherever a model does";
const REWRITE_MAP: &str = "write its map as the rows of a level, which `dark-streets new NAME.ron` starts; export its tiles as PNGs, to be the textures";
const USE_MAP: &str =
    "it works wherever a level does, and `dark-streets convert FILE OUT.ron` rewrites it as one";
pub const SAVE_TILED_XML: &str =
    "in Tiled, save it in XML: a map as `.tmx`, a tileset as `.tsx` and a template as `.tx`";
const USE_TILES: &str =
    "name the `.tmx` map that uses it; or a level can use its picture as a texture, with `Png(...)`";
const UNPACK: &str = "unzip it, and name one of the files inside";
const SAVE_TEXT: &str = "save it as plain text, in UTF-8";
const DOWNLOAD: &str =
    "if it came from a site such as GitHub, download the raw file, not the page that shows it";
const WRITE_RON: &str = "files here are RON, which `dark-streets new NAME.ron` starts: write a map as the rows of a level, and export pictures as PNGs";
const WRITE_NOTES: &str = "sounds are synthesised: write it as notes, in a level's `sounds`";

/// What it is, its endings, what it starts with, and the remedy, in which `FILE` stands for its path.
type Row = (&'static str, &'static [&'static str], &'static [&'static [u8]], &'static str);

/// Where two rows match equally, the earlier wins.
#[rustfmt::skip]
const FORMATS: &[Row] = &[
    ("a PICO-8 cart", &[".p8"], &[b"pico-8 cartridge", b"\xef\xbb\xbfpico-8 cartridge"], CONVERT_CART),
    ("a PICO-8 cart", &[".p8.png"], &[PICTURE_CART], CONVERT_CART),
    ("a PNG picture", &[".png"], &[PNG], USE_PNG),
    ("a MagicaVoxel model", &[".vox"], &[b"VOX "], USE_VOX),
    ("a zip archive", &[".zip"], &[ZIP], UNPACK),
    ("a compressed archive", &[".gz", ".7z", ".rar", ".tar"], &[b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!"], UNPACK),
    ("a web page", &[".html", ".htm"], &[b"<!DOCTYPE html", b"<!doctype html", b"<html"], DOWNLOAD),
    ("a Git LFS pointer", &[], &[b"version https://git-lfs"], "`git lfs pull` fetches the file that it stands for"),
    ("a word processor's document", &[".rtf", ".docx", ".odt", ".pages"], &[b"{\\rtf", ZIP], SAVE_TEXT),
    ("a PICO-8 ROM", &[".p8.rom"], &[], "load it in PICO-8, and `save NAME.p8` writes a cart that `dark-streets convert` reads"),
    ("a Picotron cart", &[".p64", ".p64.rom"], &[b"picotron cartridge"], SAVE_PNG),
    ("a TIC-80 cart", &[".tic"], &[], "in TIC-80, `export tiles` writes a PNG, which a level can use as a texture"),
    ("a Tiled map", &[".tmx"], &[], USE_MAP),
    ("a Tiled map in JSON", &[".tmj"], &[b"{ \"compressionlevel\""], SAVE_TILED_XML),
    ("a Tiled tileset", &[".tsx"], &[], USE_TILES),
    ("a Tiled tileset or template in JSON", &[".tsj", ".tj"], &[], SAVE_TILED_XML),
    ("an LDtk project", &[".ldtk", ".ldtkl"], &[], REWRITE_MAP),
    ("a Doom WAD", &[".wad"], &[b"IWAD", b"PWAD"], REWRITE_MAP),
    ("a Qubicle model", &[".qb", ".qbt", ".qbcl", ".qef"], &[b"QB 2", b"QBCL"], SAVE_VOX),
    ("a VoxEdit model", &[".vxm", ".vxr"], &[b"VXM", b"VXR"], SAVE_VOX),
    ("a Goxel model", &[".gox"], &[b"GOX "], SAVE_VOX),
    ("a Slab6 voxel model", &[".kvx", ".kv6"], &[b"Kvxl"], SAVE_VOX),
    ("a voxel model", &[".xraw", ".binvox", ".vengi", ".vxl", ".cub"], &[b"XRAW", b"#binvox", b"VENG"], SAVE_VOX),
    ("a Minecraft schematic", &[".schematic", ".schem", ".litematic"], &[], SAVE_VOX),
    ("a Wavefront OBJ mesh", &[".obj"], &[], VOXELISE),
    ("a glTF mesh", &[".gltf", ".glb"], &[b"glTF"], VOXELISE),
    ("a polygon mesh", &[".fbx", ".stl", ".ply", ".dae"], &[b"Kaydara FBX"], VOXELISE),
    ("a Blender scene", &[".blend"], &[b"BLENDER"], VOXELISE),
    ("a Blockbench model", &[".bbmodel"], &[], VOXELISE),
    ("an Aseprite sprite", &[".aseprite", ".ase"], &[], SAVE_PNG),
    ("a pixel editor's project", &[".piskel", ".pyxel", ".pyxres", ".pxo"], &[ZIP], SAVE_PNG),
    ("a PCX picture", &[".pcx"], &[], SAVE_PNG),
    ("a QOI picture", &[".qoi"], &[b"qoif"], SAVE_PNG),
    ("a JPEG picture", &[".jpg", ".jpeg"], &[b"\xff\xd8\xff"], SAVE_PNG),
    ("a GIF picture", &[".gif"], &[b"GIF87a", b"GIF89a"], SAVE_PNG),
    ("a BMP picture", &[".bmp"], &[], SAVE_PNG),
    ("a WebP picture", &[".webp"], &[], SAVE_PNG),
    ("a TGA picture", &[".tga"], &[], SAVE_PNG),
    ("a TIFF picture", &[".tif", ".tiff"], &[b"II*\0", b"MM\0*"], SAVE_PNG),
    ("an SVG drawing", &[".svg"], &[b"<svg"], SAVE_PNG),
    ("a Photoshop picture", &[".psd"], &[b"8BPS"], SAVE_PNG),
    ("a GIMP picture", &[".xcf"], &[b"gimp xcf"], SAVE_PNG),
    ("a Krita or OpenRaster picture", &[".kra", ".ora"], &[ZIP], SAVE_PNG),
    ("a sound recording", &[".wav", ".ogg", ".mp3", ".flac"], &[b"OggS", b"ID3", b"fLaC"], WRITE_NOTES),
    ("a MIDI or tracker tune", &[".mid", ".midi", ".xm", ".s3m"], &[b"MThd"], WRITE_NOTES),
    ("JSON, XML or CSV data", &[".json", ".xml", ".csv"], &[], WRITE_RON),
];

pub struct KnownFormat {
    name: &'static str,
    /// The ending that files of this format usually have.
    pub ending: &'static str,
    help: String,
}

impl KnownFormat {
    /// Recognises a file by its first bytes, or failing that by its name. An empty file is of no format.
    pub fn of(path: &Path, bytes: &[u8]) -> Option<Self> {
        let file_name = path.to_string_lossy().to_lowercase();
        // A web page often opens with blank lines.
        let start = bytes.trim_ascii_start();
        let evidence = |(_, endings, signatures, _): &&Row| {
            let signature = signatures.iter().filter(|own| start.starts_with(own)).map(|own| own.len()).max();
            (signature, endings.iter().any(|ending| file_name.ends_with(ending)))
        };
        let best = FORMATS.iter().rev().max_by_key(evidence).filter(|_| !bytes.is_empty())?;
        let (&(name, endings, _, remedy), (signature, has_ending)) = (best, evidence(&best));
        let ending = endings.first().copied().unwrap_or_default();
        // `convert` goes by the name, so a command can be suggested only for a file that has the right one.
        let help = if has_ending || !remedy.contains("FILE") {
            remedy.replace("FILE", &path.to_string_lossy())
        } else {
            format!("once its name ends in `{ending}`, {remedy}")
        };
        (signature.is_some() || has_ending).then_some(Self { name, ending, help })
    }

    pub fn is_png(&self) -> bool {
        self.ending.ends_with(".png")
    }

    /// The error for such a file. `subject` is what the message calls it.
    pub fn problem(self, subject: &str) -> Problem {
        Problem::error(format!("{subject} is {}", self.name)).help(self.help)
    }
}

impl Loader<'_> {
    /// Reports an error and gives `None` if `source` is another program's file that the loader cannot read.
    /// The error goes to where the file is `named`, if it is.
    pub fn refuse_known_format(&mut self, source: &Source, named: Option<Span>) -> Option<()> {
        let format = match (&source.vox, source.kind()) {
            (Some(bytes), _) => KnownFormat::of(&source.path, bytes).filter(|format| format.ending != ".vox"),
            (None, Some(_)) if !source.is_tiled_map() => None,
            // Decoding the file as text has lost any binary signature, so it is read again.
            (None, _) => {
                let bytes = self.files.read(&source.origin).1.unwrap_or_default();
                KnownFormat::of(&source.path, &bytes).filter(|format| format.ending != ".tmx")
            }
        };
        match (format, named) {
            (None, _) => return Some(()),
            (Some(format), Some(span)) => {
                self.report(span, format.problem(&format!("`{}`", source.path.display())))
            }
            (Some(format), None) => self.add(Diagnostic::about_file(format.problem("this"), &source.path)),
        }
        None
    }
}
