//! Answers to the referee's questions: a letter, qualifiers alone, yes or no.

use game_engine::WrittenMove;

use crate::likely::picks::Pick;
use crate::text::prose::{Names, Prose};
use crate::text::sentence::Sentence;
use crate::text::term::{Term, Terms};
use crate::words::role::{Cue, Role};

/// An answer comes near the top.
const MOST_SENTENCES: usize = 60;
const SHORT_CLAUSE: usize = 5;
const CHOOSING: [Role; 6] =
    [Role::Play, Role::Option, Role::Label, Role::ColonLabel, Role::Correct, Role::Claim];
const IN_CHOICE: [Role; 6] =
    [Role::Me, Role::Glue, Role::The, Role::InLabel, Role::Then, Role::Propose];

/// What picks one reading of a move that was sent before.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// A reading's letter or place: `B`, `Option B please`, `the second one`. Zero is `A`.
    Letter(usize),
    /// Qualifiers alone, such as `around 2` or `any`, as text that can follow a move.
    Qualifiers(String),
}

/// The reading that the text picks by its letter or as `the second one`. Zero is `A`.
pub(crate) fn letter(prose: &Prose, names: &Names, likely: &[Pick]) -> Option<usize> {
    let mut picked = Vec::new();
    let mut has_spoken = false;
    for sentence in prose.talk().take(MOST_SENTENCES) {
        // A letter at the end may be the writer's initial.
        let is_initial = has_spoken
            && sentence.terms.len() == 1
            && sentence.is_line
            && names.writers_initial().is_some_and(|initial| sentence.text.starts_with(initial));
        let is_unsure =
            sentence.is_question || sentence.terms.has_any(&[Role::If, Role::Or, Role::Hedge]);
        if !is_initial
            && !is_unsure
            && !sentence.is_signature
            && !sentence.text.starts_with(['-', '—'])
        {
            for clause in sentence.clauses() {
                let Some(letter) = pick(clause) else { continue };
                if sentence.terms.has(Role::Correct) {
                    picked.clear();
                }
                let is_labelled = sentence.field().is_some_and(|(key, _)| {
                    key.has_any(&[Role::Label, Role::ColonLabel]) && pick(key).is_none()
                });
                picked.push((
                    letter,
                    is_labelled || clause.has_any(&[Role::Me, Role::Play, Role::Polite]),
                ));
            }
        }
        has_spoken |= !sentence.is_empty_talk();
    }
    // Beside `I'll take B`, the line `A: too passive` is a heading.
    if picked.iter().any(|&(_, is_firm)| is_firm) {
        picked.retain(|&(_, is_firm)| is_firm);
    }
    let &(first, _) = picked.first()?;
    let is_only = picked.iter().all(|&(letter, _)| letter == first);
    (is_only && is_borne_out(first, prose, likely)).then_some(first)
}

/// Among unknown words, a letter must be the only one, and either likely or on a line of its own.
fn is_borne_out(letter: usize, prose: &Prose, likely: &[Pick]) -> bool {
    let said = || prose.said().map(|(_, sentence)| sentence);
    let terms = || said().flat_map(|sentence| &sentence.terms);
    let is_alone = |one: &Sentence| {
        one.is_line
            && one.clauses().any(|clause| pick(clause).is_some())
            && !one.terms.iter().any(Term::is_unknown)
    };
    // `a` is mostly the article.
    let is_only = terms().filter_map(Term::letter).all(|other| other == letter || other == 0);
    !terms().any(Term::is_unknown)
        || is_only && (likely.contains(&Pick::Letter(letter)) || said().any(is_alone))
}

fn pick(clause: &[Term]) -> Option<usize> {
    // `B rather than A`
    let clause = clause.split(|term| term.is(Role::Rather)).next()?;
    let is_pick = |at: &usize| {
        let (term, rest) = (&clause[*at], &clause[at + 1..]);
        // Before most words, `a` is the article.
        let is_article = term.letter() == Some(0)
            && !clause[..*at].last().is_some_and(|last| last.is(Role::Option))
            && rest.first().is_some_and(|next| {
                !next.is_any(&[Role::Polite, Role::Claim, Role::Courtesy, Role::Then, Role::Is])
                    || next.is(Role::Praise)
            });
        let is_counted =
            term.digits().is_some_and(|n| n > 0) && *at > 0 && clause[at - 1].is(Role::Option);
        // `I go first`, `First move:`, `one second`
        let is_placed = term.ordinal().is_some()
            && !term.cues.contains(&Cue::Opens)
            && (*at == 0
                || clause[at - 1].is(Role::The) && clause[at - 1].letter().is_none()
                || rest.has(Role::Option));
        term.letter().is_some() && !is_article || is_counted || is_placed
    };
    let mut picks = (0..clause.len()).filter(is_pick);
    let at = picks.next().filter(|_| picks.next().is_none())?;
    let (before, term, after) = (&clause[..at], &clause[at], &clause[at + 1..]);
    let fits = |term: &Term| {
        term.is_filler()
            || term.is_any(&CHOOSING)
            || term.is_any(&IN_CHOICE)
            || term.number() == Some(1) && term.digits().is_none()
    };
    // `My intended move was option B`
    let is_recalled = before.has(Role::Me)
        && before.last().is_some_and(|last| last.is_any(&[Role::Option, Role::Past]));
    let leads = before.iter().all(|term| fits(term) || is_recalled && term.is(Role::Past));
    let ends = after.iter().all(fits)
        || after.first().is_some_and(|next| next.is(Role::Claim))
        || after.has(Role::Claim) && after[0].is(Role::Option)
        // `The second of your boards is the one`
        || after.iter().position(|term| term.is(Role::Claim)).is_some_and(|claim| {
            after[..claim].iter().all(|term| fits(term) || term.is(Role::You))
        });
    let counted = term.digits().map(|number| number as usize - 1);
    term.letter().or(term.ordinal()).or(counted).filter(|_| leads && ends)
}

/// Qualifiers in the notation that are all of an answer, such as `around 2` or `any`.
pub(crate) fn qualifiers(prose: &Prose) -> Option<String> {
    let read = |sentence: &Sentence| {
        let leads = |term: &&Term| {
            let is_qualifier =
                WrittenMove::parse_qualifiers(&sentence.text[term.start..]).is_some();
            !is_qualifier && (term.is_filler() || term.is_any(&CHOOSING) || term.is_any(&IN_CHOICE))
        };
        let first = sentence.terms.iter().find(|term| !leads(term))?;
        let text = &sentence.text[first.start..];
        let (qualifiers, length) =
            WrittenMove::parse_qualifiers(text).filter(|_| !first.is_move())?;
        let end = first.start + length;
        let rest = &sentence.terms[sentence.terms.partition_point(|term| term.start < end)..];
        let is_done = rest.only(&[Role::Claim, Role::Glue, Role::Play]) && !sentence.is_question;
        is_done.then(|| qualifiers.to_string().trim().to_owned())
    };
    let mut found: Vec<_> = prose.talk().take(MOST_SENTENCES).filter_map(read).collect();
    found.dedup();
    found.pop().filter(|_| found.is_empty())
}

/// True for yes and false for no, however they are put.
pub(crate) fn agreement(prose: &Prose) -> Option<bool> {
    let said: Vec<_> = prose
        .sentences
        .iter()
        .filter(|sentence| !sentence.is_order || sentence.terms.has_any(&[Role::Yes, Role::No]))
        .filter(|sentence| !sentence.is_signature)
        // `Yes, did it work?`
        .filter(|sentence| {
            !sentence.is_question
                || matches!(&sentence.terms[..], [yes, comma, _, _, ..] if yes.is(Role::Outright) && comma.is_mark(","))
        })
        .collect();
    let is_plain = |clause: &[Term]| {
        clause.iter().all(|term| {
            term.is_filler()
                || term.is_move()
                || term.is(Role::No)
                || term.is_any(&CHOOSING)
                || term.is_any(&IN_CHOICE)
        })
    };
    let opens = |sentence: &Sentence| {
        !sentence.is_empty_talk() || sentence.terms.has_any(&[Role::Yes, Role::No])
    };
    let first = said.iter().find(|sentence| opens(sentence));
    // What follows it may be anything: `yeah the one I sent`, `no that was for Ada`.
    let opening = first.and_then(|sentence| {
        let is_answer = |term: &Term| term.is_any(&[Role::Yes, Role::No]) || !term.is_filler();
        sentence.terms.get(sentence.terms.iter().position(is_answer)?..)
    });
    let says = |role| {
        let opens_with_it = opening.is_some_and(|terms| match role {
            Role::Yes => terms[0].is(Role::Outright),
            _ => {
                terms[0].is(role)
                    && terms[0].is(Role::Sorry)
                    && terms[1..].first().is_some_and(|next| next.is(Role::Me))
            }
        });
        // In `The weather is awful, of course`, the last words answer nothing.
        let mut follows_talk = false;
        opens_with_it
            || first.iter().flat_map(|sentence| sentence.clauses()).any(|clause| {
                let starts = clause[0].is(role)
                    && role == Role::Yes
                    && !clause.has_any(&[Role::Not, Role::You]);
                let is_remark = follows_talk && role == Role::Yes && !clause.has(Role::Outright);
                follows_talk |= !is_plain(clause) && !clause.has(Role::Sorry);
                clause.has(role)
                    && !is_remark
                    && (is_plain(clause) || starts && clause.has(Role::Me))
            })
    };
    let wavers = said.iter().any(|one| one.has_cue(Cue::Undecided) || one.has_cue(Cue::Retract))
        // `Yeah. Not yet.`
        || said.iter().any(|one| !one.is_line && one.terms.has(Role::No) && one.terms.only(&[Role::No]))
        || first.is_some_and(|sentence| {
            // `Yeah, not that one`, but `Yes, I didn't know that I had to answer`.
            let is_denied = |clause: &[Term]| {
                let is_of_move = clause.has_any(&[Role::Play, Role::Label, Role::Correct]);
                clause.has(Role::Not) && (clause.len() <= SHORT_CLAUSE || is_of_move)
            };
            sentence.terms.has_any(&[Role::If, Role::Hedge, Role::But])
                || sentence.clauses().any(is_denied)
        });
    let is_okay = prose.talk().all(Sentence::is_empty_talk)
        && said.iter().any(|sentence| sentence.terms.has(Role::Okay));
    match (says(Role::Yes), says(Role::No)) {
        // `No, but…` has more to say.
        (false, true) => {
            first.is_none_or(|sentence| !sentence.terms.has(Role::But)).then_some(false)
        }
        (true, false) => (!wavers).then_some(true),
        (false, false) => is_okay.then_some(true),
        (true, true) => None,
    }
}
