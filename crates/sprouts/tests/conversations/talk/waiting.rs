//! Whoever is waited for is answered, once.

use super::Club;
use crate::mail::{Mail, REFEREE};
use crate::table::Table;

const CHAT: [&str; 2] = ["The plumber came round at last.", "We are painting the hall green."];

/// The first chat gets the reminder, and the second gets nothing.
#[track_caller]
fn is_reminded_once(table: &mut Table, writer: &str, button: &str) {
    let reminder = table.say(writer, CHAT[0]);
    reminder.is(&format!("question to {writer}")).because("waiting");
    assert!(reminder.html.contains(&format!("body={button}")), "{}", reminder.html);
    let bystander = if writer == "ada" { "bob" } else { "ada" };
    table.chat(bystander, CHAT[0]);
    table.chat(writer, CHAT[1]);
    table.last = reminder;
}

#[test]
fn of_a_question() {
    let mut table = Table::example();
    table.say("ada", "2-3?");
    is_reminded_once(&mut table, "ada", "yes");
    table.say("ada", "yes").with("Move", "2-3 → 6");

    let mut table = Table::example();
    table.say("ada", "1-5");
    is_reminded_once(&mut table, "ada", "Move");
    table.say("ada", "B").with("Move", "1-5 → 6 around 2");
}

#[test]
fn of_an_offer_an_invitation_and_a_rematch() {
    let mut table = Table::example();
    table.say("bob", "undo");
    is_reminded_once(&mut table, "ada", "accept");
    table.say("ada", "yes").with("Record", "3 dots; 1-2 → 4.");

    for lines in [&[][..], &["1-2", "resign", "rematch"]] {
        let mut table = Table::game("Sprouts? I go first.", lines);
        is_reminded_once(&mut table, "bob", "accept");
        assert_eq!(table.stored().status, "invited");
        table.say("bob", "yes");
        assert_eq!(table.stored().status, "playing");
    }
}

#[test]
fn of_a_tournament() {
    let mut club = Club::with(&[]);
    club.chat("ada", CHAT[0])[0].is("question to ada").because("waiting").saying("not entered");
    assert!(club.chat("ada", CHAT[1]).is_empty() && club.chat("tom", CHAT[0]).is_empty());
    club.write("ada", "yes");
    for (name, text) in
        [("bob", "Yes please Miss!"), ("cy", "ooh that sounds like my sort of thing")]
    {
        let answer = club.chat(name, text).remove(0);
        if answer.event == "question" {
            club.table.answer(name, "yes");
        }
    }
    assert_eq!(club.state().0, "1. ada 0; 1. bob 0; 1. cy 0");
}

#[test]
fn of_a_search() {
    let mut table = Table::new();
    table.send(&Mail::new("ada", REFEREE, "find me a game"));
    table.answer("ada", CHAT[0]).is("info to ada").because("waiting").saying("still looking");
    if table.answer("ada", "Please stop looking, I'm away next week.").event == "question" {
        table.answer("ada", "yes");
    }
    table.last.saying("stopped looking");
    table.send(&Mail::new("bob", REFEREE, "find me a game")).is("info to bob");
}

#[test]
fn a_responder_that_is_invited_falls_silent() {
    let mut table = Table::game("Sprouts?", &[]);
    let mut respond = |_: &u8| {
        let mail = Mail::new("bob", REFEREE, "Your ticket is in the queue.").after(&table.last);
        table.try_send(&mail).is_some()
    };
    assert_eq!((0..10).filter(&mut respond).count(), 3);
}

#[test]
fn talk_never_starts_a_clock() {
    let rematch =
        || Table::game("Sprouts? 1 day per move. I go first.", &["1-2", "resign", "rematch"]);
    for text in ["No thanks, not today", "no", "Nein danke"] {
        let mut table = rematch();
        table.deliver(&table.reply("bob", text));
        assert_eq!((table.stored().status, table.stored().winner), ("declined", None), "{text}");
    }
    for text in [
        CHAT[0],
        "board",
        "Ok",
        "Where do I begin?",
        "Tomorrow's deliveries by hour\n\n11-280",
        "Yes, the plumber came round at last. What a mess he left.",
    ] {
        let mut table = rematch();
        table.say("bob", text);
        assert!((0..4).flat_map(|_| table.wait(24)).next().is_none(), "{text}");
        assert_eq!(table.stored().status, "invited", "{text}");
    }
    let mut table = rematch();
    table.say("bob", "accept");
    assert_eq!(table.wait(20), ["reminder to bob"]);
}

#[test]
fn an_answer_to_an_undo_is_never_a_second_undo() {
    let asked =
        || Table::game("Sprouts? I go first.", &["1-2", "3-4", "1-2", "Hmm.\nboard", "undo"]);
    for text in ["Fine by me, take it back.", "undo", "OK, undo it", "Yes, take it back"] {
        let mut table = asked();
        table.say("bob", text).is("info to ada, bob");
        assert_eq!(table.stored().record, "3 dots; 1-2 → 4; 3-4 → 5", "{text}");
    }
    let mut table = asked();
    table.say("bob", "No, you can't take it back");
    table.deliver(&table.reply("ada", "accept"));
    assert_eq!(table.stored().moves, 3);
}

#[test]
fn an_invitees_words_are_taken_as_an_answer_to_the_invitation() {
    let mut table = Table::game("Sprouts?", &[]);
    assert!(!table.say("bob", "Sorry, can't this week.").is("question to bob").says("to pause"));

    let mut table = Table::game("Sprouts?", &[]);
    if table.say("bob", "Sure, sounds fun! You go first.").event == "question" {
        table.say("bob", "yes");
    }
    table.last.with("Turn", "ada");
    assert_eq!(table.stored().status, "playing");
}

#[test]
fn chat_after_the_challengers_move_is_not_answered_and_starts_no_clock() {
    let mut table = Table::game("Sprouts? 1 day per move. I go first.", &["1-2"]);
    table.chat("bob", CHAT[0]);
    table.answer("bob", CHAT[1]).is("question to bob").because("waiting");
    assert!((0..4).flat_map(|_| table.wait(24)).next().is_none());
}
