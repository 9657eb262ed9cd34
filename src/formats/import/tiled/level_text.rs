//! Writes a Tiled map's level as RON that is tidy enough to edit.

use std::cmp::Reverse;
use std::fmt::{self, Display, Formatter};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use glam::{DVec2, IVec2};

use super::cells::{Cell, Cells};
use super::level::{Place, TiledLevel};
use super::textures::{TilePixels, TileTexture};
use crate::formats::load::with_forward_slashes;
use crate::formats::ron::{Quoted, legend_letters, quoted_list};

/// Open cells get light characters and walls heavy ones, so that the map reads as a plan.
const OPEN_LETTERS: &str = ".,:;-_~+abcdefghijklmnopqrstuvwxyz";
const WALL_LETTERS: &str = "#ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789@%&$";

/// Displays as a `Level(...)` file.
pub struct TiledLevelAsRon<'a> {
    pub level: &'a TiledLevel,
    /// Gives the path to write for a picture, from its path relative to the map.
    pub png_path: &'a dyn Fn(&Path) -> PathBuf,
}

impl Display for TiledLevelAsRon<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let TiledLevel { name, textures, cells, start, things, spots } = self.level;
        writeln!(out, "Level(\n    version: 1,\n    name: {},\n    textures: {{", Quoted(name))?;
        textures.iter().try_for_each(|texture| self.write_texture(out, texture))?;
        writeln!(out, "    }},")?;
        write_legend_and_map(out, cells)?;
        writeln!(out, "    start: ({}),", place(*start, "angle"))?;
        if !spots.is_empty() {
            writeln!(out, "    spots: {{")?;
            spots
                .iter()
                .try_for_each(|(name, &at)| writeln!(out, "        {}: ({}),", Quoted(name), point(at)))?;
            writeln!(out, "    }},")?;
        }
        if !things.is_empty() {
            writeln!(out, "    place: [")?;
            for (thing, at) in things {
                writeln!(out, "        (thing: {}, {}),", Quoted(thing), place(*at, "yaw"))?;
            }
            writeln!(out, "    ],")?;
        }
        // A map has no lamps of its own, so by night it would be too dark to see.
        writeln!(out, "    sun: (),\n)")
    }
}

impl TiledLevelAsRon<'_> {
    fn write_texture(&self, out: &mut Formatter, texture: &TileTexture) -> fmt::Result {
        let TileTexture { name, pixels, side, frames, frames_per_second, .. } = texture;
        let mut fields = format!("texels: {side}");
        if *frames > 1 {
            fields += &format!(", frames: {frames}, fps: {}", rounded(*frames_per_second));
        }
        write!(out, "        {}: Picture(", Quoted(name))?;
        match pixels {
            TilePixels::Crop { png, corner, transparent } => {
                let png = with_forward_slashes(&(self.png_path)(png));
                let crop =
                    format!("x: {}, y: {}, width: {}, height: {side}", corner.x, corner.y, side * frames);
                write!(out, "png: {}, crop: ({crop}), {fields}", Quoted(&png.to_string_lossy()))?;
                transparent
                    .iter()
                    .try_for_each(|colour| write!(out, ", transparent: '{}'", colour.to_char()))?;
            }
            TilePixels::Rows(rows) => {
                writeln!(out, "{fields}, rows: [")?;
                rows.iter().try_for_each(|row| writeln!(out, "            \"{row}\","))?;
                write!(out, "        ]")?;
            }
        }
        writeln!(out, "),")
    }
}

fn write_legend_and_map(out: &mut Formatter, Cells { kinds, map }: &Cells) -> fmt::Result {
    let mut uses = vec![0; kinds.len()];
    map.places().filter_map(|at| map.get(at)).for_each(|kind| uses[usize::from(kind)] += 1);
    let mut order: Vec<_> = (0..kinds.len()).collect();
    order.sort_by_key(|&kind| (kinds[kind].is_wall(), Reverse(uses[kind])));

    let (mut open, mut others) = (OPEN_LETTERS.chars(), legend_letters(WALL_LETTERS));
    let mut letters = vec![' '; kinds.len()];
    writeln!(out, "    legend: {{")?;
    for kind in order {
        let light = if kinds[kind].is_wall() { None } else { open.next() };
        letters[kind] = light.or_else(|| others.next()).ok_or(fmt::Error)?;
        writeln!(out, "        '{}': ({}),", letters[kind], cell_fields(&kinds[kind]).join(", "))?;
    }
    writeln!(out, "    }},\n    map: [")?;
    for y in 0..map.size().y {
        let row = (0..map.size().x).filter_map(|x| map.get(IVec2::new(x, y)));
        writeln!(out, "        \"{}\",", row.map(|kind| letters[usize::from(kind)]).collect::<String>())?;
    }
    writeln!(out, "    ],")
}

/// Storeys that stand on the ground are the `wall`, and each run of them above a gap is a block.
fn cell_fields(Cell { floor, storeys }: &Cell) -> Vec<String> {
    let mut fields = Vec::from_iter(floor.iter().map(|floor| format!("floor: {}", Quoted(floor))));
    let (mut blocks, mut bottom) = (Vec::new(), 0);
    for run in storeys.split(Option::is_none) {
        let (textures, top) = (run.iter().flatten().map(Rc::as_ref).collect::<Vec<_>>(), bottom + run.len());
        match (bottom, &textures[..]) {
            (_, []) => {}
            (0, [only]) => fields.push(format!("wall: {}", Quoted(only))),
            (0, _) => fields.push(format!("wall: {}", quoted_list(textures))),
            (_, [only]) => blocks.push(format!("(bottom: {bottom}, top: {top}, wall: {})", Quoted(only))),
            (_, [lowest, ..]) => {
                // A block's list, like a wall's, starts at height 0.
                let wall = quoted_list(std::iter::repeat_n(*lowest, bottom).chain(textures.iter().copied()));
                blocks.push(format!("(bottom: {bottom}, top: {top}, wall: {wall})"));
            }
        }
        bottom = top + 1;
    }
    if !blocks.is_empty() {
        fields.push(format!("blocks: [{}]", blocks.join(", ")));
    }
    fields
}

/// `heading` is the name of the field that takes the angle.
fn place(Place { point: at, angle, z }: Place, heading: &str) -> String {
    let mut fields = point(at);
    if z > 0 {
        fields += &format!(", z: {z}");
    }
    if angle != 0.0 {
        fields += &format!(", {heading}: {}", rounded(angle));
    }
    fields
}

fn point(at: DVec2) -> String {
    format!("x: {}, y: {}", rounded(at.x), rounded(at.y))
}

fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}
