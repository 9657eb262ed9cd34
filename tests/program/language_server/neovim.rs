//! A real editor: Neovim, with no screen, run by `neovim.lua`.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Folder, checkout};

#[test]
fn neovim_shows_an_error_completes_a_texture_and_jumps_to_its_definition() {
    let level = "Level(include: [\"kit.ron\"], map: [\".█\"], start: (x: 0.5, y: 0.5),\n\
        legend: {'.': (), '█': (wall: \"harleq\")})\n";
    let folder = Folder::new();
    folder.write("my café/town.ron", level);
    folder.write("my café/kit.ron", "Library(textures: {\n    \"harlequin\": Sign(text: \"H\"),\n})\n");
    let mut neovim = Command::new("nvim");
    for variable in ["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"] {
        neovim.env(variable, folder.path("home"));
    }
    let output = neovim
        .current_dir(folder.path("my café"))
        .env("DARK_STREETS", env!("CARGO_BIN_EXE_dark-streets"))
        .args(["--headless", "--clean", "-n", "town.ron", "-S"])
        .arg(checkout().join("tests/program/language_server/neovim.lua"))
        .output()
        .expect("this test needs Neovim: `scripts/test` installs it");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let seen = json!({
        "error": "no texture `harleq`",
        "marked": "\"harleq\"",
        "completed": "legend: {'.': (), '█': (wall: \"harlequin\")})",
        "jumped_to": ["kit.ron", 2, 5],
    });
    assert_eq!(serde_json::from_str::<Value>(&folder.read("my café/seen.json")).unwrap(), seen);
}
