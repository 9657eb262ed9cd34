//! `convert`: reads a model, an island or another program's file, and writes it as something else.

use std::path::PathBuf;

use anyhow::bail;
use clap::{Args, ValueEnum};
use glam::UVec2;

use crate::cli::model_pictures::ModelPictureArgs;
use crate::cli::output_flags::{has_extension, path_ending_in, replace};
use crate::cli::reporting::{Misuse, report};
use crate::formats::documents::{load_model, load_tiled_map};
use crate::formats::export::{LevelAsRon, ModelAsRon, model_as_slices, model_as_vox};
use crate::formats::import::{CartOptions, Converted, ForeignFormat, ImportAs, Imported, MapRows};
use crate::formats::load::ContentSource;
use crate::formats::ron::has_tiled_ending;
use crate::platform::files::TriedPath;
use crate::platform::output::{check_writable, write_file};
use crate::platform::terminal::print_message;

pub const CONVERT_EXAMPLES: &str = "\
Examples:
  dark-streets convert castle.vox castle.ron
  dark-streets convert castle.ron castle.vox
  dark-streets convert town.tmx town.ron
  dark-streets convert maze.p8 maze.ron --as level
  dark-streets convert dungeon.p8.png dungeon.ron --small-tiles --map-rows 32
  dark-streets convert layers.png tree.ron --slice 16x16
  dark-streets convert tree.ron layers.png --slices
  dark-streets convert island mine.ron --seed 7
  dark-streets convert island my-level.ron --as level --seed 7
  dark-streets convert tv tv.gif --scale 3
  dark-streets convert taxi taxi.png --directions 8";

const NOT_A_LEVEL: Misuse = Misuse(
    "`--as level` takes a .tmx map, a .p8 or .p8.png cart, or an island of version 2, and writes .ron",
);
const NOT_A_MODEL: Misuse =
    Misuse("a Tiled map converts only to a level, in a .ron file; `render` draws one");
const NOT_A_PNG: Misuse =
    Misuse("`--slices` writes .png; to read slices, give their size with `--slice WxH`");

#[derive(Args)]
pub struct ConvertCommand {
    /// A model, an island, a .vox, a .tmx map, a .p8 or .p8.png cart, or a PNG of voxel slices
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A .ron or .vox file, a turntable .gif, or a .png of sprites or of slices
    #[arg(value_name = "OUT", value_parser = path_ending_in(&["ron", "vox", "gif", "png"]))]
    output: PathBuf,
    /// What to make of a cart or an island [default: of a cart, a level when OUT is .ron; else a model]
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<OutputKind>,
    /// Texture each wall of a cart with its own 8x8 sprite [default: the 16x16 block that holds it]
    #[arg(long)]
    small_tiles: bool,
    /// How many rows a cart's map has. The lower 32 share their memory with sprites [default: a guess]
    #[arg(long, value_name = "32|64", value_parser = map_rows)]
    map_rows: Option<MapRows>,
    /// The size of each slice of a PNG that is read [default: square]
    #[arg(long, value_name = "WxH", value_parser = slice_size)]
    slice: Option<UVec2>,
    /// Write a PNG of the model's slices, in place of a sprite sheet
    #[arg(long, conflicts_with_all = ["directions", "pitch", "backdrop", "scale"])]
    slices: bool,
    /// Which island to grow [default: the recipe's own]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    turntable: ModelPictureArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum OutputKind {
    Level,
    Model,
}

impl ConvertCommand {
    pub fn run(self, content: &ContentSource) -> anyhow::Result<()> {
        let content = &content.for_file(&self.input);
        if self.slices && !has_extension(&self.output, "png") {
            bail!(NOT_A_PNG);
        }
        let (converted, inputs) = if has_tiled_ending(&self.input) {
            self.tiled_map(content)?
        } else {
            let (imported, inputs) = self.read(content)?;
            // Drawing a GIF or a sheet can take a while, so a refusal comes first.
            check_writable(&self.output, &inputs, replace(self.force))?;
            (self.export(imported, content)?, inputs)
        };
        write_file(&self.output, &*converted.content, &inputs, replace(self.force))?;
        converted.notes.iter().for_each(|note| print_message(format_args!("note: {note}")));
        Ok(())
    }

    fn tiled_map(&self, content: &ContentSource) -> anyhow::Result<(Converted<Vec<u8>>, Vec<TriedPath>)> {
        if self.kind == Some(OutputKind::Model) || !has_extension(&self.output, "ron") {
            bail!(NOT_A_MODEL);
        }
        let (level, inputs) = report(load_tiled_map(&self.input, &self.output, content))?;
        Ok((Converted { content: level.with_notes_on_top().into_bytes(), notes: level.notes }, inputs))
    }

    fn export(
        &self,
        imported: Converted<Imported>,
        content: &ContentSource,
    ) -> anyhow::Result<Converted<Vec<u8>>> {
        let Converted { content: imported, mut notes } = imported;
        let name = self.input.file_prefix().unwrap_or_default().to_string_lossy();
        let as_text = |content| Converted { content, notes: notes.clone() }.with_notes_on_top().into_bytes();
        let bytes = match imported {
            Imported::Level(level) => as_text(LevelAsRon { level: &level, name: &name }.to_string()),
            Imported::Model(model) if self.kind == Some(OutputKind::Level) => {
                let Some(visit) = model.visit else { bail!(NOT_A_LEVEL) };
                as_text(format!("{}\n", visit.level.text.trim()))
            }
            Imported::Model(model) if self.slices || has_extension(&self.output, "vox") => {
                let written = if self.slices { model_as_slices(&model) } else { model_as_vox(&model) }?;
                notes.extend(written.notes);
                written.content
            }
            Imported::Model(mut model) if has_extension(&self.output, "ron") => {
                if model.screen.is_some() {
                    bail!(
                        "`{}` is a RON model already, and rewriting it would lose its screen",
                        self.input.display()
                    );
                }
                model.name.get_or_insert(name.into());
                as_text(ModelAsRon(&model).to_string())
            }
            Imported::Model(model) if has_extension(&self.output, "gif") => {
                self.turntable.gif(model, content)?
            }
            Imported::Model(model) => self.turntable.sprite_sheet(model, content)?,
        };
        Ok(Converted { content: bytes, notes })
    }

    fn read(&self, content: &ContentSource) -> anyhow::Result<(Converted<Imported>, Vec<TriedPath>)> {
        let foreign = ForeignFormat::of(&self.input);
        let can_be_level = foreign != Some(ForeignFormat::Slices) && has_extension(&self.output, "ron");
        let import_as = match self.kind {
            Some(OutputKind::Level) if !can_be_level => bail!(NOT_A_LEVEL),
            Some(OutputKind::Level) | None if can_be_level => {
                ImportAs::Level(CartOptions { small_tiles: self.small_tiles, map_rows: self.map_rows })
            }
            _ => ImportAs::Model(self.slice),
        };
        Ok(match foreign {
            Some(foreign) => report(foreign.import(&self.input, import_as, content))?,
            None => {
                let (model, inputs) = report(load_model(&self.input, self.seed, &self.output, content))?;
                (model.map(Box::new).map(Imported::Model), inputs)
            }
        })
    }
}

fn map_rows(text: &str) -> Result<MapRows, &'static str> {
    match text {
        "32" => Ok(MapRows::Upper),
        "64" => Ok(MapRows::All),
        _ => Err("expected 32 or 64"),
    }
}

fn slice_size(text: &str) -> Result<UVec2, &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|&side: &u32| side > 0);
    let (width, height) = text.split_once(['x', 'X']).unwrap_or((text, text));
    side(width).zip(side(height)).map(UVec2::from).ok_or("expected a width and a height, such as 16x16")
}
