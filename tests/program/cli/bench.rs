//! `bench` draws what the game draws. Its checksum shows what that was; nothing here depends on a time.

use serde_json::Value;

use crate::support::{Folder, level};

fn bench(text: &str, arguments: &str) -> Value {
    serde_json::from_str(&Folder::with(text).succeed(&format!("bench it.ron {arguments}"))).unwrap()
}

#[test]
fn it_draws_a_thousand_frames_of_the_level() {
    // The room is amber all round, whichever way the camera looks.
    let room = level(
        r#"'W': (wall: "9"), 'r': (floor: "9", ceiling: "9")"#,
        "WWW WrW WWW",
        "start: (x: 1.5, y: 1.5),",
    );
    let timing = bench(&room, "--plain");
    assert_eq!(timing["checksum"], crc32fast::hash(&vec![9; 1000 * 128 * 128]));
    assert_eq!(timing["frames"], 1000);
    assert!((3..=15).contains(&timing["passes"].as_u64().unwrap()));
    assert!(timing["mean_us"].as_f64() > Some(0.0) && timing["p99_us"].as_f64() > Some(0.0));
}

#[test]
fn its_lamps_move_and_its_story_stays_still() {
    let checksum = |spin: u32, on_enter: &str| {
        let rest = format!(
            r#"things: {{"lamp": (spin: {spin}, lights: [(offset: (0.4, 0), unless: "off")])}}, fog: (distance: 2),
            place: [(thing: "lamp", x: 0.5, y: 0.5)], start: (x: 0.5, y: 0.5),"#
        );
        bench(&level(&format!(r#"'s': (floor: "7", on_enter: [{on_enter}])"#), "s", &rest), "")["checksum"]
            .clone()
    };
    let moving = checksum(90, "");
    assert_ne!(moving, checksum(0, ""));
    assert_eq!(moving, checksum(90, r#"Set("off")"#));
}
