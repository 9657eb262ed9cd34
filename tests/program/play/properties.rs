//! Random levels, poses and walks.

use glam::{DVec2, DVec3};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::support::{Folder, cuboid, level, property_config, share_of_cases};

const SIDE: usize = 7;
const ROOF: f64 = 4.0;
const BODY_RADIUS: f64 = 0.2;
const CROUCHED_HEIGHT: f64 = 0.35;
const CRATE_HALF_SIZE: DVec3 = DVec3::new(0.375, 0.125, 0.25);
const BUTTONS: [&str; 9] =
    ["Forward", "Forward", "StrafeLeft", "TurnLeft", "Back", "Run", "Jump", "Crouch", "Use"];

/// A kind of cell: a floor, perhaps a slab above it, and the roof over everything.
#[derive(Clone, Debug)]
struct Kind {
    floor: f64,
    slab: Option<(f64, f64)>,
}

#[derive(Clone, Debug)]
struct Hall {
    kinds: Vec<Kind>,
    /// An index into `kinds`, or past them for a wall or a door.
    cells: Vec<usize>,
    crates: Vec<(DVec2, f64)>,
}

impl Hall {
    /// The start's cell is always the first kind, and the rim is always wall.
    fn letter(&self, x: usize, y: usize) -> char {
        let is_rim = [x, y].iter().any(|&along| along == 0 || along == SIDE - 1);
        if is_rim {
            'W'
        } else if (x, y) == (3, 3) {
            'S'
        } else {
            b"abcdWD"[self.cells[y * SIDE + x]] as char
        }
    }

    fn folder(&self) -> Folder {
        let kinds = self.kinds.iter().zip('a'..).map(|(Kind { floor, slab }, letter)| {
            let slab = slab.map_or(String::new(), |(bottom, top)| format!(r#"(bottom: {bottom}, top: {top}, wall: "9")"#));
            format!(r#"'{letter}': (floor: "6", floor_height: {floor}, wet: 0.5, ceiling: "c", ceiling_height: {ROOF}, blocks: [{slab}]),"#)
        });
        let legend = kinds.collect::<String>()
            + r#"'W': (wall: "8", height: 5), 'D': (like: 'a', door: "e"), 'S': (like: 'a', spot: "start")"#;
        let map: Vec<String> = (0..SIDE).map(|y| (0..SIDE).map(|x| self.letter(x, y)).collect()).collect();
        let place = self.crates.iter().map(|(DVec2 { x, y }, yaw)| {
            format!(r#"(thing: "crate", x: {x}, y: {y}, z: 0, yaw: {yaw}), (thing: "wisp", x: {y}, y: {x}, route: ["start"]),"#)
        });
        let things = r#"things: {"crate": (model: "crate.ron", solid: true), "wisp": (lights: [(halo: 0.5)])}, rain: 1, torch: (on: true)"#;
        let rest = format!("{things}, place: [{}], start: (x: 3.5, y: 3.5),", place.collect::<String>());
        let folder = Folder::with(level(&legend, &map.join(" "), &rest));
        folder.write("crate.ron", cuboid('b', [12, 4, 8]));
        folder
    }

    /// The solid stretches of a cell, as bottoms and tops.
    fn solids(&self, x: usize, y: usize) -> Vec<(f64, f64)> {
        let kind = match self.letter(x, y) {
            'W' => return vec![(f64::MIN, f64::MAX)],
            'D' | 'S' => &self.kinds[0],
            letter => &self.kinds[letter as usize - 'a' as usize],
        };
        [(f64::MIN, kind.floor), (ROOF, f64::MAX)].into_iter().chain(kind.slab).collect()
    }

    /// Whether an upright cylinder is in a block or a crate by more than rounding.
    fn holds_inside(&self, feet: DVec3, radius: f64, height: f64) -> bool {
        let meets = |offset: DVec2, half: DVec2, (bottom, top): (f64, f64)| {
            offset.distance(offset.clamp(-half, half)) < radius - 0.002
                && top > feet.z + 0.002
                && bottom < feet.z + height - 0.002
        };
        let in_block = (0..SIDE * SIDE).any(|cell| {
            let offset = feet.truncate() - DVec2::new((cell % SIDE) as f64, (cell / SIDE) as f64) - 0.5;
            self.solids(cell % SIDE, cell / SIDE)
                .into_iter()
                .any(|span| meets(offset, DVec2::splat(0.5), span))
        });
        let in_crate = |&(at, yaw): &(DVec2, f64)| {
            meets(
                DVec2::from_angle(yaw.to_radians()).rotate(feet.truncate() - at),
                CRATE_HALF_SIZE.truncate(),
                (0.0, CRATE_HALF_SIZE.z * 2.0),
            )
        };
        in_block || self.crates.iter().any(in_crate)
    }
}

/// Often a round number, since those are the edge cases.
fn between(low: f64, high: f64) -> impl Strategy<Value = f64> {
    (low..high, any::<bool>()).prop_map(move |(value, round)| {
        if round { ((value * 4.0).round() / 4.0).clamp(low, high) } else { value }
    })
}

fn halls() -> impl Strategy<Value = Hall> {
    let kind = (between(-0.5, 0.75), proptest::option::of((between(0.25, 1.25), between(0.25, 1.0))))
        .prop_map(|(floor, slab)| Kind {
            floor,
            slab: slab.map(|(gap, thickness)| (floor + gap, floor + gap + thickness)),
        });
    let crates = vec(((1.0..6.0, 1.0..6.0).prop_map(DVec2::from), 0.0..360.0), 0..5);
    (vec(kind, 4), vec(select(&[0, 0, 0, 1, 1, 2, 3, 4, 5][..]), SIDE * SIDE), crates)
        .prop_map(|(kinds, cells, crates)| Hall { kinds, cells, crates })
}

fn angles() -> impl Strategy<Value = f64> {
    prop_oneof![0.0..360.0, (0..8).prop_map(|eighths| f64::from(eighths) * 45.0)]
}

#[test]
fn a_closed_hall_has_no_gap_from_any_pose() {
    let pose = (between(1.0, 5.75), between(1.0, 5.75), between(-0.25, 3.75), angles(), -40..=40, 30..=120);
    let saw_the_hall = share_of_cases(property_config(), (halls(), vec(pose, 4)), |(hall, poses)| {
        let (folder, mut saw_wall_and_roof) = (hall.folder(), false);
        for (x, y, z, angle, pitch, fov) in poses {
            let view = format!("--at {x},{y},{z} --eye 0 --angle {angle} --pitch {pitch} --fov {fov}");
            // Even from inside a wall it must draw, though what it shows there is not promised.
            let (plain, _) = (folder.render(&format!("--plain {view}")), folder.render(&view));
            let is_in_the_air = !hall.holds_inside(DVec3::new(x, y, z - 0.01), 0.003, 0.02);
            prop_assert!(!is_in_the_air || plain.count('0') == 0, "{view}: {plain:?}");
            saw_wall_and_roof |= is_in_the_air && plain.count('8') > 0 && plain.count('c') > 0;
        }
        Ok(saw_wall_and_roof)
    });
    assert!(saw_the_hall > 0.3, "only {saw_the_hall} of the halls showed a wall and the roof");
}

#[test]
fn no_walk_ends_inside_a_solid() {
    let inputs = (halls(), angles(), vec((1..50, subsequence(&BUTTONS[..], 0..5)), 16));
    let left_the_start = share_of_cases(property_config(), inputs, |(hall, angle, steps)| {
        let (folder, mut has_moved) = (hall.folder(), false);
        let steps: Vec<_> =
            steps.iter().map(|(ticks, buttons)| format!("{ticks} {}", buttons.join(" "))).collect();
        for walked in [2, 6, 11, 16] {
            let steps = format!("1 Forward; {}", steps[..walked].join(";"));
            let (end, _) = folder.replay_file("it.ron", &steps, &format!("--plain --angle {angle}"));
            prop_assert!(
                !hall.holds_inside(DVec3::new(end.x, end.y, end.z), BODY_RADIUS, CROUCHED_HEIGHT),
                "{end:?}"
            );
            has_moved |= (end.x.floor(), end.y.floor()) != (3.0, 3.0);
        }
        Ok(has_moved)
    });
    assert!(left_the_start > 0.5, "only {left_the_start} of the walks left the first cell");
}
