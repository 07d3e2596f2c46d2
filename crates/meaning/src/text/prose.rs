//! A text as sentences.

use super::language::Tally;
use super::paragraph::{self, Paragraph};
use super::sentence::Sentence;
use super::term::{self, Name, Term, Terms};
use super::{markup, token, worded};
use crate::words::lexicon::Language;
use crate::words::orders;
use crate::words::role::{Cue, Role};
use crate::words::split::words;

/// A longer run with no full stop is cut, so that the work on a sentence is bounded.
const MOST_TERMS: usize = 300;
const MOST_NAMES: usize = 32;
/// With one of these, words before a colon bear on the move under them.
const TELLING: [Role; 16] = [
    Role::Label,
    Role::ColonLabel,
    Role::You,
    Role::Talk,
    Role::Example,
    Role::Form,
    Role::If,
    Role::Hedge,
    Role::Can,
    Role::Would,
    Role::Later,
    Role::Not,
    Role::Bad,
    Role::Correct,
    Role::Numbered,
    Role::OtherTopic,
];

/// The words that the people on a mail go by.
#[derive(Clone, Debug, Default)]
pub struct Names {
    known: Vec<(String, Name)>,
}

impl Names {
    /// From the display names and addresses of the writer and of the others.
    pub fn new(writer: &str, others: &str) -> Self {
        let named = |text: &str, name| {
            let text = text.to_lowercase();
            let words = words(&text).filter(|word| word.len() > 1).take(MOST_NAMES);
            words.map(|word| (word.to_owned(), name)).collect::<Vec<_>>()
        };
        Self { known: [named(writer, Name::Writer), named(others, Name::Other)].concat() }
    }

    pub(crate) fn writers_initial(&self) -> Option<char> {
        self.known.first().filter(|(_, name)| *name == Name::Writer)?.0.chars().next()
    }

    /// A word that the language needs, such as `will`, is not taken for a name.
    fn of(&self, term: &Term) -> Option<Name> {
        let word = term.word().filter(|_| term.roles.iter().all(|&role| role == Role::Common))?;
        let word = word.strip_suffix("'s").unwrap_or(word);
        self.known.iter().find(|(known, _)| known == word).map(|&(_, name)| name)
    }
}

pub(crate) struct Prose {
    pub(crate) sentences: Vec<Sentence>,
    /// Its language, if that is clear.
    pub(crate) language: Option<Language>,
}

impl Prose {
    pub(crate) fn of(lines: &[String], names: &Names) -> Self {
        let paragraphs = paragraph::paragraphs(&markup::unstructured(lines));
        let read = |paragraph: &Paragraph| {
            let tokens = token::tokens(&paragraph.text);
            let senses = term::senses(&tokens);
            (Tally::of(&senses), tokens, senses)
        };
        let read: Vec<_> = paragraphs.iter().map(read).collect();
        let whole = read.iter().fold(Tally::default(), |sum, (tally, ..)| sum.add(tally));
        let usual = whole.likeliest(Language::ENGLISH);

        let mut prose = Self { sentences: Vec::new(), language: whole.clear() };
        for (number, (paragraph, (tally, tokens, senses))) in
            paragraphs.iter().zip(read).enumerate()
        {
            let mut terms = term::tag(tokens, &senses, tally.likeliest(usual));
            terms.iter_mut().for_each(|term| term.name = names.of(term));
            name_the_greeted(&mut terms);
            prose.add(number, paragraph, &terms);
        }
        prose.mark_signature(&paragraphs);
        prose
    }

    /// The sentences above the signature, with their indexes.
    pub(crate) fn said(&self) -> impl Iterator<Item = (usize, &Sentence)> {
        self.sentences.iter().enumerate().filter(|(_, sentence)| !sentence.is_signature)
    }

    /// The sentences that are more than an order.
    pub(crate) fn talk(&self) -> impl Iterator<Item = &Sentence> + Clone {
        self.sentences.iter().filter(|sentence| !sentence.is_order)
    }

    /// How many terms it has.
    pub(crate) fn length(&self) -> usize {
        self.sentences.iter().map(|sentence| sentence.terms.len()).sum()
    }

    /// Whether it says `Your turn`, in a sentence of its own.
    pub(crate) fn hands_over(&self) -> bool {
        self.talk().any(|sentence| sentence.terms.has(Role::Handover) && sentence.terms.only(&[]))
    }

    /// The terms of the sentence that announces this one.
    pub(crate) fn intro(&self, sentence: &Sentence) -> &[Term] {
        sentence.intro.map_or(&[], |at| &self.sentences[at].terms)
    }

    fn add(&mut self, number: usize, paragraph: &Paragraph, terms: &[Term]) {
        let (first, intro) = (self.sentences.len(), self.intro_of(paragraph, terms));
        let closes = |term: &Term| term.is_mark(".!?");
        let mut rest = terms;
        while let Some(start) = rest.first().map(|term| term.start) {
            let length = rest.iter().take(MOST_TERMS).take_while(|term| !closes(term)).count();
            let (own, after) = rest.split_at(length);
            let (marks, after) =
                after.split_at(after.iter().take_while(|term| closes(term)).count());
            rest = after;
            let text = &paragraph.text
                [start..rest.first().map_or(paragraph.text.len(), |next| next.start)];
            let own = own.iter().map(|term| Term { start: term.start - start, ..term.clone() });
            let terms = worded::join(text, own.collect());
            if terms.iter().any(|term| term.mark().is_none()) {
                self.sentences.push(Sentence {
                    text: text.to_owned(),
                    terms,
                    is_question: marks.iter().any(|mark| mark.is_mark("?")),
                    is_exclaimed: marks.iter().any(|mark| mark.is_mark("!")),
                    paragraph: number,
                    is_line: false,
                    is_item: paragraph.is_item,
                    intro: intro.filter(|_| self.sentences.len() == first),
                    is_signature: false,
                    is_order: false,
                    argument: paragraph.argument.clone(),
                });
            }
        }
        if let [only] = &mut self.sentences[first..] {
            only.is_line = true;
        }
    }

    /// A colon announces the next paragraph, and the rest of a list that it starts.
    fn intro_of(&self, paragraph: &Paragraph, terms: &[Term]) -> Option<usize> {
        let last = self.sentences.last()?;
        let is_heading = last.is_line
            && last.terms.iter().all(|term| term.is_any(&[Role::Label, Role::InLabel]))
            && last.terms.has(Role::Label);
        if is_heading || last.text.ends_with(':') && !only_presents(last, paragraph, terms) {
            return Some(self.sentences.len() - 1);
        }
        let above =
            self.sentences.iter().rev().take_while(|other| other.paragraph == last.paragraph);
        let above = above.take(MOST_TERMS).last()?;
        let is_run = !paragraph.is_spaced
            && above.terms[0].is_move()
            && paragraph.text.starts_with(|c: char| c.is_ascii_digit());
        above.intro.filter(|_| is_run || paragraph.is_item && above.is_item)
    }

    /// What stands under the writer's name is an address or a motto, until a postscript.
    fn mark_signature(&mut self, paragraphs: &[Paragraph]) {
        let (mut is_signed, mut has_begun) = (false, false);
        for at in 0..self.sentences.len() {
            let sentence = &self.sentences[at];
            let is_short = sentence.is_line
                && sentence.terms.len() <= 3
                && sentence.terms.iter().all(|term| term.word().is_some() || term.is_mark("—"));
            let is_name = sentence.terms.iter().any(|term| term.name == Some(Name::Writer))
                && sentence.terms.iter().all(|term| term.roles.is_empty());
            let is_under_sign_off = at.checked_sub(1).is_some_and(|above| {
                let above = &self.sentences[above];
                above.text.ends_with(',') && above.terms.has(Role::SignOff) && above.terms.only(&[])
            });
            let is_known = |term: &Term| !term.is_filler() && !term.roles.is_empty();
            let is_unknown = !sentence.terms.iter().any(is_known) || sentence.text.len() == 1;
            is_signed |= is_short && (is_name && has_begun || is_under_sign_off && is_unknown);
            // Japan's postal mark starts an address, whose block number looks like a move.
            is_signed |= has_begun && paragraphs[sentence.paragraph].text.starts_with('〒');
            is_signed &= !matches!(sentence.terms[0].word(), Some("ps" | "pps" | "edit"));
            has_begun |= !sentence.text.starts_with("rules:");
            self.sentences[at].is_signature = is_signed;
        }
    }
}

/// Marks `Miss`, `Mrs Patel` and the `Jo` of `Hi Jo` as names where they end a clause.
fn name_the_greeted(terms: &mut [Term]) {
    for clause in terms.split_mut(Term::ends_clause) {
        let is_title = |term: &Term| term.cues.contains(&Cue::Title);
        let is_name =
            |term: &Term| term.is_unknown() && term.word().and_then(orders::named).is_none();
        let named = match &*clause {
            [.., title, name] if is_title(title) && (is_name(name) || name.name.is_some()) => 2,
            [.., title] if is_title(title) => 1,
            [hello, name] if hello.is_any(&[Role::Greeting, Role::Courtesy]) && is_name(name) => 1,
            _ => 0,
        };
        let (before, names) = clause.split_at_mut(clause.len() - named);
        if before.only(&[]) {
            names.iter_mut().for_each(|term| term.name = term.name.or(Some(Name::Other)));
        }
    }
}

/// Whether words such as `Here is my sketch:` leave the lone move under them as it stands. With no
/// gap and no word about the writer, they may be a field's name.
fn only_presents(intro: &Sentence, paragraph: &Paragraph, terms: &[Term]) -> bool {
    let tells = |term: &Term| {
        term.is_any(&TELLING) && !term.is_filler()
            || term.is(Role::Past) && !term.is(Role::Join)
            || term.name == Some(Name::Other) && !intro.terms.has(Role::Greeting)
            || !term
                .cues
                .iter()
                .all(|cue| matches!(cue, Cue::Attached | Cue::Letter(_) | Cue::SoundsLike(_)))
    };
    matches!(terms, [only] if only.is_move())
        && !intro.terms.iter().any(tells)
        && (paragraph.is_spaced || intro.terms.has_any(&[Role::Me, Role::Play]))
}
