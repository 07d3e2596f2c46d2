//! The guard against mail loops. A responder says the same thing each time, and a beginner does not.

use meaning::Command;

use crate::formats;

/// How often one text is answered to no effect before the referee falls silent to it.
const MOST_REPEATS: usize = 3;
/// How many answers in a row may change nothing, however the texts differ.
const MOST_ANSWERS: usize = 12;

/// The run of answers to one sender that changed nothing, in one game or outside any.
#[derive(Clone, Debug, Default)]
pub(crate) struct Idle {
    /// How many were to mail with no digest, which all counts as one text.
    answers: u8,
    /// The digest of each of the others.
    texts: Vec<u32>,
    command: Option<Command>,
}

impl Idle {
    /// Counts one more answer, and says whether it may be sent. A new command starts a new run.
    pub(crate) fn allows(&mut self, command: Option<Command>, digest: Option<u32>) -> bool {
        if command.is_some() && command != self.command {
            *self = Self { command, ..Self::default() };
        }
        let allowed = !self.is_spent(digest);
        match digest {
            Some(digest) if allowed => self.texts.push(digest),
            _ => self.answers += u8::from(allowed),
        }
        allowed
    }

    /// Whether mail with this digest gets no more answers.
    pub(crate) fn is_spent(&self, digest: Option<u32>) -> bool {
        let repeats = |digest| self.texts.iter().filter(|&&text| text == digest).count();
        digest.map_or(self.answers.into(), repeats) >= MOST_REPEATS
            || usize::from(self.answers) + self.texts.len() >= MOST_ANSWERS
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.answers == 0 && self.texts.is_empty()
    }
}

formats::same_fields!(Idle, formats::person::Idle { answers, texts, command });
