//! Boards look as a player expects: like the rules page, and as the move's words asked.

use drawing::{Board, Error};
use game_engine::{Resolution, Sheet};

use crate::games::{dots, random_reading, replay};
use crate::reader::{Map, read};

#[track_caller]
fn check(record: &str, rows: &[&str]) {
    let text = replay(record).text();
    assert_eq!(text, rows.join("\n"), "{record} is drawn as\n{text}");
}

fn is_outside(map: &Map, name: &str) -> bool {
    map.faces[0].concat().contains(&map.find(name))
}

#[test]
#[rustfmt::skip]
fn the_game_on_the_rules_page() {
    check("3 dots", &[
        "1•          2•",
        "",
        "      3•",
    ]);
    check("3 dots; 1-2; 3-4", &[
        "1•----4•----2•",
        "      |",
        "      5•",
        "      |",
        "      3•",
    ]);
    check("3 dots; 1-2; 3-4; 1-3", &[
        "1•----4•----2•",
        "|     |",
        "6•    5•",
        "|     |",
        "+-----3•",
    ]);
}

#[test]
#[rustfmt::skip]
fn free_arms_end_in_their_letters() {
    check("2 crosses; 1e-2w", &[
        "    n   a   n",
        "    |   |   |",
        "w---1---3---2---e",
        "    |   |   |",
        "    s   b   s",
    ]);
}

#[test]
#[rustfmt::skip]
fn starting_dots_stay_put() {
    check("3 dots; 1-3; 2-3", &[
        "1•          2•",
        "|           |",
        "4•----3•----5•",
    ]);
}

#[test]
fn a_dot_is_met_from_its_nearer_side() {
    for record in ["4 dots; 1-3; 2-5", "4 dots; 2-4; 1-5", "4 dots; 3-4; 1-5", "4 dots; 1-2; 3-5"] {
        let text = replay(record).text();
        assert!(text.matches('+').count() <= 1, "{record} is drawn as\n{text}");
    }
}

#[test]
fn a_first_loop_encloses_just_the_dots_that_it_names() {
    for (start, chosen) in (1..=6).flat_map(|start| (0..64).map(move |chosen| (start, chosen))) {
        let others = || (1..=6).filter(move |&dot| dot != start);
        let is_named = |dot: &u32| chosen >> (dot - 1) & 1 == 1;
        let named: Vec<String> = others().filter(is_named).map(|dot| dot.to_string()).collect();
        let text = replay(&format!("6 dots; {start}-{start} [{}]", named.join(","))).text();
        let map = read(&text);
        for dot in others() {
            assert_eq!(is_outside(&map, &dot.to_string()), !is_named(&dot), "{named:?}\n{text}");
        }
    }
}

#[test]
fn around_is_obeyed_even_when_it_changes_nothing() {
    assert!(is_outside(&read(&replay("2 dots; 1-1 around nothing").text()), "2"));
    assert!(!is_outside(&read(&replay("2 dots; 1-1 around 2").text()), "2"));
}

/// Plays each legal move with `inside` and with `outside`, and looks where its new dot lands.
#[test]
fn inside_and_outside_mean_what_the_board_shows() {
    let mut checked = [0, 0];
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut sheet = Sheet::new(dots(1 + seed as u32 % 4));
        while let Some(curve) = random_reading(sheet.position(), &mut random) {
            let board = Board::of(&sheet).unwrap();
            let map = read(&board.text());
            let (one, other) = curve.pair();
            let ends = [one, other].map(|dot| map.find(&dot.to_string()));
            let holds_both =
                |face: &&Vec<Vec<usize>>| ends.iter().all(|end| face.concat().contains(end));
            let is_choice =
                holds_both(&&map.faces[0]) && map.faces[1..].iter().any(|f| holds_both(&f));
            for (index, word) in ["inside", "outside"].into_iter().enumerate().filter(|_| is_choice)
            {
                let written = format!("{one}-{other} {word}").parse().unwrap();
                let Ok(Resolution::One(reading)) = sheet.resolve(&written, Some(board.outer()))
                else {
                    continue;
                };
                let text = board.after(reading.curve()).unwrap().text();
                let new = sheet.position().next_dot().to_string();
                assert_eq!(
                    is_outside(&read(&text), &new),
                    word == "outside",
                    "{written}\n{}\n\n{text}",
                    board.text()
                );
                checked[index] += 1;
            }
            sheet.play(&sheet.reading_of(&curve).unwrap()).unwrap();
        }
    }
    assert!(checked.iter().all(|&count| count > 30), "{checked:?}");
}

#[test]
fn a_game_is_drawn_the_same_whether_at_once_or_move_by_move() {
    let mut random = fastrand::Rng::with_seed(3);
    let (mut board, mut moves) = (Board::new(dots(5), &[]).unwrap(), Vec::new());
    while let Some(curve) = random_reading(board.position(), &mut random) {
        board = board.after(&curve).unwrap();
        moves.push(curve);
        let again = Board::new(dots(5), &moves).unwrap();
        assert_eq!((again.text(), again.png(1).unwrap()), (board.text(), board.png(1).unwrap()));
    }
    let error = board.after(&moves[0]).unwrap_err();
    assert!(matches!(error, Error::Illegal { number, .. } if number == moves.len() + 1));
}
