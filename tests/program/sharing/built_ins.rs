//! Built-in files stay in the program, unless `--content` has changed them.

use std::fs;
use std::process::Command;

use super::corridor;
use crate::support::{Folder, checkout, cuboid, level, rows, script};

#[test]
fn a_built_in_is_only_named_and_unpacks_whole() {
    let folder = Folder::new();
    let mut export = folder.command("export game game.zip --content");
    assert!(export.arg(checkout()).status().unwrap().success());
    assert_eq!(folder.names_in_zip("game.zip"), ["dark-streets.json"]);
    let original = folder.render_file("game", "");
    assert_eq!(folder.render_file("game.zip", ""), original);
    assert_eq!(folder.unpack("game.zip mine"), "mine/levels/game.ron");
    assert_eq!(folder.render_file("mine/levels/game.ron", ""), original);

    // Looking for each built-in file in the zip too must not count towards the limit on files.
    folder.succeed("export mine/levels/game.ron whole.zip");
    folder.succeed("check whole.zip --content mine");
}

#[test]
fn a_changed_built_in_travels_if_it_is_used_and_takes_effect_for_that_zip_alone() {
    let folder =
        Folder::with(corridor('9', r#"things: {"t": (model: "hut")}, place: [(thing: "t", x: 2, y: 0.5)],"#));
    folder.write("mod/assets/models/hut.ron", cuboid('u', [4, 4, 9]));
    folder.write("mod/assets/models/tv.ron", "not used");
    let modded = folder.render("--plain --content mod");
    assert_ne!(modded, folder.render("--plain"));
    folder.succeed("export it.ron it.zip --content mod");
    folder.succeed("export hut hut.zip --content mod");
    fs::remove_dir_all(folder.path("mod")).unwrap();

    let hut = "dark-streets-content/assets/models/hut.ron";
    assert_eq!(folder.names_in_zip("it.zip"), [hut, "dark-streets.json", "it.ron"]);
    assert_eq!(folder.render_file("it.zip", "--plain"), modded);
    folder.write("other/assets/models/hut.ron", "broken");
    assert_eq!(folder.summary(1, "it.zip it.ron --content other").len(), 1, "the zip's own hut comes first");
    folder.succeed("export it.zip again.zip");
    assert!(folder.bytes("again.zip") == folder.bytes("it.zip"));

    assert!(folder.exit_with(0, "unpack it.zip").contains("dark-streets-content"));
    assert_eq!(folder.render_file("it/it.ron", "--plain --content it/dark-streets-content"), modded);
    assert_eq!(folder.render_file(&folder.unpack("hut.zip"), "--plain").across(64), "0u0");
}

#[test]
fn what_only_a_landing_reads_travels_too() {
    let folder = Folder::with(cuboid('b', [9, 9, 1]));
    for hour in ["dawn", "day", "sunset", "night"] {
        let sky = r#"Level(legend: {'.': ()}, map: ["."], start: (x: 0.5, y: 0.5), sky: (gradient: "e"))"#;
        folder.write(&format!("mod/assets/landings/{hour}.ron"), sky);
    }
    folder.write("land.ron", script("1 Land; 200")).succeed("export it.ron it.zip --content mod");
    let [shipped, modded, zipped] = ["it.ron", "it.ron --content mod", "it.zip"].map(|file| {
        folder.succeed(&format!("replay {file} land.ron -o out.png"));
        folder.bytes("out.png")
    });
    assert!(zipped == modded && zipped != shipped);
}

#[test]
fn a_folder_that_version_1_unpacked_shows_its_edits_and_hides_no_newer_name() {
    let folder = Folder::new();
    let mut untar = Command::new("tar");
    untar.arg("-xzf").arg(checkout().join("tests/version_1/night.tar.gz")).current_dir(folder.path(""));
    assert!(untar.status().unwrap().success());
    for shipped in ["levels", "assets/islands"] {
        for entry in checkout().join(shipped).read_dir().unwrap() {
            let file = entry.unwrap().path();
            folder.render_file(file.file_stem().unwrap().to_str().unwrap(), "--content .");
        }
    }
    for kind in ["level", "game", "model", "island"] {
        folder.exit_with(0, &format!("new new-{kind}.ron --as {kind}"));
        folder.succeed(&format!("check new-{kind}.ron --content ."));
    }
    assert_eq!(folder.render_file("village", "--content ."), folder.render_file("village", ""));

    // `sand` is in a library that only today's program includes, and `bin` is in one that the folder replaces.
    let sand = format!(r#"Library(textures: {{"sand": Rows({})}})"#, rows('e', 8, 8));
    let rest =
        r#"start: (x: 0.5, y: 0.5), place: [(thing: "bin", x: 2, y: 0.2), (thing: "oak", x: 0.5, y: 1.5)],"#;
    folder
        .write("assets/things.ron", sand)
        .write("it.ron", level(r#"'W': (wall: "sand")"#, "...W ...#", rest));
    assert_eq!(folder.render("--plain --content .").at(64, 60), 'e');
    assert_ne!(folder.render("--plain").at(64, 60), 'e');
}
