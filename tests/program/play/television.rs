//! Live screens. Each game's own rules are tested beside it.

use crate::support::{Folder, level};

const CORNERS: &str = r#"screen: (colour: '1', channels: [Animation(Rows(["8b", "9c"]))])"#;

/// A 2x2 screen on one side of a grey cube.
fn set_facing(side: &str) -> String {
    let layer = match side {
        "south" => r#"["55", "11"]"#,
        "north" => r#"["11", "55"]"#,
        "east" => r#"["51", "51"]"#,
        _ => r#"["15", "15"]"#,
    };
    format!("Model({CORNERS}, layers: [{layer}, {layer}])")
}

#[test]
fn a_screen_reads_the_right_way_round_whichever_side_it_is_on() {
    for (side, angle) in [("south", 0.0), ("east", 90.0), ("north", 180.0), ("west", 270.0)] {
        let (end, picture) =
            Folder::with(set_facing(side)).replay_file("it.ron", "1 Use; 200", "--plain --angle 45");
        assert_eq!(end.angle, angle, "it turns to face you");
        assert_eq!([picture.across(50), picture.across(90)], ["08b0", "09c0"], "{side}");
    }
    let table =
        Folder::with(format!(r#"Model({CORNERS}, layers: [["11", "11"]])"#)).render("--plain --pitch 90");
    assert_eq!([table.across(50), table.across(80)], ["08b0", "09c0"]);
}

#[test]
fn a_screen_is_live_on_a_prop() {
    let rest = r#"things: {"set": (model: "set.ron", scale: 8)}, place: [(thing: "set", x: 3, y: 0.5, yaw: 270)], start: (x: 0.5, y: 0.5),"#;
    let folder = Folder::with(level("", ".....", rest));
    let picture = folder.write("set.ron", set_facing("south")).render("--plain");
    assert_eq!([picture.across(56), picture.across(72)], ["08b0", "09c0"]);

    folder.write("set.ron", set_facing("south").replace(r#"Animation(Rows(["8b", "9c"]))"#, "Static"));
    assert_ne!(folder.picture_after("1", "--plain"), folder.picture_after("9", "--plain"));
}

#[test]
fn the_tiny_tv_switches_off_and_comes_on_with_a_flash() {
    let screen = |steps| Folder::new().replay_file("tv", steps, "--plain").1.area(48..66, 64..84);
    assert!(screen("1").contains('9'), "the cat");
    assert_eq!(screen("60; 1 Power").replace('h', ""), "");
    assert_eq!(screen("60; 1 Power; 1; 1 Power; 14").replace('7', ""), "");
}

#[test]
fn a_game_takes_the_arrows_jolts_the_set_ends_and_restarts() {
    let after =
        |steps: &str| Folder::new().replay_file("tv", &format!("1 Use; 1; 1 Use; 150; {steps}"), "--plain");
    let (end, playing) = after("2 TurnRight; 30");
    assert_eq!(end.angle, 0.0, "the arrow steers the snake, not the camera");
    assert!(playing.count('b') > 0 && playing.count('2') == 0);
    // Seven moves of 15 ticks take it into the wall.
    let (hit, over) = (after("2 TurnRight; 106").1, after("2 TurnRight; 200").1);
    assert!(over.count('2') > 1000 && hit.count('2') > 1000);
    assert_ne!(hit, over, "the hit has knocked it aside");
    assert_eq!(after("2 TurnRight; 200; 2 LookUp").1.count('2'), 0);
}

#[test]
fn a_set_that_is_switched_off_early_stays_off() {
    let picture = Folder::new().replay_file("tv", "1 Power; 100", "--plain").1;
    assert_eq!(picture.area(48..66, 64..84).replace('h', ""), "");
}
