//! `sprouts replay`, run as a user runs it.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

fn run(args: &[&str], stdin: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sprouts"));
    command.arg("replay").args(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(stdin).unwrap();
    child.wait_with_output().unwrap()
}

fn text(args: &[&str], stdin: &str) -> String {
    let output = run(args, stdin.as_bytes());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn report(record: &str) -> Value {
    serde_json::from_str(&text(&["--json", record], "")).unwrap()
}

fn error(args: &[&str], stdin: &[u8]) -> String {
    let output = run(args, stdin);
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &[][..]));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn shows_the_board_and_the_labelled_lines() {
    let page = text(&["-"], "3 dots; 1-2;\n  3 to 4.\n");
    let (board, lines) = page.split_once("\n\nDot status: ").unwrap();
    assert!(board.starts_with("Move: 3-4 → 5\n\n    ") && board.contains("5•"), "{board}");
    assert_eq!(
        lines,
        "1(1), 2(1), 3(1), 4(3-DEAD), 5(2)\n\n\
         Turn: player 1\n\
         Legal moves: 1-1, 1-2, 1-3, 1-5*, 2-2, 2-3, 2-5*, 3-3, 3-5*\n\
         Regions: (1 2 5 3 5)\n\
         Record: 3 dots; 1-2 → 4; 3-4 → 5.\n"
    );
}

#[test]
fn json_has_the_position_and_every_reading() {
    let found = report("3 dots; 1-2");
    let expected = json!({
        "dots": 3, "variant": "normal", "record": "3 dots; 1-2 → 4", "to_move": 2, "over": false,
        "lines": [1, 1, 0, 2], "regions": [[[1, 4, 2, 4], [3]]], "winner": null, "fits": 1,
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&found[key], value, "{key}");
    }
    assert!(found["board"].as_str().unwrap().contains("4•"));
    let readings = ["1-1 → 5 around nothing", "1-1 → 5 around 3"];
    assert_eq!(found["moves"][0], json!({"pair": [1, 1], "readings": readings, "more": false}));
    assert_eq!(found["moves"][2], json!({"pair": [1, 3], "readings": ["1-3 → 5"], "more": false}));
}

#[test]
fn at_most_64_readings_are_listed() {
    for (record, more) in [("8 dots", false), ("30 dots", true)] {
        let first = &report(record)["moves"][0];
        assert_eq!(
            (first["readings"].as_array().unwrap().len(), &first["more"]),
            (64, &json!(more))
        );
    }
}

#[test]
fn a_finished_game_has_a_winner_and_no_moves() {
    let record = "1 dot misere; 1-1; 1-2";
    let found = report(record);
    let facts = ["variant", "over", "winner", "moves"].map(|key| found[key].clone());
    assert_eq!(facts, [json!("misere"), json!(true), json!(1), json!([])]);
    assert!(
        text(&[record], "").contains("Winner: player 1 (the last move loses)\nRegions: none\n")
    );
}

#[test]
fn brussels_sprouts_can_be_played_out_from_the_json() {
    let mut found = report("2 crosses");
    assert_eq!((&found["variant"], &found["lines"]), (&json!("brussels"), &json!([0, 0])));
    for _ in 0..8 {
        let next = found["moves"][0]["readings"][0].as_str().unwrap();
        found = report(&format!("{}; {next}", found["record"].as_str().unwrap()));
    }
    assert_eq!(found["over"], true);
}

#[test]
fn open_moves_are_kept_and_their_legal_moves_pooled() {
    let found = report("3 dots; 1-1?");
    assert_eq!((&found["record"], &found["fits"]), (&json!("3 dots; 1-1 → 4?"), &json!(2)));
    assert!(text(&["3 dots; 1-1?"], "").contains("one of 2 positions"));

    let crowded = report("30 dots; 1-1 [2-14]; 2-2?");
    assert_eq!(crowded["fits"], 4096);
    let pairs = crowded["moves"].as_array().unwrap();
    assert!(pairs.iter().any(|choices| choices["readings"] == json!(["3-14 → 33"])));
}

#[test]
fn long_lines_wrap_and_the_record_reads_back() {
    let game = "14+ 1(15)2 1(16)1[3-10] 3(17)16 2(18)11 11(19)14 2(20)18[14] 10(21)10[4-6] II";
    let page = text(&[game], "");
    assert!(page.lines().all(|line| line.chars().count() <= 78), "{page}");
    let (_, record) = page.split_once("Record: ").unwrap();
    assert!(record.contains("\n  "));
    assert_eq!(report(record)["regions"], report(game)["regions"]);
}

#[test]
fn a_picture_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    for (flag, start) in [("--png", &b"\x89PNG"[..]), ("--svg", b"<svg "), ("--gif", b"GIF89a")] {
        let path = folder.path().join("board");
        text(&[flag, path.to_str().unwrap(), "3 dots; 1-2"], "");
        assert!(std::fs::read(&path).unwrap().starts_with(start), "{flag}");

        let nowhere = folder.path().join("missing/board");
        assert!(error(&[flag, nowhere.to_str().unwrap(), "3 dots"], b"").contains("cannot write"));
    }
}

#[test]
fn an_error_names_the_move() {
    for (record, expected) in [
        ("3 dots; 1-2; 3-4; 4-5", "Move 3, 4-5, is illegal. Dot 4 is dead"),
        ("3 dots; 1-2; 3-4; 1-5", "Move 3, 1-5, is ambiguous. It has 2 readings"),
        ("30 dots; 1-1?", "Move 1, 1-1, cannot be left open. More than 4096"),
        ("3 dots; \u{1b}[2J", "Move 1 of the record cannot be read: \"\\u{1b}[2J\""),
        ("51 dots", "1 to 50 dots"),
    ] {
        let found = error(&[record], b"");
        assert!(found.contains(expected), "{found}");
    }
    assert!(error(&["-"], b"\xff\xfe").contains("cannot read the record from stdin"));
}
