//! A sound: voices, each with a wave and a line of notes.

use std::sync::Arc;

use crate::formats::load::Loader;
use crate::formats::ron::{Located, Problem};
use crate::formats::schema::{SoundDocument, VoiceDocument};
use crate::world::sound::{Note, Sound, Voice};

const MOST_VOICES: usize = 8;
const MOST_BEATS: usize = 4096;

pub fn read(loader: &mut Loader, field: Located<SoundDocument>) -> Option<Arc<Sound>> {
    loader.cached(loader.sources.text(field.span).to_owned(), |loader| sound(loader, field).map(Arc::new))
}

fn sound(loader: &mut Loader, field: Located<SoundDocument>) -> Option<Sound> {
    let document = loader.value(field)?;
    let (beat, echo) = (document.beat(loader), document.echo(loader));
    let voices = loader.value(document.voices)?;
    if let Some(extra) = voices.get(MOST_VOICES) {
        return loader.fail(
            extra.span,
            Problem::error(format!("a sound can have up to the limit of {MOST_VOICES} voices")),
        );
    }
    Some(Sound { voices: voices.into_iter().filter_map(|field| voice(loader, field, beat)).collect(), echo })
}

fn voice(loader: &mut Loader, field: Located<VoiceDocument>, beat: f32) -> Option<Voice> {
    let document = loader.value(field)?;
    Some(Voice {
        wave: document.wave(loader),
        volume: document.volume(loader),
        attack_seconds: document.attack(loader),
        release_seconds: document.release(loader),
        half_life_seconds: document.half_life(loader),
        slide_semitones: document.slide(loader),
        vibrato_semitones: document.vibrato(loader),
        cutoff_hertz: document.cutoff(loader),
        notes: notes(loader, document.notes, beat)?,
    })
}

fn notes(loader: &mut Loader, field: Located<String>, beat: f32) -> Option<Vec<Note>> {
    let text = loader.value(field)?;
    let words =
        text.split(|letter: char| letter.is_whitespace() || letter == '|').filter(|word| !word.is_empty());
    if !(1..=MOST_BEATS).contains(&words.clone().count()) {
        return loader.fail(
            field.span,
            Problem::error(format!("a voice has from 1 to the limit of {MOST_BEATS} beats")),
        );
    }
    let mut notes: Vec<Note> = Vec::new();
    for word in words {
        match (word, notes.last_mut(), pitch(word)) {
            ("-", Some(held), _) => held.seconds += beat,
            ("." | "-", ..) | (.., Some(_)) => notes.push(Note { hertz: pitch(word), seconds: beat }),
            _ => {
                let letter = text[..word.as_ptr().addr() - text.as_ptr().addr()].chars().count();
                let problem = Problem::error(format!("`{word}` is not a note"))
                    .help("write `c4`, `f#3` or `bb2`, with `-` to hold a note and `.` for a rest");
                return loader.fail(loader.letter_in(field, letter), problem);
            }
        }
    }
    Some(notes)
}

/// A note's frequency in hertz, where `a4` is 440.
fn pitch(note: &str) -> Option<f32> {
    let (letter, shift, octave) = match *note.to_ascii_lowercase().as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let from_c = *[9, 11, 0, 2, 4, 5, 7].get(usize::from(letter.wrapping_sub(b'a')))?;
    let from_a4 = from_c + shift - 9 + (char::from(octave).to_digit(9)? as i32 - 4) * 12;
    Some(440.0 * libm::exp2f(from_a4 as f32 / 12.0))
}
