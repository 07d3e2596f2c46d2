//! Mail that asks for several things at once.

use crate::mail::{Mail, REFEREE};
use crate::table::Table;

#[test]
fn games_is_heard_beside_anything_else_and_its_list_stays_private() {
    for (before, text, event) in [("board", "resign", "finished"), ("1-5", "B", "moved")] {
        let mut table = Table::example();
        let secret = table.reply("ada", before);
        let other = table.send(&Mail::new("ada", "eve", "Sprouts?")).line("Game");
        table.send(&secret);
        let mails = table.deliver(&table.reply("ada", &format!("{text}\ngames")));
        let [own, opponents] = &mails[..] else { panic!("{mails:#?}") };
        own.is(&format!("{event} to ada")).saying(&other);
        opponents.is(&format!("{event} to bob")).with("Record", &own.line("Record"));
        assert!(!opponents.says(&other) && !opponents.says("eve"));
    }
}

#[test]
fn stop_is_heard_beside_a_resignation() {
    let mut table = Table::example();
    let mails = table.deliver(&table.reply("ada", "resign\nstop"));
    mails[0].is("finished to ada").saying("my last mail to you");
    mails[1].is("finished to bob").with("Winner", "bob");
    table.chat("ada", "board");
}

#[test]
fn a_resignation_with_a_rematch_ends_one_game_and_starts_the_next() {
    let mut table = Table::example();
    let answer = table.say("ada", "I resign. Rematch?");
    answer.is("finished to ada, bob").with("Winner", "bob").saying("The next game has begun");
    assert!(!answer.says("This game is on") && !answer.says("Write `rematch`"));
    table.say("bob", "1-3").is("moved to ada, bob").with("Record", "3 dots; 1-3 → 4.");
    let statuses: Vec<_> = table.games().iter().map(|game| game.status).collect();
    assert_eq!(statuses, ["resigned", "playing"]);
}

#[test]
fn a_rematch_that_the_referee_opens_gets_a_mail_of_its_own() {
    let mut table = Table::solo("1-2");
    let mails = table.deliver(&table.reply("ada", "I resign. Rematch?"));
    mails[0].is("finished to ada").with("Winner", REFEREE);
    assert_eq!(mails[1].is("started to ada").with("Turn", "ada").sheet().len(), 1);
}

#[test]
fn a_winning_move_can_set_up_the_rematch() {
    for replies_to_the_referee in [true, false] {
        let mut table = Table::game("1 dot", &["1-1"]);
        let winning = table.reply("bob", "Move: 1-2\n\nRematch with 4 dots? You go first.");
        let end = table.send(&winning);
        end.with("Winner", "bob").with("Record", "1 dot; 1-1 → 2; 1-2 → 3.").saying("4 dots");
        let parent = if replies_to_the_referee { &end } else { &winning };
        table.send(&table.draft("ada", "Move: 1-9").after(parent)).saying("no dot 9");
        let first = table.send(&table.draft("ada", "Move: 1-2 → 5").after(parent));
        first.is("moved to bob, ada").with("Record", "4 dots; 1-2 → 5.");
    }
}

#[test]
fn a_rematch_beside_a_move_that_does_not_end_the_game_starts_nothing() {
    let mut table = Table::example();
    table.say("ada", "1-2\nrematch").is("moved to ada, bob");
    assert_eq!(table.games().len(), 1);
}

#[test]
fn rating_is_heard_beside_a_challenge_and_beside_a_move_in_no_thread() {
    let mut table = Table::new();
    let started = table.send(&Mail::new("ada", REFEREE, "Sprouts?\nrating"));
    started.is("started to ada").with("Record", "3 dots.").with("Rating", "1500?");
    let moved = table.send(&Mail::new("ada", REFEREE, "1-2\nrating"));
    moved.is("moved to ada").with("You played", "1-2 → 4").with("Rating", "1500?");
}

#[test]
fn what_the_club_answers_beside_a_move_is_for_the_mover_alone() {
    let mut table = Table::example();
    let mails =
        table.deliver(&Mail::new("ada", REFEREE, "2-3\nrating\nstop looking").after(&table.last));
    let [own, opponents] = &mails[..] else { panic!("{mails:#?}") };
    own.is("refused to ada").because("not-now").with("Move", "2-3 → 6").with("Rating", "1500?");
    opponents.is("moved to bob").because("").with("Move", "2-3 → 6").with("Rating", "");
    assert!(!opponents.says("rating") && !opponents.says("looking"));
}

#[test]
fn yes_plays_its_move_whatever_else_is_asked() {
    for (text, words) in [
        ("yes\ngames", "Your games in play"),
        ("games\nyes", "Your games in play"),
        ("Yes please, plain mail", "is plain text"),
        ("yes\nanalyse", "Verdict:"),
    ] {
        let mut table = Table::solo("play");
        table.say("ada", "1-2?").because("confirm");
        let mails = table.deliver(&table.reply("ada", text));
        assert!(table.stored().record.starts_with("3 dots; 1-2 → 4"), "{text}");
        assert!(mails.iter().any(|mail| mail.says(words)), "{text}");
    }
}

#[test]
fn a_request_that_conflicts_with_the_move_is_named_and_not_done() {
    let mut table = Table::new();
    let mails = table.deliver(&Mail::new("ada", "bob", "tournament\nMove: 1-2"));
    mails[0].is("started to ada").with("Tournament", "").saying("not acted on `tournament`");
    mails[1].is("started to bob").with("Move", "1-2 → 4");
}

#[test]
fn a_confirmed_stop_pauses_every_game() {
    let mut table = Table::game("Sprouts?", &["1-2"]);
    table.send(&Mail::new("bob", "eve", "Sprouts?\nMove: 1-2"));
    table.say("eve", "3-4");
    table.say("bob", "Leave me alone").because("confirm");
    table.deliver(&table.reply("bob", "yes"));
    assert!(table.games().iter().all(|game| game.status == "paused"), "{:?}", table.games());
}

#[test]
fn a_rematch_that_looks_back_starts_no_second_game_in_the_thread() {
    let mut table = Table::game("Sprouts?", &["1-2", "resign"]);
    let end = table.last.clone();
    table.say("ada", "history\nrematch").saying("1. 1-2 → 4").saying("The next game has begun");
    let again = table.send(&table.draft("bob", "history\nrematch").after(&end));
    again.saying("1. 1-2 → 4").saying("not acted on `rematch`");
    assert_eq!(table.games().len(), 2);
}
