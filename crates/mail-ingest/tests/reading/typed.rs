//! What people type, and what it means.

use crate::summary::said;

/// Each row of a table is what is meant, a tab, and the text with `\n` for a line break.
fn check(table: &str) {
    let rows = table.lines().filter(|row| !row.is_empty() && !row.starts_with('#'));
    let faults: Vec<_> = rows
        .filter_map(|row| {
            let (meant, text) = row.split_once('\t').unwrap();
            let found = said(&text.replace("\\n", "\n"), &[]);
            let found = if found.is_empty() { "-" } else { &found };
            let is_unplayed = found == "-" || found.starts_with("unclear ");
            let is_right = found == meant || meant == "?" && is_unplayed;
            (!is_right).then(|| format!("{text}\n    meant {meant}\n    found {found}"))
        })
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn moves_are_played() {
    check(include_str!("../typed/moves.tsv"));
}

#[test]
fn other_numbers_and_talk_move_nothing() {
    check(include_str!("../typed/no-moves.tsv"));
}

#[test]
fn commands_answers_and_wishes_are_understood() {
    check(include_str!("../typed/words.tsv"));
}
