//! A page that plays a zip. It is the player that `scripts/web` builds, with its two holes filled.

use anyhow::{Context, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::platform::files::Embedded;

/// What the zip is called in a page, and beside the program in an exported folder.
pub const GAME_ZIP: &str = "game.zip";

const VERSION_TAG: &str = r#"<meta name="dark-streets-player" content=""#;
const TITLE_HOLE: &str = "%TITLE%";
const GAME_HOLE: &str = "%GAME%";

/// A zip leaves out the built-in files, so a player must have the very same ones as the program that exports.
pub fn player_version() -> String {
    let mut checksum = crc32fast::Hasher::new();
    for (path, bytes) in Embedded::files() {
        path.iter().for_each(|part| checksum.update(part.as_encoded_bytes()));
        checksum.update(bytes);
    }
    format!("{}+{:08x}", env!("CARGO_PKG_VERSION"), checksum.finalize())
}

pub struct PageGame<'a> {
    pub title: &'a str,
    /// What the browser keeps the saves under.
    pub identity: &'a str,
    /// Flags for `play`.
    pub view: &'a [String],
    pub zip: &'a [u8],
}

/// The player's text, cut at its holes.
pub struct Player {
    before_title: String,
    before_game: String,
    after_game: String,
}

impl Player {
    pub fn read(bytes: &[u8]) -> anyhow::Result<Self> {
        let text = str::from_utf8(bytes).ok();
        let version = text.and_then(|text| Some(text.split_once(VERSION_TAG)?.1.split_once('"')?.0));
        let (text, version) = text.zip(version).context("it is not a Dark Streets player")?;
        let own = player_version();
        ensure!(version == own, "it is of version {version:.40}, and this program needs version {own}");
        let cut =
            text.split_once(TITLE_HOLE).and_then(|(first, rest)| Some((first, rest.split_once(GAME_HOLE)?)));
        let (before_title, (before_game, after_game)) =
            cut.context("it is a page that holds a game already, and not an empty player")?;
        Ok(Self {
            before_title: before_title.into(),
            before_game: before_game.into(),
            after_game: after_game.into(),
        })
    }

    pub fn page(&self, game: &PageGame) -> String {
        let arguments: Vec<_> =
            ["play", GAME_ZIP].into_iter().chain(game.view.iter().map(String::as_str)).collect();
        let data = json!({"identity": game.identity, "arguments": arguments, "zip": BASE64_STANDARD.encode(game.zip)});
        // With no `<`, nothing can end the script or open a comment. With no `%`, nothing looks like a hole.
        let data = data.to_string().replace('<', r"\u003c").replace('%', r"\u0025");
        [&self.before_title, &as_html(game.title), &self.before_game, &data, &self.after_game]
            .map(String::as_str)
            .concat()
    }
}

fn as_html(text: &str) -> String {
    let escaped = |letter| match letter {
        '&' => "&amp;".into(),
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '%' => "&#37;".into(),
        _ if char::is_control(letter) => " ".into(),
        _ => String::from(letter),
    };
    text.chars().map(escaped).collect()
}
