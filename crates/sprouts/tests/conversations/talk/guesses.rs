//! Any request can be asked about, and `yes` carries it out.

use super::Club;
use crate::mail::{Mail, REFEREE};
use crate::table::Table;

const CANCEL: &str = "The hall is flooded.\n\ncancel";

#[test]
fn a_clubs_request_is_confirmed_with_its_argument() {
    let mut club = Club::with(&["ada", "bob", "cy"]);
    let [question] = &club.chat("tom", "He has moved away.\n\nremove bob@example.org")[..] else {
        panic!("one question")
    };
    question.is("question to tom").because("confirm").saying("`remove bob@example.org`");
    club.table.deliver(&Mail::new("tom", REFEREE, "Yes please").after(question));
    assert_eq!(club.state().0, "1. ada 0; 1. cy 0");
}

#[test]
fn no_drops_the_question_and_a_week_does_too() {
    let (mut club, _) = Club::begun();
    let question = club.chat("tom", CANCEL).remove(0);
    club.table.answer("tom", "no").is("info to tom").saying("nothing changes");
    club.table.deliver(&Mail::new("tom", REFEREE, "yes").after(&question));
    assert_eq!(club.state().1, ["playing"]);

    let mut club = Club::with(&["ada"]);
    let question = club.chat("ada", "The hall is flooded.\n\nwithdraw").remove(0);
    club.table.skip(8 * 24);
    club.table.deliver(&Mail::new("ada", REFEREE, "yes").after(&question));
    assert_eq!(club.state().0, "1. ada 0");
}

#[test]
fn only_its_writers_yes_to_the_referee_counts() {
    let (mut club, _) = Club::begun();
    let question = club.chat("tom", CANCEL).remove(0);
    club.table.deliver(&Mail::new("ada", REFEREE, "yes").after(&question));
    let pizza = Mail::new("ada", "tom, bob", "Pizza afterwards?").after(&club.invitation);
    club.table.deliver(&pizza);
    club.table.deliver(&Mail::new("tom", "ada, bob", "Yes!").after(&pizza));
    club.write("tom", "OK, thanks");
    assert_eq!(club.state().1, ["playing"]);
    // It need not stand under the question.
    club.write("tom", "yes");
    assert_eq!(club.state().1, ["aborted"]);
}

#[test]
fn a_tapped_yes_agrees_only_when_one_question_is_open() {
    let tap = |club: &mut Club, from: &str, text: &str| {
        let id = club.table.last.line("Tournament");
        club.table.tap(from, &format!("{text}\n\nTournament: {id}"))
    };
    let mut club = Club::with(&["ada", "bob"]);
    club.chat("ada", "The hall is flooded.\n\nwithdraw");
    tap(&mut club, "ada", "yes");
    assert_eq!(club.state().0, "1. bob 0");

    let (mut club, _) = Club::begun();
    club.chat("tom", "He has moved away.\n\nremove bob@example.org");
    club.chat("tom", CANCEL);
    tap(&mut club, "tom", "yes")[0].is("question to tom");
    assert_eq!(club.state().1, ["playing"]);
    tap(&mut club, "tom", "yes, cancel");
    assert_eq!(club.state().1, ["aborted"]);
}

#[test]
fn a_persons_request_is_confirmed_in_a_game_or_in_none() {
    let mut table = Table::example();
    table.say("bob", "My inbox is overflowing.\n\nstop").because("confirm").saying("no more mail");
    table.deliver(&table.reply("bob", "yes"));
    assert_eq!(table.stored().status, "paused");

    let mut table = Table::new();
    table.send(&Mail::new("cy", REFEREE, "My inbox is overflowing.\n\nstop")).because("confirm");
    table.answer("cy", "yes");
    table.unanswered(&Mail::new("cy", REFEREE, "play"));
}

#[test]
fn a_plain_request_about_a_game_is_confirmed() {
    let mut table = Table::example();
    table.answer("ada", "could we put the game on hold for a while").because("confirm");
    table.answer("ada", "yes").is("info to ada, bob");
    assert_eq!(table.stored().status, "paused");

    for text in [
        "you are far too strong for me, please go gentler",
        "Any chance you could dial the difficulty down a notch?",
    ] {
        let mut table = Table::solo("play perfect");
        table.say("ada", text).because("confirm");
        table.say("ada", "yes").saying("level medium");
    }
}

#[test]
fn a_guess_that_only_shows_something_is_answered_at_once() {
    let mut table = Table::example();
    table.answer("ada", "what is my elo these days").with("Rating", "1500?");
    // Between two people it is chat, and so is a request that makes no sense from its writer.
    table.chat("ada", "what is my elo these days");
    table.chat("bob", "The hall is flooded.\n\ncancel");
}

#[test]
fn a_yes_counts_under_any_mail_of_the_thread() {
    for under in 0..3 {
        let mut table = Table::example();
        let board = table.last.clone();
        let own = table.reply("ada", "2-3?");
        table.send(&own);
        let chat = table.reply("bob", "Take your time, I am at the shops.");
        table.unanswered(&chat);
        let yes = Mail::new("ada", "bob", "yes").after([&board, &own, &chat][under]);
        table.send(&yes).with("Move", "2-3 → 6");
    }
}
