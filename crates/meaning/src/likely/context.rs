//! A text as one row of words, and the features of a place in it.

use std::ops::Range;

use super::{Features, WEIGHTS};
use crate::guesses::features::hash;
use crate::text::prose::Prose;
use crate::text::sentence::Sentence;
use crate::text::term::Term;
use crate::words::role::{Cue, Role};
use crate::words::split::fold;

/// How many words on each side count by their exact place, as neighbours, and at all.
const PLACED: usize = 3;
const NEAR: usize = 6;
const FAR: usize = 50;
/// How much a word counts, and a fact about the whole option.
const WORD: f32 = 0.7;
const FLAG: f32 = 2.0;

/// A term, or the end of a sentence.
pub(crate) struct Word<'a> {
    pub(super) term: Option<&'a Term>,
    /// The index of its sentence, and its own in that.
    pub(super) place: (usize, usize),
    /// Its spelling, and then what it has in common with other words: its stem, ending and roles.
    keys: Vec<u32>,
}

pub(crate) struct Context<'a> {
    pub(super) prose: &'a Prose,
    pub(super) words: Vec<Word<'a>>,
}

impl<'a> Context<'a> {
    pub(crate) fn of(prose: &'a Prose) -> Self {
        let mut words = Vec::new();
        for (number, sentence) in prose.sentences.iter().enumerate() {
            let terms = sentence.terms.iter().map(Some).chain([None]);
            words.extend(terms.enumerate().map(|(at, term)| Word {
                term,
                place: (number, at),
                keys: match term {
                    _ if sentence.is_signature => vec![key("signature")],
                    Some(term) => keys(term),
                    None => vec![key(closing(sentence)), key("end")],
                },
            }));
        }
        Self { prose, words }
    }

    pub(super) fn sentence(&self, at: usize) -> &'a Sentence {
        &self.prose.sentences[self.words[at].place.0]
    }

    /// The terms that are no part of an order or a signature, with their indexes.
    pub(super) fn talk(&self) -> impl Iterator<Item = (usize, &'a Term)> {
        let terms = self.words.iter().enumerate().filter_map(|(at, word)| Some((at, word.term?)));
        terms.filter(|&(at, _)| !self.sentence(at).is_order && !self.sentence(at).is_signature)
    }

    /// Begins the features of one option. Options with the same `kind` share weights.
    pub(super) fn features(&self, kind: &str) -> Builder<'_> {
        Builder { words: &self.words, kind: key(kind), features: Vec::new() }.flag("")
    }
}

/// Gathers the features of one option. Each is a hash of its kind, a zone of the text, and a key.
pub(super) struct Builder<'a> {
    words: &'a [Word<'a>],
    kind: u32,
    features: Features,
}

impl Builder<'_> {
    /// Goes on with the weights of another kind.
    pub(super) fn also(self, kind: &str) -> Self {
        Self { kind: key(kind), ..self }.flag("")
    }

    /// A fact about the whole option.
    pub(super) fn flag(mut self, name: &str) -> Self {
        self.add(key(name), 0, FLAG);
        self
    }

    /// The words and pairs of words in a range, in any order.
    pub(super) fn bag(mut self, name: &str, range: Range<usize>) -> Self {
        let (zone, words) = (key(name), self.words.get(range).unwrap_or_default());
        let value = WORD / (words.len() as f32).powf(0.25);
        words.iter().flat_map(|word| &word.keys).for_each(|&key| self.add(zone, key, value));
        for pair in words.windows(2) {
            self.add(zone, mix(pair[0].keys[0], pair[1].keys[0]), value);
        }
        self.add(zone, words.len().next_power_of_two() as u32, 1.0);
        self
    }

    /// One word, and its pair with the next.
    pub(super) fn word(mut self, name: &str, at: usize) -> Self {
        let (zone, words) = (key(name), self.words);
        words[at].keys.iter().for_each(|&key| self.add(zone, key, WORD));
        self.add(zone, mix(words[at].keys[0], words[at + 1].keys[0]), WORD);
        self
    }

    /// The words in a span and next to it.
    pub(super) fn near(mut self, Range { start, end }: Range<usize>) -> Self {
        let words = self.words;
        let (left, right) = (&words[start.saturating_sub(PLACED)..start], &words[end..]);
        let sides = [Vec::from_iter(left.iter().rev()), right.iter().take(PLACED).collect()];
        for (side, words) in (0..).zip(sides) {
            for (distance, word) in (1..).zip(&words) {
                word.keys.iter().for_each(|&key| self.add(mix(side, distance), key, WORD));
            }
            self.add(side, words.len() as u32, 1.0);
        }
        self.add(1, words[start..end].iter().fold(0, |sum, word| mix(sum, word.keys[0])), 1.0);
        self.bag("in", start..end.min(start + FAR))
            .bag("left", start.saturating_sub(NEAR)..start)
            .bag("right", end..words.len().min(end + NEAR))
    }

    /// The rest of a span's clause, sentence and text.
    pub(super) fn far(self, Range { start, end }: Range<usize>) -> Self {
        let words = self.words;
        let (first, last) = (start.saturating_sub(FAR), words.len().min(end + FAR));
        let reach = |stops: fn(Option<&Term>) -> bool| {
            let from = (first..start).rfind(|&at| stops(words[at].term)).map_or(first, |at| at + 1);
            (from, (end..last).find(|&at| stops(words[at].term)).map_or(last, |at| at + 1))
        };
        let clause = reach(|term| term.is_none_or(Term::ends_clause));
        let sentence = reach(|term| term.is_none());
        self.bag("lead", clause.0..start)
            .bag("trail", end..clause.1)
            .bag("opening", sentence.0..start)
            .bag("closing", end..sentence.1)
            .bag("all", first..last)
            .bag("own", sentence.0..sentence.1)
            .bag("above", first..sentence.0)
            .bag("below", sentence.1..last)
    }

    /// The option that has these features.
    pub(super) fn of<T>(self, value: T) -> super::Possible<T> {
        super::Possible { value, features: self.features }
    }

    fn add(&mut self, zone: u32, key: u32, value: f32) {
        self.features.push((mix(mix(self.kind, zone), key) % WEIGHTS as u32, value));
    }
}

fn keys(term: &Term) -> Vec<u32> {
    let mut keys = Vec::new();
    match term.word().map(fold) {
        _ if term.is_move() => keys.push(key("<move>")),
        _ if term.name.is_some() => keys.push(key(&format!("{:?}", term.name))),
        _ if term.number().is_some() => {
            // `one` is mostly a pronoun.
            let is_one = term.word().is_some() && term.number() == Some(1);
            keys.push(key(if is_one { "<one>" } else { "<number>" }));
            keys.push(key(if term.word().is_some() { "<spelt>" } else { "<digits>" }));
        }
        Some(word) => {
            let letters: Vec<_> = word.chars().collect();
            keys.push(hash(&letters));
            if letters.len() > 4 {
                keys.extend([hash(&letters[..4]), !hash(&letters[letters.len() - 3..])]);
            }
        }
        None => keys.push(hash(&[term.mark().unwrap_or('0')])),
    }
    let roles = term.roles.iter().filter(|role| !matches!(role, Role::Number(_) | Role::Common));
    keys.extend(roles.map(|role| key(&format!("{role:?}"))));
    let cues = term.cues.iter().filter(|cue| !matches!(cue, Cue::SoundsLike(_)));
    // Every month is alike.
    let unnumbered = |name: String| key(name.trim_end_matches(|c: char| !c.is_alphabetic()));
    keys.extend(cues.map(|cue| unnumbered(format!("{cue:?}"))));
    keys
}

fn closing(sentence: &Sentence) -> &'static str {
    match sentence {
        Sentence { is_question: true, .. } => "?",
        Sentence { is_exclaimed: true, .. } => "!",
        Sentence { is_item: true, .. } => "<item>",
        Sentence { is_line: true, .. } => "<line>",
        _ => ".",
    }
}

fn key(name: &str) -> u32 {
    hash(&Vec::from_iter(name.chars()))
}

/// One hash from two, with every bit of each in it.
fn mix(one: u32, other: u32) -> u32 {
    let product = (u64::from(one) << 32 | u64::from(other)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((product ^ product >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32
}
