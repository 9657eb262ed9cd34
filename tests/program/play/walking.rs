//! How the player moves, through `replay`.

use crate::support::{Folder, assert_near, cuboid, level};

fn field() -> Folder {
    Folder::with(level("", &"............ ".repeat(12), "start: (x: 6, y: 6),"))
}

fn lane(legend: &str, map: &str) -> Folder {
    Folder::with(level(legend, map, "start: (x: 0.5, y: 0.5),"))
}

#[test]
fn the_paces_are_the_articles() {
    let paces = [
        ("Forward", 1.875, 0.0),
        ("Back", -0.9375, 0.0),
        ("StrafeLeft", 0.0, -1.875),
        ("StrafeRight", 0.0, 1.875),
        ("Forward Run", 3.375, 0.0),
        ("Forward Back", 0.0, 0.0),
    ];
    for (buttons, east, south) in paces {
        let end = field().walk(&format!("60 {buttons}"));
        assert_near(end.x - 6.0, east);
        assert_near(end.y - 6.0, south);
        assert_eq!((end.ticks, end.finished), (60, false));
    }
}

#[test]
fn forward_and_strafe_together_are_no_faster() {
    let end = field().walk("60 Forward StrafeLeft");
    assert_near((end.x - 6.0).hypot(end.y - 6.0), 1.875);
}

#[test]
fn left_is_anticlockwise_and_north_is_up_the_map() {
    let end = field().walk("45 TurnLeft; 32 Forward");
    assert_near(end.angle, 90.0);
    assert_near(end.y, 5.0);
    assert_near(field().walk("45 TurnRight").angle, 270.0);
}

#[test]
fn the_mouse_turns_by_so_many_degrees_a_tick() {
    let folder = field();
    let printed = folder
        .write("look.ron", "Replay(steps: [(ticks: 4, look: (2.5, 0))])")
        .succeed("replay it.ron look.ron");
    assert!(printed.contains(r#""angle": 350.0"#), "{printed}");
}

#[test]
fn the_player_slides_along_a_wall_without_snagging() {
    let end = Folder::with(level("", "######## ........", "start: (x: 0.5, y: 1.3, angle: 45),"))
        .walk("120 Forward");
    assert_near(end.y, 1.2);
    assert_near(end.x, 0.5 + 3.75 * 0.5_f64.sqrt());
}

#[test]
fn walls_fences_water_and_the_edge_of_the_map_stop_a_runner() {
    let legend = r#"'|': (fence: "6", yaw: 90), '~': (water: true)"#;
    for (map, stop) in [("..#..", 1.8), ("..", 1.8), ("..|..", 2.28)] {
        assert_near(lane(legend, map).walk("300 Forward Run").x, stop);
    }
    assert!((1.9..2.02).contains(&lane(legend, "..~..").walk("300 Forward Run").x));
}

#[test]
fn nobody_slips_between_walls_that_touch_at_a_corner() {
    let end = Folder::with(level("", ".... ..#. .#.. ....", "start: (x: 1.5, y: 1.5, angle: 315),"))
        .walk("300 Forward Run");
    assert_near(end.x, 1.8);
    assert_near(end.y, 1.8);
}

#[test]
fn stairs_are_stepped_up_and_a_ledge_takes_a_jump() {
    let legend = "'1': (floor_height: 0.25), '2': (floor_height: 0.5)";
    assert_near(lane(legend, ".12").walk("120 Forward").z, 0.5);
    assert_near(lane(legend, ".2").walk("120 Forward").z, 0.0);
    assert_near(lane(legend, ".2").walk("30 Forward; 90 Forward Jump").z, 0.5);
    assert_near(lane(legend, ".12..").walk("200 Forward").z, 0.0);
}

#[test]
fn a_bridge_is_walked_under_and_over() {
    let folder = lane(r#"'B': (blocks: [(bottom: 0.8, top: 1, wall: "6")])"#, "BBBB");
    for (z, view) in [(0.0, ""), (1.0, "--at 0.5,0.5,1")] {
        let (end, _) = folder.replay_file("it.ron", "1 Jump; 200 Forward", view);
        assert_near(end.x, 3.8);
        assert_near(end.z, z);
    }
}

#[test]
fn a_low_gap_takes_a_crouch_and_one_cannot_stand_up_in_it() {
    let folder = lane(r#"'g': (ceiling: "6", ceiling_height: 0.4)"#, ".gg..");
    assert_near(folder.walk("60 Forward").x, 0.8);
    assert_near(folder.walk("64 Forward Crouch; 32 Forward").x, 2.0);
}

#[test]
fn the_eyes_rise_and_sink_and_bob() {
    let folder = lane("", "....#");
    let top_of_wall =
        |steps: &str| folder.picture_after(steps, "--plain").area(64..65, 0..128).find('8').unwrap();
    assert_eq!(
        [top_of_wall("1"), top_of_wall("40 RaiseEye; 60"), top_of_wall("20 LowerEye; 60")],
        [55, 64, 50]
    );
    assert!(top_of_wall("60 Crouch") < 55);

    let beside = Folder::with(level("'f': (floor: \"paving\")", "ffffff", "start: (x: 0.5, y: 0.5),"));
    let (end, in_stride) = beside.replay_file("it.ron", "36 Forward", "");
    let (at_rest, still) =
        (beside.picture_after("36 Forward; 90", ""), beside.render(&format!("--at {},0.5", end.x)));
    assert_eq!(at_rest, still);
    assert_ne!(in_stride, still);
}

#[test]
fn a_door_opens_on_use_shuts_by_itself_and_waits_for_whoever_is_in_it() {
    let folder = lane(r#"'D': (door: "6", yaw: 90)"#, ".D...");
    assert_near(folder.walk("120 Forward").x, 1.28);
    assert_near(folder.walk("1 Use; 40; 64 Forward").x, 2.5);
    assert_near(folder.walk("1 Use; 400; 120 Forward").x, 1.28);
    assert_near(folder.walk("1 Use; 40; 32 Forward; 600; 32 Forward").x, 2.5);
    assert_near(lane(r#"'D': (door: "6", yaw: 90, automatic: true)"#, ".D...").walk("200 Forward").x, 4.8);
}

#[test]
fn only_solid_things_stop_the_player_and_a_solid_walker_waits() {
    let street = |solid: bool, place: &str| {
        let rest = format!(
            r#"things: {{"box": (model: "box.ron", solid: {solid})}}, place: [(thing: "box", {place})], start: (x: 0.5, y: 0.5),"#
        );
        let folder = Folder::with(level(r#"'a': (spot: "a"), 'b': (spot: "b")"#, "b...a", &rest));
        folder.write("box.ron", cuboid('c', [16, 16, 16]));
        folder
    };
    assert_near(street(true, "x: 3, y: 0.5").walk("200 Forward").x, 2.3);
    assert_near(street(false, "x: 3, y: 0.5").walk("200 Forward").x, 4.8);
    let (end, view) = street(true, r#"route: ["a", "b"]"#).replay_file("it.ron", "400", "--plain");
    assert_eq!((end.x, view.count('c')), (0.5, 128 * 128));
}

#[test]
fn a_start_is_on_the_lowest_surface_with_headroom_unless_it_gives_z() {
    let legend = r#"'s': (blocks: [(bottom: 0.3, top: 0.5, wall: "6")], spot: "shelf")"#;
    assert_near(Folder::with(level(legend, ".s", r#"start: (spot: "shelf"),"#)).walk("1").z, 0.5);
    assert_near(Folder::with(level("", "#", "start: (x: 0.5, y: 0.5, z: 1),")).walk("60 Forward").z, 1.0);
}

#[test]
fn the_first_district_can_be_walked_over_its_bridge_and_into_its_diner() {
    let walk = |steps, view| Folder::new().replay_file("streets", steps, view).0;
    assert_near(walk("600 Forward", "--at 15,10 --angle 270").z, 1.25);
    assert!(walk("30 Forward; 1 Use; 40; 60 Forward", "--at 24.5,8 --angle 90").y < 6.0);
}
