//! What a server's "no" means, and what async-imap's errors mean.
//!
//! async-imap's own texts are never passed on, since a parse error quotes the mail.

use std::io;
use std::panic::AssertUnwindSafe;
use std::time::Duration;

use async_imap::error::Error as ImapError;
use futures_util::FutureExt;
use mail_link::{Error, printable};

/// The response codes of RFC 5530, and the words, that ask for fewer requests. Gmail says the
/// first words in an `[ALERT]` at login, and Outlook the last with no code at all.
const BUSY: [&str; 8] = [
    "[inuse]",
    "[limit]",
    "[throttled]",
    "[overquota]",
    "simultaneous connections",
    "too many connections",
    "number of connections",
    "throttled",
];

/// The server has a fault. In answer to a fetch, the fault may be with that mail alone, and last.
const FAULTY: [&str; 3] = ["[unavailable]", "[serverbug]", "server unavailable"];

const LONGEST_PAUSE: Duration = Duration::from_secs(60 * 60);

/// A command's `NO` or `BAD`, or a `BYE`, in the server's words.
#[derive(Debug)]
pub(super) struct Refusal(String);

impl Refusal {
    pub(super) fn new(words: Option<&str>) -> Self {
        Self(printable(words.unwrap_or_default()))
    }

    /// Whether the words hold one of these phrases, which are in lower case.
    pub(super) fn says(&self, phrases: &[&str]) -> bool {
        let words = self.0.to_lowercase();
        phrases.iter().any(|phrase| words.contains(phrase))
    }

    /// The trouble with the server or the account that it tells of, or else `otherwise`.
    pub(super) fn or(self, otherwise: impl FnOnce(String) -> Error) -> Error {
        if self.says(&FAULTY) {
            self.account_trouble_or(Error::TryLater)
        } else {
            self.account_trouble_or(otherwise)
        }
    }

    /// Like [`or`](Self::or), but a fault of the server's is left to `otherwise`.
    pub(super) fn account_trouble_or(self, otherwise: impl FnOnce(String) -> Error) -> Error {
        if let Some(pause) = self.suggested_pause() {
            Error::Throttled { pause, reason: self.0 }
        } else if self.says(&["authenticated but not connected"]) {
            // Outlook, when IMAP is off or the token is another account's.
            Error::NoMailbox(self.0)
        } else if self.says(&BUSY) {
            Error::TryLater(self.0)
        } else {
            otherwise(self.0)
        }
    }

    /// Outlook's "Request is throttled. Suggested Backoff Time: 299961 milliseconds".
    fn suggested_pause(&self) -> Option<Duration> {
        let words = self.0.to_lowercase();
        let (_, rest) = words.split_once("backoff time")?;
        let digits = rest.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?;
        Some(Duration::from_millis(digits.parse().ok()?).min(LONGEST_PAUSE))
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        refusal.or(Error::Protocol)
    }
}

/// Translates an error of async-imap's. `refused` names a `NO` or a `BAD`.
pub(super) fn translate(error: ImapError, refused: impl FnOnce(Refusal) -> Error) -> Error {
    match error {
        // The server's words come only in this form: `code: None, info: Some("words")`.
        ImapError::No(text) | ImapError::Bad(text) => {
            let words = text.split_once("Some(\"").and_then(|(_, rest)| rest.strip_suffix("\")"));
            refused(Refusal::new(words.or(Some(&text))))
        }
        ImapError::Io(error) => from_io(error),
        ImapError::ConnectionLost => Error::closed(),
        ImapError::Validate(_) => Error::LoginUnsupported("a line break in a username or password"),
        _ => Error::Unparsable,
    }
}

/// async-imap gives a parse error the kind `Other`, which no socket's error has.
pub(super) fn from_io(error: io::Error) -> Error {
    if error.kind() == io::ErrorKind::Other { Error::Unparsable } else { Error::lost(error) }
}

/// Contains the parser's panics. imap-proto has one at `INTERNALDATE NIL`, which servers do send.
pub(super) async fn catch_panic<T>(parsing: impl Future<Output = T>) -> Result<T, Error> {
    AssertUnwindSafe(parsing).catch_unwind().await.map_err(|_| Error::Unparsable)
}
