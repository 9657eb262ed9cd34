//! The commands that start an author off.

use image::GenericImageView;

use crate::support::{Folder, level};

#[test]
fn new_writes_each_kind_and_replaces_nothing() {
    let folder = Folder::new();
    for (kind, opening) in [("level", "\nLevel("), ("model", "\nModel("), ("island", "\nIsland(")] {
        folder.exit_with(0, &format!("new {kind}.ron --as {kind}"));
        assert!(folder.read(&format!("{kind}.ron")).contains(opening));
        assert!(folder.render_file(&format!("{kind}.ron"), "--plain").count('0') < 128 * 128 - 500, "{kind}");
    }
    assert!(folder.write("mine.ron", "mine").exit_with(1, "new mine.ron").contains("--force"));
    assert_eq!(folder.read("mine.ron"), "mine");
}

#[test]
fn every_listed_texture_and_thing_can_be_used_and_the_sheet_is_drawn() {
    let folder = Folder::new();
    let listed = folder.succeed("list -o sheet.png");
    let names = |title: &str| -> Vec<&str> {
        listed.split("\n\n").find_map(|shelf| shelf.strip_prefix(title)).unwrap().split_whitespace().collect()
    };
    let place: String =
        names("Things:").iter().map(|name| format!("(thing: {name:?}, x: 0.5, y: 0.5, z: 2),")).collect();
    folder.write(
        "it.ron",
        level(
            &format!("'w': (wall: {:?})", names("Textures:")),
            ".",
            &format!("start: (x: 0.5, y: 0.5), place: [{place}]"),
        ),
    );
    folder.succeed("check it.ron");
    assert!(
        names("Textures:").contains(&"brick")
            && names("Models:").contains(&"tv")
            && names("Levels:").contains(&"streets")
    );

    let sheet = image::open(folder.path("sheet.png")).unwrap().into_rgb8();
    // The rows above a tile's label.
    let has_picture = |&(left, top): &(u32, u32)| {
        sheet.view(left, top, 80, 68).pixels().any(|(.., pixel)| pixel != sheet[(0, 0)])
    };
    let corners = (0..sheet.height() / 80)
        .flat_map(|row| (0..sheet.width() / 80).map(move |column| (column * 80, row * 80)));
    assert!(
        corners.filter(has_picture).count()
            > ["Textures:", "Things:", "Sprites:", "Models:"].map(|title| names(title).len()).iter().sum()
    );
}

#[test]
fn unpacked_content_plays_as_the_shipped_does_and_is_not_written_over() {
    let folder = Folder::new();
    folder.exit_with(0, "unpack mod");
    let shipped = folder.render_file("streets", "");
    assert_eq!(folder.render_file("mod/levels/streets.ron", "--content mod"), shipped);
    folder.write(
        "mod/levels/streets.ron",
        folder.read("mod/levels/streets.ron").replace("rain: 0.5", "rain: 0"),
    );
    assert!(folder.exit_with(1, "unpack mod").contains("nothing was written"));
    assert_ne!(folder.render_file("streets", "--content mod"), shipped);
}

#[test]
fn the_map_shows_the_whole_level_with_its_floors_doors_and_start() {
    let legend = r#"'f': (floor: "c"), 'd': (like: 'f', door: "9", yaw: 90)"#;
    let folder = Folder::with(level(legend, "fff#ff ffdfff", "start: (x: 0.5, y: 0.5, angle: 180),"));
    folder.succeed("render it.ron -o map.png --map");
    let map = image::open(folder.path("map.png")).unwrap().into_rgb8();
    assert_eq!(map.dimensions(), (6 * 16, 2 * 16));
    let colours = [(8, 8), (40, 24), (88, 24)].map(|(x, y)| map.get_pixel(x, y).0);
    assert_eq!(colours, [[0xFF, 0x00, 0x4D], [0xFF, 0xA3, 0x00], [0x29, 0xAD, 0xFF]]);
    assert!(folder.exit_with(1, "render tv -o map.png --map").contains("not a level"));
}

#[test]
fn every_command_has_examples_completions_and_a_place_in_the_manual() {
    let (folder, manual) = (Folder::new(), include_str!("../../../docs/commands.md"));
    let (help, completions) = (folder.succeed("--help"), folder.succeed("completions bash"));
    let commands =
        help.split_once("Commands:\n").unwrap().1.lines().map_while(|line| line.split_whitespace().next());
    assert!(commands.clone().any(|command| command == "render"), "{help}");
    for command in commands.filter(|&command| command != "help") {
        let own = folder.succeed(&format!("{command} --help"));
        assert!(
            own.contains("Examples:")
                && completions.contains(command)
                && manual.contains(&format!("| `{command}")),
            "{command}"
        );
        for flag in own
            .split([' ', '\n'])
            .filter(|word| word.starts_with("--") && !["--help", "--output"].contains(word))
        {
            assert!(manual.contains(flag.trim_end_matches([']', ','])), "{command} {flag}");
        }
    }
}
