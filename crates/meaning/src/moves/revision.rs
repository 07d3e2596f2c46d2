//! What later words do to an earlier move: `scratch that`, `I meant 2-3`, `still thinking`.

use super::candidate::Stance;
use super::find::Placed;
use crate::text::prose::Prose;
use crate::text::term::{Term, Terms};
use crate::words::role::{Cue, Role};

/// The most terms from a word such as `oops` to the number that it puts right.
const MOST_IN_SLIP: usize = 12;
/// A move in a later sentence may replace the one before, unless one of these shows that it is talk.
const EXPLAINING: [Role; 10] = [
    Role::You,
    Role::If,
    Role::Would,
    Role::Not,
    Role::Rather,
    Role::Past,
    Role::Bad,
    Role::Later,
    Role::Then,
    Role::Talk,
];

/// A sentence's number, and a term's place in it.
pub(crate) type Place = (usize, usize);

/// Takes the firmness from each move that is taken back, put off or corrected further on. Which move
/// is then meant is left to the tolerant reader, unless a later one is firm.
pub(super) fn revise(prose: &Prose, found: &mut [Placed]) {
    let terms = prose.said().flat_map(|(number, sentence)| {
        sentence.terms.iter().enumerate().map(move |(at, term)| ((number, at), term))
    });
    let terms: Vec<_> = terms.collect();
    let last = |wanted: &dyn Fn(usize, &Term) -> bool| {
        (0..terms.len()).rfind(|&at| wanted(at, terms[at].1)).map(|at| terms[at].0)
    };
    let retracted = last(&|at, term| {
        // `If that fails, I am lost`
        let (number, index) = terms[at].0;
        let clause = prose.sentences[number].terms[..index].rsplit(Term::ends_clause).next();
        term.cues.contains(&Cue::Retract) && !clause.unwrap_or_default().has(Role::If)
    });
    let undecided = last(&|_, term| term.cues.contains(&Cue::Undecided))
        .filter(|&place| Some(place) > last(&|_, term| hands_over(term)));
    let corrected = last(&|at, term| {
        let mut next = terms[at + 1..].iter().take(MOST_IN_SLIP).map(|&(_, term)| term);
        let is_number = |term: &Term| term.is_move() || term.number().is_some();
        // `no` corrects only by itself.
        let is_slip = term.is(Role::Correct)
            || term.cues.contains(&Cue::Slip)
            || term.is(Role::Sorry)
                && (!term.is(Role::No)
                    || next.clone().next().is_some_and(|next| is_number(next) || next.is_filler()));
        is_slip && next.any(is_number)
    });
    // A label gives way only to another move that is firm.
    let firm = found.iter().rfind(|one| one.candidate.stance >= Stance::Alone).map(|one| one.place);
    for Placed { candidate, place } in &mut *found {
        let place = Some(*place);
        let is_revised = match candidate.stance {
            Stance::Labelled => place < corrected && place < firm,
            _ => place < corrected || place < undecided,
        };
        candidate.is_line &= place > corrected;
        if is_revised || place < retracted {
            candidate.stance = candidate.stance.doubted();
        }
    }
    doubt_by_afterthought(prose, found);
}

/// `I play 1-3. The video referee says 2-4.` Only a label outweighs such a second move.
fn doubt_by_afterthought(prose: &Prose, found: &mut [Placed]) {
    let is_unexplained = |one: &Placed| {
        let sentence = &prose.sentences[one.place.0];
        one.candidate.stance > Stance::Loose
            && !sentence.terms.has_any(&EXPLAINING)
            && !sentence.is_signature
    };
    let Some(last) = found.iter().rfind(|one| is_unexplained(one)) else { return };
    let is_outweighed = |one: &Placed| {
        (Stance::Alone..Stance::Labelled).contains(&one.candidate.stance)
            && one.candidate.stance > last.candidate.stance
            && one.place.0 < last.place.0
            && one.candidate.written.pair() != last.candidate.written.pair()
    };
    if found.iter().any(is_outweighed) {
        let unlabelled = found.iter_mut().filter(|one| one.candidate.stance < Stance::Labelled);
        unlabelled.for_each(|one| one.candidate.stance = one.candidate.stance.doubted());
    }
}

/// Whether the writer says that they are still thinking, and does not then say `Your turn`.
pub(crate) fn is_undecided(prose: &Prose) -> bool {
    let terms = prose.said().flat_map(|(_, sentence)| &sentence.terms);
    let last = terms.filter(|term| term.cues.contains(&Cue::Undecided) || hands_over(term)).last();
    last.is_some_and(|term| !hands_over(term))
}

fn hands_over(term: &Term) -> bool {
    term.is(Role::Handover) && !term.is(Role::You)
}
