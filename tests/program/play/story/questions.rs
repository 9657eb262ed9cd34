//! Questions and their answers, and who speaks.

use super::{folder, post_that_does};

const ASK: &str = r#"Ask(text: "Tea?", answers: [
    (text: "Yes", then: [Set("tea")]), (text: "Wine", when: "late", then: [Set("wine")]), (text: "No"),
]), Set("asked")"#;

#[test]
fn the_answers_whose_conditions_hold_are_offered_and_the_chosen_one_runs_before_the_rest() {
    let folder = post_that_does(ASK, "");
    let (asking, picture) = folder.replay_file("it.ron", "1 Use; 30", "");
    assert_eq!((asking.answers, asking.flags.len()), (vec!["Yes".to_owned(), "No".into()], 0));
    assert!(picture.says("Yes", 'a') && picture.says("No", 'd'));
    assert_eq!(folder.walk("1 Use; 30; 1 Use").flags, ["asked", "tea"]);
    assert_eq!(folder.walk("1 Use; 30; 20 Back; 1 Use").flags, ["asked"], "holding a key moves once");
    assert_eq!(folder.walk("1 Use; 30; 1 Forward; 1 Use").flags, ["asked"], "it comes round");
    let late = folder.replay_file("it.ron", "1 Use; 30; 1 Back; 1 Use", "--flags late").0;
    assert_eq!(late.flags, ["asked", "late", "wine"]);
}

#[test]
fn hurrying_a_question_along_does_not_answer_it() {
    assert_eq!(post_that_does(ASK, "").walk("1 Use; 1; 1 Use; 3; 1 Use; 3; 1 Use").answers.len(), 2);
}

#[test]
fn a_save_is_from_before_a_question_or_still_has_it_to_ask() {
    let at_once = post_that_does(&format!(r#"Set("met"), {ASK}"#), "");
    assert_eq!(at_once.resumed("1; 1 Use; 30", "1").flags, [""; 0]);
    let later = post_that_does(&format!("Wait(1), {ASK}"), "");
    assert_eq!(later.resumed("1 Use; 5", "90; 1 Use").flags, ["asked", "tea"]);
}

#[test]
fn a_question_with_no_answer_on_offer_is_only_said() {
    let folder = post_that_does(r#"Ask(text: "Hm?", answers: [(text: "A", when: "never")]), Set("on")"#, "");
    assert_eq!(folder.walk("1 Use; 9; 1 Use").flags, ["on"]);
}

#[test]
fn whoever_speaks_is_brought_into_view_above_the_box_and_the_heading_is_kept() {
    let rest = r#"ambient: (colour: '7', strength: 1), place: [(thing: "post", x: 0.5, y: 2.5, scale: 0.3, name: "Ann")],
        on_arrive: [Speaker("Ann"), Say("Over here")],"#;
    let folder = folder("", ".. .. ..", rest);
    let (outcome, speaking) = folder.replay_file("it.ron", "60", "");
    assert!(speaking.says("Ann", 'a') && speaking.area(50..78, 20..64).contains('c'));
    assert_eq!(outcome.angle, 0.0);
    assert_eq!(folder.picture_after("60; 1 Use; 90", ""), folder.render(""));
}
