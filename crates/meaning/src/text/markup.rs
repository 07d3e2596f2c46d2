//! Markdown, TeX, tags and JSON as the plain lower-case lines that they stand for.

use serde_json::{Deserializer, Value};

use super::notation;

/// Stray markup, rare arrows, and abbreviations whose full stop would end the sentence.
const RESPELT: &[(&str, &str)] = &[
    ("<move>", "move: "),
    ("&gt;", ">"),
    ("~>", "->"),
    (" >> ", " -> "),
    ("\\text{-}", "-"),
    ("\\text{--}", "-"),
    ("\\(", ""),
    ("\\)", ""),
    ("e.g.", "eg"),
    ("i.e.", "ie"),
    ("z.b.", "zb"),
    ("p.s.", "ps:"),
    ("approx.", "approx"),
    ("vs.", "vs"),
    ("1st", "first"),
    ("2nd", "second"),
    ("👍", " thumbs up "),
    // The Japanese input method offers this among its dashes.
    ("━", "-"),
    // A tapped link's line breaks, left as they were in the link.
    ("%0d", " "),
    ("%0a", " "),
    ("¿", ""),
    ("¡", ""),
];
const ABBREVIATIONS: &str =
    "tel. ext. pp. nr. dr. prof. mr. mrs. ms. feb. apr. aug. sept. oct. nov. dec.";
const SMILEYS: [&str; 9] = [":)", ":-)", ";)", ";-)", ":(", ":-(", ":d", ":p", ":/"];
const TAGS: [&str; 8] = ["b", "i", "em", "strong", "code", "p", "move", "answer"];
/// An agent's notes to itself.
const SCRATCH_TAGS: [&str; 4] = ["think>", "thinking>", "scratchpad>", "reasoning>"];
const MOST_JSON_VALUES: usize = 8;

pub(super) struct Plain {
    pub(super) text: String,
    /// Whether it is an item of a list or a row of a table.
    pub(super) is_item: bool,
}

pub(super) fn plain(line: &str) -> Plain {
    let line = if ["✅", "✔", "👌"].contains(&line.trim()) { "ok" } else { line.trim() };
    let line = notation::with_signs_restored(line);
    let line = crate::words::translation::with_english_curves(&line);
    if is_footer_link(&line) {
        return Plain { text: String::new(), is_item: false };
    }
    // In chat, `*1-4` corrects the line above.
    let corrected = line.strip_prefix('*').filter(|rest| !rest.contains('*'));
    if let Some(rest) = corrected.filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit())) {
        return plain(&format!("actually {rest}"));
    }
    // On a phone's number pad, the point stands in for the dash.
    if let [one @ b'1'..=b'9', b'.', other @ b'1'..=b'9'] = *line.as_bytes() {
        return plain(&format!("{} {}", char::from(one), char::from(other)));
    }
    let is_heading = line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
    let line = line.trim_start_matches('#').trim_start();
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let item = match line.len() - unnumbered.len() {
        0 => ["- ", "* ", "• ", "+ ", "– ", "| "].iter().find_map(|mark| line.strip_prefix(mark)),
        1..=3 => [". ", ") "].iter().find_map(|mark| unnumbered.strip_prefix(mark)),
        _ => None,
    };
    let unstruck: String = match item.unwrap_or(line) {
        line if line.matches("~~").count() >= 2 => line.split("~~").step_by(2).collect(),
        line => line.to_owned(),
    };
    // In `What does * mean?` it is a word.
    let star = if unstruck.contains(char::is_numeric) { "" } else { " asterisk " };
    let unstruck = unstruck.replace(" * ", &format!(" {star}")).replace(" *?", &format!("{star}?"));
    let mut lower = unstruck.to_lowercase().replace(['*', '`'], "").replace('_', " ");
    for (spelt, plain) in RESPELT {
        if lower.contains(spelt) {
            lower = lower.replace(spelt, plain);
        }
    }
    if lower.contains('<') {
        for tag in TAGS {
            lower = lower.replace(&format!("<{tag}>"), "").replace(&format!("</{tag}>"), "");
        }
    }
    let mut text = lower.split_whitespace().filter_map(plain_word).collect::<Vec<_>>().join(" ");
    if is_heading && text.ends_with(char::is_alphabetic) && !text.contains([':', '-']) {
        text.push(':');
    }
    Plain { text, is_item: item.is_some() }
}

/// `Help <https://…>` is how a link to a web page reads in plain text, and is no command.
fn is_footer_link(line: &str) -> bool {
    line.split_once("<http").is_some_and(|(words, link)| {
        words.split_whitespace().count() <= 2
            && words.chars().all(|c| c.is_alphabetic() || c == ' ')
            && link.ends_with('>')
            && !link.contains(' ')
    })
}

/// A link or an address ends its sentence, and says nothing.
fn plain_word(word: &str) -> Option<&str> {
    let is_link = |word: &str| {
        word.contains("://")
            || word.starts_with("www.")
            || word.split_once('@').is_some_and(|(name, domain)| {
                !name.is_empty() && domain.starts_with(char::is_alphabetic)
            })
    };
    match word.split_once("<mailto:") {
        Some((before, _)) if !is_link(before) => Some(before),
        _ if is_link(word) => Some("."),
        _ if SMILEYS.contains(&word) => None,
        _ if word.ends_with('.') && ABBREVIATIONS.split(' ').any(|known| known == word) => {
            word.strip_suffix('.')
        }
        _ => Some(word),
    }
}

/// The text without an agent's scratch notes, and with each JSON object as `key: value` lines.
pub(super) fn unstructured(lines: &[String]) -> String {
    let mut text = lines.join("\n");
    for tag in SCRATCH_TAGS {
        let (open, close) = (format!("<{tag}"), format!("</{tag}"));
        if let Some((start, end)) = text.find(&open).zip(text.rfind(&close))
            && start < end
        {
            text.replace_range(start..end + close.len(), "\n");
        }
    }
    let mut from = 0;
    for _ in 0..MOST_JSON_VALUES {
        let Some(start) = text[from..].find('{').map(|at| from + at) else { break };
        let mut values = Deserializer::from_str(&text[start..]).into_iter::<Value>();
        from = start + 1;
        if let Some(Ok(value)) = values.next() {
            let end = start + values.byte_offset();
            let mut fields = String::from("\n\n");
            write_fields("", &value, &mut fields);
            text.replace_range(start..end, &fields);
            from = start + fields.len();
        }
    }
    text
}

fn write_fields(key: &str, value: &Value, out: &mut String) {
    let scalar = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let text = match value {
        Value::Object(fields) => {
            // `{"last_move": {"from": 1}}` gives `last_move from: 1`, which is no end of a move.
            let is_wrapper =
                ["", "move", "my_move", "action", "arguments", "params"].contains(&key);
            for (name, value) in fields {
                let path = if is_wrapper { name.clone() } else { format!("{key} {name}") };
                write_fields(&path[..path.floor_char_boundary(80)], value, out);
            }
            return;
        }
        Value::Array(items) if items.iter().any(Value::is_object) => {
            let key = format!("{key} list");
            return items.iter().for_each(|item| write_fields(&key, item, out));
        }
        Value::Array(items) if items.is_empty() => "none".to_owned(),
        Value::Array(items) => items.iter().map(scalar).collect::<Vec<_>>().join(", "),
        Value::Null => return,
        value => scalar(value),
    };
    *out += &format!("{key}: {text}\n\n");
}
