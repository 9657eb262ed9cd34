//! `fields`: the reference for a file's fields, as text or as the manual's tables.

use clap::Args;
use clap::builder::PossibleValuesParser;

use crate::formats::schema::{Choice, Field, LeftOut, Payload, Topic, Type, Variant, topics};
use crate::platform::terminal::print_result;

#[derive(Args)]
pub struct FieldsCommand {
    /// Which record to explain. Without one, all are printed
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(topics().iter().map(Topic::name)))]
    record: Option<String>,
    /// Print Markdown tables
    #[arg(long)]
    markdown: bool,
}

impl FieldsCommand {
    pub fn run(self) -> anyhow::Result<()> {
        let is_wanted = |topic: &&Topic| match (&self.record, topic) {
            (Some(name), _) => name.eq_ignore_ascii_case(topic.name()),
            (None, Topic::Choice(choice)) => !is_spelled_out(choice),
            (None, Topic::Record(_)) => true,
        };
        let format = if self.markdown { Table::markdown } else { Table::text };
        let tables: Vec<_> = topics().iter().filter(is_wanted).flat_map(tables).map(format).collect();
        print_result(&tables.join("\n\n"))
    }
}

struct Table {
    title: String,
    meaning: &'static str,
    rows: Vec<Row>,
}

/// Each cell is Markdown, and all but the first may be empty.
struct Row {
    names: String,
    takes: String,
    meaning: &'static str,
    default: String,
}

/// A record's table; or a choice's, and one for each variant that has fields.
fn tables(topic: &Topic) -> Vec<Table> {
    let of_fields = |name, meaning, fields: &[Field]| {
        Table::new(format!("{name} field"), meaning, fields.iter().map(field_row))
    };
    match topic {
        Topic::Record(record) => vec![of_fields(record.name, record.meaning, &record.fields)],
        Topic::Choice(choice) => {
            let own = Table::new(choice.name.into(), choice.meaning, choice.variants.iter().map(variant_row));
            let nested = choice.variants.iter().filter_map(|variant| match &variant.payload {
                Some(Payload::Fields(fields)) => Some(of_fields(variant.name, variant.meaning, fields)),
                _ => None,
            });
            std::iter::once(own).chain(nested).collect()
        }
    }
}

fn field_row(field: &Field) -> Row {
    let default = match &field.left_out {
        LeftOut::Error => "required".into(),
        LeftOut::Nothing => "none".into(),
        LeftOut::Value(ron) => format!("`{ron}`"),
        LeftOut::Explained(words) => words.to_string(),
    };
    Row { names: format!("`{}`", field.name), takes: notation(&field.takes), meaning: field.meaning, default }
}

fn variant_row(variant: &Variant) -> Row {
    let (brackets, takes) = match &variant.payload {
        None => Default::default(),
        Some(Payload::Value(word, takes @ (Type::Text | Type::Name(_)))) => {
            (format!("(\"{word}\")"), notation(takes))
        }
        Some(Payload::Value(word, takes)) => (format!("({word})"), notation(takes)),
        Some(Payload::Fields(_)) => ("(...)".into(), "the fields below".into()),
    };
    Row {
        names: format!("`{}{brackets}`", variant.name),
        takes,
        meaning: variant.meaning,
        default: "".into(),
    }
}

/// A type as `docs/formats.md` explains it, under "Field tables".
fn notation(takes: &Type) -> String {
    match takes {
        Type::Bool => "`true`, `false`".into(),
        Type::Integer => "integer".into(),
        Type::Number => "number".into(),
        Type::Pair => "(x, y)".into(),
        Type::Angle => "degrees".into(),
        Type::Character => "character".into(),
        Type::Text => "text".into(),
        Type::Colour => "colour".into(),
        Type::Colours => "colours".into(),
        Type::Name(kind) => kind.noun().into(),
        Type::NameOr(kind, inner) => format!("{} or {}", kind.noun(), notation(inner)),
        Type::Within(inner, range) => {
            let (low, high) = (*range.start(), *range.end());
            let limits = if low == -high { format!("±{high}") } else { format!("{low} to {high}") };
            if matches!(**inner, Type::Number) { limits } else { format!("{}, {limits}", notation(inner)) }
        }
        Type::List(inner) => format!("[{}]", notation(inner)),
        Type::OneOrMore(inner) if matches!(**inner, Type::NameOr(..)) => {
            format!("{}, or a list", notation(inner))
        }
        Type::OneOrMore(inner) => format!("{0} or [{0}]", notation(inner)),
        Type::Table(key, value) => format!("{{{}: {}}}", notation(key), notation(value)),
        Type::Record(record) => record().name.into(),
        Type::Choice(choice) => match choice() {
            choice if is_spelled_out(&choice) => choice
                .variants
                .iter()
                .map(|variant| format!("`{}`", variant.name))
                .collect::<Vec<_>>()
                .join(", "),
            choice => choice.name.into(),
        },
    }
}

/// A choice whose variants need no explaining is listed wherever it is taken, rather than in a table.
fn is_spelled_out(choice: &Choice) -> bool {
    choice.variants.iter().all(|variant| variant.meaning.is_empty())
}

impl Table {
    /// Neighbouring rows that differ only in their names become one.
    fn new(title: String, meaning: &'static str, each: impl Iterator<Item = Row>) -> Self {
        let mut rows: Vec<Row> = each.collect();
        rows.dedup_by(|row, above| {
            let is_alike = row.cells()[1..] == above.cells()[1..];
            if is_alike {
                above.names += &format!(", {}", row.names);
            }
            is_alike
        });
        Self { title, meaning, rows }
    }

    fn markdown(self) -> String {
        let is_used = |column: usize| self.rows.iter().any(|row| !row.cells()[column].is_empty());
        let line = |cells: [&str; 4]| {
            let used = cells.into_iter().enumerate().filter(|&(column, _)| is_used(column));
            used.fold("|".to_owned(), |line, (_, cell)| format!("{line} {} |", cell.replace('|', "\\|")))
        };
        let heading = [line([&self.title, "Takes", "Meaning", "Default"]), line(["---"; 4]).replace(' ', "")];
        heading
            .into_iter()
            .chain(self.rows.iter().map(|row| line(row.cells())))
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn text(self) -> String {
        let mut text = format!("{}: {}", self.title, self.meaning);
        for row in &self.rows {
            let [names, takes, meaning, default] = row.cells();
            text += &format!("\n  {}", names.replace('`', ""));
            for (label, cell) in [("", meaning), ("Takes: ", takes), ("Default: ", default)] {
                if !cell.is_empty() {
                    text += &format!("\n      {label}{}", without_links(cell));
                }
            }
        }
        text
    }
}

impl Row {
    fn cells(&self) -> [&str; 4] {
        [&self.names, &self.takes, self.meaning.strip_suffix('.').unwrap_or(self.meaning), &self.default]
    }
}

/// Replaces each `[words](target)` with its words.
fn without_links(markdown: &str) -> String {
    let parts =
        markdown.split_once("](").and_then(|(start, end)| start.rsplit_once('[').zip(end.split_once(')')));
    match parts {
        Some(((before, words), (_, after))) => format!("{before}{words}{}", without_links(after)),
        None => markdown.into(),
    }
}
