//! `Game` files on the command line, and the one that `new` writes.

use crate::support::{Folder, level};

#[test]
fn the_starter_game_is_sound_uses_the_vocabulary_and_can_be_finished_under_any_name() {
    let folder = Folder::new();
    assert!(folder.exit_with(0, r#"new Zoë"s.ron --as game"#).contains(r#"`Zoë"s-level.ron`"#));
    folder.succeed(r#"check Zoë"s.ron"#);
    folder.succeed(r#"solve Zoë"s.ron -o route.ron"#);
    assert!(folder.outcome(r#"Zoë"s.ron route.ron"#).finished);
    let level = folder.read(r#"Zoë"s-level.ron"#);
    for word in [
        "Ask(", "Add(", "Any(", "Glide(", "on_touch", "timers", "moves", "follow", "mirror", "sensor", "sun:",
    ] {
        assert!(level.contains(word), "{word}");
    }
}

#[test]
fn the_starter_game_writes_both_of_its_files_or_neither() {
    let folder = Folder::new();
    folder.write("picnic-level.ron", "mine");
    assert!(folder.exit_with(1, "new picnic.ron --as game").contains("--force"));
    assert!(folder.read("picnic-level.ron") == "mine" && !folder.path("picnic.ron").exists());
}

#[test]
fn a_game_is_drawn_and_checked_from_its_first_level() {
    let folder = Folder::with(
        r#"Game(title: "Low Tide", start: "shore/beach.ron", extras: [(label: "TV", file: "tv")])"#,
    );
    folder.write(
        "shore/beach.ron",
        level(r#"'X': (on_enter: [Finish("")])"#, "..#X", "start: (x: 0.5, y: 0.5),"),
    );
    assert_eq!(folder.render(""), folder.render_file("shore/beach.ron", ""));
    assert!(folder.walk("1").file.ends_with("beach.ron"));
    assert!(folder.summary(0, "it.ron")[0].starts_with("shore/beach.ron:"));
}

#[test]
fn each_mistake_in_a_game_is_named() {
    for (fields, message) in [
        (r#"start: "tv""#, "is a Model, not a Level"),
        (r#"start: "it.ron""#, "is a Game, not a Level"),
        (r#"start: "streets", extras: [(file: "tv")]"#, "an extra needs a `label`"),
        (r#"start: "streets", title_scene: (x: 1)"#, "a place needs both `x` and `y`"),
        (r#"start: "streets", version: 2"#, "needs a newer"),
    ] {
        let said =
            Folder::with(format!(r#"Game(title: "T", {fields})"#)).exit_with(1, "render it.ron -o out.png");
        assert!(said.contains(message) && said.contains("it.ron:1:"), "{said}");
    }
}
