//! The files in `languages/`, as one tree of phrases.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::file::{FILES, File, TEXTS, for_each_phrase};
use super::role::{Cue, Role};
use super::split::{fold, words};

static TREE: LazyLock<Tree> = LazyLock::new(|| {
    let mut tree = Tree { nodes: vec![0], senses: vec![Vec::new()], ..Tree::default() };
    Language::all().zip(FILES.iter()).for_each(|(language, file)| tree.add_file(language, file));
    tree
});

/// A language that has a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language(pub(crate) usize);

impl Language {
    pub(crate) const ENGLISH: Self = Self(0);
    pub(crate) const COUNT: usize = TEXTS.len();

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// Whether the referee writes it too.
    pub(crate) fn is_written(self) -> bool {
        self == Self::ENGLISH || !FILES[self.0].shown.is_empty()
    }

    pub(crate) fn code(self) -> &'static str {
        TEXTS[self.0].0
    }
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
            .chain((1..).map(Role::Number).zip(&file.numbers))
            .chain((0..).map(Role::Ordinal).zip(&file.ordinals));
        let cues = (file.cues.iter().map(|(&cue, list)| (cue, list)))
            .chain((1..).map(Cue::SoundsLike).zip(&file.homophones))
            .chain((0..).map(Cue::Letter).zip(&file.letters))
            .chain((1..).map(Cue::Month).zip(&file.months))
            .chain((1..).map(Cue::Weekday).zip(&file.weekdays));
        let mut hasty = Vec::new();
        for (role, list) in roles {
            self.add_list(language, list, &mut hasty, |sense| sense.roles.push(role));
        }
        for (cue, list) in cues {
            self.add_list(language, list, &mut hasty, |sense| sense.cues.push(cue));
        }
        // Orders have no role, but their words show the language.
        for list in file.orders.values().chain(&file.vocabulary) {
            self.add_list(language, list, &mut hasty, |_| {});
        }
        for (phrase, node) in hasty {
            self.add_spelling(language, &phrase, node);
        }
    }

    /// Makes one change to what each phrase of a list means. `hasty` gets the folded spelling of
    /// each phrase that has one, with the phrase's node.
    fn add_list(
        &mut self,
        language: Language,
        list: &str,
        hasty: &mut Vec<(String, u32)>,
        change: impl Fn(&mut Sense),
    ) {
        let mut changed = HashMap::new();
        for_each_phrase(list, &mut |phrase| {
            let node = self.node_of(phrase);
            if !phrase.is_ascii() || phrase.contains('\'') {
                hasty.push((fold(phrase), node));
            }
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

    /// Lets `im` mean what `i'm` does, while `well` and `si` keep the meanings that they have.
    fn add_spelling(&mut self, language: Language, phrase: &str, spelt: u32) {
        let node = self.node_of(phrase) as usize;
        let [meant, known] = [spelt as usize, node].map(|at| &self.senses[self.nodes[at] as usize]);
        if known.iter().all(|sense| sense.language != language) {
            let own = meant.iter().filter(|sense| sense.language == language);
            let senses = known.iter().chain(own).cloned().collect();
            self.nodes[node] = self.senses.len() as u32;
            self.senses.push(senses);
        }
    }

    /// The node that a phrase leads to, which is made if need be.
    fn node_of(&mut self, phrase: &str) -> u32 {
        words(phrase).fold(0, |node, word| {
            let unused = self.words.len() as u32;
            let word = *self.words.entry(word.into()).or_insert(unused);
            *self.edges.entry((node, word)).or_insert_with(|| {
                self.nodes.push(0);
                self.nodes.len() as u32 - 1
            })
        })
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

/// What all of `phrase` means, in each language that has it.
pub(crate) fn meanings(phrase: &str) -> impl Iterator<Item = &'static Sense> {
    let length = words(phrase).take(8).count();
    senses(words(phrase)).filter(move |(found, _)| *found == length).map(|(_, sense)| sense)
}

/// Whether all of `phrase` has this role in some language.
pub(crate) fn is(phrase: &str, role: Role) -> bool {
    meanings(phrase).any(|sense| sense.roles.contains(&role))
}

/// Whether a word is a title such as `Dr.` or `Frau`, in some language.
pub fn is_title(word: &str) -> bool {
    meanings(&word.to_lowercase()).any(|sense| sense.cues.contains(&Cue::Title))
}
