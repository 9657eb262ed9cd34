//! The `counters` table.

use super::conditions::{self, MOST_FLAGS};
use crate::formats::documents::level::resolver::Resolver;
use crate::formats::ron::{Located, Problem};
use crate::formats::schema::CounterName;
use crate::world::story::{Counter, Flag, Readout};

const MOST_COUNTERS: usize = 256;

/// Every counter, and what the HUD shows of them.
pub fn read_all(resolver: &mut Resolver) -> (Vec<Counter>, Vec<Readout>) {
    let (table, mut readouts) = (&resolver.definitions.counters, Vec::new());
    if let Some(extra) = table.values().nth(MOST_COUNTERS) {
        resolver
            .loader
            .give_up::<()>(extra.key, format!("there are more than the limit of {MOST_COUNTERS} counters"));
        return (Vec::new(), readouts);
    }
    for (name, definition) in table {
        let document = &definition.document;
        let (text, sprite) = (resolver.loader.words(document.hud), resolver.sprite(document.sprite));
        let condition = conditions::read(resolver, document.when, document.unless);
        let text = text.or(sprite.map(|_| format!("{{{name}}}").into()));
        readouts.extend(text.map(|text| Readout { text, sprite, condition }));
    }
    (table.keys().filter_map(|name| called(resolver, name)).collect(), readouts)
}

/// An unknown name is reported.
pub fn named(resolver: &mut Resolver, field: Located<CounterName>) -> Option<Counter> {
    let name = resolver.look_up(field, &resolver.definitions.counters)?;
    called(resolver, name)
}

/// `None`, with no error, if no counter has this name.
pub fn called(resolver: &mut Resolver, name: &str) -> Option<Counter> {
    let (table, loader) = (&resolver.definitions.counters, &mut *resolver.loader);
    let (document, flag) = (&table.get(name)?.document, Flag(name.into()));
    let (most, wraps) = (document.most(loader), document.wraps(loader));
    let Some(fields) = loader.read(document.sum) else {
        return Some(Counter { parts: [flag.clone()].into(), flag, most, wraps });
    };
    if let Some(extra) = fields.get(MOST_FLAGS) {
        return loader.give_up(extra.span, format!("a sum can list up to the limit of {MOST_FLAGS} flags"));
    }
    let (mut parts, mut most) = (Vec::new(), 0);
    for field in fields {
        let part = conditions::flag(loader, field)?;
        most += match table.get(&*part.0).map(|definition| &definition.document) {
            Some(other) if other.sum.is_some() => {
                return loader
                    .fail(field.span, Problem::error("a sum cannot list a sum").help("list its flags"));
            }
            Some(other) => other.most(loader),
            None => 1,
        };
        parts.push(part);
    }
    Some(Counter { flag, parts: parts.into(), most, wraps })
}
