//! Filling the player's holes. `tests/browser/` plays the real one.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::corridor;
use crate::support::Folder;

fn player(version: &str) -> String {
    format!(
        r#"<meta name="dark-streets-player" content="{version}"><title>%TITLE%</title><script id="game">%GAME%</script>%GAME%"#
    )
}

/// A folder that holds `it.ron`, and a `player.html` of the version that the program asks for.
fn folder_with_player() -> Folder {
    let folder = Folder::with(corridor('9', ""));
    let said =
        folder.write("old.html", player("0.0.1")).exit_with(1, "export it.ron out.html --player old.html");
    let version = said.split_once("is of version 0.0.1, and this program needs version ").unwrap().1;
    folder.write("player.html", player(version.lines().next().unwrap()));
    folder
}

/// The title's HTML, and the game's data.
fn export(folder: &Folder, arguments: &str) -> (String, Value) {
    folder.exit_with(0, &format!("export {arguments} out.html --player player.html --force"));
    let page = folder.read("out.html");
    assert!(page.matches('<').count() == 5 && page.ends_with("</script>%GAME%"), "{page}");
    let between = |start, end| page.split_once(start).unwrap().1.split_once(end).unwrap().0;
    (
        between("<title>", "</title>").into(),
        serde_json::from_str(between(r#"id="game">"#, "</script>")).unwrap(),
    )
}

#[test]
fn a_page_holds_the_zip_and_the_view_as_it_was_given() {
    let folder = folder_with_player();
    let (title, game) = export(&folder, "--plain --flags a,b --at -1.50,2 --flags=c --counters n=2 it.ron");
    let arguments = ["play", "game.zip", "--at=-1.50,2", "--plain", "--flags=a,b,c", "--counters=n=2"];
    assert_eq!((&*title, &game["identity"], &game["arguments"]), ("it", &json!("it.ron"), &json!(arguments)));
    folder.succeed("export it.ron it.zip");
    assert!(BASE64_STANDARD.decode(game["zip"].as_str().unwrap()).unwrap() == folder.bytes("it.zip"));
}

#[test]
fn a_title_stays_text_and_a_game_keeps_its_identity_wherever_it_is() {
    let (folder, title) = (folder_with_player(), "</script><!-- %GAME% &lt;");
    folder.write("a/game.ron", format!(r#"Game(title: "{title}", start: "../it.ron")"#));
    let (html, game) = export(&folder, "a/game.ron");
    assert_eq!(html, "&lt;/script&gt;&lt;!-- &#37;GAME&#37; &amp;lt;");
    assert_eq!(game["identity"], format!("{title}/game.ron"));

    folder.write("game.ron", format!(r#"Game(title: "{title}", start: "it.ron")"#));
    folder.exit_with(0, "export game.ron newer.zip");
    assert_eq!(export(&folder, "newer.zip").1["identity"], game["identity"]);
}

#[test]
fn only_an_empty_player_is_taken_and_it_is_never_replaced() {
    let folder = folder_with_player();
    folder.succeed("export it.ron filled.html --player player.html");
    for (player, cause) in [
        ("gone.html", "no such file"),
        ("it.ron", "not a Dark Streets player"),
        ("filled.html", "holds a game already"),
    ] {
        let said = folder.exit_with(1, &format!("export it.ron out.html --player {player}"));
        assert!(said.contains(cause) && said.contains("scripts/web"), "{said}");
    }
    assert!(folder.exit_with(1, "export it.ron filled.html --player player.html").contains("--force"));
    assert!(
        folder.exit_with(1, "export it.ron player.html --player player.html --force").contains("being read")
    );
    assert!(!folder.path("out.html").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn a_player_is_found_in_the_data_folder() {
    let folder = folder_with_player();
    folder.write("home/.local/share/dark-streets/player.html", folder.read("player.html"));
    folder.succeed("export it.ron out.html");
    assert!(folder.read("out.html").contains("<title>it</title>"));
}
