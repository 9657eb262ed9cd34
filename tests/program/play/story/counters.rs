//! Counters, and the tests that a condition can list.

use super::post_that_does;

const COUNTERS: &str =
    r#"counters: {"n": (most: 3), "dial": (most: 2, wraps: true), "load": (sum: ["a", "b", "b", "n"])},"#;

#[test]
fn a_counter_stops_at_its_ends_or_comes_round_and_is_saved() {
    let folder = post_that_does(r#"Add(to: "n", amount: 2), Add(to: "dial", amount: -1)"#, COUNTERS);
    let counts = |outcome: crate::support::Outcome| ["n", "dial"].map(|name| outcome.counters[name]);
    assert_eq!(counts(folder.walk("1 Use")), [2, 2]);
    assert_eq!(counts(folder.walk("1 Use; 1; 1 Use; 1; 1 Use")), [3, 0]);
    assert_eq!(counts(folder.resumed("1 Use; 1", "1 Use")), [3, 1]);
    assert_eq!(
        counts(post_that_does(r#"Add(to: "n"), Add(to: "n", amount: -5)"#, COUNTERS).walk("1 Use")),
        [0, 0]
    );
}

#[test]
fn a_count_shows_in_a_line_and_other_braces_stay_text() {
    let folder = post_that_does(r#"Say("{n} of {load}, {a} {}")"#, COUNTERS);
    let said = folder.replay_file("it.ron", "1 Use", "--flags a,b --counters n=2").0.saying;
    assert_eq!(said.unwrap(), "2 of 5, {a} {}");
}

#[test]
fn a_counter_is_on_the_hud_while_its_condition_holds() {
    let folder = post_that_does("", r#"counters: {"n": (hud: "Eggs {n}/3", when: "n")},"#);
    assert!(folder.render("--counters n=2").says("Eggs 2/3", '7'));
    assert_eq!(folder.render("").count('7'), 0);
}

#[test]
fn tests_combine_flags_and_compare_counters() {
    for (test, passing, failing) in [
        (r#"Any(["a", "b"])"#, "--flags b", "--flags c"),
        (r#"Any(["a", All(["b", Not("c")])])"#, "--flags b", "--flags b,c"),
        (r#"Count(of: "n", is: 2)"#, "--counters n=2", "--counters n=3"),
        (r#"Count(of: "n", at_most: 1)"#, "", "--counters n=2"),
        (r#"["a", Count(of: "load", at_least: 3)]"#, "--flags a,b", "--flags a --counters n=1"),
        (r#""load""#, "--flags b", "--flags c"),
    ] {
        // The wait has the rest of the list saved, so that the test is also written and read back.
        let folder = post_that_does(&format!(r#"Wait(1), If(when: {test}, then: [Say("Yes")])"#), COUNTERS);
        let passes = |view: &str| {
            let direct = folder.replay_file("it.ron", "1 Use; 70", view).0.saying;
            folder.replay_file("it.ron", "1 Use; 5", &format!("{view} --save save.ron --force"));
            assert_eq!(folder.replay_file("save.ron", "70", "").0.saying, direct, "{test} {view}");
            direct.is_some()
        };
        assert_eq!([passing, failing].map(passes), [true, false], "{test}");
    }
}

#[test]
fn an_if_that_carries_on_is_followed_by_the_rest_even_through_a_save() {
    let inner = r#"Wait(1), If(when: "a", then: [Set("b")]), Set("skipped")"#;
    let folder =
        post_that_does(&format!(r#"Set("a"), If(when: "a", carry_on: true, then: [{inner}]), Set("c")"#), "");
    assert_eq!(folder.walk("1 Use; 70").flags, ["a", "b", "c"]);
    assert_eq!(folder.resumed("1 Use; 5", "70").flags, ["a", "b", "c"]);
}

#[test]
fn each_mistake_with_a_counter_is_named() {
    let actions = r#"Add(to: "m"), Set("load"), If(when: Count(of: "n"), then: []), If(when: Count(of: "n", is: 4), then: [])"#;
    let messages = post_that_does(actions, COUNTERS).exit_with(1, "check it.ron");
    for cause in
        ["no counter `m`", "`load` is a sum", "needs either `is`", "it needs 4, and allows only up to 3"]
    {
        assert!(messages.contains(cause), "{cause}: {messages}");
    }
}
