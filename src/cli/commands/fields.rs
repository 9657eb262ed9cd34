//! `fields`: the reference for a file's fields, as text or as the manual's tables.

use clap::Args;
use clap::builder::PossibleValuesParser;

use crate::formats::schema::{Field, Payload, Topic, Type, Variant, topics, without_links};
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
            (None, Topic::Choice(choice)) => !choice.is_spelled_out(),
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
    let (takes, default) = (field.takes.notation(), field.left_out.in_words());
    Row { names: format!("`{}`", field.name), takes, meaning: field.meaning, default }
}

fn variant_row(variant: &Variant) -> Row {
    let (brackets, takes) = match &variant.payload {
        None => Default::default(),
        Some(Payload::Value(word, takes @ (Type::Text | Type::Name(_)))) => {
            (format!("(\"{word}\")"), takes.notation())
        }
        Some(Payload::Value(word, takes)) => (format!("({word})"), takes.notation()),
        Some(Payload::Fields(_)) => ("(...)".into(), "the fields below".into()),
    };
    Row {
        names: format!("`{}{brackets}`", variant.name),
        takes,
        meaning: variant.meaning,
        default: "".into(),
    }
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
