//! What only the tolerant reader finds in a move or an answer is asked about, and `yes` plays it.

use crate::mail::Mail;
use crate::table::Table;

#[test]
fn a_loop_in_free_words_is_asked_about_with_its_ring() {
    let mut table = Table::game("Sprouts with 4 dots? I go first.", &[]);
    let question =
        table.say("ada", "im blowing a bubble from 4 to 4 and only the 1 is in the bubble");
    question.because("confirm").saying("`4-4 around 1`");
    table.say("ada", "yes").with("Move", "4-4 → 5 around 1");
}

#[test]
fn an_answer_in_free_words_is_asked_about_and_no_leaves_the_question_open() {
    for (text, reading) in [
        ("D for dinosaur!!!", "1-1 → 5 around 4"),
        ("i want the third picture its the prettiest", "1-1 → 5 around 3"),
        ("Give me the doughnut with nothing in the hole.", "1-1 → 5 around nothing"),
        ("last pic", "1-1 → 5 around 4"),
        ("the one where 2 gets eaten nom nom", "1-1 → 5 around 2"),
    ] {
        let mut table = Table::game("Sprouts with 4 dots? I go first.", &[]);
        table.say("ada", "Move: 1-1").because("which-way");
        table.say("ada", text).because("confirm");
        table.say("ada", "yes").with("Move", reading);
    }
    let mut table = Table::game("Sprouts with 4 dots? I go first.", &[]);
    table.say("ada", "Move: 1-1");
    table.say("ada", "last pic");
    table.say("ada", "no");
    table.say("ada", "B").with("Move", "1-1 → 5 around 2");
}

#[test]
fn a_letter_that_is_only_compared_is_not_picked() {
    let mut table = Table::game("Sprouts with 4 dots? I go first.", &[]);
    table.say("ada", "Move: 1-1");
    table.say("ada", "B, C and D are equivalent up to relabelling, so I'll arbitrarily choose D.");
    table.say("ada", "yes").with("Move", "1-1 → 5 around 4");
}

#[test]
fn muddled_words_about_a_curve_or_a_letter_play_nothing() {
    let mut table = Table::game("Sprouts with 6 dots? I go first.", &[]);
    table.say("ada", "Move: 2-2, with 5 within and 1 without").because("which-way");

    let mut table = Table::game("Sprouts with 4 dots? I go first.", &[]);
    table.say("ada", "Move: 1-1");
    table.say("ada", "At first I fancied A, then D, and now I only want my bed.");
    assert_eq!(table.stored().record, "4 dots");
}

#[test]
fn the_end_of_a_move_is_no_count_of_dots() {
    let mut table = Table::game("Sprouts with 6 dots? I go first.", &[]);
    table.say("ada", "start_dot: 5\nend_dot: 4");
    assert!(table.stored().record.starts_with("6 dots"));
}

#[test]
fn a_board_with_no_move_in_words_is_asked_about() {
    let mut table = Table::game("Sprouts with 3 dots? I go first.", &["1-2"]);
    table.say("bob", "here is my go\n\n1---4---2\n|\n5\n|\n3").because("confirm").saying("`1-3`");
    table.say("bob", "yes").with("Move", "1-3 → 5");
}

#[test]
fn a_challenge_gives_its_dots_and_its_starter_in_any_words() {
    for (text, dots, starter) in [
        ("Sprouts? 8 dots this time not 3. dibs on first move", "8 dots", "ada"),
        ("Would you care for Sprouts on half a dozen spots? The honour is yours.", "6 dots", "bob"),
        (
            "Te propongo una partida de Sprouts con 7 puntos. Te cedo el primer turno.",
            "7 dots",
            "bob",
        ),
    ] {
        let mut table = Table::new();
        table.deliver(&Mail { subject: "Sprouts".into(), ..Mail::new("ada", "bob", text) });
        assert_eq!((table.stored().record, table.last.line("Turn")), (dots.into(), starter.into()));
    }
}

#[test]
fn a_yes_that_opens_other_talk_confirms_nothing() {
    let aside = "Sure, I can send over the quarterly figures this afternoon.";
    let mut table = Table::example();
    table.say("ada", "2-3?");
    table.send(&Mail::new("ada", "bob", aside).after(&table.last)).is("question to ada");
    table.answer("ada", "Yes, sorry, I was typing on the bus and my thumb slipped.");
    assert_eq!(table.stored().moves, 3);

    table.say("bob", "This is hopeless, I give up.").saying("resign");
    table.answer("bob", "Sure, lunch on Friday suits me.").is("question to bob");
    assert_eq!(table.stored().status, "playing");
    table.answer("bob", "Yes, I give up.");
    assert_eq!(table.stored().status, "resigned");
}

#[test]
fn a_remark_beside_a_first_move_changes_no_set_up() {
    let mut table = Table::game("Sprouts with 4 dots? I go first.", &[]);
    table.say("ada", "en el cole jugamos con 8 puntos y tardamos todo el recreo. hago 2-4");
    assert!(table.stored().record.starts_with("4 dots"));
}

#[test]
fn a_move_that_was_asked_about_is_not_taken_from_a_quote() {
    let mut table = Table::example();
    let draft = table.reply("ada", "My move is 2-3. That is only a draft, and not yet approved.");
    table.send(&draft).because("confirm");
    table.deliver(&Mail::new("bob", "ada", "No rush.").quoting(&draft));
    assert_eq!(table.stored().moves, 2);
}
