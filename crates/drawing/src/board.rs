//! A game as it is drawn.

use game_engine::{FaceId, Move, Position, Setup, Sheet};

use crate::picture::{self, Pen, Picture};
use crate::sequence::Sequence;
use crate::{Error, recent};

/// The tallest that a history's boards are together, in CSS pixels, and the most frames in a GIF.
const TALLEST_HISTORY: f64 = 5000.0;
const MOST_FRAMES: usize = 60;

/// A true drawing of a game, as text and as a picture. It depends on the game's record alone, and
/// each board grows from the one before.
///
/// ```
/// use drawing::Board;
/// use game_engine::Sheet;
///
/// let board = Board::of(&Sheet::from_record(&"3 dots; 1-2".parse()?)?)?;
/// assert_eq!(board.text(), "1•----4•----2•\n\n      3•");
/// assert!(board.png(1)?.bytes.starts_with(b"\x89PNG"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    sequence: Sequence,
}

impl Board {
    /// Lays out a game from its first move.
    pub fn new(setup: Setup, moves: &[Move]) -> Result<Self, Error> {
        Ok(Self { sequence: Sequence::opening(setup).followed_by(moves)? })
    }

    /// Lays out a sheet's game. While a move is open, this is one of the positions that fit.
    ///
    /// The games that were drawn last are remembered, so this usually costs the new moves alone.
    pub fn of(sheet: &Sheet) -> Result<Self, Error> {
        let (setup, moves) = (sheet.setup(), sheet.moves());
        let known = recent::longest_start(setup, moves).unwrap_or_else(|| Sequence::opening(setup));
        let new = &moves[known.moves()..];
        let sequence = known.followed_by(new)?;
        recent::remember(&sequence);
        Ok(Self { sequence })
    }

    /// The board after one more move. This costs one move's work, not the whole game's.
    pub fn after(&self, curve: &Move) -> Result<Self, Error> {
        Ok(Self { sequence: self.sequence.clone().followed_by(std::slice::from_ref(curve))? })
    }

    /// The position that the board shows.
    pub fn position(&self) -> &Position {
        self.sequence.position()
    }

    /// The face of [`position`](Self::position) that a player sees as the outside.
    pub fn outer(&self) -> FaceId {
        self.sequence.outer()
    }

    /// An equal move that is simpler to draw and to say. Untouched dots of one region can stand in
    /// for each other, so this takes those that are neighbours on the board.
    pub fn simplest(&self, curve: &Move) -> Move {
        crate::simplest::simplest(self.sequence.layout(), self.position(), curve)
    }

    /// The text board, with no indent, no trailing spaces and no final line break.
    pub fn text(&self) -> String {
        crate::text::text(self.sequence.layout(), self.position().setup().crosses())
    }

    /// The picture, with the curves of the last few moves highlighted.
    pub fn png(&self, highlight_last: usize) -> Result<Picture, Error> {
        self.png_within(highlight_last, Picture::MOST_BYTES)
    }

    /// [`png`](Self::png), with fewer pixels if it would take more than `most_bytes`.
    pub fn png_within(&self, highlight_last: usize, most_bytes: usize) -> Result<Picture, Error> {
        picture::board(self.sequence.last_paper(), &self.pens(highlight_last)).png(most_bytes)
    }

    /// The picture as SVG.
    pub fn svg(&self, highlight_last: usize) -> String {
        picture::board(self.sequence.last_paper(), &self.pens(highlight_last)).svg()
    }

    /// The picture, with the last curve dashed to show that it is only a suggestion.
    pub fn hint_png(&self, most_bytes: usize) -> Result<Picture, Error> {
        let pens = &[Pen::HINT][..self.sequence.moves().min(1)];
        picture::board(self.sequence.last_paper(), pens).png(most_bytes)
    }

    /// A picture of the game move by move, in numbered panels. In a long game each panel adds
    /// several moves. `heading` gets the numbers of the first and the last move that a panel adds.
    pub fn history_png(
        &self,
        heading: impl Fn(usize, usize) -> String,
        most_bytes: usize,
    ) -> Result<Picture, Error> {
        let size = self.sequence.last_paper().size;
        let panels = TALLEST_HISTORY / (crate::paper::PHONE * size.height / size.width);
        picture::history(&self.sequence.papers(panels as usize), &heading).png(most_bytes)
    }

    /// The game as an animated GIF. In a long game each frame adds several moves.
    pub fn gif(&self) -> Result<Picture, Error> {
        let mut boards = self.sequence.papers(MOST_FRAMES);
        boards.insert(0, (0, self.sequence.paper(0)));
        boards.dedup_by_key(|(moves, _)| *moves);
        picture::animation(&boards)
    }

    fn pens(&self, count: usize) -> Vec<Pen> {
        let pens = [Pen::NEW].into_iter().chain(std::iter::repeat(Pen::RECENT));
        pens.take(count.min(self.sequence.moves())).collect()
    }
}
