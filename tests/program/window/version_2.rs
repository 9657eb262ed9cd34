//! The window finds what the second release kept in the player's folders.

use super::desktop::Desktop;
use super::room;
use crate::support::Folder;

const DATA: &str = "home/.local/share/dark-streets";

#[test]
fn a_game_continues_from_its_save() {
    let folder = Folder::of_version_2();
    let game = folder.path("game.ron").canonicalize().unwrap();
    let checksum = crc32fast::hash(game.as_os_str().as_encoded_bytes());
    let save =
        folder.read("save.ron").replace("File(\"", &format!("File(\"{}/", game.parent().unwrap().display()));
    folder.write(&format!("{DATA}/games/game-{checksum:08x}/save.ron"), save);
    Desktop::open(&folder, "play game.ron --continue").wait_to_say("You have 4 coins.", '7');
}

#[test]
fn an_island_remembers_what_the_journal_holds() {
    let folder = Folder::of_version_2();
    folder.write(&format!("{DATA}/journal.ron"), folder.read("journal.ron"));
    let mut desktop = Desktop::open(&folder, "play island.ron");
    desktop.wait_to_say("seed 3", '6');
    desktop.tap("p");
    desktop.wait_for_text("island-3.ron", r#"done: ["own_island_3_find_1", "own_island_3_light"]"#);
}

#[test]
fn a_key_has_the_name_that_the_settings_give_it() {
    let folder = Folder::of_version_2();
    folder
        .write("it.ron", room('9'))
        .write("home/.config/dark-streets/settings.ron", folder.read("settings.ron"));
    let mut desktop = Desktop::open(&folder, "play it.ron");
    desktop.wait_to_show(&folder.render(""));
    desktop.tap("Escape Down Return");
    desktop
        .wait_for_picture("Z for Forward", |picture| picture.says("Forward", 'a') && picture.says("Z", 'a'));
}
