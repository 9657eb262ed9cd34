//! Small games for the tests of this folder, and what `check` and `solve` make of them.

use crate::support::{Folder, Outcome, checkout};

/// In the map, `@` is the start, `k` gives the key, `D` needs it, and `X` is the ending.
pub fn game(legend: &str, map: &str, rest: &str) -> String {
    let usual = [
        ('@', r#"(spot: "start")"#),
        ('.', "()"),
        ('#', r#"(wall: "brick")"#),
        ('k', r#"(on_enter: [Set("key")])"#),
        ('D', r#"(door: "door", yaw: 90, when: "key")"#),
        ('X', r#"(on_enter: [Finish("The end")])"#),
    ];
    let used = usual
        .iter()
        .filter(|(letter, _)| map.contains(*letter))
        .map(|(letter, cell)| format!("'{letter}': {cell},\n"));
    let map: Vec<_> = map.split(' ').collect();
    format!(
        "Level(\nmap: {map:?},\nstart: (spot: \"start\"), {rest}\nlegend: {{{legend}\n{}}})",
        used.collect::<String>()
    )
}

/// The place and the first line of each warning.
pub fn warnings_in(folder: &Folder) -> String {
    folder.summary(0, "it.ron").join("\n")
}

pub fn warnings(legend: &str, map: &str, rest: &str) -> String {
    warnings_in(&Folder::with(game(legend, map, rest)))
}

/// A folder that holds a level of `tests/faults` as `it.ron`.
pub fn fault(name: &str) -> Folder {
    Folder::with(std::fs::read(checkout().join(format!("tests/faults/{name}.ron"))).unwrap())
}

/// Solves `arguments`, which are a file and a view, and gives the end of the replay.
#[track_caller]
pub fn solved(folder: &Folder, arguments: &str) -> Outcome {
    folder.succeed(&format!("solve {arguments} -o route.ron --force"));
    let (file, view) = arguments.split_once(' ').unwrap_or((arguments, ""));
    let outcome = folder.outcome(&format!("{file} route.ron {view}"));
    assert!(outcome.finished, "{outcome:?}");
    outcome
}

/// `check` has nothing to say, and `solve` finishes the game.
#[track_caller]
pub fn assert_sound(folder: &Folder) {
    assert_eq!(warnings_in(folder), "", "{}", folder.read("it.ron"));
    solved(folder, "it.ron");
}
