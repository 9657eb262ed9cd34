//! `when` and `unless`: flags, and the tests that combine them or compare a counter.

use std::sync::Arc;

use super::counters;
use crate::formats::documents::level::resolver::Resolver;
use crate::formats::load::Loader;
use crate::formats::ron::{Located, Problem, Span};
use crate::formats::schema::{ConditionField, FlagName, FlagOrTest, FlagsField, OneOrMore, TestDocument};
use crate::world::story::{Condition, Flag, Flags, Test};

pub const MOST_FLAGS: usize = 64;

pub fn read(resolver: &mut Resolver, when: ConditionField, unless: ConditionField) -> Condition {
    let [when, unless] =
        [when, unless].map(|field| field.map_or_else(Vec::new, |field| tests(resolver, field)));
    Condition { when, unless }
}

/// Whether `when` and `unless` are each left out or `[]`. A field with an error is neither.
pub fn is_unconditional(loader: &mut Loader, when: ConditionField, unless: ConditionField) -> bool {
    [when, unless].into_iter().flatten().all(|field| loader.read(field).is_some_and(|flags| flags.is_empty()))
}

/// How many tests a copy of `condition` holds, with those inside others.
pub fn count_tests(condition: &Condition) -> usize {
    let inside = |test: &Test| if let Test::Holds(inner) = test { count_tests(inner) } else { 0 };
    condition.when.iter().chain(&condition.unless).map(|test| 1 + inside(test)).sum()
}

pub fn flag(loader: &mut Loader, field: Located<FlagName>) -> Option<Flag> {
    loader.read(field).map(Arc::from).map(Flag)
}

pub fn flag_to_set(loader: &mut Loader, field: Located<FlagName>) -> Option<Flag> {
    flag(loader, field).inspect(|flag| _ = loader.story_index.set.insert(flag.clone()))
}

/// The flags that a game begins with.
pub fn flags_to_set(loader: &mut Loader, field: FlagsField) -> Flags {
    let names = loader.read(field).unwrap_or_default();
    names.into_iter().filter_map(|name| flag_to_set(loader, name)).map(|flag| flag.0).collect()
}

fn tests(resolver: &mut Resolver, field: Located<OneOrMore<FlagOrTest>>) -> Vec<Test> {
    let fields = resolver.loader.read(field).unwrap_or_default();
    if let Some(extra) = fields.get(MOST_FLAGS) {
        let message = format!("a condition can list up to the limit of {MOST_FLAGS} flags");
        resolver.loader.give_up::<()>(extra.span, message);
    }
    fields.into_iter().filter_map(|field| test(resolver, field.span)).collect()
}

fn test(resolver: &mut Resolver, span: Span) -> Option<Test> {
    if !resolver.loader.sources.text(span).ends_with(')') {
        let flag = flag(resolver.loader, Located::at(span))?;
        let test = match counters::called(resolver, &flag.0) {
            Some(counter) if counter.is_sum() => Test::AtLeast(counter.parts, 1),
            _ => Test::IsSet(flag),
        };
        return Some(noted(resolver.loader, test, span));
    }
    Some(match resolver.loader.value(Located::at(span))? {
        TestDocument::Any(field) => Test::any(tests(resolver, field)),
        TestDocument::All(field) => Test::Holds(read(resolver, Some(field), None)),
        TestDocument::Not(field) => Test::Holds(read(resolver, None, Some(field))),
        TestDocument::Count { of, is, at_least, at_most } => {
            let counter = counters::named(resolver, of);
            let loader = &mut *resolver.loader;
            if is.is_some() == at_least.or(at_most).is_some() {
                return loader
                    .fail(span, Problem::error("a `Count` needs either `is`, or `at_least` or `at_most`"));
            }
            let exactly = TestDocument::is(is, loader);
            let least = exactly.or(TestDocument::at_least(at_least, loader)).unwrap_or(0);
            let (most, counter) = (exactly.or(TestDocument::at_most(at_most, loader)), counter?);
            let highest = most.unwrap_or(counter.most).min(counter.most);
            if least > highest {
                loader.report(
                    span,
                    Problem::warning(format!(
                        "this never passes: it needs {least}, and allows only up to {highest}"
                    )),
                );
            }
            noted(loader, Test::between(&counter.parts, least, most), of.span)
        }
    })
}

fn noted(loader: &mut Loader, test: Test, span: Span) -> Test {
    loader.story_index.tested.extend(test.flags().into_iter().map(|flag| (flag, span)));
    test
}
