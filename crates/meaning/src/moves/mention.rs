//! The places in a sentence where moves are named, with the words on each side.

use std::ops::Range;

use crate::text::prose::Prose;
use crate::text::sentence::Sentence;
use crate::text::term::{Term, Terms};
use crate::words::role::Role;

/// Of a sentence that announces a list, only the end bears on its items.
const LONGEST_INTRO: usize = 40;

/// One move, or several with only `or`, `and` or a comma between them.
pub(super) struct Mention<'a> {
    pub(super) sentence: &'a Sentence,
    pub(super) previous: Option<&'a Sentence>,
    /// The sentence's number.
    pub(super) place: usize,
    pub(super) span: Range<usize>,
    /// The sentence up to the first move. If that starts the line, what announces it comes first.
    pub(super) before: Vec<Term>,
    /// The sentence after the last move.
    pub(super) after: &'a [Term],
    pub(super) intro: &'a [Term],
}

impl<'a> Mention<'a> {
    pub(super) fn all(prose: &'a Prose) -> impl Iterator<Item = Self> {
        prose.sentences.iter().enumerate().flat_map(move |(place, sentence)| {
            let (terms, intro) = (&sentence.terms, prose.intro(sentence));
            let intro = &intro[intro.len().saturating_sub(LONGEST_INTRO)..];
            spans(terms).into_iter().map(move |span| {
                let is_announced = terms[..span.start].iter().all(|term| term.mark().is_some());
                let announcing = if is_announced { intro } else { &[] };
                let before = [announcing, &terms[..span.start]].concat();
                let previous = prose.sentences[..place].last();
                Self { sentence, previous, place, before, after: &terms[span.end..], span, intro }
            })
        })
    }

    pub(super) fn terms(&self) -> &'a [Term] {
        &self.sentence.terms[self.span.clone()]
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = &'a Term> + use<'a> {
        self.terms().iter().filter(|term| term.is_move())
    }

    /// Whether it gives the new dot, which no score or range does.
    pub(super) fn is_numbered(&self) -> bool {
        self.moves().all(|term| term.written().is_some_and(|written| written.new_dot().is_some()))
    }

    /// Whether it is what the writer will play if the opponent plays another move of its sentence.
    pub(super) fn is_conditional(&self) -> bool {
        let supposes = |terms: &[Term]| {
            let condition = &terms[terms.iter().position(|term| term.is(Role::If))?..];
            let premise = &condition[..condition.iter().position(Term::is_move)?];
            (!premise.has_any(&[Role::Me, Role::Past])).then_some(())
        };
        let is_own = !self.lead().has_any(&[Role::You, Role::Would, Role::Can, Role::Not]);
        let condition = supposes(self.context())
            .or_else(|| supposes(self.after).filter(|()| self.lead().has(Role::Me)))
            // `If 1-2 then 3-4` is one mention.
            .or_else(|| {
                let is_pair = self.lead().has(Role::If) && self.span.len() > 1;
                (is_pair && !self.lead().has(Role::Me)).then_some(())
            });
        condition.is_some() && (is_own || self.span.len() > 1) && !self.sentence.is_question
    }

    /// What comes before it, back to a word such as `but` that starts afresh.
    pub(super) fn context(&self) -> &[Term] {
        let start = self.before.iter().rposition(|term| term.is(Role::Turn)).map_or(0, |at| at + 1);
        let mut context = &self.before[start..];
        while let [rest @ .., last] = context
            && last.is_mark("(")
        {
            context = rest;
        }
        context
    }

    /// The clause that leads up to it. A colon just before it does not end that.
    pub(super) fn lead(&self) -> &[Term] {
        let context = match self.context() {
            [rest @ .., last] if last.is_mark(":=→") => rest,
            context => context,
        };
        // `I'll go with option 2: 4-8`
        let context = match context {
            [rest @ .., option, tag, dash] if dash.is_mark(",—") && is_pick(rest, option, tag) => {
                rest
            }
            [rest @ .., option, tag] if is_pick(rest, option, tag) => rest,
            context => context,
        };
        context.rsplit(|term| term.ends_clause() || term.is_move()).next().unwrap_or_default()
    }

    /// The rest of its clause.
    pub(super) fn trail(&self) -> &'a [Term] {
        self.after.split(|term| term.ends_clause() || term.is_move()).next().unwrap_or_default()
    }

    /// The clause after its own, with the word that starts it.
    pub(super) fn next_clause(&self) -> &'a [Term] {
        let rest = &self.after[self.trail().len()..];
        let rest = &rest[rest.iter().take_while(|term| term.mark().is_some()).count()..];
        let length =
            rest.iter().skip(1).take_while(|term| !term.ends_clause() && !term.is_move()).count();
        &rest[..rest.len().min(length + 1)]
    }
}

/// Whether a verb such as `choose` ends `before`, and the two terms name an option.
fn is_pick(before: &[Term], option: &Term, tag: &Term) -> bool {
    before.last().is_some_and(|verb| verb.is(Role::Play))
        && option.is(Role::Option)
        && (tag.number().is_some() || tag.letter().is_some())
}

fn spans(terms: &[Term]) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for at in (0..terms.len()).filter(|&at| terms[at].is_move()) {
        let connects = |term: &Term| {
            term.is_mark(",;/&")
                || term.is_any(&[Role::Or, Role::Then, Role::Hedge])
                || term.is(Role::And) && !term.is(Role::While)
        };
        // `Instead of 2-4, 1-3`
        let is_contrast = |span: &Range<usize>| {
            span.len() == 1
                && at == span.end + 1
                && terms[span.end].is_mark(",")
                && terms[..span.start]
                    .last()
                    .is_some_and(|last| last.is_any(&[Role::Not, Role::Rather]))
        };
        match spans.last_mut() {
            Some(span)
                if at - span.end <= 3
                    && !is_contrast(span)
                    && terms[span.end..at].iter().all(connects) =>
            {
                span.end = at + 1
            }
            _ => spans.push(at..at + 1),
        }
    }
    spans
}
