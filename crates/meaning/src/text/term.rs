//! Tokens with their roles: a term is a phrase, an unknown word, a number, a move or a mark.

use super::token::Token;
use crate::words::lexicon::{self, Language, Sense};
use crate::words::role::{Cue, Role};

#[derive(Clone, Debug)]
pub(crate) struct Term {
    pub(super) token: Token,
    /// Where it starts in its sentence's text.
    pub(crate) start: usize,
    pub(crate) roles: &'static [Role],
    pub(crate) cues: Vec<Cue>,
    pub(crate) name: Option<Name>,
}

/// Whom a word names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Name {
    Writer,
    Other,
}

/// What may stand anywhere and change nothing.
const FILLERS: [Role; 9] = [
    Role::Filler,
    Role::Polite,
    Role::Courtesy,
    Role::Greeting,
    Role::SignOff,
    Role::Handover,
    Role::Referee,
    Role::Yes,
    Role::Okay,
];

impl Term {
    pub(crate) fn is(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    pub(crate) fn is_any(&self, roles: &[Role]) -> bool {
        self.roles.iter().any(|role| roles.contains(role))
    }

    pub(crate) fn is_filler(&self) -> bool {
        self.is_any(&FILLERS) || self.name.is_some() || self.mark().is_some()
    }

    /// Whether it is a word that has no role and names nobody.
    pub(crate) fn is_unknown(&self) -> bool {
        self.word().is_some() && self.roles.is_empty() && self.name.is_none()
    }

    /// Whether it names a weekday, a month or a time to come. `May` is mostly a verb.
    pub(crate) fn is_date(&self) -> bool {
        let is_named = |cue: &Cue| matches!(cue, Cue::Weekday(_) | Cue::Month(_) | Cue::Tomorrow);
        self.is(Role::Later) || self.cues.iter().any(is_named) && !self.is(Role::Hedge)
    }

    pub(crate) fn word(&self) -> Option<&str> {
        if let Token::Word(word) = &self.token { Some(word) } else { None }
    }

    pub(crate) fn mark(&self) -> Option<char> {
        if let Token::Mark(mark) = self.token { Some(mark) } else { None }
    }

    pub(crate) fn is_mark(&self, marks: &str) -> bool {
        self.mark().is_some_and(|mark| marks.contains(mark))
    }

    /// Its value, if it is written in digits.
    pub(crate) fn digits(&self) -> Option<u32> {
        if let Token::Number(number) = self.token { Some(number) } else { None }
    }

    /// Its value, in digits or in words.
    pub(crate) fn number(&self) -> Option<u32> {
        let spelt =
            |role: &Role| if let Role::Number(number) = *role { Some(number) } else { None };
        self.digits().or_else(|| self.roles.iter().find_map(spelt))
    }

    /// The number that dictation may have written it for.
    pub(crate) fn sounds_like(&self) -> Option<u32> {
        self.cues.iter().find_map(|cue| if let Cue::SoundsLike(n) = *cue { Some(n) } else { None })
    }

    pub(crate) fn is_figure(&self) -> bool {
        self.token == Token::Figure
    }

    pub(crate) fn written(&self) -> Option<&game_engine::WrittenMove> {
        if let Token::Move(written) = &self.token { Some(written) } else { None }
    }

    /// The dot that it joins to the newest.
    pub(crate) fn to_newest(&self) -> Option<game_engine::Dot> {
        if let Token::MoveToNewest(dot) = self.token { Some(dot) } else { None }
    }

    pub(crate) fn is_move(&self) -> bool {
        matches!(self.token, Token::Move(_) | Token::MoveToNewest(_))
    }

    /// Its place in the alphabet, if it is one of the letters that readings get.
    pub(crate) fn letter(&self) -> Option<usize> {
        match self.word()?.as_bytes() {
            &[letter @ b'a'..=b'h'] => Some(usize::from(letter - b'a')),
            _ => None,
        }
    }

    /// The letter that dictation may have written it for.
    pub(crate) fn letter_name(&self) -> Option<usize> {
        self.cues.iter().find_map(|cue| if let Cue::Letter(at) = *cue { Some(at) } else { None })
    }

    pub(crate) fn ordinal(&self) -> Option<usize> {
        self.roles
            .iter()
            .find_map(|role| if let Role::Ordinal(at) = *role { Some(at) } else { None })
    }

    /// Whether a new clause starts here or after it.
    pub(crate) fn ends_clause(&self) -> bool {
        self.is_mark(".!?,;:()|—") || self.is_any(&[Role::Turn, Role::Subclause])
    }
}

/// Questions about a run of terms.
pub(crate) trait Terms {
    fn has(&self, role: Role) -> bool;
    fn has_any(&self, roles: &[Role]) -> bool;
    fn has_cue(&self, cue: Cue) -> bool;
    /// Whether each term is a filler or has one of these roles.
    fn only(&self, roles: &[Role]) -> bool;
}

impl Terms for [Term] {
    fn has(&self, role: Role) -> bool {
        self.iter().any(|term| term.is(role))
    }

    fn has_any(&self, roles: &[Role]) -> bool {
        self.iter().any(|term| term.is_any(roles))
    }

    fn has_cue(&self, cue: Cue) -> bool {
        self.iter().any(|term| term.cues.contains(&cue))
    }

    fn only(&self, roles: &[Role]) -> bool {
        self.iter().all(|term| term.is_filler() || term.is_any(roles))
    }
}

/// For each token, every sense of every phrase that starts there, with its length in tokens.
pub(super) type Senses = Vec<Vec<(usize, &'static Sense)>>;

pub(super) fn senses(tokens: &[(usize, Token)]) -> Senses {
    fn word((_, token): &(usize, Token)) -> Option<&str> {
        if let Token::Word(word) = token { Some(word) } else { None }
    }
    (0..tokens.len())
        .map(|at| lexicon::senses(tokens[at..].iter().map_while(word)).collect())
        .collect()
}

/// Joins tokens into the longest phrases of this language or of English, which every text may use.
pub(super) fn tag(tokens: Vec<(usize, Token)>, senses: &Senses, language: Language) -> Vec<Term> {
    let mut terms: Vec<Term> = Vec::new();
    let mut phrase_end = 0;
    for (at, (start, token)) in tokens.into_iter().enumerate() {
        let usable = senses[at]
            .iter()
            .filter(|(_, sense)| [language, Language::ENGLISH].contains(&sense.language));
        if at >= phrase_end {
            let longest = (usable.clone().filter(|(_, sense)| !sense.roles.is_empty()))
                .max_by_key(|(length, sense)| (*length, sense.language == language));
            phrase_end = at + longest.map_or(1, |(length, _)| *length);
            let roles = longest.map_or(&[][..], |(_, sense)| &sense.roles);
            terms.push(Term { token, start, roles, cues: Vec::new(), name: None });
        } else if let (Some(Term { token: Token::Word(phrase), .. }), Token::Word(word)) =
            (terms.last_mut(), token)
        {
            phrase.extend([" ", &word]);
        }
        if let Some(term) = terms.last_mut() {
            term.cues.extend(usable.flat_map(|(_, sense)| &sense.cues));
        }
    }
    terms
}
