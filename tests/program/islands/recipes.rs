//! Version 2 recipes: what they inherit, what their fields do, and their mistakes.

use super::{as_level, fingerprint, grow};
use crate::support::{Folder, cuboid};

fn recipe(fields: &str) -> Folder {
    Folder::with(format!("Island(version: 2, {fields})"))
}

#[test]
fn a_recipe_and_seed_give_the_same_island_everywhere() {
    // It leaves nothing that has voxels to the built-in biomes, whose art may change.
    let folder = recipe(
        r#"size: 40, height: 0.3, shapes: [Peak, Atoll], rules: (neighbours: 3, cohesion: 0.25, roughness: 0.6),
        features: (cliffs: 0.3, lakes: 0.1, terraces: 2, jetty: 1, streams: 2, fields: 2, caves: 1, arches: 1, stacks: 1),
        colours: (beach: "f", grass: "rb", rock: "d5", snow: "7", trail: "m", field: "9", stream: "c", planks: "4"),
        rock_line: 0.6, snow_line: 0.8, name: "Here", life: [], fittings: (lamp: (), post: (), beacon: ()),
        landmarks: [(model: "box.ron", thing: "well")], decorations: [(model: "pole.ron", thing: "oak")],"#,
    );
    folder.write("box.ron", cuboid('8', [3, 3, 3])).write("pole.ron", cuboid('4', [1, 1, 3]));
    let fingerprints = [0, 1, 2, u64::MAX].map(|seed| fingerprint(&grow(&folder, "it.ron", seed)));
    insta::assert_compact_debug_snapshot!(fingerprints, @"[(2972, 1723604371), (1242, 2063989457), (3882, 38909958), (1960, 3588307135)]");
}

#[test]
fn what_is_left_out_comes_from_the_recipe_that_it_is_like_and_seeds_take_a_list_in_turn() {
    let folder = recipe(r#"like: ["desert", "base.ron"], colours: (trail: "e")"#);
    folder.write("base.ron", r#"Island(version: 2, like: "arctic", name: "Base", colours: (beach: "o"))"#);
    let [desert, arctic] = [0, 1].map(|seed| as_level(&folder, "it.ron", seed));
    assert!(arctic.contains(r#"name: "Base""#) && !desert.contains("Base"));
    let voxels = grow(&folder, "it.ron", 1);
    assert!("eo".chars().all(|colour| voxels.values().filter(|&&found| found == colour).count() > 30));
    assert_eq!(grow(&recipe(r#"like: "marsh""#), "it.ron", 4), grow(&folder, "marsh", 4));
}

#[test]
fn each_feature_appears_when_it_is_asked_for_and_not_otherwise() {
    let ground =
        r#"ground: (stream: (floor: "brick"), field: (floor: "paving")), height: 0.4, shapes: [Peak]"#;
    for (feature, sign) in
        [("streams", "\"brick\""), ("fields", "\"paving\""), ("caves", "ceiling"), ("arches", "ceiling")]
    {
        let count = |amount| {
            let others = ["streams", "fields", "caves", "arches"]
                .map(|other| format!("{other}: {}", if other == feature { amount } else { 0 }));
            let folder = recipe(&format!("{ground}, features: ({})", others.join(", ")));
            (0..4).filter(|&seed| as_level(&folder, "it.ron", seed).contains(sign)).count()
        };
        assert!(count(0) == 0 && count(2) >= 3, "{feature}");
    }
}

#[test]
fn a_landmark_has_both_its_forms_on_about_its_share_of_islands() {
    let folder = recipe(r#"landmarks: [(model: "box.ron", thing: "taxi", chance: 0.5)], decorations: []"#);
    folder.write("box.ron", cuboid('u', [3, 3, 3]));
    let has_it = |&seed: &u64| {
        let from_above = grow(&folder, "it.ron", seed).values().any(|&colour| colour == 'u');
        assert_eq!(from_above, as_level(&folder, "it.ron", seed).contains("\"taxi\""), "seed {seed}");
        from_above
    };
    assert!((5..=15).contains(&(0..20).filter(has_it).count()));
}

#[test]
fn an_authors_words_stay_words() {
    let words = r#""a\")], \\ é\n""#;
    let folder = recipe(&format!(r#"name: {words}, finds: [(thing: "conch", text: {words})]"#));
    folder.write("o'dd\").ron", folder.read("it.ron"));
    as_level(&folder, "o'dd\").ron", 0);
    folder.succeed("convert o'dd\").ron saved.ron");
    assert!(!folder.exit_with(0, "check level.ron saved.ron").contains("error"));
}

#[test]
fn each_mistake_is_named_at_its_place() {
    let many = |item: &str, count| vec![item; count].join(",");
    let mistakes = [
        r#"like: "dessert""#.into(),
        r#"like: "classic""#.into(),
        r#"like: "it.ron""#.into(),
        "like: []".into(),
        format!("like: [{}]", many("\"island\"", 9)),
        r#"landmarks: [(model: "hut")]"#.into(),
        r#"decorations: [(thing: "flowerz")]"#.into(),
        r#"ground: (grass: (floor: []))"#.into(),
        r#"ground: (grass: (floor: "gras"))"#.into(),
        r#"music: "see""#.into(),
        r#"include: ["gone.ron"]"#.into(),
        format!("names: [{}]", many("[\"a\"]", 9)),
        format!(r#"landmarks: [(model: "hut", thing: "well", extras: [{}])]"#, many("(thing: \"hen\")", 65)),
    ];
    let first = |fields: String| recipe(&fields).summary(1, "it.ron").swap_remove(0);
    insta::assert_snapshot!(mistakes.map(first).join("\n"), @"
    it.ron:1:26 cannot read `dessert`: there is no such file; did you mean `desert`?
    it.ron:1:26 `assets/islands/classic.ron` is a version 1 recipe, and `like` needs version 2
    it.ron:1:26 `like` leads in a circle, or deeper than the limit of 8
    it.ron:1:1 `ground` needs `beach`, since it inherits none
    it.ron:1:90 a recipe can have up to the limit of 64 biomes
    it.ron:1:32 the field `thing` is missing
    it.ron:1:42 no thing `flowerz`; did you mean `flowers`?
    it.ron:1:44 this lists 0 floors, and the limit is 1 to 8
    it.ron:1:44 no texture `gras`; did you mean `grass`?
    it.ron:1:27 no sound `see`; did you mean `sea`?
    it.ron:1:30 cannot read `gone.ron`: there is no such file
    it.ron:1:27 a name can have up to the limit of 8 parts
    it.ron:1:1031 a landmark can have up to the limit of 64 extras
    ");
}

#[test]
fn a_landmark_that_is_drawn_at_walking_scale_gets_a_warning() {
    let folder = recipe(r#"landmarks: [(model: "big.ron", thing: "well")]"#);
    let warnings = folder.write("big.ron", cuboid('8', [32, 32, 8])).summary(0, "it.ron");
    assert_eq!(warnings, ["it.ron:1:40 this takes ground 32 cells wide, so few islands will have it"]);
}

#[test]
fn a_recipe_with_a_built_ins_name_has_flags_of_its_own() {
    let folder = Folder::new();
    folder.write("island.ron", "Island(version: 2)");
    assert!(as_level(&folder, "island", 0).contains(r#"Set("island_0_light")"#));
    assert!(as_level(&folder, "island.ron", 0).contains(r#"Set("own_island_0_light")"#));
}
