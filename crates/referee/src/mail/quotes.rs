//! What the earlier mails that a letter quotes show of its game.

use game_engine::{Record, WrittenMove};
use meaning::Wishes;

use super::address::Address;

/// The game as the quoted mails show it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quotes {
    /// The `Record:` of the newest quoted mail from the referee.
    pub record: Option<Record>,
    /// The move of each quoted mail from a player, oldest first, and only those newer than
    /// `record`. At most 300.
    pub moves: Vec<QuotedMove>,
    /// The set-up that the quoted mails or the subject name. Where none gives the count, a quoted
    /// `Dot status:` does: its dots less a quarter of its lines.
    pub wishes: Wishes,
}

/// A move found in a quoted mail.
#[derive(Clone, Debug, PartialEq)]
pub struct QuotedMove {
    /// The move.
    pub written: WrittenMove,
    /// Who wrote that mail, if its attribution or header block gives an address, or the name of
    /// just one of the people on the mail that quotes it.
    pub author: Option<Address>,
    /// That mail's own text board, with the quote marks taken off.
    pub drawing: Option<String>,
}

impl Quotes {
    /// Whether they show nothing of a game under way.
    pub(crate) fn is_empty(&self) -> bool {
        self.record.is_none() && self.moves.is_empty()
    }
}
