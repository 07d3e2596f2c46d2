//! What an earlier mail did, as a reply quotes it.

use game_engine::{Dot, WrittenMove};

use crate::moves::candidate;
use crate::moves::find;
use crate::requests::set_up::Wishes;
use crate::requests::wishes;
use crate::text::blocks::Blocks;
use crate::text::prose::{Names, Prose};

/// It is read by the rules alone. Nobody can be asked about it, and one reply may quote thousands.
#[derive(Debug)]
pub struct Quote {
    /// The move that it plainly makes.
    pub written: Option<WrittenMove>,
    /// Its last text board.
    pub drawing: Option<String>,
    /// Its `Dot status:`.
    pub dot_status: Vec<(Dot, u8)>,
    /// The set-up that it plainly asks for.
    pub wishes: Wishes,
}

impl Quote {
    /// Reads the lines of one quoted mail.
    pub fn of(lines: &[String], names: &Names) -> Self {
        let Blocks { rest, drawing, dot_status, appended, .. } = Blocks::of(lines);
        let prose = Prose::of(&rest, names);
        let (places, named): (Vec<_>, Vec<_>) =
            find::written(&prose).into_iter().map(|one| (one.place.0, one.candidate)).unzip();
        let moves = candidate::distinct(&named);
        let made = candidate::firm(&moves).map(|at| &moves[at]).filter(|made| !made.to_newest);
        let [wishes, _] = wishes::find(&prose, made.and(places.first().copied()));
        let written = made.map(|made| made.written.clone()).or(appended);
        Self { written, drawing, dot_status, wishes }
    }
}
