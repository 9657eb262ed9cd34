//! A `Game` file in a window: its title screen, its own save, and what a reload keeps.

use std::fs;

use super::desktop::Desktop;
use crate::support::{Folder, Picture, cuboid, level};

const GAMES: &str = "home/.local/share/dark-streets/games";

/// Two games of one title, in two folders. Their walls are amber, and that of an extra is blue.
fn two_games() -> Folder {
    let corridor = |wall: char| {
        let legend =
            format!(r#"'W': (wall: "{wall}", height: 9), 'g': (on_enter: [Set("far"), Finish("Bye")])"#);
        level(&legend, "..gW", "start: (x: 1.5, y: 0.5), ambient: (colour: '7', strength: 1.25),")
    };
    let game = r#"Game(title: "Dark Streets II", start: "one.ron", credits: "By Zoe", extras: [(label: "Stroll", file: "two.ron")])"#;
    let folder = Folder::new();
    for name in ["a", "b"] {
        folder.write(&format!("{name}/game.ron"), game);
        folder
            .write(&format!("{name}/one.ron"), corridor('9'))
            .write(&format!("{name}/two.ron"), corridor('c'));
    }
    folder
}

fn wait_for_choice(desktop: &mut Desktop, label: &str) {
    desktop.wait_for_picture(label, |picture| picture.says(label, 'a'));
}

#[test]
fn a_game_opens_at_its_title_ends_in_its_credits_and_saves_apart_from_every_other() {
    let folder = two_games();
    let mut desktop = Desktop::open(&folder, "play a/game.ron");
    wait_for_choice(&mut desktop, "New game");
    desktop.tap("Return");
    desktop.xdotool("keydown w");
    desktop.wait_for_picture("the ending", |picture| picture.says("THE END", 'a'));
    desktop.xdotool("keyup w");
    desktop.tap("e");
    wait_for_choice(&mut desktop, "By Zoe");
    desktop.tap("Escape");
    wait_for_choice(&mut desktop, "Continue");
    drop(desktop);
    let saves: Vec<_> =
        folder.path(GAMES).read_dir().unwrap().map(|game| game.unwrap().path().join("save.ron")).collect();
    assert!(saves.len() == 1 && fs::read_to_string(&saves[0]).unwrap().contains("\"far\""));

    for (arguments, first_choice) in
        [("play b/game.ron", "New game"), ("", "New game"), ("play b/../a/game.ron", "Continue")]
    {
        wait_for_choice(&mut Desktop::open(&folder, arguments), first_choice);
    }
}

#[test]
fn the_title_is_skipped_by_a_view_and_by_continue_when_there_is_a_save() {
    let folder = two_games();
    Desktop::open(&folder, "play a/game.ron --plain")
        .wait_to_show(&folder.render_file("a/game.ron", "--plain"));

    let mut desktop = Desktop::open(&folder, "play a/game.ron --continue");
    wait_for_choice(&mut desktop, "New game");
    desktop.tap("Return");
    desktop.wait_for("the save", |_| {
        let save = folder.path(GAMES).read_dir().ok()?.next()?.ok()?.path().join("save.ron");
        save.exists().then_some(())
    });
    drop(desktop);
    let mut desktop = Desktop::open(&folder, "play a/game.ron --continue");
    desktop.wait_to_say("WASD walk", '7');
}

#[test]
fn the_title_follows_its_file_and_an_extra_is_chosen_by_mouse_and_never_saved() {
    let folder = two_games();
    let mut desktop = Desktop::open(&folder, "play a/game.ron");
    wait_for_choice(&mut desktop, "New game");
    desktop.point_at("▶", '7');
    desktop.xdotool("click 1");
    wait_for_choice(&mut desktop, "Stroll");
    folder.write("a/game.ron", folder.read("a/game.ron").replace("Stroll", "Amble"));
    desktop.point_at("Amble", 'a');
    desktop.xdotool("click 1");
    desktop.wait_for_picture("the blue wall", |picture| picture.at(64, 60) == 'c');
    assert!(!folder.path(GAMES).exists());
}

#[test]
fn a_reload_keeps_counters_and_timers_and_where_a_lift_has_got_to() {
    let rest = r#"start: (x: 0.5, y: 0.5, z: 0.25), counters: {"n": (hud: "Visits {n}")}, on_arrive: [Add(to: "n"), Set("up")],
        things: {"slab": (model: "slab.ron", solid: true)}, ambient: (colour: '7', strength: 1.25),
        place: [(thing: "slab", x: 0.5, y: 0.5, moves: [(when: "up", z: 200)], speed: 1)],"#;
    let folder = Folder::with(level(r#"'W': (wall: ["9", "9", "b"], height: 250)"#, ".W", rest));
    folder.write("slab.ron", cuboid('c', [8, 8, 4]));
    let mut desktop = Desktop::open(&folder, "play it.ron");
    desktop.wait_for_picture("the third storey", |picture| picture.at(64, 100) == 'b');
    // A lift that started afresh would be at the top of its move, above the lowered wall.
    folder.write(
        "it.ron",
        folder
            .read("it.ron")
            .replace(r#""b"], height: 250"#, r#""e"], height: 150"#)
            .replace("speed: 1", "speed: 0"),
    );
    let is_reloaded = |picture: &Picture| picture.at(64, 100) == 'e';
    desktop.wait_for_picture("the new wall", is_reloaded);
    assert!(desktop.wait_to_settle().says("Visits 1", '7'));
}
