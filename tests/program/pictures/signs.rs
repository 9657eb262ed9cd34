//! Signs that are made from text.

use crate::support::{Folder, Picture, level};

/// The pixels of a sign, read off the screen, where an item's sprite is drawn one for one.
fn pixels(fields: &str) -> Vec<String> {
    let rest = format!(
        r#"sprites: {{"it": Sign({fields})}}, items: {{"it": (sprite: "it")}}, start: (x: 0.5, y: 0.5, flags: "it"),
        ambient: (strength: 0), sky: (gradient: "0", stars: 0), fog: (colour: '0'),"#
    );
    let picture = Folder::with(level("", ".", &rest)).picture_after("1", "");
    // The item has a frame of one pixel, from column 2 and up from row 125.
    let width = picture.area(2..128, 125..126).find(|pixel| pixel != 'h').unwrap() - 2;
    let height = picture.area(2..3, 0..126).chars().rev().take_while(|&pixel| pixel == 'h').count() - 2;
    (125 - height..125).map(|row| picture.area(3..3 + width, row..row + 1).replace('h', ".")).collect()
}

/// A black yard at night, with `cell` ahead of the player.
fn yard(definitions: &str, cell: &str) -> Folder {
    Folder::with(format!(
        r#"Level({definitions}, legend: {{'.': (), '#': ({cell})}}, map: [".#.", "...", "..."],
        start: (x: 1.5, y: 2.5, angle: 90), ambient: (strength: 0), sky: (gradient: "0", stars: 0))"#
    ))
}

fn panel(fields: &str) -> Folder {
    yard(&format!(r#"things: {{"it": (panel: Sign({fields}))}}"#), r#"thing: "it""#)
}

#[test]
fn the_words_are_set_in_the_font_on_a_board_with_a_border() {
    let wanted = [
        "99999999999999",
        "91111111111119",
        "91111111111119",
        "91181181888119",
        "91181181181119",
        "91188881181119",
        "91181181181119",
        "91181181181119",
        "91181181888119",
        "91111111111119",
        "91111111111119",
        "99999999999999",
    ];
    assert_eq!(pixels(r#"text: "HI", colour: '8', board: '1', border: '9'"#), wanted);
}

#[test]
fn lines_are_centred_and_vertical_letters_stay_upright() {
    let bare = |fields: &str| pixels(&format!("{fields}, board: '.'"));
    assert_eq!(bare(r#"text: "T""#), ["777", ".7.", ".7.", ".7.", ".7.", ".7."]);
    let two_lines = bare(r#"text: "TTT\nT""#);
    assert_eq!((two_lines.len(), &*two_lines[0], &*two_lines[8]), (14, "777.777.777", "....777...."));
    let column = bare(r#"text: "TL", vertical: true"#);
    assert_eq!([0, 5, 7, 8, 13].map(|row| &*column[row]), ["777777", "..77..", "......", "77....", "777777"]);
    assert_eq!(bare(r#"text: "T\nT", vertical: true"#)[0], "777777...777777");
}

#[test]
fn accents_and_descenders_of_each_alphabet_are_not_cut_off() {
    for (letter, height) in [("Ω", 6), ("Й", 9), ("Щ", 7), ("É", 9), ("g", 8), ("í", 8)] {
        assert_eq!(pixels(&format!("text: {letter:?}, board: '.'")).len(), height, "{letter}");
    }
}

#[test]
fn dark_letters_get_a_pale_board() {
    assert!(pixels(r#"text: "A", colour: '1'"#)[1].contains("fff"));
    assert!(pixels(r#"text: "A", colour: 'a'"#)[1].contains("..."));
}

#[test]
fn only_a_glowing_sign_shows_in_the_dark() {
    let red = |glow| panel(&format!(r#"text: "OPEN", colour: '8', glow: {glow}"#)).render("").count('8');
    assert!(red(true) > 300 && red(false) == 0, "{} {}", red(true), red(false));
}

#[test]
fn a_short_word_is_a_cell_wide_and_texels_change_that() {
    let width = |picture: Picture| picture.area(0..128, 70..71).trim_matches('0').len();
    let cell = width(yard(r#"name: "Fence""#, r#"fence: "brick""#).render("--plain"));
    assert_eq!(width(panel(r#"text: "OPEN""#).render("--plain")), cell);
    assert!(width(panel(r#"text: "OPEN", texels: 12"#).render("--plain")).abs_diff(cell * 2) <= 2);
}

#[test]
fn a_sign_written_in_a_thing_is_the_same_as_a_named_one() {
    let named =
        yard(r#"sprites: {"it": Sign(text: "Bar")}, things: {"it": (panel: "it")}"#, r#"thing: "it""#);
    let drawn = named.render("--plain");
    assert!(drawn.count('7') > 100);
    assert_eq!(drawn, panel(r#"text: "Bar""#).render("--plain"));
}

#[test]
fn on_a_wall_a_sign_shows_once_and_whole_in_each_cell() {
    for text in ["I", "LAUNDRY"] {
        let sign = format!(r#"textures: {{"it": Sign(text: "{text}", board: 'c', border: '9')}}"#);
        let picture = yard(&sign, r#"wall: "it""#).render("--plain");
        assert_eq!([picture.across(47), picture.across(80)], ["09c90"; 2], "{text}: {picture:?}");
        assert!(
            picture.across(64).starts_with("09c7") && picture.across(64).ends_with("7c90"),
            "{picture:?}"
        );
    }
}

#[test]
fn bad_text_is_pointed_at() {
    let said = |code, fields: &str| {
        Folder::with(format!("Library(things: {{\"it\": (panel: Sign(\n{fields}))}})"))
            .summary(code, "it.ron")
    };
    assert_eq!(said(0, r#"text: "Tea 茶""#), ["it.ron:2:12 the font has no '茶', so it shows as a box"]);
    assert_eq!(said(1, r#"text: " \n""#), ["it.ron:2:7 this sign has no words"]);
    assert_eq!(said(1, r#"text: "A", board: 'z'"#), ["it.ron:2:19 'z' is not a colour"]);
    assert_eq!(said(0, &format!("text: {:?}", "Ж".repeat(200))), [""; 0]);
    let too_long = said(1, &format!("text: {:?}", "W".repeat(201)));
    assert_eq!(too_long, ["it.ron:2:7 this sign has 201 letters, and the limit is 200"]);
}
