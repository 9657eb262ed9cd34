//! Models on the turntable: order, holes, light and the camera.

use glam::{DVec2, DVec3, IVec3};

use crate::support::{Folder, Picture, assert_near, cuboid};

const SIDE: i32 = 16;
const UNIT: f64 = 4.0;

fn model(colour_at: impl Fn(IVec3) -> char) -> Folder {
    let layer = |z| {
        (0..SIDE)
            .map(|y| (0..SIDE).map(|x| colour_at(IVec3::new(x, y, z))).collect())
            .collect::<Vec<String>>()
    };
    Folder::with(format!("Model(layers: {:?})", (0..SIDE).map(layer).collect::<Vec<_>>()))
}

/// Lumps of many colours, with overhangs and holes.
fn lumps(at: IVec3) -> char {
    let mixed =
        |at: IVec3| (at.dot(IVec3::new(7919, 104_729, 1_299_709)) as u32).wrapping_mul(2_654_435_761) >> 16;
    if mixed(at / 2) % 3 == 0 { char::from_digit(1 + mixed(at) % 31, 32).unwrap() } else { '.' }
}

/// The camera's right, down and towards.
fn axes(angle: f64, pitch: f64) -> [DVec3; 3] {
    let ((sin, cos), (rise, run)) = (angle.to_radians().sin_cos(), pitch.to_radians().sin_cos());
    [
        DVec3::new(cos, -sin, 0.0),
        DVec3::new(sin * rise, cos * rise, -run),
        DVec3::new(sin * run, cos * run, rise),
    ]
}

fn views() -> impl Iterator<Item = (f64, f64)> {
    [3.0, 25.0, 48.0, 70.0, 88.0]
        .into_iter()
        .flat_map(|pitch| (0..8).map(move |step| (f64::from(step) * 47.0 + 2.0, pitch)))
}

/// Every voxel, hidden or not, painted from far to near as the box around its cube.
fn depth_sorted(angle: f64, pitch: f64) -> Vec<char> {
    let [right, down, towards] = axes(angle, pitch);
    let mut voxels: Vec<_> =
        (0..SIDE.pow(3)).map(|index| IVec3::new(index, index / SIDE, index / SIDE / SIDE) % SIDE).collect();
    voxels.sort_by(|a, b| a.as_dvec3().dot(towards).total_cmp(&b.as_dvec3().dot(towards)));
    let half = DVec2::new(right.abs().dot(DVec3::ONE), down.abs().dot(DVec3::ONE)) * UNIT / 2.0;
    let mut pixels = vec!['0'; 128 * 128];
    for at in voxels.into_iter().filter(|&at| lumps(at) != '.') {
        let offset = at.as_dvec3() - 7.5;
        let middle = DVec2::new(64.0, 66.0) + DVec2::new(offset.dot(right), offset.dot(down)) * UNIT;
        let (start, end) = ((middle - half).round().as_uvec2(), (middle + half).round().as_uvec2());
        for row in start.y..end.y {
            pixels[(row * 128 + start.x) as usize..(row * 128 + end.x) as usize].fill(lumps(at));
        }
    }
    pixels
}

#[test]
fn the_order_is_that_of_a_depth_sort_at_every_angle_and_pitch() {
    let folder = model(lumps);
    for (angle, pitch) in views() {
        let drawn = folder.render(&format!("--plain --angle {angle} --pitch {pitch}")).area(0..128, 0..128);
        let wrong =
            drawn.chars().zip(depth_sorted(angle, pitch)).filter(|(drawn, wanted)| drawn != wanted).count();
        assert!(wrong <= 40, "{wrong} pixels differ at angle {angle}, pitch {pitch}");
    }
}

/// Background pixels with the model on both sides of them, across or down. A convex model has none.
fn holes(picture: &Picture, is_model: impl Fn(char) -> bool) -> usize {
    let lines = (0..128)
        .flat_map(|index| [picture.area(0..128, index..index + 1), picture.area(index..index + 1, 0..128)]);
    lines
        .map(|line| {
            line.trim_matches(|pixel| !is_model(pixel)).chars().filter(|&pixel| !is_model(pixel)).count()
        })
        .sum()
}

#[test]
fn a_sheet_one_voxel_thick_has_no_holes_at_any_pitch_or_zoom() {
    for size in [[21, 21, 1], [21, 1, 21]] {
        let folder = Folder::with(cuboid('b', size));
        for ((angle, pitch), zoom) in views().zip([0.5, 1.0, 1.7, 3.3, 8.0, 0.8, 5.0].into_iter().cycle()) {
            for style in ["--plain", ""] {
                let picture =
                    folder.render(&format!("{style} --angle {angle} --pitch {pitch} --zoom {zoom}"));
                assert!("br3".chars().any(|green| picture.count(green) > 0));
                assert_eq!(
                    holes(&picture, |pixel| "br3".contains(pixel)),
                    0,
                    "{style} {angle} {pitch} {zoom}: {picture:?}"
                );
            }
        }
    }
}

#[test]
fn a_model_of_any_size_is_centred_and_fits() {
    for size in [[1, 1, 1], [5, 5, 40], [100, 100, 100], [200, 3, 3]] {
        for style in ["--plain", ""] {
            let picture = Folder::with(cuboid('b', size)).render(&format!("{style} --angle 45"));
            let rim = [picture.across(0), picture.across(127), picture.down(0), picture.down(127)].concat();
            assert!(
                "br3".contains(picture.at(64, 66)) && !rim.contains(['b', 'r', '3']),
                "{size:?} {style}: {picture:?}"
            );
        }
    }
}

#[test]
fn tops_are_lit_sides_are_darker_and_the_shadow_stays_left_as_the_model_turns() {
    let is_pillar = |at: IVec3| (6..10).contains(&at.x) && (6..10).contains(&at.y) && at.z < 6;
    let folder = model(|at| {
        if at.z == 0 {
            '9'
        } else if is_pillar(at) {
            'b'
        } else {
            '.'
        }
    });
    for angle in [0, 90, 180, 270] {
        let picture = folder.render(&format!("--angle {angle} --pitch 60"));
        assert!(picture.down(64).contains("br9"), "{picture:?}");
        let shade = |columns| picture.area(columns, 60..85).matches('4').count();
        assert!(shade(30..58) > 100 && shade(70..100) == 0, "{picture:?}");
    }
}

#[test]
fn it_spins_with_inertia_and_turns_by_itself_when_left_alone() {
    let folder = Folder::with(cuboid('b', [4, 4, 4]));
    let angle = |steps, style| folder.replay_file("it.ron", steps, &format!("--angle 100 {style}")).0.angle;
    let (pushed, coasted) = (angle("20 TurnLeft", ""), angle("20 TurnLeft; 200", ""));
    assert!(pushed > 110.0 && coasted > pushed + 20.0);
    assert!(angle("20 TurnRight", "") < 90.0);
    assert_near(angle("20 TurnLeft; 230", ""), coasted);
    assert!(angle("600", "") > 150.0);
    assert_near(angle("600", "--plain"), 100.0);
}

#[test]
fn keys_pitch_zoom_and_pan_and_one_puts_it_all_back() {
    let folder = model(lumps);
    let after = |steps| folder.picture_after(steps, "--plain");
    assert_eq!(after("200 LookUp"), folder.render("--plain --pitch 90"));
    assert_eq!(after("300 ZoomIn"), folder.render("--plain --zoom 8"));
    assert_eq!(after("15 StrafeRight").area(0..108, 0..128), after("1").area(20..128, 0..128));
    assert_eq!(after("30 LookUp ZoomIn Forward TurnLeft; 1 ResetView; 120"), after("1"));
}

/// The layers of a box of `size`, which holds a green cube of side 4 at each of `corners`.
fn cubes(size: IVec3, corners: &[IVec3]) -> String {
    let is_inside = |at: IVec3| corners.iter().any(|&corner| at.clamp(corner, corner + 3) == at);
    let row = |y, z| (0..size.x).map(|x| if is_inside(IVec3::new(x, y, z)) { 'b' } else { '.' }).collect();
    let layer = |z| (0..size.y).map(|y| row(y, z)).collect::<Vec<String>>();
    format!("{:?}", (0..size.z).map(layer).collect::<Vec<_>>())
}

fn green(picture: &Picture) -> usize {
    "br3".chars().map(|colour| picture.count(colour)).sum()
}

#[test]
fn empty_space_round_the_voxels_changes_only_the_plain_picture() {
    let tight = Folder::with(cuboid('b', [4, 4, 4]));
    let roomy =
        Folder::with(format!("Model(layers: {})", cubes(IVec3::new(40, 30, 20), &[IVec3::new(31, 2, 9)])));
    for view in ["", "--angle 130", "--angle 250 --pitch 60"] {
        let (drawn, wanted) = (roomy.render(view), tight.render(view));
        assert!(green(&drawn) > 5000 && drawn.differences(&wanted) < 30, "{view}: {drawn:?}");
    }
    assert!((20..100).contains(&green(&roomy.render("--plain"))));
}

#[test]
fn every_frame_of_an_animation_is_framed_and_the_view_holds_still() {
    let (size, ends) = (IVec3::splat(30), [IVec3::new(2, 5, 3), IVec3::new(18, 5, 3)]);
    let [left, right] = ends.map(|end| cubes(size, &[end]));
    let moving = Folder::with(format!("Model(layers: {left}, later_frames: [{right}], fps: 2)"));
    let both = Folder::with(format!("Model(layers: {})", cubes(size, &ends))).render("--angle 0");
    for (ticks, columns) in [("1", 0..64), ("31", 64..128)] {
        let drawn = moving.picture_after(ticks, "--angle 0");
        assert_eq!(green(&drawn) * 2, green(&both));
        let cube = |picture: &Picture| {
            picture.area(columns.clone(), 0..128).replace(|pixel| !"br3".contains(pixel), ".")
        };
        assert_eq!(cube(&drawn), cube(&both));
    }
}

#[test]
fn a_dark_model_stands_out_from_the_room_and_keeps_its_form() {
    for colour in "1ghilt2".chars() {
        let picture = Folder::with(cuboid(colour, [4, 4, 4])).render("");
        let lightest_face = picture.brightness(60..68, 28..34);
        assert_eq!(picture.at(64, 30), colour);
        assert_ne!(picture.at(50, 80), colour, "a side differs from the top");
        for (columns, rows) in [(0..128, 0..8), (0..6, 0..128), (122..128, 0..128)] {
            assert!(picture.brightness(columns, rows) > lightest_face + 35.0, "{colour}: {picture:?}");
        }
    }
    assert_eq!(
        Folder::with(cuboid('9', [4, 4, 4])).render("").at(0, 0),
        'h',
        "a bright model keeps the dim room"
    );
}

#[test]
fn a_small_part_that_matches_the_room_is_outlined() {
    for (body, hat, room, outlined) in [('7', 'h', 'h', "hth"), ('h', 'd', 'd', "d5d")] {
        let is_hat = |at: IVec3| (6..10).contains(&at.x) && (6..10).contains(&at.y);
        let picture = model(|at| match at.z {
            0..8 => body,
            _ if is_hat(at) => hat,
            _ => '.',
        })
        .render("");
        assert!(picture.at(0, 0) == room && picture.down(64).starts_with(outlined), "{picture:?}");
    }
}

#[test]
fn the_view_holds_still_while_an_island_grows() {
    let [young, older, grown] = [5, 160, 245].map(|ticks| {
        Folder::new().replay_file("island", &format!("1 NewIsland; {ticks} ResetView"), "--angle 30").1
    });
    // The sky's lowest band is orange, and the horizon moves with the framing.
    let horizon = |picture: &Picture| picture.area(0..1, 0..128).rfind('9').unwrap();
    assert!(young.differences(&grown) > 2000);
    assert_eq!([horizon(&young), horizon(&older)], [horizon(&grown); 2]);
}

#[test]
fn the_reported_cube_in_a_roomy_box_fills_the_view() {
    let folder = Folder::with_faults(&["roomy.vox"]);
    folder.succeed("convert roomy.vox sheet.png --directions 1");
    let drawn = image::open(folder.path("sheet.png"))
        .unwrap()
        .into_rgba8()
        .pixels()
        .filter(|pixel| pixel.0[3] > 0)
        .count();
    assert!(drawn > 4000, "{drawn}");
    assert!(folder.render_file("roomy.vox", "--plain").count('0') > 128 * 128 - 400);
}
