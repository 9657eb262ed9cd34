//! Messages on standard input and output, each after a `Content-Length` header.
//!
//! `lsp_server` has such a reader too, but it stops at the first bad message, and allocates any length that a
//! header claims.

use std::io::{self, BufRead, Read, Write};

const LONGEST_HEADER_BYTES: u64 = 4096;
const LONGEST_MESSAGE_BYTES: u64 = 256 << 20;

/// Waits for the next message. `None` once the input has ended.
pub fn read_message() -> io::Result<Option<Vec<u8>>> {
    let mut input = io::stdin().lock();
    let Some(length) = read_length(&mut input)? else { return Ok(None) };
    if length > LONGEST_MESSAGE_BYTES {
        let limit = LONGEST_MESSAGE_BYTES >> 20;
        return Err(io::Error::other(format!("a message is longer than the limit of {limit} MiB")));
    }
    let mut body = Vec::new();
    let read = input.take(length).read_to_end(&mut body)?;
    Ok((read as u64 == length).then_some(body))
}

pub fn write_message(body: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
    output.flush()
}

/// Reads up to the blank line after a length. Whatever else comes is skipped, which finds the next message
/// after one whose length was wrong.
fn read_length(input: &mut impl BufRead) -> io::Result<Option<u64>> {
    let mut length = None;
    loop {
        let mut line = Vec::new();
        if input.take(LONGEST_HEADER_BYTES).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        let line = String::from_utf8_lossy(&line).to_lowercase();
        if let Some((_, digits)) = line.rsplit_once("content-length:") {
            length = digits.trim().parse().ok();
        } else if line.trim().is_empty() && length.is_some() {
            return Ok(length);
        }
    }
}
