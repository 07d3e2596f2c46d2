//! Boards in the styles that people and agents draw.

use drawing::{Board, Sketch};

use super::{settled, sheet};

/// Checks a drawing, and its mirror image, against the move that it is meant to show.
#[track_caller]
fn shows(record: &str, full_move: &str, text: &str) {
    let bare = full_move.split(' ').next().unwrap();
    let position = sheet(&format!("{record}; {full_move}")).position().key();
    for text in [text.to_owned(), mirrored(text)] {
        let found = settled(record, bare, &text).unwrap_or_else(|| panic!("unread:\n{text}"));
        assert_eq!(
            sheet(&format!("{record}; {found}")).position().key(),
            position,
            "{found}\n{text}"
        );
    }
}

/// Good for boards whose dots have one digit.
fn mirrored(text: &str) -> String {
    let flip = |c| match c {
        '/' => '\\',
        '\\' => '/',
        '[' => ']',
        ']' => '[',
        '(' => ')',
        ')' => '(',
        other => other,
    };
    let rows = text.lines().map(|row| format!("{row:80}").chars().rev().map(flip).collect());
    rows.collect::<Vec<String>>().join("\n")
}

const AROUND_2: &str = "
    +--------+
    |        |
    1•  2•   4•    3•
    |        |
    +--------+";

const AROUND_NOTHING: &str = "
    +----+
    |    |
    1•   4•    2•    3•
    |    |
    +----+";

#[test]
fn the_example_game_of_the_rules_page_needs_no_question() {
    shows("3 dots", "1-2", "    1•----4•----•2\n\n\n         •3");
    let second = "
    1•----4•----•2
           |
           5•
           |
         •3";
    shows("3 dots; 1-2", "3-4", second);
    let third = "
    1•----4•----•2
    |      |
    6•     5•
    |      |
    +----•3";
    shows("3 dots; 1-2; 3-4", "1-3", third);
    // Without the bullets' width to help, that column is still only one out.
    shows("3 dots; 1-2; 3-4", "1-3", &third.replace("•3", "-3").replace('•', " "));
}

#[test]
fn a_ring_may_be_drawn_in_many_ways() {
    for ring in [
        AROUND_2,
        "+-----+\n1  2  4   3\n+-----+",
        " +--------+\n |        |\n[1] [2]  [4]  [3]\n |        |\n +--------+",
        " +-------+\n |       |\n•[1] (2) •[4]   •[3]\n |       |\n +-------+",
        "   1\n  / \\\n /   \\\n|  2  |   3\n \\   /\n  \\ /\n   4",
        "  /\\\n /  \\\n1  2 4  3\n \\  /\n  \\/",
        "  ---\n /   \\\n1  2  4   3\n \\   /\n  ---",
        "  ___\n /   \\\n1  2  4   3\n \\___/",
        "/--1--\\\n|  2  |  3\n\\--4--/",
        ".-- 1 --.\n|   2   |  3\n'-- 4 --'",
        "1------\n|  2  |   3\n4------",
        "┌──1──┐\n│  2  │  3\n└──4──┘",
        "1 •----+\n|   2  |   • 3\n4 •----+",
        "+------+\n |     |\n1•  2  4•  3\n|       |\n+------+",
    ] {
        shows("3 dots", "1-1 around 2", ring);
    }
    shows("3 dots", "1-1 around nothing", AROUND_NOTHING);
}

#[test]
fn any_region_may_be_the_outside() {
    shows("3 dots", "1-1 around nothing", "+---1---+\n| 2   3 |\n+---4---+");
    shows("3 dots", "1-1 around 2", "+-1-+\n| 3 |  2\n+-4-+");
}

#[test]
fn the_side_on_which_a_line_meets_a_dot_counts() {
    let record = "3 dots; 1-2; 3-4";
    let short_way = r"
        1---4---2
        |   |
        6---5
            |
            3";
    shows(record, "1-5 around nothing", short_way);
    let long_way = r"
          +-------+
         /         \
        1---4---2   6
            |      /
            5-----+
            |
            3";
    shows(record, "1-5 around 2", long_way);
}

#[test]
fn rings_nest() {
    let text = "
        +-------1-------+
        |  +--2--+      |
        |  |  3  |  4   |   5
        |  +--7--+      |
        +-------6-------+";
    shows("5 dots; 1-1 around 2 3 4", "2-2 around 3", text);
}

#[test]
fn prose_and_the_marks_of_transport_do_not_matter() {
    let lines = || AROUND_2.lines().skip(1);
    for text in [
        format!("Move: 1-1 → 4{AROUND_2}\nDot status: 1(2), 2(0), 3(0), 4(2)\n\n-- \nAda"),
        format!("1-1\n{AROUND_2}\n\n-----\n\n4 is a new dot."),
        format!("```text{AROUND_2}\n```"),
        format!("Before:\n\n1•  2•  3•\n\nAfter:\n{AROUND_2}"),
        format!("1•  2•\n\n3•\n{AROUND_2}\n{AROUND_2}"),
        format!("{AROUND_2}\n\n{}", AROUND_NOTHING.replace('\n', "\n> ")),
        AROUND_2.replace("3•", "3•   (still alone)").replacen("-+", "-+ <- my loop", 1),
        AROUND_2.replace(' ', "\u{a0}").replace('\n', "\r\n"),
        lines().map(|row| format!("\t{row}\n")).collect(),
        lines().map(|row| format!("{row}\n\n")).collect(),
    ] {
        assert_eq!(settled("3 dots", "1-1", &text).as_deref(), Some("1-1 → 4 around 2"), "{text}");
    }
}

#[test]
fn a_doubtful_drawing_settles_nothing() {
    for (fault, text) in [
        ("no drawing", "I join 1 to itself, and call the new dot 4.".to_owned()),
        ("a dot is missing", AROUND_2.replace("3•", "")),
        ("a dot is there twice", AROUND_2.replace("3•", "3•  2•")),
        ("a dot too many", AROUND_2.replace("3•", "3•  5•")),
        ("another move", AROUND_2.replace('1', "x").replace('2', "1").replace('x', "2")),
        ("a line too many", AROUND_2.replace("4•    3•", "4•----3•")),
        ("a line too many, with gaps", AROUND_2.replace("4•    3•", "4• -- 3•")),
        ("the ring is open", AROUND_2.replacen("--------", "--    --", 1)),
        ("a loose end", AROUND_2.replace("3•", "3•--")),
        ("a junction", "+--+--+\n|  |  |\n1  2  4  3\n|     |\n+-----+".to_owned()),
        ("two readings", format!("A:{AROUND_NOTHING}\nB:{AROUND_2}")),
        (
            "one of two is smudged",
            format!("{AROUND_2}\nor{}", AROUND_NOTHING.replace("+--", "+  ")),
        ),
        ("spaces were squeezed", "+--------+\n| |\n1• 2• 4• 3•\n| |\n+--------+".to_owned()),
    ] {
        assert_eq!(settled("3 dots", "1-1", &text), None, "{fault}");
    }
}

#[test]
fn lines_may_not_cross() {
    let text = "
          +---6
          |   |
        1-+-4-+-2
        | | | |
        +-+ 5-+
            |
            3";
    assert_eq!(settled("3 dots; 1-2; 3-4", "1-5", text), None);
}

#[test]
fn a_drawing_of_another_position_settles_nothing_even_with_the_right_lines() {
    let together = "+---1---+\n| 2-5-3 |\n+---4---+";
    assert!(settled("3 dots; 1-1 around nothing", "2-3", together).is_some());
    let apart = "+-1-+\n| 2 |  3--6--4\n+-5-+";
    assert!(settled("4 dots; 1-1 around 2", "3-4", apart).is_some());
    assert_eq!(settled("4 dots; 1-1 around nothing", "3-4", apart), None);
}

#[test]
fn a_drawing_may_add_to_a_moves_words_but_not_contradict_them() {
    assert!(settled("3 dots", "1-1 beside 3", AROUND_2).is_some());
    assert_eq!(settled("3 dots", "1-1 around nothing", AROUND_2), None);
}

#[test]
fn a_board_that_is_pasted_back_stays_as_it_was() {
    let before = sheet("3 dots; 1-2; 3-4");
    let shown = Board::of(&sheet("3 dots; 1-2; 3-4; 1-5 around 2")).unwrap().text();
    let reading = Sketch::read(&shown).unwrap().reading(&before, &"1-5".parse().unwrap()).unwrap();
    assert_eq!(Board::of(&before).unwrap().after(reading.curve()).unwrap().text(), shown);
}

#[test]
fn it_picks_one_of_millions_of_readings() {
    let outside: Vec<_> = (5..=30).map(|dot| dot.to_string()).collect();
    let text = format!("+-----1-----+\n|  2  3  4  |\n+----31-----+\n\n{}", outside.join("  "));
    assert_eq!(settled("30 dots", "1-1", &text).unwrap(), "1-1 → 31 around 2 3 4");
}

#[test]
fn it_settles_open_moves_too() {
    let before = sheet("4 dots; 1-1?");
    let text = "
        +------1------+
        |  +-2-+      |
        |  |   |  3   |   4
        |  +-6-+      |
        +------5------+";
    let reading = Sketch::read(text).unwrap().reading(&before, &"2-2".parse().unwrap()).unwrap();
    let truth = sheet("4 dots; 1-1 around 4; 2-2 around nothing");
    assert_eq!(reading.position().key(), truth.position().key());
}

#[test]
fn the_arms_of_a_cross_need_no_letters() {
    let text = "
           +-----+
           |     |
         --1--  -2-
           |     |
           +-----+";
    shows("1 cross", "1n-1s", text);
}
