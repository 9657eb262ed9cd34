//! What a bad file is told. Each message must name the file, the place and the cause.

use crate::support::{Folder, cuboid};

const GOOD: &str = r####"Level(
    textures: {"dots": Rows(["7.......", "........", "........", "........", "........", "........", "........", "........"])},
    legend: {'.': (), '#': (wall: "brick")},
    map: [
        "###",
        "#.#",
        "###",
    ],
    start: (x: 1.5, y: 1.5),
)
"####;

#[track_caller]
fn assert_edit_gives(from: &str, to: &str, wanted: &str) {
    assert!(GOOD.contains(from));
    assert_eq!(
        Folder::with(GOOD.replacen(from, to, 1)).summary(1, "it.ron"),
        [format!("it.ron:{wanted}")],
        "{to}"
    );
}

#[test]
fn a_message_shows_the_line_and_marks_the_character() {
    let message =
        Folder::with(GOOD.replace("\"brick\"", "\"brik\"")).exit_with(1, "render it.ron -o out.png");
    insta::assert_snapshot!(message, @r#"
    error: no texture `brik`; did you mean `brick`?
     --> it.ron:3:35
      |
    3 |     legend: {'.': (), '#': (wall: "brik")},
      |                                   ^^^^^^
    "#);
}

#[test]
fn slips_of_the_pen_are_named() {
    assert_edit_gives("x: 1.5", "x: 1,5", "9:17 a decimal comma");
    assert_edit_gives("\"brick\"", "“brick”", "3:35 a curly quote");
    assert_edit_gives("'#':", "‘#’:", "3:23 a curly quote");
    assert_edit_gives("'#':", "\"x\": (), '#':", "3:23 expected one character in single quotes, such as '#'");
    assert_edit_gives("wall:", "Wall:", "3:29 no field `Wall`; did you mean `wall`?");
    assert_edit_gives(
        "Level",
        "level",
        "1:1 this is not a kind of file that Dark Streets knows; did you mean `Level`?",
    );
    assert_edit_gives("1.5),\n)", "1.5),", "9:29 the file ends too soon");
    assert_edit_gives("\"#.#\",", "\"#.#\"", "6:14 expected a comma or a closing bracket");
}

#[test]
fn faults_of_meaning_are_named() {
    assert_edit_gives("x: 1.5", "x: NaN", "9:16 `NaN` is not a finite number");
    assert_edit_gives("y: 1.5", "y: 1.5, angle: inf", "9:36 `inf` is not a finite number");
    assert_edit_gives("x: 1.5", "x: 0.5", "9:12 the start is inside a wall, in cell (0, 1)");
    assert_edit_gives("x: 1.5", "x: 3", "9:12 the start is off the map, which is 3 by 3 cells");
    assert_edit_gives("'.': (),", "'.': (), '.': (),", "3:23 the key '.' is repeated");
    assert_edit_gives("'.': ()", "'.': (wet: 2)", "3:25 `2` is out of range");
    assert_edit_gives("'.': ()", "'.': (like: '.')", "3:26 `like` goes round in a circle through '.'");
    assert_edit_gives("\"#.#\"", "\"#.?\"", "6:12 '?' is not in the legend");
    assert_edit_gives("\"#.#\"", "\"#.##\"", "6:13 this row is 4 wide, and the others are 3");
    assert_edit_gives("7.......", "7..x....", "2:34 'x' is not a colour");
    assert_edit_gives("\"7.......\", ", "", "2:16 this texture has 7 rows of 8");
    assert_edit_gives("start: (x: 1.5, y: 1.5)", "start: (spot: \"door\")", "9:19 no spot `door`");
    assert_edit_gives("    start: (x: 1.5, y: 1.5),", "", "1:1 the field `start` is missing");
}

#[test]
fn columns_count_characters_as_they_are_written() {
    let text = GOOD.replace("'.': ()", r"'é': (), '\\': ()").replace("\"#.#\"", r#""\\é?""#);
    assert_eq!(Folder::with(text).summary(1, "it.ron"), ["it.ron:6:13 '?' is not in the legend"]);
}

#[test]
fn every_problem_in_every_file_is_reported_in_one_run() {
    let folder = Folder::with(
        GOOD.replace("brick", "nope")
            .replace("7.", "z.")
            .replace("\"#.#\"", "\"#.?\"")
            .replace("1.5)", "\"far\")"),
    );
    folder.write("good.ron", GOOD).write("model.ron", r#"Model(layers: [["8x"], ["8", "8"]])"#);
    assert_eq!(folder.summary(1, "it.ron good.ron model.ron").len(), 6);
}

#[test]
fn a_buried_light_and_a_thing_off_the_map_are_only_warnings() {
    let things = r#"things: {"bulb": (lights: [()])}, place: [(thing: "bulb", x: 0.5, y: 0.5, z: 0), (thing: "bulb", x: 9, y: 1)],"#;
    let message =
        Folder::with(GOOD.replace("Level(", &format!("Level({things}"))).exit_with(0, "check it.ron");
    assert!(message.contains("warning: a light of this thing is inside a block"), "{message}");
    assert!(message.contains("warning: this thing is off the map"), "{message}");
}

#[test]
fn a_newer_version_is_refused_as_such_whatever_else_it_holds() {
    for kind in ["Level", "Model", "Island", "Replay", "Library", "Save", "Journal", "Settings"] {
        let next = if kind == "Island" { 3 } else { 2 };
        let folder = Folder::with(format!("// new\n{kind}(hologram: Big(3), version: {next})"));
        let refusal = format!("version {next} needs a newer Dark Streets");
        assert!(folder.summary(1, "it.ron")[0].contains(&refusal), "{kind}");
    }
}

#[test]
fn a_file_that_another_needs_is_blamed_where_it_is_named() {
    let including = |name: &str| GOOD.replace("Level(", &format!("Level(include: [\"{name}\"],"));
    let folder = Folder::with(including("gone.ron"));
    assert_eq!(folder.summary(1, "it.ron"), ["it.ron:1:17 cannot read `gone.ron`: there is no such file"]);
    folder.write("it.ron", including("a.ron")).write("a.ron", r#"Library(include: ["./a.ron"])"#);
    assert_eq!(
        folder.summary(1, "it.ron"),
        ["a.ron:1:19 a circular include: that file leads back to this one"]
    );
    folder.write("a.ron", cuboid('8', [1, 1, 1]));
    assert_eq!(folder.summary(1, "it.ron"), ["it.ron:1:17 `a.ron` is a Model, not a Library"]);
    folder.write("it.ron", r#"Library(textures: {"t": Png("a.ron")})"#);
    assert!(folder.summary(1, "it.ron")[0].starts_with("it.ron:1:29 cannot read `a.ron` as a PNG"));
}

#[test]
fn models_recipes_and_replays_are_checked_too() {
    let cases = [
        (
            r#"Model(screen: (colour: '1'), layers: [["1.1"]])"#,
            "1:24 the voxels of the screen's colour must fill one flat rectangle, but 2 of them span 3x1x1",
        ),
        ("Model(layers: [])", "1:15 the model has 0 layers, and the limit is 1 to 512"),
        ("Island(size: 200)", "1:14 `200` is out of range"),
        ("Island(shapes: [Atol])", "1:17 no choice `Atol`; did you mean `Atoll`?"),
        ("Replay(steps: [(ticks: 1, hold: [forward])])", "1:34 no choice `forward`; did you mean `Forward`?"),
        ("Settings(field_of_view: 5)", "1:26 `5` is out of range: it can be from 50 to 110"),
        ("", "1:1 the file is empty"),
    ];
    for (text, wanted) in cases {
        assert_eq!(Folder::with(text).summary(1, "it.ron"), [format!("it.ron:{wanted}")]);
    }
}
