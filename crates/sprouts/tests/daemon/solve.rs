//! `sprouts solve`, run as a user would.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sprouts"));
    command.arg("solve").args(args).env("RUST_BACKTRACE", "0");
    command
}

fn stdout(output: Output) -> String {
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "a pipe gets no progress");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

fn text(args: &[&str]) -> String {
    stdout(command(args).output().unwrap())
}

fn answer(record: &str) -> Value {
    serde_json::from_str(&text(&["--json", record])).unwrap()
}

fn error(args: &[&str]) -> String {
    let output = command(args).output().unwrap();
    assert!(!output.status.success());
    assert_eq!(output.stdout, b"");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn following_the_winning_move_leaves_a_lost_position() {
    for (record, nimber) in [("3 dots", json!(1)), ("5 dots misère", json!(null))] {
        let before = answer(record);
        let winning_move = before["winning_move"].as_str().unwrap();
        assert_eq!(before, json!({"winner": 1, "nimber": nimber, "winning_move": winning_move}));
        let after = answer(&format!("{record}; {winning_move}"));
        assert_eq!((&after["winner"], &after["winning_move"]), (&json!(1), &Value::Null));
    }
}

#[test]
fn a_lost_position_has_no_winning_move() {
    assert_eq!(answer("2 dots"), json!({"winner": 2, "nimber": 0, "winning_move": null}));
}

#[test]
fn outcome_skips_the_nimber() {
    let answer = text(&["--json", "--outcome", "--threads", "2", "12 dots"]);
    assert_eq!(answer, "{\"winner\":2,\"nimber\":null,\"winning_move\":null}\n");
}

#[test]
fn the_book_answers_unless_it_is_declined() {
    assert!(text(&["13 dots"]).contains("Searched 0 positions"));
    let searched = text(&["--no-book", "13 dots"]);
    assert!(searched.contains("Player 2 wins") && !searched.contains("Searched 0 "), "{searched}");
}

#[test]
fn a_finished_game_has_a_winner_and_no_move() {
    assert_eq!(answer("1 dot; 1-1; 1-2"), json!({"winner": 2, "nimber": 0, "winning_move": null}));
    let misere = answer("1 dot misère; 1-1; 1-2");
    assert_eq!(misere, json!({"winner": 1, "nimber": null, "winning_move": null}));
    assert!(text(&["1 dot; 1-1; 1-2"]).starts_with("The game is over. Player 2 has won.\n"));
}

#[test]
fn brussels_is_solved_at_any_size() {
    assert_eq!(answer("50 crosses")["winner"], 2);
    let winning_move = answer("49 crosses")["winning_move"].as_str().unwrap().to_owned();
    assert_eq!(answer(&format!("49 crosses; {winning_move}"))["winner"], 1);
}

#[test]
fn the_plain_answer_reads_as_sentences() {
    let text = text(&["3 dots"]);
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines[0], "Player 1 is to move. Player 1 wins with best play.");
    assert!(lines[1].starts_with("Winning move: "), "{text}");
    assert_eq!(lines[2], "Nimber: 1");
    assert!(lines[3].starts_with("Searched "), "{text}");
}

#[test]
fn a_dash_reads_the_record_from_stdin() {
    let mut command = command(&["--json", "-"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"4 dots\n").unwrap();
    assert!(stdout(child.wait_with_output().unwrap()).starts_with("{\"winner\":1,"));
}

#[test]
fn running_out_of_time_is_an_error_that_says_what_to_do() {
    let error = error(&["--seconds", "0.05", "--json", "50 dots"]);
    assert!(error.contains("time ran out") && error.contains("--seconds"), "{error}");
}

#[test]
fn open_moves_are_solved_only_if_their_readings_agree() {
    let readings =
        |record: &str| ["around nothing", "around 2"].map(|how| answer(&format!("{record} {how}")));
    let disagree = "3 dots; 1-1";
    let [empty, around] = readings(disagree);
    assert_ne!(empty["winner"], around["winner"]);
    let error = error(&[&format!("{disagree}?")]);
    assert!(error.contains("open moves") && error.contains("different winners"), "{error}");

    // Six dots are lost, so every first move loses.
    let open: Value =
        serde_json::from_str(&text(&["--json", "--outcome", "6 dots; 1-1?"])).unwrap();
    let winning_move = open["winning_move"].as_str().unwrap();
    assert_eq!(answer(&format!("6 dots; 1-1?; {winning_move}"))["winner"], 2);
}

#[test]
fn bad_input_is_named() {
    assert!(error(&["3 dots; 1-9"]).contains("Move 1"));
    assert!(error(&["3 dots; 1-1"]).contains("ambiguous"));
    assert!(error(&["51 dots"]).contains("50"));
    assert!(error(&["--threads", "0", "3 dots"]).contains("--threads"));
    for seconds in ["0", "nan", "1e99", "soon"] {
        assert!(error(&["--seconds", seconds, "3 dots"]).contains("seconds above 0"));
    }
}
