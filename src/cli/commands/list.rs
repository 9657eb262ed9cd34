//! `list`: the built-in names, as text or as a labelled sheet.

use std::path::PathBuf;

use clap::Args;
use glam::IVec2;

use crate::canvas::text::{LINE_HEIGHT, Pen};
use crate::canvas::{Colour, Frame, SIZE};
use crate::cli::model_pictures::portrait;
use crate::cli::output_flags::{Scale, path_ending_in};
use crate::cli::reporting::report;
use crate::formats::documents::{CatalogueSection, Preview, load_catalogue};
use crate::formats::export::{Black, large_png};
use crate::formats::load::ContentSource;
use crate::platform::output::{Outputs, Replace};
use crate::platform::terminal::{print_result, progress_bar};
use crate::render::thumbnails::draw_picture;
use crate::world::math::Array2;

const NAMES_PER_LINE: usize = 4;
const TILES_PER_ROW: usize = 16;
const TILE: IVec2 = IVec2::new(80, 80);
/// The side in pixels of the square that a tile's picture fills. The label goes under it.
const PICTURE_SIDE: i32 = 64;
const BACKGROUND: Colour = Colour::of('1');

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
        let (sections, inputs) = report(load_catalogue(content))?;
        let text = sections.iter().map(as_text).collect::<Vec<_>>().join("\n\n");
        let mut outputs = Outputs::new(&inputs);
        if let Some(path) = &self.output {
            let picture = large_png(&sheet(sections, content), self.scale.scale, Black::Opaque)?;
            outputs.add(path, &*picture, Replace::Allowed)?;
        }
        print_result(&text)?;
        outputs.commit()
    }
}

fn as_text(section: &CatalogueSection) -> String {
    let lines = section.entries.chunks(NAMES_PER_LINE).map(|entries| {
        entries.iter().map(|(name, _)| format!("  {name:<17}")).collect::<String>().trim_end().to_owned()
    });
    std::iter::once(format!("{}:", section.title)).chain(lines).collect::<Vec<_>>().join("\n")
}

/// Each section starts a row, with its title in the first tile.
fn sheet(sections: Vec<CatalogueSection>, content: &ContentSource) -> Array2<Colour> {
    let progress = progress_bar(sections.iter().map(|section| section.entries.len() as u64).sum());
    let mut tiles = Vec::new();
    for section in sections
        .into_iter()
        .filter(|section| section.entries.iter().any(|(_, preview)| !matches!(preview, Preview::Unseen)))
    {
        let mut title = blank_tile();
        Pen { colour: Colour::of('a'), scale: 2 }.write_centred(
            &mut title,
            SIZE as i32 / 2 - 6,
            section.title,
        );
        tiles.push(title);
        tiles.extend(
            progress
                .wrap_iter(section.entries.into_iter())
                .map(|(name, preview)| tile(&name, preview, content)),
        );
        tiles.resize(tiles.len().next_multiple_of(TILES_PER_ROW), blank_tile());
    }
    let corner = (SIZE as i32 - TILE) / 2 + IVec2::Y * LINE_HEIGHT / 2;
    Array2::from_fn(TILE * IVec2::new(TILES_PER_ROW as i32, (tiles.len() / TILES_PER_ROW) as i32), |at| {
        let (tile, pixel) = (at / TILE, at % TILE + corner);
        tiles[tile.y as usize * TILES_PER_ROW + tile.x as usize].columns[pixel.x as usize][pixel.y as usize]
    })
}

fn tile(name: &str, preview: Preview, content: &ContentSource) -> Frame {
    let mut frame = blank_tile();
    match preview {
        Preview::Unseen => Pen::new(Colour::of('d')).write_centred(&mut frame, SIZE as i32 / 2, "only light"),
        Preview::Picture(texture) => {
            draw_picture(&texture, &mut frame, IVec2::splat(SIZE as i32 / 2), PICTURE_SIDE)
        }
        Preview::Model(model) => {
            frame = portrait(model, PICTURE_SIDE as f32 / SIZE as f32, content);
            frame.recolour(IVec2::ZERO, IVec2::splat(SIZE as i32), |colour| {
                if colour == Colour::BLACK { BACKGROUND } else { colour }
            });
        }
    }
    Pen::new(Colour::WHITE).write_centred(&mut frame, (SIZE as i32 + PICTURE_SIDE) / 2 + 2, name);
    frame
}

fn blank_tile() -> Frame {
    let mut frame = Frame::default();
    frame.clear(BACKGROUND);
    frame
}
