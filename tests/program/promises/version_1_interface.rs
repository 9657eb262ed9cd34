//! Version 1's commands, flags, exit codes, JSON fields and built-in names, from `tests/version_1/interface/`.

use std::collections::{BTreeMap, HashMap};
use std::fs;

use serde_json::Value;

use crate::converting::{cart, scene};
use crate::support::{Folder, checkout};

fn listed(name: &str) -> String {
    fs::read_to_string(checkout().join("tests/version_1/interface").join(name)).unwrap()
}

/// The names under each heading of what `list` prints.
fn sections(list: &str) -> BTreeMap<&str, Vec<&str>> {
    let sections = list.split("\n\n").map(|section| section.split_once(':').unwrap());
    sections.map(|(title, names)| (title, names.split_whitespace().collect())).collect()
}

#[test]
fn each_command_exits_as_it_did_and_each_flag_changes_what_is_written() {
    let (folder, rows, mut writers) = (Folder::of_version_1(), listed("commands.tsv"), HashMap::new());
    folder.write("cart.p8", cart()).write("scene.vox", scene());
    for row in rows.lines() {
        let mut cells = row.split('\t');
        let (status, arguments) = (cells.next().unwrap().parse().unwrap(), cells.next().unwrap_or_default());
        let opens_window = ["", "play", "island"].contains(&arguments.split(' ').next().unwrap());
        // Only on Linux can a test take the display away.
        if opens_window && status == 1 && !cfg!(target_os = "linux") {
            continue;
        }
        let said = folder.exit_with(status, arguments);
        assert_eq!(said.contains("error: "), status != 0, "`{arguments}`: {said}");
        assert_eq!(said.contains("no display"), opens_window && status == 1, "`{arguments}`: {said}");
        if let Some(written) = cells.next() {
            let earlier = writers.insert(fs::read(folder.path(written)).expect(arguments), arguments);
            assert_eq!(earlier, None, "`{arguments}` wrote the same");
        }
    }
}

#[test]
fn each_json_field_has_the_type_that_it_had() {
    let folder = Folder::of_version_1();
    for (arguments, fields) in listed("json.tsv").lines().map(|row| row.split_once('\t').unwrap()) {
        let printed: Value = serde_json::from_str(&folder.succeed(arguments)).unwrap();
        for (field, wanted) in fields.split(' ').map(|field| field.split_once(':').unwrap()) {
            let found = match printed.get(field).expect(field) {
                Value::Null => "null",
                Value::Bool(_) => "boolean",
                Value::Number(number) if number.is_f64() => "float",
                Value::Number(_) => "integer",
                Value::String(_) => "string",
                Value::Array(_) => "array",
                Value::Object(_) => "object",
            };
            assert_eq!(found, wanted, "`{field}` of `{arguments}`");
        }
    }
}

#[test]
fn each_built_in_name_is_listed_under_its_heading() {
    let (then, now) = (listed("names.txt"), Folder::new().succeed("list"));
    let now = sections(&now);
    for (title, mut lost) in sections(&then) {
        lost.retain(|name| !now[title].contains(name));
        assert!(lost.is_empty(), "{title}: {lost:?}");
    }
}

#[test]
fn each_built_in_name_can_be_used_in_a_level_or_as_a_file() {
    let list = listed("names.txt");
    let names = sections(&list);
    let each = |title: &str, entry: &str| -> String {
        names[title].iter().map(|name| entry.replace("NAME", name) + ",\n").collect()
    };
    let walls = each("Textures", r#""NAME""#);
    let things = each("Models", r#""model NAME": (model: "NAME")"#)
        + &each("Sprites", r#""sprite NAME": (sprite: "NAME")"#);
    let place = [("Things", ""), ("Models", "model "), ("Sprites", "sprite ")]
        .map(|(title, prefix)| each(title, &format!(r#"(thing: "{prefix}NAME", x: 11.5, y: 0.5, z: 2)"#)))
        .concat();
    let sounds = each("Sounds", r#"Play("NAME")"#);
    let folder = Folder::with(format!(
        r##"Level(legend: {{'.': (on_enter: [{sounds}]), '#': (wall: [{walls}])}}, map: ["#..................."],
        things: {{{things}}}, place: [{place}], start: (x: 1.5, y: 0.5, angle: 180))"##
    ));
    for file in ["Levels", "Islands", "Models"].iter().flat_map(|title| &names[title]).chain(&["it.ron"]) {
        assert!(folder.render_file(file, "--plain").count('0') < 128 * 128, "{file} shows nothing");
    }
}
