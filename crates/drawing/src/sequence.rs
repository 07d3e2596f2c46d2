//! A game's boards, from the opening to the last move.

use std::sync::{Arc, OnceLock};

use game_engine::{FaceId, Move, Position, Setup};

use crate::Error;
use crate::layout::{Layout, Step};
use crate::paper::Paper;

/// A grid grows from the one before until one spans more points than this. From then on each is laid
/// out anew, since curves that wind round fixed dots can double in length with each move.
const MOST_GROWN: i32 = 1000;
/// A picture grows from the one before, which takes every earlier picture. Once a game's grids have
/// this much line and marks together, each picture starts from its own grid instead.
const MOST_FOLLOWED: i32 = 6000;
/// How many marks the pictures that start from a grid may have together, in one history or GIF.
const MOST_MARKS_FRESH: usize = 500;

#[derive(Clone, Debug)]
pub(crate) struct Sequence(Vec<Arc<Stage>>);

#[derive(Debug)]
struct Stage {
    /// The move as the caller gave it, and where it leads.
    curve: Option<Move>,
    position: Position,
    /// Where the record's words lead, which is what is drawn.
    drawn: Position,
    /// It is there from the start if it grew from the one before.
    layout: OnceLock<Layout>,
    /// The line and marks of this layout and all before it, if it grew from them.
    work: Option<i32>,
    /// The marks on this board and all before it.
    weight: usize,
    /// The picture that the next one grows from, and the one that is shown, if that needs more care.
    draft: OnceLock<Paper>,
    finished: OnceLock<Option<Paper>>,
}

impl Stage {
    /// `grown` is its layout with the work before it, unless it is to be laid out anew.
    fn new(
        curve: Option<Move>,
        [position, drawn]: [Position; 2],
        grown: Option<(Layout, i32)>,
        weight_before: usize,
    ) -> Arc<Stage> {
        let work = grown
            .as_ref()
            .map(|(layout, before)| before + layout.ink() + layout.marks.len() as i32);
        Arc::new(Stage {
            curve,
            position,
            weight: weight_before + marks(&drawn),
            drawn,
            layout: grown.map_or_else(OnceLock::new, |(layout, _)| layout.into()),
            work,
            draft: OnceLock::new(),
            finished: OnceLock::new(),
        })
    }

    fn layout(&self) -> &Layout {
        self.layout.get_or_init(|| Layout::anew(&self.drawn))
    }

    /// Its work, if the next layout is to grow from this one.
    fn growing(&self) -> Option<i32> {
        self.work.filter(|_| self.layout().cells() <= MOST_GROWN)
    }

    /// The picture to show in place of the draft, if any. Where curves have wound round and round the
    /// dots, a picture that owes nothing to the game's earlier ones is far plainer.
    fn most_legible(&self, draft: &Paper) -> Option<Paper> {
        let untangled = || {
            let paper =
                Paper::fresh(&self.work.and_then(|_| self.layout().untangled(&self.drawn))?);
            Some(paper.finished().unwrap_or(paper))
        };
        if draft.is_tangled() {
            return untangled().or_else(|| draft.finished());
        }
        let finished = draft.finished();
        let usual = finished.as_ref().unwrap_or(draft).legibility();
        let better = (usual < 1.0).then(untangled).flatten();
        better.filter(|paper| paper.legibility() > usual).or(finished)
    }

    fn follows_the_picture_before(&self) -> bool {
        self.work.is_some_and(|work| work <= MOST_FOLLOWED)
    }
}

fn marks(position: &Position) -> usize {
    let arms = |dot| if position.setup().crosses() { position.lives(dot) } else { 0 };
    position.dots().map(|dot| 1 + usize::from(arms(dot))).sum()
}

impl Sequence {
    pub(crate) fn opening(setup: Setup) -> Self {
        let position = Position::new(setup);
        let grown = (Layout::opening(&position), 0);
        Self(vec![Stage::new(None, [position.clone(), position], Some(grown), 0)])
    }

    pub(crate) fn followed_by(mut self, moves: &[Move]) -> Result<Self, Error> {
        for curve in moves {
            let (number, last) = (self.0.len(), self.last());
            let position =
                last.position.play(curve).map_err(|cause| Error::Illegal { number, cause })?;
            let draw = || {
                let curve = last.position.retrace(curve, &last.drawn)?;
                let drawn = last.drawn.play(&curve).ok()?;
                let step =
                    Step { before: &last.drawn, curve: &curve, after: &drawn, is_legacy: false };
                let grown = match last.growing() {
                    Some(work) => Some((last.layout().grow(step)?, work)),
                    None => None,
                };
                Some((grown, drawn))
            };
            let (grown, drawn) = draw().ok_or(Error::NoRoute { number })?;
            self.0.push(Stage::new(Some(curve.clone()), [position, drawn], grown, last.weight));
        }
        Ok(self)
    }

    /// How many of these moves it starts with, if it has this set-up.
    pub(crate) fn shared(&self, setup: Setup, moves: &[Move]) -> Option<usize> {
        let is_same = |(stage, curve): &(&Arc<Stage>, &Move)| stage.curve.as_ref() == Some(curve);
        (self.position().setup() == setup)
            .then(|| self.0[1..].iter().zip(moves).take_while(is_same).count())
    }

    pub(crate) fn first(&self, moves: usize) -> Self {
        Self(self.0[..=moves].to_vec())
    }

    /// Whether this holds all of another's boards.
    pub(crate) fn extends(&self, other: &Self) -> bool {
        self.0.get(other.moves()).is_some_and(|stage| std::ptr::eq(&**stage, other.last()))
    }

    /// The marks on all its boards, as a measure of its memory.
    pub(crate) fn weight(&self) -> usize {
        self.last().weight
    }

    pub(crate) fn moves(&self) -> usize {
        self.0.len() - 1
    }

    fn last(&self) -> &Stage {
        &self.0[self.moves()]
    }

    /// Whether the next board will grow from the last.
    pub(crate) fn is_growing(&self) -> bool {
        self.last().growing().is_some()
    }

    pub(crate) fn position(&self) -> &Position {
        &self.last().position
    }

    pub(crate) fn layout(&self) -> &Layout {
        self.last().layout()
    }

    /// The face of the position that is drawn outermost.
    pub(crate) fn outer(&self) -> FaceId {
        let last = self.last();
        match last.work {
            Some(_) => last.layout().outer(&last.position),
            None => Layout::outer_anew(&last.drawn, &last.position),
        }
    }

    pub(crate) fn last_paper(&self) -> &Paper {
        self.paper(self.moves())
    }

    pub(crate) fn paper(&self, moves: usize) -> &Paper {
        let draft = self.draft(moves);
        let stage = &self.0[moves];
        let finished = || match self.draft(0).fits_a_phone() {
            true => stage.most_legible(draft),
            false => draft.finished(),
        };
        stage.finished.get_or_init(finished).as_ref().unwrap_or(draft)
    }

    fn draft(&self, moves: usize) -> &Paper {
        let stage = &self.0[moves];
        stage.draft.get_or_init(|| match moves.checked_sub(1) {
            Some(before) if stage.follows_the_picture_before() => {
                self.draft(before).followed_by(stage.layout())
            }
            _ => Paper::fresh(stage.layout()),
        })
    }

    /// At most `most` pictures at even intervals, counted back from the last, each with the number of
    /// moves made. The opening is among them only before the first move.
    pub(crate) fn papers(&self, most: usize) -> Vec<(usize, &Paper)> {
        let last = self.moves();
        let picks = |stride: usize| {
            (last.min(1)..=last).filter(move |moves| (last - moves).is_multiple_of(stride))
        };
        let is_affordable = |&stride: &usize| {
            let fresh = picks(stride)
                .map(|moves| &self.0[moves])
                .filter(|stage| !stage.follows_the_picture_before());
            picks(stride).count() <= most
                && fresh.map(|stage| marks(&stage.drawn)).sum::<usize>() <= MOST_MARKS_FRESH
        };
        let stride = (1..last).find(is_affordable).unwrap_or(last.max(1));
        picks(stride).map(|moves| (moves, self.paper(moves))).collect()
    }
}
