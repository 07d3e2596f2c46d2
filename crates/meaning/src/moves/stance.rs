//! Whether the words of its own sentence make a move.
//!
//! It is made only when every word of its clause is known to belong there. Unknown words leave it
//! to the game, or to a question.

use super::candidate::Stance;
use super::lead::{AFTER_MOVE, IN_STATEMENT, has_verb, is_labelled, is_other};
use super::mention::Mention;
use crate::text::sentence::Sentence;
use crate::text::term::{Name, Term, Terms};
use crate::words::role::{Cue, Role};

/// Longer lists are the legal moves or the game so far.
const LONGEST_CHOICE: usize = 4;
const HEDGES: [Role; 5] = [Role::If, Role::Hedge, Role::Can, Role::Would, Role::Later];

/// `hands_over` is whether the text says `Your turn`.
pub(super) fn of(mention: &Mention<'_>, hands_over: bool) -> Stance {
    let is_label = is_labelled(mention);
    // Two alternatives are rivals, and get a lettered question.
    let has_alternative = mention.terms().has(Role::Hedge)
        || mention.after.iter().find(|term| term.mark().is_none()).is_some_and(|t| t.is(Role::Or))
        || mention.lead().first().is_some_and(|term| term.is(Role::Or));
    // `Scenario 1: I play 1-3`
    let heading = mention.before.iter().position(|term| term.is_mark(":"));
    let heading =
        &mention.before[..heading.filter(|&at| at + 1 < mention.before.len()).unwrap_or(0)];
    let is_put_off = mention.intro.has_cue(Cue::Undecided)
        || mention.intro.has(Role::Form)
        || heading.has(Role::Talk) && !heading.has(Role::Me);
    // `Wikipedia has a game where the second move is 3-4`, `Not today: ironing, jogging, 1-4`
    let is_own = mention.lead().has(Role::Me)
        || is_label && mention.context().last().is_some_and(|last| last.is_mark(":=—|→"));
    let is_governed = !is_own && mention.context().iter().any(Term::is_unknown);
    if is_example(mention) || !mention.is_numbered() && is_other_number(mention, is_label) {
        Stance::Loose
    } else if is_put_off || mention.moves().count() > LONGEST_CHOICE {
        Stance::Talk
    } else {
        let stance = if is_label { Stance::Labelled } else { in_sentence(mention, hands_over) };
        let is_signed = mention.sentence.is_signature && !is_label && !mention.is_numbered();
        match stance {
            _ if is_governed && stance != Stance::Unhedged => Stance::Talk,
            _ if has_alternative || is_signed => stance.doubted(),
            _ => stance,
        }
    }
}

/// `I won't play 2-3`, which is not even asked about.
pub(super) fn is_denied(mention: &Mention<'_>) -> bool {
    let mut lead = mention.lead().iter().rev();
    let denial = lead.find(|term| !term.is_any(&[Role::Play, Role::Join, Role::Glue]));
    denial.is_some_and(|term| term.is(Role::Not) && !term.is(Role::Sorry))
}

fn is_example(mention: &Mention<'_>) -> bool {
    mention.context().has(Role::Example)
        || mention.intro.has(Role::Example)
        || mention.lead().has(Role::Form) && !mention.lead().has(Role::Me)
        || mention.after.first().is_some_and(|next| next.is(Role::Form))
}

/// `2-3 days`, `room 2-3`, `The score is 3-1`
fn is_other_number(mention: &Mention<'_>, is_label: bool) -> bool {
    let next = mention.after.first();
    let last = mention.before.iter().rfind(|term| !term.is_mark(":()") && !term.is(Role::From));
    let is_named = last.is_some_and(|last| last.is(Role::Numbered) || last.is_figure())
        && !mention.lead().has(Role::Loop);
    let is_off_topic = mention.context().has(Role::OtherTopic)
        || mention.after.has(Role::OtherTopic)
        || mention.sentence.has_cue(Cue::Sport)
        || mention.sentence.is_signature
            && !mention.previous.is_some_and(Sentence::is_writers_name);
    next.is_some_and(|next| next.is_any(&[Role::Unit, Role::Dot]) && !next.is(Role::Creating))
        || !is_label && (is_named || is_off_topic && !has_verb(mention.lead()))
}

/// Whether a clause is about somebody else's move, or one that is only thought of.
fn talks(clause: &[Term]) -> bool {
    clause.iter().any(|term| {
        term.is_any(&[Role::Talk, Role::Would, Role::Past, Role::Not, Role::Rather])
            || term.is(Role::You) && !term.is_filler()
    })
}

fn in_sentence(mention: &Mention<'_>, hands_over: bool) -> Stance {
    let (lead, trail) = (mention.lead(), mention.trail());
    let has_verb = has_verb(lead);
    let is_introduced = mention.context().last().is_some_and(|last| last.is_mark(":"));
    // `Your move: 1-2` and `Ada: 1-2` are the opponent's. `Hi Ada 3-4` is not.
    let is_theirs = lead.last().is_some_and(is_other) && (is_introduced || lead.len() == 1)
        || lead.iter().any(|term| term.name == Some(Name::Other)) && !lead.only(&[]) && !has_verb;
    let is_bare = !is_theirs && lead.only(&[Role::Dot, Role::Then, Role::Correct, Role::And]);
    let is_claimed = trail.first().is_some_and(|term| term.is(Role::Claim));
    let ends_well = ends_well(mention, has_verb);
    // `You got me and I'll play 3-4` is two clauses without a comma.
    let own =
        if has_verb { lead.rsplit(|term| term.is(Role::And)).next().unwrap_or(lead) } else { lead };
    // In `I doubt I'll play 3-4`, unknown words govern the statement.
    let subject = own.iter().rposition(|term| term.is(Role::Me)).unwrap_or(0);
    let is_stated = has_verb && own[..subject].only(&IN_STATEMENT) && ends_well;
    // If `I played 3-4 → 5` was long ago, the new dot's number shows it.
    let is_reported = own.has(Role::Past)
        && own.has(Role::Me)
        && own.only(&[Role::Me, Role::Past, Role::Glue, Role::Dot])
        && mention.is_numbered();

    let is_talk = is_theirs || !is_reported && !is_bare && talks(own) || !ends_well && talks(trail);
    let is_supposed = own.has(Role::If) || mention.context().has(Role::If) && !own.has(Role::Me);
    let stance = if is_talk || is_supposed {
        Stance::Talk
    } else if is_stated && !is_reported || is_claimed && lead.only(&IN_STATEMENT) {
        Stance::Stated
    } else if (is_bare || is_reported) && ends_well {
        Stance::Alone
    } else if lead.has(Role::Me) || has_verb || hands_over {
        Stance::Unhedged
    } else {
        Stance::Talk
    };
    if is_hedged(mention, has_verb) { stance.doubted() } else { stance }
}

/// Whether the rest of its clause leaves a move made.
fn ends_well(mention: &Mention<'_>, has_verb: bool) -> bool {
    let trail = mention.trail();
    let goes_on = |term: &Term| term.is(Role::Handover) || term.is_any(&AFTER_MOVE);
    trail.only(&[Role::Then])
        || goes_on(&trail[0])
        || trail[0].is(Role::And) && trail.get(1).is_some_and(goes_on)
        // `1-3 not 3-4`
        || trail.only(&[Role::Not]) && mention.after.get(trail.len()).is_some_and(Term::is_move)
        || has_verb && trail[0].is_any(&[Role::And, Role::To, Role::Filler, Role::Polite])
        || has_verb
            && trail[0].is(Role::Glue)
            && (trail.only(&IN_STATEMENT) || trail.has_any(&AFTER_MOVE))
}

/// Whether the rest of the sentence keeps the move from being final.
fn is_hedged(mention: &Mention<'_>, has_verb: bool) -> bool {
    let (lead, trail, next) = (mention.lead(), mention.trail(), mention.next_clause());
    let is_explained =
        trail.first().is_some_and(|term| term.is_any(&[Role::And, Role::To, Role::Sequel]));
    let has_second_thoughts = next.first().is_some_and(|first| {
        first.is_any(&[Role::If, Role::Hedge])
            || next.has(Role::Talk) && !lead.has(Role::Me) && !first.is(Role::Subclause)
            // `I'd like to play 2-3, but…`
            || first.is(Role::But) && (lead.has(Role::Propose) || !has_verb)
    });
    // `3-4, any thoughts?` and `Could you play 3-4 for me?` ask about something else.
    let is_other_question =
        next.first().is_some_and(|first| first.is_any(&[Role::Handover, Role::Polite]))
            || has_verb && (lead.has(Role::Polite) || next.has(Role::Okay) && next.len() == 1);
    // `3-4, sadly, is dull`
    let is_judged = !has_verb
        && mention.after.windows(2).any(|pair| pair[0].is_mark(",)—") && pair[1].is(Role::Is));
    // `How did the hockey go? 3-4.`
    let is_score = mention.before.is_empty()
        && !mention.is_numbered()
        && mention.previous.is_some_and(|previous| {
            let is_adjoining = previous.paragraph == mention.sentence.paragraph;
            previous.has_cue(Cue::Sport) || is_adjoining && previous.terms.has(Role::OtherTopic)
        });
    mention.context().has_any(&HEDGES)
        || is_score
        || is_judged
        || lead.has(Role::Bad)
        || !is_explained && (trail.has_any(&HEDGES) || trail.has(Role::Bad))
        || has_second_thoughts
        || mention.sentence.is_question && !is_other_question
}
