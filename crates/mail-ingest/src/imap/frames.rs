//! Cuts a server's bytes into responses, without reading them. So one that makes no sense leaves the
//! next in place.

use mail_link::{Error, Stream};
use tokio::io::{AsyncBufReadExt, BufReader};

const LONGEST_RESPONSE: usize = 512 << 20;
/// Room for a literal and the rest of its line is made at once, since growing copies a large mail.
const MOST_RESERVED: usize = 64 << 20;
const AFTER_LITERAL: usize = 1024;

#[derive(Debug)]
pub(super) struct Frames {
    pub(super) stream: BufReader<Stream>,
    /// The response so far.
    partial: Vec<u8>,
    /// Where its current line starts, which may be past a literal that is still arriving.
    line_start: usize,
}

impl Frames {
    pub(super) fn new(stream: Stream) -> Self {
        Self {
            stream: BufReader::with_capacity(64 << 10, stream),
            partial: Vec::new(),
            line_start: 0,
        }
    }

    /// The next response, with its literals in place. It is safe to cancel.
    pub(super) async fn next(&mut self) -> Result<Vec<u8>, Error> {
        loop {
            let bytes = self.stream.fill_buf().await.map_err(|e| Error::Lost(e.to_string()))?;
            if bytes.is_empty() {
                return Err(Error::Lost("the server closed it".into()));
            }
            let literal = self.line_start.saturating_sub(self.partial.len()).min(bytes.len());
            let line_end = memchr::memchr(b'\n', &bytes[literal..]).map(|at| literal + at + 1);
            let taken = line_end.unwrap_or(bytes.len());
            self.partial.extend_from_slice(&bytes[..taken]);
            self.stream.consume(taken);
            if self.partial.len() > LONGEST_RESPONSE {
                return Err(Error::Protocol("an endless response".into()));
            }
            if line_end.is_none() {
                continue;
            }
            match literal_size(&self.partial[self.line_start..]).filter(|_| is_data(&self.partial))
            {
                Some(size) => {
                    self.line_start = self.partial.len().saturating_add(size);
                    self.partial.reserve(size.min(MOST_RESERVED) + AFTER_LITERAL);
                }
                None => {
                    self.line_start = 0;
                    return Ok(std::mem::take(&mut self.partial));
                }
            }
        }
    }
}

/// Whether a response may hold literals. The free text of a status may end in `{3}` by chance.
fn is_data(response: &[u8]) -> bool {
    let mut words = response.split(|byte| *byte == b' ');
    let is_status = |word: &[u8]| {
        ["OK", "NO", "BAD", "BYE"].iter().any(|w| word.eq_ignore_ascii_case(w.as_bytes()))
    };
    words.next() == Some(b"*") && words.next().is_some_and(|word| !is_status(word))
}

/// The `n` of a line that ends in `{n}`.
pub(super) fn literal_size(line: &[u8]) -> Option<usize> {
    let line = line.trim_ascii_end().strip_suffix(b"}")?;
    str::from_utf8(&line[memchr::memrchr(b'{', line)? + 1..]).ok()?.parse().ok()
}
