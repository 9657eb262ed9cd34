//! Games with far too many states to try them all. A search that did would give up, and say so.

use super::games::{assert_sound, fault, game, solved, warnings_in};
use crate::support::Folder;

const ROOMS: usize = 30;
const COINS: usize = 50;

/// A street of rooms, each with a switch outside. `door` and `switch` give their fields, with `N` for the
/// room's number. The street ends in `end`.
fn street(door: &str, switch: &str, legend: &str, end: &str) -> Folder {
    let letters: Vec<_> = ('Ā'..).take(ROOMS).collect();
    let numbered = |text: &str, room: usize| text.replace('N', &room.to_string());
    let doors = letters
        .iter()
        .enumerate()
        .map(|(room, letter)| format!(r#"'{letter}': (door: "door", yaw: 0, {}),"#, numbered(door, room)));
    let switches = (0..ROOMS).map(|room| {
        format!(r#"(thing: "switch", x: {}.5, y: 3.5, {}),"#, 2 * room + 1, numbered(switch, room))
    });
    let fronts: String = letters.iter().flat_map(|&letter| ['#', letter]).collect();
    let (beside, open) = ("#".repeat(end.len()), ".".repeat(2 * ROOMS - 1));
    let map = format!("{}{beside} {fronts}{beside} .{open}{beside} @{open}{end}", "#.".repeat(ROOMS));
    Folder::with(game(
        &(doors.collect::<String>() + legend),
        &map,
        &format!("place: [{}],", switches.collect::<String>()),
    ))
}

#[test]
fn optional_rooms_cost_little() {
    assert_sound(&fault("side-doors"));
    assert_sound(&street(r#"when: "kN""#, r#"unless: "kN", on_use: [Set("kN")]"#, "", "X"));
}

#[test]
fn nor_do_keys_that_are_used_up_each_in_its_own_door() {
    let door = r#"when: "oN", on_locked: [If(when: "kN", then: [Clear("kN"), Set("oN")])]"#;
    let all: Vec<_> = (0..ROOMS).map(|room| format!("o{room}")).collect();
    let last = format!(r#"'E': (door: "door", yaw: 90, when: {all:?}),"#);
    assert_sound(&street(door, r#"unless: ["kN", "oN"], on_use: [Set("kN")]"#, &last, ".EX"));
}

#[test]
fn a_dead_end_is_found_among_optional_rooms() {
    let legend = r#"'w': (place: [(thing: "switch", on_use: [Set("spoilt")])]), 'E': (on_enter: [If(unless: "spoilt", then: [Finish("")])]),"#;
    let folder = street(r#"when: "kN""#, r#"unless: "kN", on_use: [Set("kN")]"#, legend, "w..E");
    assert!(warnings_in(&folder).contains("cell (60, 3) can leave the game impossible"));
}

fn coins(legend: &str, end: &str) -> Folder {
    let names: Vec<_> = (0..COINS).map(|coin| format!("c{coin}")).collect();
    let place = names.iter().enumerate().map(|(x, name)| {
        format!(r#"(thing: "switch", x: {x}.5, y: 0.5, unless: "{name}", on_use: [Set("{name}")]),"#)
    });
    let legend = format!(r#"{legend} 'E': (door: "door", yaw: 90, when: {names:?}),"#);
    Folder::with(game(
        &legend,
        &format!("@{}{end}", ".".repeat(COINS)),
        &format!("place: [{}],", place.collect::<String>()),
    ))
}

#[test]
fn a_door_can_need_fifty_coins() {
    let folder = coins("", "EX");
    assert_eq!(warnings_in(&folder), "");
    assert_eq!(solved(&folder, "it.ron").flags.len(), COINS);
}

#[test]
fn dead_ends_are_found_before_and_beyond_that_door() {
    let ledge = "'h': (floor_height: 0.5), 'H': (floor_height: 1),";
    assert!(warnings_in(&coins(ledge, "hH.EX")).contains("a drop with no way out"), "without every coin");
    assert!(warnings_in(&coins("'o': (floor_height: -1),", "EXo")).is_empty(), "the game has ended by then");
    assert!(warnings_in(&coins("'o': (floor_height: -1),", "E.o.X")).contains("a drop with no way out"));
}

#[test]
fn a_switch_that_spoils_the_game_is_avoided_among_the_coins() {
    let legend = r#"'w': (place: [(thing: "switch", offset: (0.4, 0.3), on_use: [Set("spoilt")])]), 'F': (on_enter: [If(unless: "spoilt", then: [Finish("")])]),"#;
    for x in [1, COINS / 2, COINS] {
        let folder = coins(legend, "EF");
        let row = |letter: &str| format!("\"@{}{letter}", ".".repeat(x - 1));
        folder.write("it.ron", folder.read("it.ron").replace(&row("."), &row("w")));
        let said = warnings_in(&folder);
        assert!(said.lines().count() == 1 && said.contains(&format!("cell ({x}, 0) can leave")), "{said}");
        solved(&folder, "it.ron");
    }
}

#[test]
fn the_doubtful_place_is_named_however_many_rooms_there_are() {
    let switch = r#"unless: "kN", on_use: [Set("kN")]"#;
    let pit = "'o': (floor_height: -0.9, ceiling_height: 0.65), 'r': (ceiling_height: 0.65),";
    let plate = r#"'p': (on_enter: [Set("key"), Wait(0.5), Clear("key")]),"#;
    for (legend, end) in [(pit, "rroorrrX"), (plate, "p.....DX")] {
        let said = warnings_in(&street(r#"when: "kN""#, switch, legend, end));
        assert!(said.contains("and not to what is in cell (67, 3)"), "{said}");
    }
}

#[test]
fn the_largest_map_is_searched_to_its_far_corner() {
    let row = ".".repeat(1023);
    let map = format!("@{row} {} {row}X", vec![format!(".{row}"); 1022].join(" "));
    assert_eq!(warnings_in(&Folder::with(game("", &map, ""))), "");
}

/// A corridor with a switch in each of `count` cells, and a door at its end.
fn switches(count: usize, on_use: impl Fn(usize) -> String, door: &str, rest: &str) -> Folder {
    let place =
        (0..count).map(|x| format!(r#"(thing: "switch", x: {x}.5, y: 0.5, on_use: [{}]),"#, on_use(x)));
    Folder::with(game(
        &format!(r#"'E': (door: "door", yaw: 90, when: {door}),"#),
        &format!("@{}EX", ".".repeat(count)),
        &format!("place: [{}], {rest}", place.collect::<String>()),
    ))
}

#[test]
fn a_counter_is_followed_to_its_limit() {
    let counted = |most: u32| {
        let (door, counter) =
            (r#"Count(of: "n", at_least: 999)"#, format!(r#"counters: {{"n": (most: {most})}},"#));
        warnings_in(&switches(1, |_| r#"Add(to: "n")"#.into(), door, &counter))
    };
    assert_eq!(counted(999), "");
    assert!(counted(998).contains("cannot be finished"));
}

#[test]
fn the_search_gives_up_on_the_most_counters_and_the_most_timers() {
    const MOST: usize = 256;
    let counters: String = (0..MOST).map(|index| format!(r#""c{index}": (most: 999),"#)).collect();
    let full: Vec<_> = (0..64).map(|index| format!(r#"Count(of: "c{index}", at_least: 999)"#)).collect();
    let add = |index| format!(r#"Add(to: "c{index}")"#);
    let counted =
        switches(MOST, add, &format!("[{}]", full.join(", ")), &format!("counters: {{{counters}}},"));

    let pass_on = |index| {
        format!(r#"(when: "t{index}", after: 1, then: [Clear("t{index}"), Set("t{}")]),"#, (index + 1) % MOST)
    };
    let ring = format!("timers: [{}],", (0..MOST).map(pass_on).collect::<String>());
    let all: Vec<_> = (0..64).map(|index| format!("t{}", index * 4)).collect();
    let timed = switches(MOST, |index| format!(r#"Set("t{index}")"#), &format!("{all:?}"), &ring);
    for folder in [counted, timed] {
        assert!(folder.exit_with(0, "check it.ron").contains("too many ways to play it"));
    }
}

#[test]
fn a_search_for_dead_ends_that_reaches_its_limit_says_so() {
    let (door, counter) = (r#"Count(of: "n", at_least: 500)"#, r#"counters: {"n": (most: 999)},"#);
    let coin = |index| format!(r#"If(unless: "c{index}", then: [Set("c{index}"), Add(to: "n")])"#);
    assert!(warnings_in(&switches(500, coin, door, counter)).contains("dead ends stopped at its limit"));
}
