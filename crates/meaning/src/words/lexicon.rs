//! The files in `languages/`, as one tree of phrases.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::role::{Cue, Role};
use super::split::words;
use crate::command::Command;
use crate::topic::Topic;

/// Each language's code and file, English first.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static TREE: LazyLock<Tree> = LazyLock::new(|| {
    let mut tree = Tree { nodes: vec![0], senses: vec![Vec::new()], ..Tree::default() };
    for (language, (code, text)) in Language::all().zip(FILES) {
        match toml::from_str(text) {
            Ok(file) => tree.add_file(language, &file),
            Err(error) => unreachable!("the tests read languages/{code}.toml: {error}"),
        }
    }
    tree
});

/// A language that has a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language(pub(crate) usize);

impl Language {
    pub(crate) const ENGLISH: Self = Self(0);
    pub(crate) const COUNT: usize = FILES.len();

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub(crate) fn code(self) -> &'static str {
        FILES[self.0].0
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    numbers: Vec<String>,
    ordinals: Vec<String>,
    roles: HashMap<Role, String>,
    cues: HashMap<Cue, String>,
    says: HashMap<Command, String>,
    alone: HashMap<Command, String>,
    hints: HashMap<Command, String>,
    topics: HashMap<Topic, String>,
    club: HashMap<Command, String>,
    club_alone: HashMap<Command, String>,
    coach: HashMap<Command, String>,
    asks: HashMap<Command, String>,
}

/// What one phrase means in one language.
#[derive(Clone)]
pub(crate) struct Sense {
    pub(crate) language: Language,
    pub(crate) roles: Vec<Role>,
    pub(crate) cues: Vec<Cue>,
}

/// Nodes and words are numbers, which takes a fraction of the memory of a map in each node.
#[derive(Default)]
struct Tree {
    words: HashMap<Box<str>, u32>,
    /// The node that a word leads to from a node. The root is 0.
    edges: HashMap<(u32, u32), u32>,
    /// Each node's place in `senses`. Thousands of phrases mean the same, and share one.
    nodes: Vec<u32>,
    senses: Vec<Vec<Sense>>,
}

impl Tree {
    fn add_file(&mut self, language: Language, file: &File) {
        let roles = (file.roles.iter().map(|(&role, list)| (role, list)))
            .chain(file.says.iter().map(|(&command, list)| (Role::Says(command), list)))
            .chain(file.alone.iter().map(|(&command, list)| (Role::Alone(command), list)))
            .chain(file.hints.iter().map(|(&command, list)| (Role::Hints(command), list)))
            .chain(file.coach.iter().map(|(&ask, list)| (Role::Coach(ask), list)))
            .chain((1..).map(Role::Number).zip(&file.numbers))
            .chain((0..).map(Role::Ordinal).zip(&file.ordinals));
        for (role, list) in roles {
            self.add_list(language, list, |sense| sense.roles.push(role));
        }
        let cues = (file.cues.iter().map(|(&cue, list)| (cue, list)))
            .chain(file.topics.iter().map(|(&topic, list)| (Cue::About(topic), list)))
            .chain(file.club.iter().map(|(&request, list)| (Cue::Club(request), list)))
            .chain(file.club_alone.iter().map(|(&request, list)| (Cue::ClubWord(request), list)))
            .chain(file.asks.iter().map(|(&ask, list)| (Cue::Asks(ask), list)));
        for (cue, list) in cues {
            self.add_list(language, list, |sense| sense.cues.push(cue));
        }
    }

    /// Makes one change to what each phrase of a list means.
    fn add_list(&mut self, language: Language, list: &str, change: impl Fn(&mut Sense)) {
        let mut changed = HashMap::new();
        for_each_phrase(list, &mut |phrase| {
            let node = words(phrase).fold(0, |node, word| self.grow(node, word));
            let place = &mut self.nodes[node as usize];
            *place = *changed.entry(*place).or_insert_with(|| {
                let mut senses = self.senses[*place as usize].clone();
                let new = Sense { language, roles: Vec::new(), cues: Vec::new() };
                let own = senses.pop_if(|sense| sense.language == language).unwrap_or(new);
                senses.reserve_exact(1);
                change(senses.push_mut(own));
                self.senses.push(senses);
                self.senses.len() as u32 - 1
            });
        });
    }

    /// The node that a word leads to, which is made if need be.
    fn grow(&mut self, node: u32, word: &str) -> u32 {
        let unused = self.words.len() as u32;
        let word = *self.words.entry(word.into()).or_insert(unused);
        *self.edges.entry((node, word)).or_insert_with(|| {
            self.nodes.push(0);
            self.nodes.len() as u32 - 1
        })
    }
}

/// A list has `|` between its phrases, and `{a,b,}` in a phrase stands for `a`, `b` or nothing.
fn for_each_phrase(list: &str, visit: &mut dyn FnMut(&str)) {
    for phrase in list.split('|') {
        match phrase.split_once('{').and_then(|(start, rest)| Some((start, rest.split_once('}')?)))
        {
            Some((start, (choices, end))) => choices
                .split(',')
                .for_each(|choice| for_each_phrase(&format!("{start}{choice}{end}"), visit)),
            None => visit(phrase),
        }
    }
}

/// Every sense of every phrase that starts these words, with its length, the shortest first.
pub(crate) fn senses<'a>(
    words: impl Iterator<Item = &'a str>,
) -> impl Iterator<Item = (usize, &'static Sense)> {
    let nodes = words.scan(0, |node, word| {
        *node = *TREE.edges.get(&(*node, *TREE.words.get(word)?))?;
        Some(&TREE.senses[TREE.nodes[*node as usize] as usize])
    });
    (1..).zip(nodes).flat_map(|(length, senses)| senses.iter().map(move |sense| (length, sense)))
}

/// Whether all of `phrase` has this role in some language.
pub(crate) fn is(phrase: &str, role: Role) -> bool {
    let length = words(phrase).take(8).count();
    senses(words(phrase)).any(|(found, sense)| found == length && sense.roles.contains(&role))
}

/// Whether a word is a title such as `Dr.` or `Frau`, in some language.
pub fn is_title(word: &str) -> bool {
    let word = word.trim_end_matches('.').to_lowercase();
    senses([word.as_str()].into_iter()).any(|(_, sense)| sense.cues.contains(&Cue::Title))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_holds_only_phrases_that_can_match() {
        for (code, text) in FILES {
            let file: File = toml::from_str(text).unwrap();
            let commands = [&file.says, &file.alone, &file.hints].map(HashMap::values);
            let lists = file.roles.values().chain(file.cues.values()).chain(file.topics.values());
            let lists = lists.chain(file.club.values()).chain(file.club_alone.values());
            let lists = lists.chain(file.coach.values()).chain(file.asks.values());
            for list in lists.chain(commands.into_iter().flatten()) {
                for_each_phrase(list, &mut |phrase| {
                    let is_plain = !phrase.contains(|c: char| c.is_numeric() || "{},".contains(c));
                    assert!(is_plain && phrase == phrase.to_lowercase(), "{code}: {phrase:?}");
                    assert!(words(phrase).next().is_some(), "{code}: a gap in {list}");
                });
            }
        }
    }
}
