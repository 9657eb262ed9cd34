//! A model out as a PNG of slices, and back in.

use super::layers;
use crate::support::{Folder, cuboid};

/// Writes `it.ron` as slices, and reads them back as the notes say to. Gives the notes.
#[track_caller]
fn round_trip(folder: &Folder) -> String {
    folder.succeed("convert it.ron before.ron");
    let notes = folder.exit_with(0, "convert it.ron out.png --slices");
    let flag = notes.split('`').find(|quoted| quoted.starts_with("--slice")).unwrap_or_default();
    folder.exit_with(0, &format!("convert out.png after.ron {flag}"));
    assert_eq!(layers(folder, "before.ron"), layers(folder, "after.ron"));
    notes
}

fn size(folder: &Folder) -> (u32, u32) {
    image::image_dimensions(folder.path("out.png")).unwrap()
}

#[test]
fn every_colour_and_empty_layer_comes_back() {
    let folder = Folder::with(
        r#"Model(layers: [["123456789abcdefg", "hijklmnopqrstuv."], ["................", "................"]])"#,
    );
    assert_eq!(round_trip(&folder), "note: reading these slices back takes `--slice 16x2`\n");
    assert_eq!(size(&folder), (32, 2));
    assert_eq!(round_trip(&Folder::with(cuboid('g', [3, 3, 5]))), "");
}

#[test]
fn slices_too_many_for_one_row_go_in_a_grid() {
    let folder = Folder::with(cuboid('8', [100, 2, 50]));
    round_trip(&folder);
    assert_eq!(size(&folder), (2500, 4));

    // 53 is a prime, and neither a row nor a column of so many fits.
    let notes = folder
        .write("it.ron", cuboid('8', [100, 100, 53]))
        .exit_with(0, "convert it.ron out.png --slices --force");
    assert!(notes.contains("empty layers were added") && size(&folder) == (2700, 200), "{notes}");
    let said =
        folder.write("it.ron", cuboid('8', [512, 512, 65])).exit_with(1, "convert it.ron no.png --slices");
    assert!(said.contains("the limit of 4096x4096"), "{said}");
}

#[test]
fn what_a_picture_cannot_hold_is_reported() {
    let folder = Folder::with(r#"Model(glow: "8", layers: [["8"]], later_frames: [[["9"]]])"#);
    let notes = folder.exit_with(0, "convert it.ron out.png --slices");
    assert_eq!(notes, "note: its `glow` was dropped\nnote: its `later_frames` was dropped\n");
    assert!(folder.exit_with(0, "convert tv tv.png --slices").contains("`screen`"));
}

#[test]
fn the_flag_goes_only_with_a_png_and_with_no_view() {
    let folder = Folder::new();
    for misuse in ["out.ron", "out.gif", "out.png --scale 2", "out.png --directions 4"] {
        assert!(folder.exit_with(2, &format!("convert tv {misuse} --slices")).contains("--slices"));
    }
}
