//! `lsp`: the language server, on standard input and output.

use std::io;
use std::sync::mpsc::{Sender, channel};

use anyhow::{Context, bail};
use clap::Args;

use crate::authoring::language::Outcome;
use crate::authoring::lsp::{Server, Stage};
use crate::formats::load::ContentSource;
use crate::platform::framed_stdio::{read_message, write_message};
use crate::platform::worker::spawn;

#[derive(Args)]
pub struct LspCommand {
    /// Changes nothing. Some editors always pass it
    #[arg(long)]
    stdio: bool,
}

enum Event {
    Message(Vec<u8>),
    Checked(Outcome),
    EndOfInput(io::Result<()>),
}

impl LspCommand {
    pub fn run(self, content: ContentSource) -> anyhow::Result<()> {
        let (mut server, (sender, events)) = (Server::new(content), channel());
        let reader = sender.clone();
        spawn(move || _ = reader.send(Event::EndOfInput(forward_messages(&reader))))?;
        for event in events {
            let replies = match event {
                Event::Message(message) => server.receive(&message),
                Event::Checked(outcome) => server.finish(outcome),
                Event::EndOfInput(end) => return end.context("cannot read from the editor"),
            };
            replies
                .iter()
                .try_for_each(|reply| write_message(reply))
                .context("cannot write to the editor")?;
            match server.stage() {
                Stage::Exited => break,
                Stage::Abandoned => bail!("the editor sent `exit` without `shutdown`"),
                _ => {}
            }
            while let Some(job) = server.take_job() {
                let sender = sender.clone();
                spawn(move || _ = sender.send(Event::Checked(job.run())))?;
            }
        }
        Ok(())
    }
}

fn forward_messages(events: &Sender<Event>) -> io::Result<()> {
    while let Some(message) = read_message()? {
        _ = events.send(Event::Message(message));
    }
    Ok(())
}
