//! Holds `check` to the real game, on random levels: against random walks, and against `solve`.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{TestError, TestRunner};

use crate::support::{Folder, Outcome, cuboid, property_config};

const WIDTH: usize = 5;
const DEPTH: usize = 3;
const LEGEND: &str = r#"
    '.': (), '#': (wall: "brick", height: 3), '~': (water: true, floor_height: -0.25),
    'p': (floor_height: -0.9), 'q': (floor_height: -0.45), 's': (floor_height: 0.45), 'h': (floor_height: 0.9),
    'c': (ceiling_height: 0.4), 'l': (floor_height: -0.9, ceiling_height: 0.8),
    'D': (door: "door"), 'A': (door: "door", when: "a"), 'B': (door: "door", automatic: true, unless: "b"),
    'F': (fence: "gate"), 'G': (fence: "gate", yaw: 90, unless: "a"), 'H': (fence: "gate", yaw: 45, when: "b"),
    'k': (on_enter: [Set("a")]), 'u': (on_enter: [Clear("a")]), 't': (on_enter: [Toggle("b")]),
    'w': (on_enter: [Set("a"), Wait(1.5), Clear("a")]), 'v': (on_enter: [Wait(1), Set("b")]),
    'S': (place: [(thing: "switch", on_use: [Toggle("a")])]),
    'T': (place: [(thing: "switch", z: 0.3, unless: "b", on_use: [Say("Click"), Set("b")])]),
    'x': (thing: "crate", yaw: 30), 'y': (thing: "crate", when: "b"),
    'X': (on_enter: [Finish("")]), 'Y': (floor_height: 0.9, on_enter: [Finish("")]),
    'Z': (on_enter: [If(when: "a", then: [Finish("")])]),
    'U': (place: [(thing: "switch", on_use: [If(unless: "b", then: [Finish("")])])]),
    '@': (spot: "start"), 'm': (spot: "m"),
"#;
const CELLS: &str = "........#######~~~ppqshhclDAABFGHkutwvSTxy";
const ENDINGS: &str = "XXYZU";
const WALKERS: [&str; 4] = [
    "",
    "",
    r#"(thing: "detective", route: ["m", "start"], on_use: [Set("a")])"#,
    r#"(thing: "cook", route: ["m", "start"], speed: 0.5)"#,
];
const BUTTONS: [&str; 8] = ["Forward", "Forward", "Run", "Jump", "Jump", "Use", "Use", "Crouch"];

fn letters(from: &str) -> impl Strategy<Value = char> + use<> {
    select(from.chars().collect::<Vec<_>>())
}

/// The start is on the west side, and the ending on the east.
fn levels() -> impl Strategy<Value = String> {
    let cells = prop::collection::vec(letters(CELLS), WIDTH * DEPTH);
    (cells, 0..DEPTH, 0..DEPTH, letters(ENDINGS), 0..DEPTH, select(&WALKERS[..])).prop_map(|(mut cells, start, end, ending, stop, walker)| {
        (cells[start * WIDTH], cells[end * WIDTH + WIDTH - 1]) = ('@', ending);
        cells[stop * WIDTH + WIDTH / 2] = 'm';
        let map: Vec<String> = cells.chunks(WIDTH).map(String::from_iter).collect();
        format!(r#"Level(map: {map:?}, place: [{walker}], start: (spot: "start"), things: {{"crate": (model: "crate.ron", solid: true)}}, legend: {{{LEGEND}}})"#)
    })
}

/// They head east more often than not.
fn walks() -> impl Strategy<Value = String> {
    let heading = prop_oneof![-100..100, -100..100, -180..180];
    let step = (3..30, heading, subsequence(&BUTTONS[..], 2..7), prop::bool::weighted(0.03));
    prop::collection::vec(step, 300).no_shrink().prop_map(|steps| {
        let mut facing = 0;
        let steps = steps.into_iter().map(|(ticks, heading, buttons, goes_back)| {
            let (back, heading) = if goes_back { ("ToEntrance", 0) } else { ("", heading) };
            let turn = heading - std::mem::replace(&mut facing, heading);
            format!(
                "(ticks: 1, look: ({turn}, 0), hold: [{back}]), (ticks: {ticks}, hold: [{}]),",
                buttons.join(", ")
            )
        });
        format!("Replay(steps: [{}])", steps.collect::<String>())
    })
}

#[test]
fn no_walk_finishes_what_is_called_impossible_and_solve_finishes_what_is_not_warned_of() {
    let [cases, walked, impossible, silent] = [(); 4].map(|()| Cell::new(0));
    let count = |counter: &Cell<u32>, happened: bool| counter.set(counter.get() + u32::from(happened));
    let outcome = TestRunner::new(property_config()).run(&(levels(), walks()), |(level, walk)| {
        let folder = Folder::with(&level);
        folder.write("crate.ron", cuboid('b', [12, 8, 7])).write("walk.ron", walk);
        let said = folder.exit_with(0, "check it.ron");
        let replayed = folder.command("replay it.ron walk.ron").output().unwrap();
        let finished = serde_json::from_slice::<Outcome>(&replayed.stdout).unwrap().finished;
        let is_impossible = said.contains("cannot be finished");
        prop_assert!(!(finished && is_impossible), "a walk finished it:\n{level}\n{said}");

        let has_found_a_way = !is_impossible && !said.contains("no way was found");
        // The search takes it that the cook gets out of the way, and in a corridor he may not.
        if has_found_a_way && !level.contains("cook") {
            let solved = folder.command("solve it.ron -o route.ron").output().unwrap();
            prop_assert!(solved.status.success(), "{level}\n{}", String::from_utf8_lossy(&solved.stderr));
        }
        for (counter, happened) in
            [(&cases, true), (&walked, finished), (&impossible, is_impossible), (&silent, has_found_a_way)]
        {
            count(counter, happened);
        }
        Ok(())
    });
    if let Err(TestError::Fail(reason, _) | TestError::Abort(reason)) = outcome {
        panic!("{reason}");
    }
    let [cases, walked, impossible, silent] = [cases, walked, impossible, silent].map(Cell::into_inner);
    assert!(
        walked * 8 >= cases && impossible * 10 >= cases && silent * 4 >= cases,
        "of {cases}: {walked} walked, {impossible} impossible, {silent} solved"
    );
}
