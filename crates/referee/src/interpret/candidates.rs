//! Choosing among the moves that a text names, with what the game knows: whose turn it is, what is
//! legal, the next dot's number, and which moves are played already.

use game_engine::{Dot, Sheet, WrittenMove};
use meaning::{Candidate, Choice, Holds, Meaning, Stance};

use super::curves;

/// A text, and the game as its writer finds it.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub(super) says: &'a Meaning,
    pub(super) candidates: &'a [Candidate],
    pub(super) guess: Option<&'a WrittenMove>,
    pub(super) sheet: &'a Sheet,
    /// Whether the writer may move now.
    pub(super) is_mover: bool,
    /// Whether the writer's last mail made a move that stands, which `I meant` would then be about.
    pub(super) has_just_moved: bool,
    /// Whether the text is for the referee, so that a move which it only talks of deserves an answer.
    pub(super) is_addressed: bool,
}

/// What a text does about the writer's move.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Found {
    /// It makes this move, legal or not.
    Move(WrittenMove),
    /// It may make one of these, which are all legal.
    Doubtful(Vec<WrittenMove>),
    /// It may make this one, which is not.
    Impossible(WrittenMove),
    /// It puts this in the place of the move that the writer has made, or it may.
    Correction { written: WrittenMove, is_sure: bool },
}

impl Situation<'_> {
    pub(super) fn find(self) -> Option<Found> {
        let newest = self.sheet.position().dots().next_back()?;
        let all: Vec<_> =
            self.candidates.iter().map(|one| one.clone().with_newest(newest)).collect();
        let counted = self.counted(&self.says.dot_status);
        let recapped = self.recapped(&all);
        let is_new = |(at, one): &(usize, &Candidate)| {
            !recapped.contains(at) && !self.is_played(&one.written)
        };
        let new = all.iter().enumerate().filter(is_new);
        let mut fresh: Vec<_> = new
            .map(|(at, one)| {
                self.weighed(
                    one,
                    counted.as_ref(),
                    recapped.last().is_some_and(|last| last + 1 == at),
                )
            })
            .collect();

        if let Some(correction) = self.correction(&fresh) {
            return Some(correction);
        }
        // Whatever else it names, a mail that is sent again makes no second move.
        if !self.is_mover
            && let Some(Choice::Sure(old)) = Choice::among(&all)
            && self.is_played(&old.written)
        {
            return self.without_new_move(&all, None);
        }
        // Beside this turn's move, one with a later number is a plan.
        let next = Some(self.sheet.position().next_dot());
        if self.is_mover
            && fresh
                .iter()
                .any(|one| one.stance >= Stance::Reported && one.written.new_dot() == next)
        {
            fresh.retain(|one| one.written.new_dot() <= next);
        }
        let impossible: Vec<_> = fresh
            .extract_if(.., |one| one.stance <= Stance::Unhedged && !self.is_legal(&one.written))
            .collect();
        match Choice::among(&fresh) {
            Some(Choice::Sure(made)) => Some(Found::Move(self.spelt(&made))),
            Some(Choice::Doubtful(moves)) => {
                let legal = moves.iter().filter(|one| self.is_legal(&one.written));
                let legal: Vec<_> = legal.map(|one| self.spelt(one)).collect();
                let found = if legal.is_empty() {
                    Found::Impossible(moves[0].written.clone())
                } else {
                    Found::Doubtful(legal)
                };
                self.is_mover.then_some(found)
            }
            None => self.without_new_move(&all, counted).or_else(|| {
                let meant = impossible.into_iter().rfind(|one| one.stance >= Stance::Hedged);
                let meant = meant.map(|meant| Found::Impossible(meant.written));
                meant.or_else(|| self.guessed()).filter(|_| self.is_mover)
            }),
        }
    }

    /// The guess, if it could be the next move. One that names the last is a remark on that.
    fn guessed(self) -> Option<Found> {
        let (guess, next) = (self.guess?, self.sheet.position().next_dot());
        let is_new = guess.new_dot().map_or(!self.is_last(guess), |new| new == next);
        (is_new && self.is_legal(guess)).then(|| Found::Doubtful(vec![guess.clone()]))
    }

    fn correction(self, fresh: &[Candidate]) -> Option<Found> {
        let is_old = |one: &Candidate| {
            one.written.new_dot().is_none_or(|dot| dot < self.sheet.position().next_dot())
        };
        // The referee has answered at once, so its opponent is to move and still may have mistyped.
        let is_correction = |one: &&Candidate| match self.is_mover {
            true => {
                one.was_meant
                    && fresh.iter().filter(|other| other.stance > Stance::Rejected).count() == 1
            }
            false => {
                (one.was_meant || one.corrects && one.stance >= Stance::Hedged)
                    && !self.is_last(&one.written)
            }
        };
        let other =
            fresh.iter().rfind(is_correction).filter(|one| self.has_just_moved && is_old(one))?;
        Some(Found::Correction {
            written: other.written.clone(),
            is_sure: other.was_meant && !self.is_mover,
        })
    }

    /// A move that is sent again, or one that only the writer's own count of lines shows.
    fn without_new_move(self, all: &[Candidate], counted: Option<WrittenMove>) -> Option<Found> {
        let is_named = |counted: &WrittenMove| {
            all.iter()
                .any(|one| one.written.pair() == counted.pair() && !self.is_played(&one.written))
        };
        if let Some(counted) =
            counted.filter(|counted| self.is_mover && !self.says.is_undecided && !is_named(counted))
        {
            let is_sure = self.says.drawing.is_some() && !self.says.has_talk;
            return Some(if is_sure {
                Found::Move(counted)
            } else {
                Found::Doubtful(vec![counted])
            });
        }
        // The game tells a mail sent twice from a move with the wrong number.
        match Choice::among(all)? {
            Choice::Sure(old)
                if !old.is_listed && (old.stance >= Stance::Stated || !self.says.has_talk) =>
            {
                Some(Found::Move(old.written))
            }
            _ => None,
        }
    }

    /// The candidate with the stance that it has in this game. It may `follow` a list of all its moves.
    fn weighed(self, one: &Candidate, counted: Option<&WrittenMove>, follows: bool) -> Candidate {
        let is_counted = counted.is_some_and(|counted| counted.pair() == one.written.pair());
        let is_next = one.written.new_dot() == Some(self.sheet.position().next_dot());
        let fits = self.is_mover
            && !self.says.is_undecided
            && (is_next || is_counted || follows)
            && self.is_legal(&one.written);
        let is_echo = !is_next
            && self.is_last(&one.written)
            && self
                .candidates
                .iter()
                .any(|other| !self.is_last(&other.written) && other.stance >= Stance::Hedged);
        let stance = match one.stance {
            Stance::Unhedged if fits => Stance::Reported,
            Stance::Discussed if fits && follows && one.is_listed && is_next && !one.is_asked => {
                Stance::Reported
            }
            Stance::Discussed if fits && !one.is_asked => Stance::Hedged,
            Stance::Discussed
                if self.is_addressed && !self.says.is_undecided && !self.is_last(&one.written) =>
            {
                Stance::Hedged
            }
            // Whoever says `Your turn` thinks that they have moved.
            Stance::Discussed | Stance::Rejected
                if self.says.hands_over
                    && self.candidates.len() == 1
                    && !self.sheet.is_empty()
                    && !self.is_last(&one.written) =>
            {
                Stance::Hedged
            }
            // `1-2. Bold!` remarks on the last move, even if it could be played again.
            Stance::Alone
                if self.says.has_talk
                    && !is_next
                    && !one.corrects
                    && self.is_last(&one.written) =>
            {
                Stance::Hedged
            }
            Stance::Unhedged if !is_next && self.is_last(&one.written) => Stance::Discussed,
            Stance::Hedged if is_echo => Stance::Discussed,
            stance => stance,
        };
        let mut one = one.clone();
        one.stance = stance;
        one
    }

    fn spelt(self, one: &Candidate) -> WrittenMove {
        let is_drawn_better = self.says.drawing.is_some() && one.curve.holds == Some(Holds::Little);
        let described = curves::described(&one.written, &one.curve, self.sheet);
        described
            .filter(|_| self.is_mover && !is_drawn_better)
            .unwrap_or_else(|| one.written.clone())
    }

    pub(super) fn is_legal(self, written: &WrittenMove) -> bool {
        self.sheet.resolve(written, None).is_ok()
    }

    /// Whether its new dot's number shows it to be one of the game's moves.
    fn is_played(self, written: &WrittenMove) -> bool {
        let first = self.sheet.position().dots().len() - self.sheet.len();
        let index = written.new_dot().and_then(|dot| dot.index().checked_sub(first));
        index
            .and_then(|index| self.sheet.moves().get(index))
            .is_some_and(|curve| curve.pair() == written.pair())
    }

    fn is_last(self, written: &WrittenMove) -> bool {
        self.sheet.moves().last().is_some_and(|curve| curve.pair() == written.pair())
    }

    /// The places of the candidates that list the whole game in its order, if some do.
    fn recapped(self, all: &[Candidate]) -> Vec<usize> {
        let moves = self.sheet.moves();
        let lists_game = |run: &[Candidate]| {
            // One unnumbered move may be meant again.
            (run.len() > 1 || run[0].is_listed)
                && run.iter().zip(moves).all(|(one, curve)| one.written.pair() == curve.pair())
        };
        let start =
            (!moves.is_empty()).then(|| all.windows(moves.len()).position(lists_game)).flatten();
        start.map_or_else(Vec::new, |start| (start..start + moves.len()).collect())
    }

    /// The legal move that turns the game's count of lines into the writer's.
    fn counted(self, status: &[(Dot, u8)]) -> Option<WrittenMove> {
        let position = self.sheet.position();
        let (new, old): (Vec<_>, Vec<_>) =
            status.iter().partition(|(dot, _)| *dot == position.next_dot());
        let mut ends = Vec::new();
        for &(dot, lines) in old {
            ends.extend(std::iter::repeat_n(dot, lines.checked_sub(position.lines(dot))?.into()));
        }
        let ([one, other], [(new, _)]) = (&ends[..], &new[..]) else { return None };
        Some(WrittenMove::new(*one, *other).with_new_dot(*new))
            .filter(|written| self.is_legal(written))
    }
}
