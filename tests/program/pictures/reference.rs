//! The plain pictures that the two articles' projections must give.

use std::fs;

use crate::support::{Folder, Picture, checkout};

#[test]
fn every_reference_picture_matches_exactly() {
    let reference = checkout().join("tests/reference");
    let cases = fs::read_to_string(reference.join("cases.tsv")).unwrap();
    let cases: Vec<Vec<_>> = cases.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert_eq!(cases.len(), 18);
    for case in cases {
        let drawn = Folder::with(fs::read(reference.join(case[1])).unwrap()).render(case[2]);
        assert_eq!(drawn.differences(&Picture::open(&reference.join(case[0]))), 0, "{}", case[0]);
    }
}
