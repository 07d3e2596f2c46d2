//! The move that a text's words alone come to.

use game_engine::WrittenMove;

use super::candidate::{Candidate, Choice, Stance};

/// A move, as far as the text shows one.
#[derive(Clone, Debug, PartialEq)]
pub enum Play {
    /// One move is meant.
    Move {
        /// The move.
        written: WrittenMove,
        /// Whether it follows a label such as `Move:`, or the letter of a reading, as in `B: 1-5`.
        labelled: bool,
    },
    /// These moves may be meant, and nothing chooses between them, or the only one is in doubt.
    Unclear(Vec<WrittenMove>),
    /// A `Move:` label, with nothing after it that reads as a move.
    Garbled,
}

impl Play {
    /// A move to `the new dot` is left out, since only a game can tell which dot that is.
    pub(crate) fn among(candidates: &[Candidate]) -> Option<Self> {
        match Choice::among(candidates)? {
            Choice::Sure(made) => (!made.to_newest).then(|| Self::Move {
                written: made.written,
                labelled: made.stance == Stance::Labelled,
            }),
            Choice::Doubtful(moves) => {
                let moves = moves.into_iter().filter(|one| !one.to_newest).map(|one| one.written);
                Some(moves.collect::<Vec<_>>()).filter(|moves| !moves.is_empty()).map(Self::Unclear)
            }
        }
    }

    /// The move, if it is sure.
    pub fn written(&self) -> Option<&WrittenMove> {
        if let Self::Move { written, .. } = self { Some(written) } else { None }
    }
}
