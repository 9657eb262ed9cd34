//! A saved island holds all of itself.

use crate::support::Folder;

#[test]
fn a_saved_island_looks_as_it_did_through_nights_and_seasons_and_on_foot() {
    let folder = Folder::new();
    for seed in [0, 2, 6] {
        folder.succeed(&format!("convert island saved.ron --seed {seed} --force"));
        for steps in ["1", "1500", "6000", "1 Use; 1 Land; 200 Forward"] {
            // The seed is written over the one, and not over the other.
            let [grown, saved] = ["island", "saved.ron"].map(|file| {
                folder.replay_file(file, steps, &format!("--seed {seed}")).1.area(0..128, 20..128)
            });
            assert!(grown == saved, "seed {seed} after {steps}");
        }
    }
}

#[test]
fn converting_a_saved_island_changes_nothing_and_can_give_its_level() {
    let folder = Folder::new();
    for job in [
        "island saved.ron",
        "saved.ron again.ron",
        "island one.ron --as level",
        "saved.ron two.ron --as level",
    ] {
        folder.succeed(&format!("convert {job}"));
    }
    assert!(folder.read("saved.ron") == folder.read("again.ron"));
    assert!(folder.read("one.ron") == folder.read("two.ron"));
    assert!(folder.exit_with(2, "convert classic no.ron --as level").contains("an island of version 2"));
}

#[test]
fn what_had_been_done_on_it_stays_done() {
    let folder = Folder::new();
    folder.succeed("convert island it.ron");
    folder.write("it.ron", folder.read("it.ron").replace("done: []", r#"done: ["island_0_light"]"#));
    assert_eq!(folder.walk("1").flags, ["island_0_light"]);
}

#[test]
fn an_authors_own_things_are_found_from_wherever_it_is_written() {
    let folder = Folder::new();
    folder.write("art/mine.ron", r#"Library(things: {"gnome": (sprite: Rows(["8"]))})"#);
    folder.write(
        "art/isle.ron",
        r#"Island(version: 2, include: ["mine.ron"], finds: [(thing: "gnome", text: "Hm")])"#,
    );
    folder.write("out/deep/.keep", "");
    for job in ["art/isle.ron out/saved.ron", "art/isle.ron out/deep/level.ron --as level"] {
        folder.succeed(&format!("convert {job}"));
    }
    folder.exit_with(0, "check out/saved.ron out/deep/level.ron");
    assert!(folder.exit_with(0, "convert out/saved.ron moved.ron").contains("relative to `out/saved.ron`"));
    assert_ne!(folder.replay_file("art/isle.ron", "1 Land", "").0.x, 0.0);
}

#[test]
fn a_mistake_in_its_level_is_reported_at_its_own_line_before_any_landing() {
    let folder = Folder::new();
    folder.succeed("convert island it.ron");
    let text = folder.read("it.ron").replacen(r#"floor: "open_sea""#, r#"floor: "open_see""#, 1);
    let line = text.lines().position(|line| line.contains("open_see")).unwrap() + 1;
    let summary = folder.write("it.ron", text).summary(1, "it.ron");
    assert!(summary.len() == 1 && summary[0].starts_with(&format!("it.ron:{line}:")), "{summary:?}");
}
