//! What is exported plays as its sources did, once they are gone.

use std::fs;

use super::{corridor, project};
use crate::converting::write_tiled_files;
use crate::support::{Folder, checkout, level, script};

#[test]
fn a_zip_holds_what_the_game_uses_in_its_layout_and_nothing_else() {
    let folder = project();
    folder.succeed("export work/tide/game.ron tide.zip");
    insta::assert_snapshot!(folder.names_in_zip("tide.zip").join("\n"), @"
    dark-streets.json
    shared/art.ron
    shared/boat.ron
    shared/pictures/poster.png
    tide/game.ron
    tide/levels/beach.ron
    tide/levels/cave.ron
    tide/levels/view.ron
    tide/logo.png
    tide/statue.ron
    ");
}

#[test]
fn every_command_takes_the_zip_and_what_unpack_gives_back() {
    let folder = project();
    let results = |file: &str| {
        folder.succeed(&format!("check {file}"));
        folder.succeed(&format!("solve {file} -o route.ron --force"));
        let outcome = folder.outcome(&format!("{file} route.ron"));
        assert!(outcome.finished && outcome.file.ends_with("cave.ron"), "{outcome:?}");
        (folder.render_file(file, ""), folder.read("route.ron"), [outcome.x, outcome.y])
    };
    let original = results("work/tide/game.ron");
    folder.succeed("export work/tide/game.ron tide.zip");
    fs::remove_dir_all(folder.path("work")).unwrap();

    assert_eq!(results("tide.zip"), original);
    assert!(folder.succeed("bench tide.zip --plain").contains("checksum"));
    assert_eq!(folder.render_file("tide.zip/tide/statue.ron", "--plain").across(64), "0b0");
    assert_eq!(folder.unpack("tide.zip again"), "again/tide/game.ron");
    assert_eq!(results("again/tide/game.ron"), original);
    assert_eq!(folder.unpack("tide.zip"), "tide/tide/game.ron");
}

#[test]
fn the_bytes_depend_only_on_the_files() {
    let (folder, elsewhere) = (project(), project());
    folder.succeed("export work/tide/game.ron first.zip");
    folder.succeed("export first.zip second.zip");
    let mut from_inside = elsewhere.command("export game.ron ../../first.zip");
    assert!(from_inside.current_dir(elsewhere.path("work/tide")).status().unwrap().success());
    let mut by_whole_path = elsewhere.command("export");
    assert!(
        by_whole_path.arg(elsewhere.path("work/tide/game.ron")).arg("second.zip").status().unwrap().success()
    );
    let first = folder.bytes("first.zip");
    for (folder, zip) in [(&folder, "second.zip"), (&elsewhere, "first.zip"), (&elsewhere, "second.zip")] {
        assert!(folder.bytes(zip) == first, "{zip}");
    }
}

#[test]
fn a_tiled_map_a_model_with_a_level_and_an_island_with_a_library_each_travel() {
    let folder = project();
    write_tiled_files(&folder);
    let island =
        r#"Island(version: 2, size: 24, include: ["../shared/art.ron"], ground: (beach: (floor: "poster")))"#;
    folder.write("work/tide/isle.ron", island);
    folder.exit_with(0, "convert work/tide/isle.ron work/tide/grown.ron");
    let files = ["town.tmx", "work/tide/isle.ron", "work/tide/grown.ron"];
    let landed = |file: &str| {
        let steps = script("1 Land; 20");
        folder.write("land.ron", steps).exit_with(0, &format!("replay {file} land.ron -o out.png"));
        folder.bytes("out.png")
    };
    let originals = files.map(landed);
    for (index, file) in files.iter().enumerate() {
        folder.exit_with(0, &format!("export {file} {index}.zip"));
    }
    fs::remove_dir_all(folder.path("work")).unwrap();
    fs::remove_file(folder.path("town.tsx")).unwrap();
    assert!(["0.zip", "1.zip", "2.zip"].map(landed) == originals);

    folder.exit_with(0, "convert 1.zip again.ron");
    assert!(landed("again.ron") == originals[2]);
}

#[test]
fn a_save_outlasts_a_newer_export_whose_top_is_another_folder() {
    let folder = Folder::new();
    folder.write("mine/town.ron", corridor('9', "")).write("art.ron", "Library()");
    folder.succeed("export mine/town.ron town.zip");
    let (walked, _) = folder.replay_file("town.zip", "30 Forward; 30", "--save save.ron");

    folder.write("mine/town.ron", corridor('c', r#"include: ["../art.ron"],"#));
    folder.succeed("export mine/town.ron town.zip --force");
    let (resumed, picture) = folder.replay_file("save.ron", "1", "--plain");
    assert_eq!((resumed.x, picture.at(64, 64)), (walked.x, 'c'));
}

#[test]
fn a_zip_of_the_first_format_still_plays() {
    let folder = project();
    fs::copy(checkout().join("tests/version_2/game.zip"), folder.path("old.zip")).unwrap();
    assert_eq!(folder.render_file("old.zip", ""), folder.render_file("work/tide/game.ron", ""));
}

#[test]
fn errors_stop_an_export_and_warnings_are_those_of_check() {
    let folder = project();
    folder.write(
        "work/tide/levels/cave.ron",
        level(r#"'f': (on_enter: [Finish("Bye")])"#, ".#f", "start: (x: 0.5, y: 0.5),"),
    );
    let warnings = folder.exit_with(0, "check work/tide/game.ron");
    assert!(warnings.contains("warning:"));
    assert_eq!(folder.exit_with(0, "export work/tide/game.ron warned.zip"), warnings);

    folder.write("work/tide/levels/cave.ron", "Level(");
    assert_eq!(
        folder.exit_with(1, "export work/tide/game.ron out/"),
        folder.exit_with(1, "check work/tide/game.ron")
    );
    assert!(!folder.path("out").exists());
    assert!(folder.exit_with(1, "export work/shared/art.ron out.zip").contains("holds `Library(...)`"));
}

#[test]
fn an_absolute_path_is_refused_at_its_line() {
    let folder = Folder::new();
    folder
        .write("art.ron", "Library()")
        .write("it.ron", corridor('9', &format!("include: [{:?}],", folder.path("art.ron"))));
    let said = folder.exit_with(1, "export it.ron out.zip");
    assert!(said.contains("it.ron:") && said.contains("by a relative path"), "{said}");
    assert!(!folder.path("out.zip").exists());
}

#[test]
#[cfg(unix)]
fn a_link_travels_as_its_file_unless_two_files_would_share_a_name() {
    let folder = Folder::new();
    folder
        .write("far/art/art.ron", r#"Library(include: ["../more.ron"])"#)
        .write("far/more.ron", "Library()");
    folder.write("near/it.ron", corridor('9', r#"include: ["art/art.ron"],"#));
    std::os::unix::fs::symlink("../far/art", folder.path("near/art")).unwrap();
    folder.succeed("export near/it.ron it.zip");
    assert_eq!(folder.names_in_zip("it.zip"), ["art/art.ron", "dark-streets.json", "it.ron", "more.ron"]);

    folder.write("near/more.ron", "Library() // another");
    folder.write("near/it.ron", corridor('9', r#"include: ["art/art.ron", "more.ron"],"#));
    assert!(folder.exit_with(1, "export near/it.ron it.zip --force").contains("would both be `more.ron`"));
}

#[test]
fn nothing_is_replaced_unasked_and_the_zip_that_is_read_never_is() {
    let folder = Folder::with(corridor('9', ""));
    folder.write("taken.zip", "mine").write("out/game.zip", "mine").write("opened/it.ron", "mine");
    folder.succeed("export it.ron it.zip");
    for arguments in ["export it.ron taken.zip", "export it.ron out/", "unpack it.zip opened"] {
        assert!(folder.exit_with(1, arguments).contains("--force"), "{arguments}");
    }
    assert_eq!(["taken.zip", "out/game.zip", "opened/it.ron"].map(|name| folder.read(name)), ["mine"; 3]);
    assert_eq!(folder.path("out").read_dir().unwrap().count(), 1);

    for arguments in ["export it.zip ./it.zip --force", "export it.zip/it.ron it.zip --force"] {
        assert!(folder.exit_with(1, arguments).contains("one of the files being read"), "{arguments}");
    }
    folder.exit_with(1, "render it.zip -o it.zip/out.png");
    folder.unpack("it.zip opened --force");
    assert_eq!(folder.read("opened/it.ron"), folder.read("it.ron"));
}

#[test]
fn bad_usage_exits_with_2() {
    let endings =
        ["out.ron", "out", "out.zip --plain", "out/ --seed 3", "out.zip --player p.html", "out.html --fov 1"];
    for arguments in endings.map(|ending| format!("export tv {ending}")) {
        assert!(Folder::new().exit_with(2, &arguments).starts_with("error: "));
    }
    Folder::new().exit_with(2, "unpack one two");
}
