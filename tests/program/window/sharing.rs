//! Zips and exported folders in a window.

use std::fs;

use super::desktop::Desktop;
use crate::sharing::{corridor, project};
use crate::support::Folder;

#[test]
fn an_exported_folder_opens_its_game_from_anywhere_and_its_save_outlasts_a_newer_export() {
    let folder = project();
    // The window is found by its title.
    folder.write(
        "work/tide/game.ron",
        folder.read("work/tide/game.ron").replace("Low Tide", "Dark Streets II"),
    );
    folder.succeed("export work/tide/game.ron out/tide/");
    std::os::unix::fs::symlink("out/tide/dark-streets", folder.path("shortcut")).unwrap();
    let open = |program| Desktop::open_command(&folder, folder.command_of(&folder.path(program), ""));
    let mut desktop = open("out/tide/dark-streets");
    desktop.wait_to_say("New game", 'a');
    desktop.tap("Return");
    desktop.xdotool("keydown w");
    desktop.wait_to_say("THE END", 'a');
    desktop.xdotool("keyup w");
    desktop.wait_for("the save", |_| {
        let game = folder.path("home/.local/share/dark-streets/games").read_dir().ok()?.next()?.ok()?;
        fs::read_to_string(game.path().join("save.ron")).ok().filter(|save| save.contains("cave.ron"))
    });
    drop(desktop);

    folder.write("work/tide/game.ron", r#"Game(title: "Dark Streets III", start: "levels/cave.ron")"#);
    folder.succeed("export work/tide/game.ron out/tide/ --force");
    fs::remove_dir_all(folder.path("work")).unwrap();
    open("shortcut").wait_to_say("Continue", 'a');
}

#[test]
fn a_zip_reloads_when_it_is_replaced_even_after_being_half_written() {
    let folder = Folder::with(corridor('9', ""));
    folder.succeed("export it.ron it.zip");
    let mut desktop = Desktop::open(&folder, "play it.zip --plain");
    desktop.wait_to_show(&folder.render("--plain"));
    folder.write("it.zip", "PK");
    desktop.wait_for_text("terminal.txt", "the zip is damaged");
    folder.write("it.ron", corridor('c', "")).succeed("export it.ron it.zip --force");
    desktop.wait_to_show(&folder.render("--plain"));
}

#[test]
fn a_level_that_is_exported_alone_starts_again_from_the_pause_menu() {
    let folder = Folder::with(corridor('9', ""));
    folder.succeed("export it.ron it.zip");
    let (start, mut desktop) = (folder.render("--plain"), Desktop::open(&folder, "play it.zip --plain"));
    desktop.wait_to_show(&start);
    desktop.xdotool("keydown Left");
    desktop.wait_for_picture("a turn", |picture| *picture != start);
    desktop.xdotool("keyup Left");
    desktop.tap("Escape");
    desktop.wait_to_say("Resume", 'a');
    desktop.tap("Up");
    desktop.wait_to_say("Quit", 'a');
    desktop.tap("Up");
    desktop.wait_to_say("Start again", 'a');
    desktop.tap("Return");
    desktop.wait_to_show(&start);
}
