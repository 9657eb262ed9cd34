//! Usage, exit codes, built-ins and the files that commands write.

use std::fs::{self, File};

use crate::support::{Folder, checkout, cuboid, level, script};

#[test]
fn bad_usage_exits_with_2() {
    let views = [
        "--fov 29",
        "--fov 121",
        "--eye -1",
        "--angle nan",
        "--at 1",
        "--at 1,2,3,4",
        "--at inf,1",
        "--scale 0",
        "--seed -1",
        "--content nowhere",
    ];
    let renders = views.map(|view| format!("render streets -o out.png {view}"));
    for arguments in renders.iter().map(String::as_str).chain([
        "fly",
        "check",
        "render streets",
        "render streets -o out.ron",
    ]) {
        assert!(Folder::new().exit_with(2, arguments).starts_with("error: "));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_it_says_what_still_works() {
    for arguments in ["", "play streets", "island --seed 1"] {
        let message = Folder::new().exit_with(1, arguments);
        assert!(
            message.contains("no display") && message.contains("`render`") && !message.contains("panic"),
            "{message}"
        );
    }
}

#[test]
fn all_shipped_content_and_both_benchmark_levels_pass_check() {
    let folders = ["levels", "assets", "assets/islands", "assets/landings", "assets/models", "tests/bench"];
    let files = folders
        .iter()
        .flat_map(|folder| fs::read_dir(checkout().join(folder)).unwrap())
        .map(|entry| entry.unwrap().path());
    let files: Vec<_> = files.filter(|path| path.is_file()).collect();
    let output = Folder::new().command("check streets island tv").args(&files).output().unwrap();
    assert!(files.len() > 40 && output.status.success());
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

#[test]
fn only_a_regular_file_hides_a_built_in() {
    let folder = Folder::new();
    let built_in = folder.render_file("tv", "--plain");
    fs::create_dir(folder.path("tv")).unwrap();
    assert_eq!(folder.render_file("tv", "--plain"), built_in);
    fs::remove_dir(folder.path("tv")).unwrap();
    assert_eq!(folder.write("tv", cuboid('b', [1, 1, 1])).render_file("tv", "--plain").across(64), "0b0");
}

#[test]
fn content_is_laid_over_the_shipped_files_one_by_one() {
    let folder = Folder::new();
    folder.write("mod/assets/models/lighthouse.ron", cuboid('u', [3, 3, 9]));
    let [shipped, modded] =
        ["", "--content mod"].map(|content| folder.render_file("classic", &format!("--plain {content}")));
    assert!(shipped.count('u') == 0 && modded.count('u') > 0);
    assert_eq!(folder.render_file("streets", "--content mod"), folder.render_file("streets", ""));
}

#[test]
fn scale_makes_whole_pixels() {
    let folder = Folder::new();
    folder.succeed("render tv -o big.png --scale 3");
    let big = image::open(folder.path("big.png")).unwrap().into_rgb8();
    assert_eq!(big.dimensions(), (384, 384));
    assert_eq!(crate::support::Picture::of(&big), Some(folder.render_file("tv", "")));
}

#[test]
fn no_write_lands_on_an_input_or_replaces_a_model_unasked() {
    let folder =
        Folder::with(level("", ".", r#"sprites: {"poster": Png("poster.png")}, start: (x: 0.5, y: 0.5),"#));
    image::GrayImage::new(4, 4).save(folder.path("poster.png")).unwrap();
    assert!(folder.exit_with(1, "render it.ron -o ./poster.png").contains("one of the files being read"));
    assert_eq!(image::open(folder.path("poster.png")).unwrap().width(), 4);

    folder.write("recipe.ron", "Island()").write("mine.ron", "mine");
    assert!(folder.exit_with(1, "convert island mine.ron").contains("--force"));
    folder.exit_with(1, "convert recipe.ron recipe.ron --force");
    assert_eq!([folder.read("mine.ron"), folder.read("recipe.ron")], ["mine", "Island()"]);
    assert!(folder.exit_with(1, "render tv -o gone/out.png").contains("cannot write `gone/out.png`"));
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 4, "no temporary file is left");
}

#[test]
fn a_file_of_the_wrong_kind_is_named_as_such() {
    let folder = Folder::with(script("1"));
    assert!(folder.exit_with(1, "render it.ron -o out.png").contains("holds `Replay(...)`"));
    assert!(folder.exit_with(1, "replay streets tv").contains("a Replay is needed"));
}

#[test]
fn a_replay_gives_the_same_end_with_or_without_a_gif() {
    let folder = Folder::with(script("30 Forward; 30 TurnLeft Forward Jump"));
    assert_eq!(folder.succeed("replay streets it.ron -o run.gif"), folder.succeed("replay streets it.ron"));
    let frames: Vec<_> = gif::Decoder::new(File::open(folder.path("run.gif")).unwrap())
        .unwrap()
        .into_iter()
        .map(Result::unwrap)
        .collect();
    assert_eq!((frames.len(), frames[0].delay), (21, 5));
    assert_ne!(frames[0].buffer, frames[20].buffer);
}
