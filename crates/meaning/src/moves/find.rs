//! Every move that a text names, each with its stance and its curve.

use game_engine::WrittenMove;

use super::candidate::{Candidate, Stance};
use super::curve::Curve;
use super::mention::Mention;
use super::revision::{self, Place};
use super::{curve_words, fields, stance};
use crate::likely::{self, context::Context};
use crate::text::prose::Prose;
use crate::text::sentence::Sentence;
use crate::text::term::{Term, Terms};
use crate::words::role::{Cue, Role};

/// Enough for a list of the longest game. Past it, the rest is not read, so nothing is sure.
const MOST_MOVES: usize = 300;
/// In more terms than this, a bare move is firm only on a line of its own.
const LONGEST_LETTER: usize = 150;
/// How many sentences on each side of a move may describe its curve.
const NEAR: usize = 4;
/// Two loose numbers with lower odds are no candidate.
const LEAST_ODDS: f32 = 0.05;
/// Office mail is full of dates and figures. In more terms than this, with no word about dots or
/// lines, loose numbers keep this share of their odds.
const LONGEST_REMARK: usize = 20;
const OFF_TOPIC: f32 = 0.1;

/// A candidate in its text.
pub(crate) struct Placed {
    pub(crate) candidate: Candidate,
    pub(crate) place: Place,
}

pub(crate) fn candidates(prose: &Prose, context: &Context<'_>) -> Vec<Candidate> {
    let speaks_of_moves =
        |one: &Sentence| one.terms.has_any(&[Role::Join, Role::Loop, Role::Dot, Role::Handover]);
    let is_off_topic = prose.length() > LONGEST_REMARK && !prose.talk().any(speaks_of_moves);
    let mut found = Vec::new();
    for possible in likely::moves::possible(context, written(prose)) {
        let (odds, Placed { candidate, place }) = (possible.odds(), possible.value);
        let is_stray = candidate.stance == Stance::Loose && is_off_topic;
        let odds = if is_stray { odds * OFF_TOPIC } else { odds };
        let is_likely = odds >= LEAST_ODDS && !prose.sentences[place.0].is_signature;
        if candidate.stance > Stance::Loose || is_likely {
            let curve = curve_near(prose, place.0, &candidate.written);
            found.push((place, Candidate { odds, curve, ..candidate }));
        }
    }
    found.sort_by_key(|&(place, _)| place);
    found.into_iter().map(|(_, candidate)| candidate).collect()
}

/// The moves in the notation or in plain words, each with its stance.
pub(crate) fn written(prose: &Prose) -> Vec<Placed> {
    let (mut found, hands_over) = (Vec::new(), prose.hands_over());
    let mut mentions =
        Mention::all(prose).filter(|one| !one.sentence.is_order && !stance::is_denied(one));
    for mention in mentions.by_ref().take(MOST_MOVES) {
        let (stance, terms) = (stance::of(&mention, hands_over), &mention.sentence.terms);
        let placed = |at: usize| {
            let candidate = candidate(prose, &mention, &terms[at], stance)?;
            Some(Placed { candidate, place: (mention.place, at) })
        };
        let room = MOST_MOVES.saturating_sub(found.len()).max(1);
        found.extend(mention.span.clone().filter_map(placed).take(room));
    }
    // Among the figures of a report, two numbers may stand alone by chance.
    if prose.length() > LONGEST_LETTER {
        let is_bare = |one: &Candidate| one.stance == Stance::Alone && !one.is_line;
        let bare = found.iter_mut().map(|one| &mut one.candidate).filter(|one| is_bare(one));
        bare.filter(|one| one.written.new_dot().is_none())
            .for_each(|one| one.stance = Stance::Talk);
    }
    if mentions.next().is_some() {
        found.iter_mut().for_each(|one| one.candidate.stance = one.candidate.stance.doubted());
    }
    if found.iter().all(|one| one.candidate.stance < Stance::Labelled) {
        found.extend(fields::find(prose));
    }
    revision::revise(prose, &mut found);
    mark_numbered_list(prose, &mut found);
    found
}

/// What a text that names no move says of a curve.
pub(crate) fn curve_alone(prose: &Prose) -> Curve {
    curve_words::read(prose.sentences.iter().take(2 * NEAR), None)
}

fn candidate(
    prose: &Prose,
    mention: &Mention<'_>,
    term: &Term,
    stance: Stance,
) -> Option<Candidate> {
    let written = term
        .written()
        .cloned()
        .or_else(|| term.to_newest().map(|dot| WrittenMove::new(dot, dot)))?;
    let own = &mention.sentence.terms[..mention.span.start];
    let since_last_move = own.rsplit(Term::is_move).next().unwrap_or_default();
    let corrects = since_last_move.has(Role::Correct)
        || since_last_move.has(Role::Sorry) && since_last_move.only(&[Role::Sorry])
        || mention.intro.has(Role::Correct) && own.is_empty()
        || mention.trail().first().is_some_and(|next| next.is(Role::Correct));
    Some(Candidate {
        to_newest: term.to_newest().is_some(),
        is_line: has_line(prose, mention)
            && !mention.before.iter().any(Term::is_unknown)
            && (stance == Stance::Labelled || !mention.after.iter().any(Term::is_unknown)),
        corrects: corrects && stance > Stance::Loose && !mention.lead().has(Role::You),
        was_meant: since_last_move.has(Role::Meant)
            && stance > Stance::Loose
            && !mention.context().has(Role::You),
        is_listed: (mention.before.has_cue(Cue::Recap) || mention.intro.has_cue(Cue::Recap))
            && stance > Stance::Loose
            && !mention.sentence.is_question,
        is_conditional: stance <= Stance::Hedged
            && mention.is_conditional()
            && mention.moves().last().is_some_and(|last| std::ptr::eq(last, term)),
        ..Candidate::new(written, stance)
    })
}

/// Whether its sentence shares its line with nothing but courtesy or a challenge.
fn has_line(prose: &Prose, mention: &Mention<'_>) -> bool {
    let (above, [own, below @ ..]) = prose.sentences.split_at(mention.place) else { return false };
    let is_beside = |other: &&Sentence| other.paragraph == own.paragraph;
    let mut beside =
        above.iter().rev().take_while(is_beside).chain(below.iter().take_while(is_beside));
    beside.all(|other| other.terms.only(&[Role::Praise, Role::Game, Role::WriterStarts]))
}

/// Moves on lines of their own whose new dots count up are a game, whatever stands above them.
fn mark_numbered_list(prose: &Prose, found: &mut [Placed]) {
    let number = |one: &Placed| {
        let is_firm =
            one.candidate.stance > Stance::Loose && !prose.sentences[one.place.0].is_question;
        let is_supposed = prose.sentences[one.place.0].terms.has(Role::If)
            || prose.intro(&prose.sentences[one.place.0]).has(Role::If);
        one.candidate.written.new_dot().filter(|_| is_firm && !is_supposed).map(|dot| dot.index())
    };
    let follows = |one: &Placed, next: &Placed| {
        let lines = [one, next].map(|one| prose.sentences[one.place.0].paragraph);
        lines[1] == lines[0] + 1
            && number(one).is_some_and(|number_above| number(next) == Some(number_above + 1))
    };
    for run in found.chunk_by_mut(follows).filter(|run| run.len() > 1) {
        run.iter_mut().for_each(|one| one.candidate.is_listed = true);
    }
}

/// The curve as the move's own sentence and those after it describe it, or else those before.
fn curve_near(prose: &Prose, number: usize, written: &WrittenMove) -> Curve {
    let (above, [own, below @ ..]) = prose.sentences.split_at(number) else {
        return Curve::default();
    };
    let is_on_subject = |sentence: &&Sentence| {
        sentence.terms.iter().filter_map(Term::written).all(|other| other.pair() == written.pair())
    };
    let after = [own].into_iter().chain(below.iter().take(NEAR).take_while(is_on_subject));
    let curve = curve_words::read(after, Some(written));
    if !curve.is_empty() {
        return curve;
    }
    // Before a move, only the writer's own plan is about it.
    let plans = above
        .iter()
        .rev()
        .take(1)
        .take_while(is_on_subject)
        .filter(|sentence| sentence.terms.has(Role::Me) || sentence.field().is_some());
    curve_words::read(
        plans.chain([own]).chain(below.iter().take(NEAR).take_while(is_on_subject)),
        Some(written),
    )
}
