//! `list`: the built-in names, in words or as a labelled sheet.

use std::path::PathBuf;

use clap::Args;
use glam::IVec2;

use crate::canvas::text::{LINE_HEIGHT, Pen};
use crate::canvas::{Colour, Frame, SIZE, Texture};
use crate::cli::messages::report;
use crate::cli::turntable::portrait;
use crate::cli::view::{Scale, path_ending_in};
use crate::formats::documents::{CatalogueSection, Preview, load_catalogue};
use crate::formats::export::{Black, large_png};
use crate::formats::load::ContentSource;
use crate::platform::output::{Replace, write_file};
use crate::platform::terminal::{print_result, progress_bar};
use crate::world::math::{Array2, cells_between};

const NAMES_A_LINE: usize = 4;
const TILES_A_ROW: usize = 16;
const TILE: IVec2 = IVec2::new(80, 80);
/// The middle of the frame in which a tile's picture is drawn. Its label goes under that.
const PICTURE_SIDE: i32 = 64;
const PAPER: Colour = Colour::of('1');

#[derive(Args)]
pub struct ListCommand {
    /// Also draw them on a labelled sheet
    #[arg(short, long, value_name = "OUT.png", value_parser = path_ending_in(&["png"]))]
    output: Option<PathBuf>,
    #[command(flatten)]
    scale: Scale,
}

impl ListCommand {
    pub fn run(self, content: &ContentSource) -> anyhow::Result<()> {
        let (shelves, inputs) = report(load_catalogue(content))?;
        print_result(&shelves.iter().map(in_words).collect::<Vec<_>>().join("\n\n"))?;
        let Some(path) = &self.output else { return Ok(()) };
        write_file(
            path,
            &*large_png(&sheet(shelves, content), self.scale.scale, Black::Opaque)?,
            &inputs,
            Replace::Allowed,
        )
    }
}

fn in_words(shelf: &CatalogueSection) -> String {
    let lines = shelf.entries.chunks(NAMES_A_LINE).map(|entries| {
        entries.iter().map(|(name, _)| format!("  {name:<17}")).collect::<String>().trim_end().to_owned()
    });
    std::iter::once(format!("{}:", shelf.title)).chain(lines).collect::<Vec<_>>().join("\n")
}

/// Each shelf starts a row, with its title in the first tile.
fn sheet(shelves: Vec<CatalogueSection>, content: &ContentSource) -> Array2<Colour> {
    let progress = progress_bar(shelves.iter().map(|shelf| shelf.entries.len() as u64).sum());
    let mut tiles = Vec::new();
    for shelf in shelves
        .into_iter()
        .filter(|shelf| shelf.entries.iter().any(|(_, look)| !matches!(look, Preview::Unseen)))
    {
        let mut title = paper();
        Pen { colour: Colour::of('a'), scale: 2 }.write_centred(&mut title, SIZE as i32 / 2 - 6, shelf.title);
        tiles.push(title);
        tiles.extend(
            progress.wrap_iter(shelf.entries.into_iter()).map(|(name, look)| tile(&name, look, content)),
        );
        tiles.resize(tiles.len().next_multiple_of(TILES_A_ROW), paper());
    }
    let corner = (SIZE as i32 - TILE) / 2 + IVec2::Y * LINE_HEIGHT / 2;
    Array2::from_fn(TILE * IVec2::new(TILES_A_ROW as i32, (tiles.len() / TILES_A_ROW) as i32), |at| {
        let (tile, pixel) = (at / TILE, at % TILE + corner);
        tiles[tile.y as usize * TILES_A_ROW + tile.x as usize].columns[pixel.x as usize][pixel.y as usize]
    })
}

fn tile(name: &str, look: Preview, content: &ContentSource) -> Frame {
    let mut frame = paper();
    match look {
        Preview::Unseen => Pen::new(Colour::of('d')).write_centred(&mut frame, SIZE as i32 / 2, "only light"),
        Preview::Picture(texture) => fit(&texture, &mut frame),
        Preview::Model(model) => {
            frame = portrait(model, PICTURE_SIDE as f32 / SIZE as f32, content);
            frame.recolour(IVec2::ZERO, IVec2::splat(SIZE as i32), |colour| {
                if colour == Colour::BLACK { PAPER } else { colour }
            });
        }
    }
    Pen::new(Colour::WHITE).write_centred(&mut frame, (SIZE as i32 + PICTURE_SIDE) / 2 + 2, name);
    frame
}

/// At a whole scale if it fits, and shrunk if not.
fn fit(texture: &Texture, frame: &mut Frame) {
    let bitmap = texture.bitmap(0.0);
    let room = PICTURE_SIDE as f32 / bitmap.size().max_element() as f32;
    let scale = if room < 1.0 { room } else { room.floor() };
    let size = (bitmap.size().as_vec2() * scale).as_ivec2();
    for at in cells_between(IVec2::ZERO, size - 1) {
        let texel = bitmap.get((at.as_vec2() / scale).as_uvec2());
        if texel.is_opaque() {
            frame.fill((SIZE as i32 - size) / 2 + at, IVec2::ONE, texel.colour());
        }
    }
}

fn paper() -> Frame {
    let mut frame = Frame::default();
    frame.clear(PAPER);
    frame
}
