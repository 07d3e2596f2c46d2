//! The set-up that one clause names.

use jiff::SignedDuration;

use super::set_up::{Level, Wishes};
use crate::command::Command;
use crate::text::sentence::Sentence;
use crate::text::term::{Name, Term, Terms};
use crate::words::role::{Cue, Role};

const NAMING: [Role; 20] = [
    Role::Rounds,
    Role::Quiet,
    Role::NamesOnly,
    Role::Dot,
    Role::Cross,
    Role::Brussels,
    Role::Misere,
    Role::Normal,
    Role::Level,
    Role::Easy,
    Role::Medium,
    Role::Perfect,
    Role::Harder,
    Role::Easier,
    Role::WriterStarts,
    Role::ReaderStarts,
    Role::PerMove,
    Role::NoClock,
    Role::Game,
    Role::Again,
];
const AROUND: [Role; 17] = [
    Role::Claim,
    Role::Not,
    Role::Me,
    Role::Glue,
    Role::The,
    Role::Loose,
    Role::And,
    Role::Play,
    Role::Propose,
    Role::SetUp,
    Role::Can,
    Role::Turn,
    Role::Correct,
    Role::Minute,
    Role::Hour,
    Role::Day,
    Role::Week,
];
/// A clause with one of these wishes for nothing now.
const NO_WISH: [Role; 9] = [
    Role::Would,
    Role::Past,
    Role::Later,
    Role::If,
    Role::Or,
    Role::Rather,
    Role::Join,
    Role::Example,
    Role::Bad,
];

/// Whether every word can be part of asking for a game or a set-up.
pub(super) fn is_plain(terms: &[Term]) -> bool {
    terms.iter().all(|term| {
        let is_rematch = term.is(Role::Says(Command::Rematch));
        term.is_filler()
            || term.is_any(&NAMING)
            || term.is_any(&AROUND)
            || term.number().is_some()
            || term.is_figure()
            || is_rematch
    })
}

pub(super) fn in_clause(sentence: &Sentence, clause: &[Term]) -> Wishes {
    let is_wanted = |role| {
        let at = clause.iter().position(|term| term.is(role))?;
        Some(!clause[at.saturating_sub(4)..at].has(Role::Not))
    };
    let mut wishes = Wishes::default();
    // `Let's have a game with 4 dots` describes no board.
    let proposes =
        clause.has_cue(Cue::Invite) || clause.has(Role::Game) && clause.has(Role::Propose);
    let describes = clause.has(Role::Describing) && !proposes;
    if describes || clause.has_any(&NO_WISH) || clause.iter().any(Term::is_move) {
        return wishes;
    }
    let is_denied = clause.has(Role::Not);
    if let Some((count, crosses)) = count(clause).filter(|_| !is_denied) {
        (wishes.count, wishes.crosses) = (Some(count), Some(crosses));
    }
    let signed = signed_count(clause).filter(|_| !is_denied && wishes.count.is_none());
    if let Some((count, _)) = signed {
        (wishes.count, wishes.crosses) = (Some(count), Some(false));
    }
    // The city turns up in greetings and addresses, and the vegetable in jokes.
    let is_variant = is_plain(&sentence.terms) && !clause.has_any(&[Role::Greeting, Role::SignOff])
        || clause.has_cue(Cue::Invite)
        || wishes.count.is_some();
    wishes.crosses =
        is_wanted(Role::Brussels).filter(|&wanted| is_variant || !wanted).or(wishes.crosses);
    wishes.misere = is_wanted(Role::Misere).or(is_wanted(Role::Normal).map(|normal| !normal));
    wishes.misere = wishes.misere.or(signed.map(|(_, is_misere)| is_misere));
    wishes.quiet = is_wanted(Role::Quiet).filter(|_| is_plain(clause));
    wishes.names_only = is_wanted(Role::NamesOnly);
    wishes.clock = clock(clause).map(SignedDuration::from_mins);
    if !is_denied {
        wishes.level = level(sentence, clause);
        wishes.harder = [(Role::Harder, true), (Role::Easier, false)]
            .into_iter()
            .find(|(role, _)| clause.has(*role) && is_plain(clause))
            .map(|(_, harder)| harder);
        wishes.writer_starts = starter(clause).filter(|_| !sentence.terms.has(Role::Or));
        wishes.number = bare_number(sentence, clause).filter(|_| signed.is_none());
        let rounds = clause.windows(2).find(|pair| pair[1].is(Role::Rounds));
        wishes.rounds = rounds.and_then(|pair| pair[0].number());
    }
    wishes
}

/// The count, and whether it is of crosses.
fn count(clause: &[Term]) -> Option<(u32, bool)> {
    let value = |term: &Term| term.number().or(term.is_figure().then_some(u32::MAX));
    let noun = |term: &Term| term.is_any(&[Role::Dot, Role::Cross]).then(|| term.is(Role::Cross));
    (0..clause.len()).find_map(|at| match &clause[at..] {
        // `dot 3` is no count.
        [_, _, ..] if at > 0 && noun(&clause[at - 1]).is_some() => None,
        [name, colon, number] if colon.is_mark(":=") => value(number).zip(noun(name)),
        // Not `1 dot 2`, where the noun names the next number.
        [_, _, next, ..] if next.digits().is_some() && !clause.has(Role::PerMove) => None,
        [number, kind, name, ..] if kind.is(Role::SetUp) && noun(name).is_some() => {
            value(number).zip(noun(name))
        }
        // Dictation writes `for dots`.
        [number, name, ..] if !number.is(Role::To) && name.word() == Some("dots") => {
            value(number).or(number.sounds_like()).zip(noun(name))
        }
        [number, name, ..] => value(number).zip(noun(name)),
        _ => None,
    })
}

/// The count in `15+` or `12-`, and whether its sign says misère. `Ages 11+` and `4+ gets complex`
/// give none.
fn signed_count(clause: &[Term]) -> Option<(u32, bool)> {
    let sign = clause.iter().position(|term| term.is_mark("+-"))?;
    let ([before @ .., number], [sign, after @ ..]) = clause.split_at(sign) else { return None };
    let is_named = before.last().is_some_and(|last| last.is_any(&[Role::Numbered, Role::Label]));
    let counts_other = after.first().is_some_and(|next| {
        next.is_unknown() || next.is_any(&[Role::Unit, Role::Is, Role::Common]) && !next.is_filler()
    });
    let is_asked = is_plain(clause) || clause.has_cue(Cue::Invite) || clause.has(Role::Game);
    number.digits().filter(|_| is_asked && !is_named && !counts_other).zip(Some(sign.is_mark("-")))
}

fn bare_number(sentence: &Sentence, clause: &[Term]) -> Option<u32> {
    let mut numbers = clause.iter().filter(|term| term.number().is_some());
    let number = numbers.next().filter(|_| numbers.next().is_none())?;
    let is_alone = number.digits().is_some()
        && sentence.terms.iter().all(|term| term.is_filler() || std::ptr::eq(term, number));
    let fits = |term: &Term| {
        std::ptr::eq(term, number)
            || term.is_filler()
            || term.is_any(&[
                Role::Me,
                Role::Glue,
                Role::Play,
                Role::Propose,
                Role::Can,
                Role::Claim,
                Role::Turn,
                Role::SetUp,
            ])
    };
    let is_asked =
        clause.has_any(&[Role::Play, Role::Propose, Role::Claim]) && clause.iter().all(fits);
    // A lone `1.` begins a list, and `one` is a pronoun.
    number.number().filter(|&value| (is_alone || is_asked) && value > 1)
}

fn level(sentence: &Sentence, clause: &[Term]) -> Option<Level> {
    let names =
        [(Role::Easy, Level::Easy), (Role::Medium, Level::Medium), (Role::Perfect, Level::Perfect)];
    let mut named = names.into_iter().filter(|(role, _)| clause.has(*role));
    let (_, level) = named.next().filter(|_| named.next().is_none())?;
    let terms = &sentence.terms;
    let is_explicit = terms.has_any(&[
        Role::Level,
        Role::Dot,
        Role::Cross,
        Role::Again,
        Role::Misere,
        Role::ReaderStarts,
        Role::WriterStarts,
    ]) || sentence.has_cue(Cue::Invite);
    let is_request = terms.has_any(&[Role::Polite, Role::Propose])
        || clause.has(Role::Play) && !terms.has(Role::Praise)
        || terms.has(Role::Game) && sentence.is_question;
    // `Perfect, thanks!` and `A perfect game.` are praise.
    let is_alone = sentence.is_line
        && !sentence.is_exclaimed
        && terms.iter().all(|term| {
            term.is_any(&NAMING) && !term.is(Role::Game)
                || term.word() == Some("sprouts")
                || term.is_mark(",")
        });
    (is_plain(clause) && (is_explicit || is_request || is_alone)).then_some(level)
}

fn clock(clause: &[Term]) -> Option<i64> {
    if clause.has(Role::NoClock) {
        return Some(0);
    }
    let [before @ .., amount, unit] =
        &clause[..clause.iter().position(|term| term.is(Role::PerMove))?]
    else {
        return None;
    };
    let units =
        [(Role::Minute, 1), (Role::Hour, 60), (Role::Day, 24 * 60), (Role::Week, 7 * 24 * 60)];
    let (_, minutes) = units.into_iter().find(|(role, _)| unit.is(*role))?;
    let number =
        amount.number().or(amount.is(Role::The).then_some(1)).filter(|_| !before.has(Role::Not))?;
    Some(i64::from(u16::try_from(number).ok()?) * minutes)
}

fn starter(clause: &[Term]) -> Option<bool> {
    let is_named = clause
        .windows(2)
        .any(|pair| pair[0].name == Some(Name::Writer) && pair[1].word() == Some("goes first"));
    let (writer, reader) =
        (is_named || clause.has(Role::WriterStarts), clause.has(Role::ReaderStarts));
    // `Where do I begin?`
    (writer != reader && !clause.has(Role::Asking)).then_some(writer)
}
