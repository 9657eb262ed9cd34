//! `export`: writes a file with all that it uses as a page, a zip, or a folder with the program in it.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, bail};
use clap::Args;

use crate::cli::given_view::GivenView;
use crate::cli::output_flags::{has_extension, replace};
use crate::cli::reporting::{Misuse, report};
use crate::formats::bundle::{Bundle, gather};
use crate::formats::export::{GAME_ZIP, PageGame, Player, player_version};
use crate::formats::load::{ContentSource, Files};
use crate::platform::files::{FileSource, Folder, TriedPath, has_zip_ending};
use crate::platform::output::{Outputs, write_file};
use crate::platform::program::{add_program, player_places};
use crate::world::story::Origin;

pub const EXPORT_EXAMPLES: &str = "\
Examples:
  dark-streets export town.ron town.html
  dark-streets export island isle.html --seed 7
  dark-streets export town.ron town.zip
  dark-streets export town.ron town/";

const GET_A_PLAYER: &str =
    "run `scripts/web` in a checkout of this version to build one, or name one with `--player FILE`";
const UNKNOWN_OUTPUT: Misuse = Misuse("OUT must end in .html for a page, in .zip, or in / for a folder");
const NOT_A_PAGE: Misuse = Misuse("`--player` and the flags of the view are only for a .html page");

#[derive(Args)]
pub struct ExportCommand {
    /// A game, level, model, island or zip, or the name of a built-in
    file: PathBuf,
    /// A .html page, a .zip, or a folder for the program and the game, whose name ends in /
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// The player.html to make a page from [default: the one that scripts/web left]
    #[arg(long, value_name = "FILE")]
    player: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    view: GivenView,
}

impl ExportCommand {
    pub fn run(self, content: &ContentSource) -> anyhow::Result<()> {
        let is_folder = self.output.to_string_lossy().ends_with(path::is_separator);
        if !is_folder && ["html", "htm"].iter().any(|ending| has_extension(&self.output, ending)) {
            return self.write_page(content);
        }
        if !is_folder && !has_zip_ending(&self.output) {
            bail!(UNKNOWN_OUTPUT);
        }
        if self.player.is_some() || !self.view.0.is_empty() {
            bail!(NOT_A_PAGE);
        }
        let (Bundle { zip, .. }, inputs) = self.gather(content)?;
        if !is_folder {
            return write_file(&self.output, &*zip, &inputs, replace(self.force));
        }
        let (mut outputs, game) = (Outputs::new(&inputs), self.output.join(GAME_ZIP));
        outputs.make_folders_for(&game)?;
        outputs.add(&game, &*zip, replace(self.force))?;
        add_program(&mut outputs, &self.output, replace(self.force))?;
        outputs.commit()
    }

    fn write_page(&self, content: &ContentSource) -> anyhow::Result<()> {
        let (Bundle { zip, title, identity }, inputs) = self.gather(content)?;
        let mut files = Files { content, tried: inputs };
        let player = match &self.player {
            Some(path) => read_player(path, &mut files)?,
            None => find_player(&mut files)?,
        };
        let page =
            player.page(&PageGame { title: &title, identity: &identity, view: &self.view.0, zip: &zip });
        write_file(&self.output, page.as_bytes(), &files.tried, replace(self.force))
    }

    fn gather(&self, content: &ContentSource) -> anyhow::Result<(Bundle, Vec<TriedPath>)> {
        let gathered = gather(&self.file, &content.for_file(&self.file));
        Ok(report(gathered.with_context(|| format!("cannot export `{}`", self.file.display()))?)?)
    }
}

fn read_player(path: &Path, files: &mut Files) -> anyhow::Result<Player> {
    let bytes = files.read(&Origin::Disk(path.into())).1.map_err(anyhow::Error::from);
    let player = bytes.and_then(|bytes| Player::read(&bytes));
    player.map_err(|cause| {
        anyhow::anyhow!("cannot use `{}` as the player: {cause}\n{GET_A_PLAYER}", path.display())
    })
}

/// The first player of the right version. Failing that, the error is about the first that is there.
fn find_player(files: &mut Files) -> anyhow::Result<Player> {
    let mut first_refusal = None;
    for path in player_places().iter().filter(|path| Folder::current().stamp(path).is_some()) {
        match read_player(path, files) {
            Ok(player) => return Ok(player),
            Err(refusal) => _ = first_refusal.get_or_insert(refusal),
        }
    }
    Err(first_refusal.unwrap_or_else(|| {
        anyhow::anyhow!("a page needs the browser's player, of version {}\n{GET_A_PLAYER}", player_version())
    }))
}
