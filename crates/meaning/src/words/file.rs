//! The files in `languages/`, as they are written.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use serde::Deserialize;

use super::role::{Cue, Role};
use crate::command::Command;

/// Each language's code and text, English first.
pub(super) const TEXTS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// In the order of [`TEXTS`].
pub(super) static FILES: LazyLock<Vec<File>> = LazyLock::new(|| {
    let read = |(code, text): &(&str, &str)| match toml::from_str(text) {
        Ok(file) => file,
        Err(error) => unreachable!("the tests read languages/{code}.toml: {error}"),
    };
    TEXTS.iter().map(read).collect()
});

/// Each string is a list of phrases.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct File {
    pub(super) numbers: Vec<String>,
    pub(super) homophones: Vec<String>,
    pub(super) letters: Vec<String>,
    pub(super) ordinals: Vec<String>,
    pub(super) months: Vec<String>,
    pub(super) weekdays: Vec<String>,
    /// Words that only show which language a text is in.
    pub(super) vocabulary: Option<String>,
    pub(super) roles: BTreeMap<Role, String>,
    pub(super) cues: BTreeMap<Cue, String>,
    pub(super) orders: BTreeMap<Command, String>,
    /// How the referee's mail shows an English phrase that is no order: `easy`, `dots`.
    pub(super) shown: HashMap<String, String>,
    /// The same for the notation's words for a curve, which are also read back from here.
    pub(super) curve: HashMap<String, String>,
    pub(super) says: BTreeMap<Command, String>,
}

/// A list has `|` between its phrases, and `{a,b,}` in a phrase stands for `a`, `b` or nothing.
pub(super) fn for_each_phrase(list: &str, visit: &mut dyn FnMut(&str)) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::split::words;

    #[test]
    fn every_file_holds_only_phrases_that_can_match() {
        for ((code, _), file) in TEXTS.iter().zip(FILES.iter()) {
            let lists = file.roles.values().chain(file.cues.values());
            for list in lists.chain(file.orders.values()).chain(file.says.values()) {
                for_each_phrase(list, &mut |phrase| {
                    let is_plain = !phrase.contains(|c: char| c.is_numeric() || "{},".contains(c));
                    assert!(is_plain && phrase == phrase.to_lowercase(), "{code}: {phrase:?}");
                    assert!(words(phrase).next().is_some(), "{code}: a gap in {list}");
                });
            }
        }
    }
}
