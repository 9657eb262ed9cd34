//! Pins how the shipped game looks and sounds with everything on. `RENEW_GOLDEN=1` rewrites `tests/golden/`.

use std::fs;
use std::path::PathBuf;

use crate::support::{Folder, Picture, checkout};

/// Ten seconds of 16-bit stereo, so that a failure says roughly when the sound changed.
const STRETCH_BYTES: usize = 10 * 44_100 * 4;

/// The golden file called `name`. When renewing, `made` replaces it first.
fn golden(name: &str, made: PathBuf) -> PathBuf {
    let path = checkout().join("tests/golden").join(name);
    if std::env::var_os("RENEW_GOLDEN").is_some() {
        fs::copy(made, &path).unwrap();
    }
    path
}

#[test]
fn every_golden_frame_matches_exactly() {
    let cases = fs::read_to_string(checkout().join("tests/golden/cases.tsv")).unwrap();
    let cases: Vec<Vec<_>> = cases.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert!(cases.len() >= 12);
    let changed = cases.iter().filter_map(|case| {
        let folder = Folder::new();
        let (_, drawn) = folder.replay_file(case[1], case[2], case.get(3).unwrap_or(&""));
        let wanted = Picture::open(&golden(&format!("{}.png", case[0]), folder.path("out.png")));
        (drawn != wanted).then(|| format!("{}: {} pixels", case[0], drawn.differences(&wanted)))
    });
    assert_eq!(changed.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_playthrough_ends_and_sounds_as_it_did() {
    let folder = Folder::with(fs::read(checkout().join("tests/playthrough.ron")).unwrap());
    let mut report = folder.succeed("replay streets it.ron -o night.wav");
    for (stretch, index) in fs::read(folder.path("night.wav")).unwrap().chunks(STRETCH_BYTES).zip(0..) {
        report += &format!("sound from {:3} s: CRC {:08x}\n", index * 10, crc32fast::hash(stretch));
    }
    folder.write("report.txt", &report);
    let wanted = fs::read_to_string(golden("playthrough.txt", folder.path("report.txt"))).unwrap();
    assert_eq!(report.lines().collect::<Vec<_>>(), wanted.lines().collect::<Vec<_>>());
}
