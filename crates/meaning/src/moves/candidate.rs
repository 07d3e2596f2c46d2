//! A move that a text names, and the choice among several.

use game_engine::{Dot, WrittenMove};

use super::curve::Curve;

const MOST_CHOICES: usize = 6;
/// A firm move is played only if it is this many times likelier than all else that may be meant.
const SURE: f32 = 6.0;
/// The odds that do for a move on a line of its own. Footers and banners are unlike any example, and
/// must not keep it from being played.
const SURE_ON_LINE: f32 = 0.1;
/// With no firm move, the odds that one needs for a question.
const WORTH_ASKING: f32 = 0.3;
/// A move that is this many times likelier than each other is asked about alone.
const CLEAR_LEAD: f32 = 1.5;

/// How far the words of its sentence show that a move is made, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stance {
    /// It may be no move at all: `the 2 and the 3`, `Room 2-3`, `For example, 2-3`
    Loose,
    /// `You played 2-3`, `If I play 2-3`, `2-3 kills dot 3`
    Talk,
    /// It would be firm but for a doubt: `Maybe 2-3`, `2-3?`, `2-3. No, wait.`
    Hedged,
    /// It seems to be the writer's own, but the words are not all known.
    Unhedged,
    /// It is a clause by itself. From here on, a move is firm.
    Alone,
    /// `I'll go with 2-3`
    Stated,
    /// `Move: 2-3`
    Labelled,
}

impl Stance {
    /// What is left of it under a doubt. The move is then not played without a question.
    #[must_use]
    pub fn doubted(self) -> Self {
        if self >= Self::Alone { Self::Hedged } else { self.min(Self::Talk) }
    }
}

/// A move that a text names.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// The move. Where it goes `to_newest`, this is a loop at its other end.
    pub written: WrittenMove,
    /// Whether one end is given as `the new dot`. See [`with_newest`](Self::with_newest).
    pub to_newest: bool,
    /// How firmly it is made.
    pub stance: Stance,
    /// By the tolerant reader, how many times likelier it is than that the text makes no move.
    pub odds: f32,
    /// Whether it has a line to itself, as the manual shows it, and nothing below corrects a number.
    pub(crate) is_line: bool,
    /// Whether it goes with a word such as `actually` or `instead`.
    pub corrects: bool,
    /// Whether that word, such as `I meant`, may be about an earlier mail.
    pub was_meant: bool,
    /// Whether it is in a list of the game's moves.
    pub is_listed: bool,
    /// Whether it is the writer's answer to a move that is yet to come: `If you play 1-2, I play 3-4`.
    pub is_conditional: bool,
    /// What the words near it say of its curve.
    pub curve: Curve,
}

/// What some candidates come to.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// This one is made.
    Sure(Box<Candidate>),
    /// These may be meant. There are from one to six.
    Doubtful(Vec<Candidate>),
}

impl Candidate {
    /// A move as if it were on a line of its own, with nothing more known of it.
    pub fn new(written: WrittenMove, stance: Stance) -> Self {
        let curve = Curve::default();
        Self {
            written,
            stance,
            curve,
            odds: 1.0,
            is_line: true,
            to_newest: false,
            corrects: false,
            was_meant: false,
            is_listed: false,
            is_conditional: false,
        }
    }

    /// The candidate in a game whose newest dot is this one.
    #[must_use]
    pub fn with_newest(mut self, newest: Dot) -> Self {
        if std::mem::take(&mut self.to_newest) {
            self.written = WrittenMove::new(self.written.pair().0, newest);
        }
        self
    }

    /// Whether the two can be one move, written twice.
    fn agrees_with(&self, other: &Self) -> bool {
        let qualifiers = |written: &WrittenMove| {
            let text = written.to_string();
            text.find(|c: char| c.is_ascii_lowercase()).map(|at| text[at..].to_owned())
        };
        let (one, two) = (&self.written, &other.written);
        (one.pair(), self.to_newest) == (two.pair(), other.to_newest)
            && one.new_dot().zip(two.new_dot()).is_none_or(|(a, b)| a == b)
            && qualifiers(one).zip(qualifiers(two)).is_none_or(|(a, b)| a == b)
    }
}

impl Choice {
    /// What candidates come to, in the order written. `None` if all are only talk.
    ///
    /// Only its stance makes a move sure. The odds can turn that into a question, and choose what is
    /// asked.
    pub fn among(candidates: &[Candidate]) -> Option<Self> {
        let mut moves = distinct(candidates);
        let firm = firm(&moves);
        if let Some(at) = firm.filter(|&at| is_sure(&moves, at)) {
            return Some(Self::Sure(Box::new(moves.swap_remove(at))));
        }
        let top = moves.iter().map(|one| one.stance).max()?;
        let best = moves.iter().map(|one| one.odds).fold(0.0, f32::max);
        let is_hedged = moves.iter().any(|one| one.stance == Stance::Hedged);
        if top < Stance::Alone && !is_hedged && best < WORTH_ASKING {
            return None;
        }
        moves.retain(|one| match one.stance {
            Stance::Loose => one.odds == best,
            stance if stance == top && top >= Stance::Alone => {
                firm.is_none() || one.odds * SURE > best
            }
            _ => one.odds * CLEAR_LEAD >= best,
        });
        moves.truncate(MOST_CHOICES);
        Some(Self::Doubtful(moves))
    }

    /// Whether the dot with this number is an end of any of its moves.
    pub(crate) fn joins(&self, number: u32) -> bool {
        let moves = match self {
            Self::Sure(made) => std::slice::from_ref(&**made),
            Self::Doubtful(moves) => moves,
        };
        let mut ends = moves.iter().flat_map(|one| <[Dot; 2]>::from(one.written.pair()));
        ends.any(|dot| u32::from(dot.number()) == number)
    }
}

/// The index of the move that is firm, and firmer than each of the others.
pub(crate) fn firm(moves: &[Candidate]) -> Option<usize> {
    let top = moves.iter().map(|one| one.stance).max().filter(|&top| top >= Stance::Alone)?;
    let mut firmest = (0..moves.len()).filter(|&at| moves[at].stance == top);
    firmest.next().filter(|_| firmest.next().is_none())
}

/// Whether the tolerant reader bears out the firm move at this index.
fn is_sure(moves: &[Candidate], at: usize) -> bool {
    let firm = &moves[at];
    if firm.is_line {
        let mut later = moves[at + 1..].iter().filter(|one| one.stance > Stance::Loose);
        return firm.odds >= SURE_ON_LINE && later.all(|one| one.odds * CLEAR_LEAD < firm.odds);
    }
    let others = moves.iter().map(|one| one.odds).sum::<f32>() - firm.odds;
    firm.odds >= SURE * (1.0 + others)
}

/// Each move once, in its firmest stance and fullest spelling, with all its odds.
pub(crate) fn distinct(candidates: &[Candidate]) -> Vec<Candidate> {
    let detail = |written: &WrittenMove| (written.has_qualifiers(), written.new_dot().is_some());
    let mut moves: Vec<Candidate> = Vec::new();
    for one in candidates {
        let Some(known) = moves.iter_mut().find(|known| known.agrees_with(one)) else {
            moves.push(one.clone());
            continue;
        };
        let is_fuller = one.stance == known.stance && detail(&one.written) > detail(&known.written);
        let odds = known.odds + one.odds;
        if one.stance > known.stance {
            *known = one.clone();
        } else if is_fuller {
            known.written = one.written.clone();
        }
        known.odds = odds;
    }
    moves
}
