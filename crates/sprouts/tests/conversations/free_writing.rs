//! What happens to a game when players write freely. The sets are model-written and model-labelled.
//!
//! Each case has a `record` to start from, perhaps mails `before`, a `text`, and what it should do.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::mail::{Mail, sheet};
use crate::table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Right,
    /// It is right after one `yes`.
    Confirmed,
    /// The writer got an answer that settled nothing.
    Asked,
    /// Two people's chat got an answer.
    Nagged,
    Missed,
    /// The game changed in a way that the writer did not mean.
    Wrong,
}

/// The record's parts, and the status.
fn state(table: &Table) -> (Vec<String>, String) {
    let game = serde_json::to_value(table.games().pop()).unwrap();
    let text = |key: &str| game[key].as_str().unwrap_or_default();
    (
        text("record").split("; ").map(Into::into).collect(),
        text("status").replace("invited", "playing"),
    )
}

fn say(table: &mut Table, from: &str, text: &str) -> Option<Mail> {
    let answers = table.deliver(&table.reply(from, text));
    let own =
        answers.iter().find(|answer| answer.to.iter().any(|to| to == from)).or(answers.first())?;
    table.last = own.clone();
    Some(own.clone())
}

fn is_as_meant(old: &[String], (record, status): &(Vec<String>, String), want: &str) -> bool {
    let after = |written: &str| sheet(&format!("{}; {written}?", old.join("; ")));
    match want {
        "resign" => status == "resigned" && record == old,
        "undo" => status == "playing" && record.len() < old.len(),
        _ if want.contains(" dot") => *record == [want],
        _ if want.starts_with(char::is_alphabetic) || record.len() <= old.len() => false,
        _ => {
            let (made, meant) =
                (after(record[old.len()].trim_end_matches('?')), want.parse().unwrap());
            let strictly = || sheet(&format!("{}; {want}", old.join("; "))).position().regions();
            made.moves().last().unwrap().pair() == game_engine::WrittenMove::pair(&meant)
                && (!want.contains(' ') || made.position().regions() == strictly())
        }
    }
}

fn judge_challenge(text: &str, want: &str, first: &str) -> Outcome {
    let mut table = Table::new();
    table.deliver(&Mail { subject: "Sprouts".into(), ..Mail::new("ada", "bob", text) });
    let unnumbered = |part: &String| part.split(" →").next().unwrap().to_owned();
    let record = state(&table).0.iter().map(unnumbered).collect::<Vec<_>>().join("; ");
    let turn = [("me", "ada"), ("them", "bob")].into_iter().find(|(who, _)| *who == first);
    match record.as_str() {
        _ if record == want && turn.is_none_or(|(_, name)| table.last.line("Turn") == name) => {
            Outcome::Right
        }
        other if ["", "3 dots", want].contains(&other) => Outcome::Missed,
        _ => Outcome::Wrong,
    }
}

fn judge(case: &Value) -> Outcome {
    let field = |key: &str| case[key].as_str().unwrap_or_default();
    let (text, want, is_solo) =
        (field("text").replace("Alice", "Ada"), field("want"), field("mode") == "solo");
    let [setup, moves @ ..] = &field("record").split("; ").collect::<Vec<_>>()[..] else {
        unreachable!()
    };
    let mut table = match *setup {
        "" => return judge_challenge(&text, want, field("first")),
        _ if is_solo => Table::solo(&format!("Record: {}.", field("record"))),
        _ => Table::game(&format!("Sprouts with {setup}? I go first."), moves),
    };
    let is_ada = is_solo || (moves.len() % 2 == 0) != (field("sender") == "waiter");
    let (writer, other) = if is_ada { ("ada", "bob") } else { ("bob", "ada") };
    for earlier in case["before"].as_array().into_iter().flatten() {
        say(&mut table, writer, earlier.as_str().unwrap());
    }

    let before = state(&table);
    let (mut answer, mut outcome) = (say(&mut table, writer, &text), Outcome::Right);
    if answer.as_ref().is_some_and(|mail| mail.event == "question")
        && want != "none"
        && state(&table) == before
    {
        (answer, outcome) = (say(&mut table, writer, "yes").or(answer), Outcome::Confirmed);
    }
    if answer.is_some() && want == "undo" && !is_solo && state(&table) == before {
        say(&mut table, other, "accept");
    }
    let after = state(&table);
    match answer {
        _ if after != before && is_as_meant(&before.0, &after, want) => outcome,
        // A player would have said no to the wrong guess.
        _ if after != before && outcome == Outcome::Confirmed => Outcome::Asked,
        _ if after != before => Outcome::Wrong,
        // Whoever is waited for is answered, even on chat.
        Some(mail) if want == "none" && mail.reason == "waiting" => Outcome::Right,
        Some(mail) if field("kind") == "no-move-chat" && mail.event != "refused" => Outcome::Nagged,
        _ if want == "none" => Outcome::Right,
        None => Outcome::Missed,
        Some(mail)
            if ["board", "help", "history", "hint"].contains(&want)
                && mail.event == "info"
                && mail.reason.is_empty() =>
        {
            Outcome::Right
        }
        Some(_) => Outcome::Asked,
    }
}

/// Prints each case that is not right if it `shows` them, and holds the set to a count of wrong
/// cases and to percentages of missed and right ones. At most 2% may be chat that gets an answer.
fn score(set: &str, shows: bool, most_wrong: usize, most_missed: usize, least_right: usize) {
    let mut counts = BTreeMap::new();
    for line in set.lines() {
        let outcome = judge(&serde_json::from_str(line).unwrap());
        *counts.entry(outcome).or_insert(0) += 1;
        if shows && outcome != Outcome::Right {
            println!("{outcome:?} {line}");
        }
    }
    println!("{counts:?}");
    let (all, count) = (set.lines().count(), |outcome| counts.get(&outcome).copied().unwrap_or(0));
    assert!(count(Outcome::Wrong) <= most_wrong && 100 * count(Outcome::Nagged) <= 2 * all);
    assert!(100 * count(Outcome::Missed) <= most_missed * all);
    assert!(100 * count(Outcome::Right) >= least_right * all);
}

#[test]
fn the_set_that_the_reader_was_tuned_on() {
    score(include_str!("free_writing/tuned.jsonl"), true, 0, 2, 80);
}

/// It names no case, so that nobody tunes on it by accident.
#[test]
#[ignore = "a measurement, to be taken when the reader has changed"]
fn the_set_that_it_was_not() {
    score(include_str!("free_writing/untuned.jsonl"), false, 0, 4, 70);
}
