//! Choosing among the moves that a text names, with what the game knows: whose turn it is, what is
//! legal, the next dot's number, and which moves are played already.

use drawing::Sketch;
use game_engine::{Dot, Sheet, WrittenMove};
use meaning::{Candidate, Choice, Holds, Meaning, Stance};

use super::curves;

/// What a move's odds are multiplied by if it repeats the last one, or if the game bears it out.
const ECHO: f32 = 0.1;
const BORNE_OUT: f32 = 10.0;
/// With lower odds, `I meant 2-3` is about something else.
const LEAST_CORRECTING: f32 = 0.2;

/// A text, and the game as its writer finds it.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub(super) says: &'a Meaning,
    pub(super) candidates: &'a [Candidate],
    pub(super) sheet: &'a Sheet,
    /// Whether the writer may move now.
    pub(super) is_mover: bool,
    /// Whether the writer has been asked which way their curve goes.
    pub(super) is_asked: bool,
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
        // In an answer, loose numbers describe the curve.
        let is_answer =
            self.is_asked && !(self.says.curve.is_empty() && self.says.picks.is_empty());
        let named = self.candidates.iter().filter(|one| !is_answer || one.stance > Stance::Loose);
        let all: Vec<_> = named.map(|one| one.clone().with_newest(newest)).collect();
        let counted = self.counted(&self.says.dot_status);
        let recapped = self.recapped(&all);
        let is_new = |(at, one): &(usize, &Candidate)| {
            !recapped.contains(at) && !self.is_played(&one.written)
        };
        let new = all.iter().enumerate().filter(is_new);
        let has_firm = new.clone().any(|(_, one)| one.stance >= Stance::Alone);
        let weigh = |(at, one): (usize, &Candidate)| {
            let follows = recapped.last().is_some_and(|last| last + 1 == at);
            let is_counted = counted.as_ref().is_some_and(|own| own.pair() == one.written.pair());
            self.weighed(one.clone(), !has_firm && (follows || is_counted || self.is_next(one)))
        };
        let mut fresh: Vec<_> = new.map(weigh).collect();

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
        let is_this_turns = |one: &Candidate| one.stance >= Stance::Alone && self.is_next(one);
        if self.is_mover && fresh.iter().any(is_this_turns) {
            fresh.retain(|one| one.written.new_dot() <= next);
        }
        match Choice::among(&fresh) {
            Some(Choice::Sure(made)) => {
                let spelt = self.spelt(&made);
                // A label's writer may be a program, which expects the lettered question.
                let is_open = made.stance < Stance::Labelled && self.says.drawing.is_none();
                if is_open
                    && self.is_mover
                    && let Some(picked) = self.picked(&spelt)
                    && picked != spelt
                {
                    return Some(Found::Doubtful(vec![picked]));
                }
                Some(Found::Move(spelt))
            }
            Some(Choice::Doubtful(moves)) => self.doubtful(&moves),
            None => (self.without_new_move(&all, counted))
                .or_else(|| self.drawn())
                .or_else(|| self.faint(fresh)),
        }
    }

    fn doubtful(self, moves: &[Candidate]) -> Option<Found> {
        let legal = moves.iter().filter(|one| self.is_legal(&one.written));
        let legal: Vec<_> = legal.map(|one| self.guessed(one)).collect();
        let found = if legal.is_empty() {
            Found::Impossible(moves.first()?.written.clone())
        } else {
            Found::Doubtful(legal)
        };
        self.is_mover.then_some(found)
    }

    /// The move that only the writer's own board shows.
    fn drawn(self) -> Option<Found> {
        let board = self.says.drawing.as_ref().filter(|_| self.is_mover && !self.is_asked);
        let written = Sketch::read(board?)?.next_move(self.sheet)?;
        self.is_legal(&written).then(|| Found::Doubtful(vec![written]))
    }

    /// Less is needed for a question in a mail to the referee, or about a move with the next number.
    fn faint(self, mut fresh: Vec<Candidate>) -> Option<Found> {
        fresh.retain(|one| (self.is_addressed || self.is_next(one)) && self.is_legal(&one.written));
        fresh.iter_mut().for_each(|one| one.odds *= BORNE_OUT);
        match Choice::among(&fresh).filter(|_| !self.says.is_undecided)? {
            Choice::Doubtful(moves) => self.doubtful(&moves),
            Choice::Sure(_) => None,
        }
    }

    fn correction(self, fresh: &[Candidate]) -> Option<Found> {
        let is_old = |one: &Candidate| {
            one.written.new_dot().is_none_or(|dot| dot < self.sheet.position().next_dot())
        };
        let is_same = |other: &Candidate, one: &Candidate| {
            other.stance == Stance::Loose || other.written == one.written
        };
        // The referee has answered at once, so its opponent is to move and still may have mistyped.
        let is_correction = |one: &&Candidate| match self.is_mover {
            true => one.was_meant && fresh.iter().all(|other| is_same(other, one)),
            false => {
                (one.was_meant || one.corrects)
                    && one.odds >= LEAST_CORRECTING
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

    /// The candidate as this game shows it. One that `fits` in the game needs no known words.
    fn weighed(self, mut one: Candidate, fits: bool) -> Candidate {
        if one.stance == Stance::Unhedged && fits && self.is_mover && self.is_legal(&one.written) {
            one.stance = Stance::Alone;
        } else if self.is_last(&one.written) && !self.is_next(&one) && !one.corrects {
            // `1-2. Bold!` remarks on the last move, even if it could be played again.
            match one.stance {
                _ if !self.says.has_talk => {}
                Stance::Alone => one.stance = Stance::Hedged,
                Stance::Stated | Stance::Labelled => {}
                _ => one.odds *= ECHO,
            }
        }
        one
    }

    fn is_next(self, one: &Candidate) -> bool {
        one.written.new_dot() == Some(self.sheet.position().next_dot())
    }

    /// A move to ask about, with the curve that its words most likely describe.
    fn guessed(self, one: &Candidate) -> WrittenMove {
        let spelt = self.spelt(one);
        self.picked(&spelt).unwrap_or(spelt)
    }

    fn picked(self, spelt: &WrittenMove) -> Option<WrittenMove> {
        curves::picked(spelt, &self.says.picks, &[], self.sheet)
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
