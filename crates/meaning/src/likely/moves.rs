//! Every move that a text could make: those that it writes out, and any of its numbers as two ends.

use std::collections::HashSet;
use std::ops::Range;

use game_engine::{Dot, Setup, WrittenMove};

use super::Possible;
use super::context::{Builder, Context};
use crate::moves::candidate::{Candidate, Stance};
use crate::moves::find::Placed;
use crate::text::term::{Term, Terms};
use crate::words::role::Role;

/// Of more numbers than this, only the last are read.
const MOST_NUMBERS: usize = 40;
/// The most numbers and words from one end to the other.
const MOST_APART: usize = 4;
const WIDEST: usize = 14;
/// The most words in a text whose every number is read.
const LONGEST_NOTE: usize = 60;
/// How far a neighbouring number is looked for.
const FAR: usize = 25;
/// Few moves name a higher dot.
const USUAL: u16 = 12;

/// A word that may be a dot.
struct End {
    at: usize,
    dot: Dot,
    spelling: Spelling,
}

impl End {
    fn is_number(&self) -> bool {
        self.spelling != Spelling::Other
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Spelling {
    Digits,
    Word,
    /// `won`, `for`, `the second`
    Other,
    /// It is an end of a written move. In `1-3, I mean 4`, only the other end is given again.
    InMove,
}

pub(crate) fn possible(context: &Context<'_>, written: Vec<Placed>) -> Vec<Possible<Placed>> {
    let ends = ends(context);
    let firmest = written.iter().map(|one| one.candidate.stance).max();
    let mut possible = of_written(context, &ends, written, firmest);
    // In a long text, some numbers would look like a move by chance.
    let may_be_move = |(_, end): &(usize, &End)| {
        context.words.len() <= LONGEST_NOTE
            || context.sentence(end.at).terms.has_any(&[Role::Join, Role::Loop, Role::Dot])
    };
    for (number, one) in ends.iter().enumerate().filter(may_be_move) {
        let near = ends[number..].iter().take_while(|other| other.at - one.at <= WIDEST);
        for (distance, other) in near.take(1 + MOST_APART).enumerate() {
            let is_loop = distance == 0;
            if other.spelling == Spelling::InMove || is_loop && one.spelling == Spelling::Other {
                continue;
            }
            let between = ends[number..][..distance].iter().skip(1).filter(|end| end.is_number());
            let spellings = format!("{:?} {:?}", one.spelling, other.spelling);
            let kind = if is_loop { "loop" } else { "pair" };
            let features = features(context, &ends, kind, one.at..other.at + 1)
                .flag(&spellings)
                .flag(&format!("{spellings} {}", between.count()))
                .flag(&format!("{:?} {}", one.dot.cmp(&other.dot), other.dot.number() > USUAL))
                .flag(&format!("beside {firmest:?}"))
                .flag(&format!("ends {}", ends.len().next_power_of_two()));
            let candidate = Candidate::new(WrittenMove::new(one.dot, other.dot), Stance::Loose);
            possible.push(features.of(Placed { candidate, place: context.words[one.at].place }));
        }
    }
    possible
}

fn of_written(
    context: &Context<'_>,
    ends: &[End],
    written: Vec<Placed>,
    firmest: Option<Stance>,
) -> Vec<Possible<Placed>> {
    let index = |one: &Placed| context.words.partition_point(|word| word.place < one.place);
    let picked = written.last().and_then(|last| picked(context, index(last)));
    let named = Vec::from_iter(written.iter().map(|one| one.candidate.written.pair()));
    let mut seen = HashSet::new();
    let distinct = Vec::from_iter(named.iter().filter(|&&pair| seen.insert(pair)));
    let possible = |one: Placed| {
        let (at, Candidate { written, stance, .. }) = (index(&one), &one.candidate);
        let rank = distinct.iter().position(|&&pair| pair == written.pair());
        let is_last = rank == Some(distinct.len() - 1);
        let repeats = named.iter().filter(|&&pair| pair == written.pair()).count() > 1;
        let kind =
            if context.words[at].term.is_some_and(Term::is_move) { "written" } else { "field" };
        features(context, ends, kind, at..at + 1)
            .flag(&format!("{stance:?}"))
            .flag(&format!("{stance:?} beside {firmest:?}"))
            .flag(&format!("{stance:?} {} {is_last}", distinct.len().min(3)))
            .flag(&format!("numbered {}", written.new_dot().is_some()))
            .flag(&format!("repeats {repeats}"))
            .flag(&format!("picked {:?}", picked.map(|picked| Some(picked) == rank)))
            .flag(&format!("dashed {}", context.sentence(at).text.contains('-')))
            .of(one)
    };
    written.into_iter().map(possible).collect()
}

/// The words that part a move from the numbers on each side show a correction, so they count apart.
fn features<'a>(
    context: &'a Context<'_>,
    ends: &[End],
    kind: &str,
    span: Range<usize>,
) -> Builder<'a> {
    let Range { start, end } = span;
    let before = ends.iter().rfind(|other| other.is_number() && other.at < start);
    let after = ends.iter().find(|other| other.is_number() && other.at >= end);
    let since = before.map_or(0..0, |before| before.at.max(start.saturating_sub(FAR))..start);
    let until = after.map_or(0..0, |after| end..(after.at + 1).min(end + FAR));
    let features = context.features("move").near(start..end).far(start..end);
    features.bag("since", since).bag("until", until).also(kind).near(span)
}

fn ends(context: &Context<'_>) -> Vec<End> {
    let mut ends = Vec::new();
    for (at, term) in context.talk() {
        let spelling = match term.number() {
            Some(_) if term.digits().is_some() => Spelling::Digits,
            Some(_) => Spelling::Word,
            None => Spelling::Other,
        };
        let number = term.number().or(term.sounds_like()).or(term.ordinal().map(|n| n as u32 + 1));
        let dot = number.filter(|&n| n <= Setup::HIGHEST_DOT).and_then(|n| Dot::new(n as u16));
        ends.extend(dot.map(|dot| End { at, dot, spelling }));
        if let Some((one, other)) = term.written().map(WrittenMove::pair) {
            ends.extend([one, other].map(|dot| End { at, dot, spelling: Spelling::InMove }));
        }
    }
    ends.split_off(ends.len().saturating_sub(MOST_NUMBERS))
}

/// The place among the text's moves that `option B` or `the latter` gives, after the last of them.
fn picked(context: &Context<'_>, last: usize) -> Option<usize> {
    let place = |(at, term): (usize, &Term)| {
        let is_named = context.words[at - 1].term.is_some_and(|noun| noun.is(Role::Option));
        let counted = term.digits().and_then(|n| (n as usize).checked_sub(1)).filter(|_| is_named);
        term.ordinal().or(counted).or(term.letter().filter(|&letter| is_named || letter > 0))
    };
    context.talk().filter(|&(at, _)| at > last).filter_map(place).last()
}
