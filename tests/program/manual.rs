//! The manual's examples are real files.

use std::fs;

use crate::support::{Folder, checkout};

#[test]
fn every_ron_example_passes_check() {
    let pages = fs::read_dir(checkout().join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file());
    let mut checked = 0;
    for page in pages.chain([checkout().join("README.md")]) {
        for example in fs::read_to_string(page).unwrap().split("```ron").skip(1) {
            Folder::with(example.split("```").next().unwrap()).succeed("check it.ron");
            checked += 1;
        }
    }
    assert!(checked >= 6, "only {checked} examples were found");
}
