//! The set-up that a text asks for, and whether it plainly does.

use super::set_up::Wishes;
use super::set_up_words::{in_clause, is_plain};
use crate::command::Command;
use crate::likely::{self, context::Context};
use crate::text::prose::Prose;
use crate::text::sentence::Sentence;
use crate::text::term::{Term, Terms};
use crate::words::role::{Cue, Role};

const MOST_GREETINGS: usize = 5;

/// The wishes that are plain, and those that may be talk. `made` is the sentence of the text's move.
pub(crate) fn find(prose: &Prose, made: Option<usize>) -> [Wishes; 2] {
    let [mut sure, mut doubtful] = [Wishes::default(); 2];
    let (mut starters, mut is_count_firm) = (Vec::new(), false);
    let has_talk = prose.talk().filter(|sentence| !sentence.is_empty_talk()).count() > 1;
    for (at, sentence) in prose.said().filter(|(_, sentence)| !sentence.is_order) {
        let is_request = sentence.has_cue(Cue::Invite)
            || sentence.terms.has_any(&[
                Role::Propose,
                Role::Polite,
                Role::Level,
                Role::Again,
                Role::Says(Command::Rematch),
            ]);
        for clause in clauses(sentence) {
            let mut wishes = in_clause(sentence, clause);
            // Among talk, a number that stands alone is a time or a count of something else.
            if has_talk && clause.iter().all(|term| term.is_filler() || term.digits().is_some()) {
                wishes.number = None;
            }
            starters.extend(wishes.writer_starts.take());
            // Beside a move, a remark must not pass for a wish. After it, most words are remarks.
            let is_bare = sentence.is_line
                && sentence.text.ends_with(char::is_alphanumeric)
                && !sentence.terms.iter().any(|term| term.is_filler() && term.mark().is_none());
            let is_whole = sentence.terms.split(Term::is_move).all(is_plain);
            let is_sure = match made {
                None => is_plain(clause) || clause.has_cue(Cue::Invite),
                Some(_) if clause.has_cue(Cue::Invite) => true,
                // Alone, these are also a shout, a city and praise.
                Some(made) if at <= made => {
                    let is_word = wishes.count.is_none()
                        && (wishes.level.is_some() || wishes.crosses.is_some());
                    let is_first = prose.sentences[..at]
                        .iter()
                        .take(MOST_GREETINGS)
                        .all(|above| above.is_empty_talk() || above.is_order);
                    is_whole
                        && (is_request
                            || sentence.terms.has(Role::Game) && !sentence.is_exclaimed
                            || if is_word {
                                is_bare && is_first
                            } else {
                                !sentence.is_exclaimed || sentence.terms.has(Role::Game)
                            })
                }
                Some(_) => {
                    is_whole
                        && (is_request
                            || is_bare && wishes.crosses != Some(true)
                            || is_bare && wishes.count.is_some())
                }
            };
            if wishes.count.is_some() {
                // `Starting with 3 dots` outweighs the counts that are only named.
                let is_firm = is_sure && clause.has_any(&[Role::Propose, Role::Play]);
                if is_count_firm && !is_firm {
                    (wishes.count, wishes.crosses) =
                        (None, wishes.crosses.filter(|&crosses| crosses));
                }
                is_count_firm |= is_firm;
            }
            // `3 dots is dull. Make it 5.`
            if wishes.number.is_some() && clause.has(Role::Propose) {
                (sure.count, sure.crosses) = (None, sure.crosses.filter(|&crosses| crosses));
            }
            let kept = if is_sure { &mut sure } else { &mut doubtful };
            *kept = wishes.or(*kept);
        }
    }
    sure.writer_starts =
        starters.first().copied().filter(|first| starters.iter().all(|other| other == first));
    [sure, doubtful]
}

/// Adds what the tolerant reader finds. A plain count that it contradicts is no longer sure.
pub(crate) fn add_likely(
    context: &Context<'_>,
    challenges: bool,
    [sure, doubtful]: &mut [Wishes; 2],
) {
    match likely::set_up::counts(context)[..] {
        [] => {}
        [count] => {
            sure.count = sure.count.filter(|&plain| plain == count);
            doubtful.count = Some(count).filter(|_| sure.count.is_none());
        }
        [likeliest, ..] if sure.count.or(doubtful.count) == Some(likeliest) => {}
        // The game then has the usual count, which its first mail shows and can still be changed.
        _ => (sure.count, doubtful.count) = (None, None),
    }
    if sure.count.or(doubtful.count).is_some() || challenges {
        sure.writer_starts = sure.writer_starts.or_else(|| likely::set_up::writer_starts(context));
    }
}

/// The colon of `Dots: 4` and `Level: easy` ends no clause.
fn clauses(sentence: &Sentence) -> impl Iterator<Item = &[Term]> {
    sentence.terms.chunk_by(|last, next| {
        !next.ends_clause() && !next.is(Role::Rather) && !next.is_move() && !last.is_move()
            || next.is_mark(":") && last.is_any(&[Role::Dot, Role::Cross, Role::Level])
    })
}
