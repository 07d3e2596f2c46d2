//! The referee's own boards, whole and damaged, and plain noise.

use drawing::{Board, Sketch};
use fastrand::Rng;
use game_engine::{Reading, Resolution, Setup, Sheet, WrittenMove};

use super::sheet;

/// Calls `check` with readings of random moves of a random game, each with its text board.
fn each_board(
    setup: Setup,
    seed: u64,
    mut check: impl FnMut(&Sheet, &WrittenMove, &Reading, &str),
) {
    let mut random = Rng::with_seed(seed);
    let (mut sheet, mut board) = (Sheet::new(setup), Board::new(setup, &[]).unwrap());
    while let Some(pair) = random.choice(sheet.legal_pairs()) {
        let written = WrittenMove::new(pair.one, pair.other);
        let readings = match sheet.resolve(&written, None).unwrap() {
            Resolution::One(reading) => vec![reading],
            Resolution::Several(readings) => readings.first(16),
        };
        for reading in &readings {
            check(&sheet, &written, reading, &board.after(reading.curve()).unwrap().text());
        }
        let reading = random.choice(&readings).unwrap();
        board = board.after(reading.curve()).unwrap();
        sheet.play(reading).unwrap();
    }
}

fn pasted_back(sheet: &Sheet, written: &WrittenMove, reading: &Reading, board: &str) {
    let text = format!("B: {written}\n\n    {}\n\nThat one.", board.replace('\n', "\n    "));
    let found = Sketch::read(&text).and_then(|sketch| sketch.reading(sheet, written));
    let found =
        found.unwrap_or_else(|| panic!("{}; {}\n{board}", sheet.record(), reading.written()));
    assert_eq!(found.position().key(), reading.position().key(), "{}\n{board}", sheet.record());
}

#[test]
fn the_board_of_a_reading_gives_that_reading() {
    for seed in 0..240 {
        each_board(Setup::new(1 + seed % 8, false, false).unwrap(), seed.into(), pasted_back);
    }
    each_board(Setup::new(14, false, false).unwrap(), 0, pasted_back);
}

#[test]
fn so_does_a_board_of_crosses() {
    for seed in 0..60 {
        each_board(Setup::new(1 + seed % 4, true, false).unwrap(), seed.into(), pasted_back);
    }
}

#[test]
fn so_does_a_board_after_open_moves() {
    let mut with_open_moves = 0;
    for seed in 0..60 {
        let setup = Setup::new(3 + seed % 2, false, false).unwrap();
        each_board(setup, seed.into(), |settled, written, reading, board| {
            let mut open = Sheet::new(setup);
            for (one, other) in settled.moves().iter().map(|curve| curve.pair()) {
                open.leave_open(&WrittenMove::new(one, other)).unwrap();
            }
            with_open_moves += usize::from(open.fits() > 1);
            pasted_back(&open, written, reading, board);
        });
    }
    assert!(with_open_moves > 100);
}

#[test]
fn a_smudged_board_gives_its_own_reading_or_none() {
    let mut random = Rng::with_seed(1);
    let (mut read, mut unread) = (0, 0);
    for seed in 0..120 {
        let setup = Setup::new(2 + seed % 4, false, false).unwrap();
        each_board(setup, seed.into(), |sheet, written, reading, board| {
            let mut rows: Vec<Vec<char>> = board.lines().map(|row| row.chars().collect()).collect();
            let row = random.usize(..rows.len());
            let column = random.usize(..=rows[row].len());
            match random.u8(..3) {
                0 => rows[row]
                    .insert(column, random.choice("  -|+/\\".chars().collect::<Vec<_>>()).unwrap()),
                1 => rows[row].insert(0, ' '),
                _ => {
                    rows[row] =
                        [&rows[row][..column], rows[row].get(column + 1..).unwrap_or(&[])].concat()
                }
            }
            let text = rows.iter().map(String::from_iter).collect::<Vec<_>>().join("\n");
            match Sketch::read(&text).and_then(|sketch| sketch.reading(sheet, written)) {
                Some(found) => {
                    assert_eq!(
                        found.position().key(),
                        reading.position().key(),
                        "{board}\n\n{text}"
                    );
                    read += 1;
                }
                None => unread += 1,
            }
        });
    }
    assert!(read > unread && unread > 0, "{read} read, {unread} unread");
}

#[test]
fn noise_never_panics() {
    let mut random = Rng::with_seed(2);
    let (sheet, written) = (sheet("2 dots"), "1-1".parse().unwrap());
    for round in 0..20_000 {
        let ink: Vec<char> =
            ["  --||++/\\", "    -|+/\\•[]()\t0a.é豆"][round % 2].chars().collect();
        let (width, height) = (random.usize(3..12), random.usize(1..7));
        let mut cells: Vec<char> =
            (0..width * height).map(|_| *random.choice(&ink).unwrap()).collect();
        for dot in ['1', '2', '3'] {
            cells[random.usize(..width * height)] = dot;
        }
        let text = cells.chunks(width).map(String::from_iter).collect::<Vec<_>>().join("\n");
        if let Some(found) = Sketch::read(&text).and_then(|sketch| sketch.reading(&sheet, &written))
        {
            assert_eq!(found.written().pair(), written.pair());
        }
    }
}

#[test]
fn floods_of_ink_are_given_up_on() {
    let (sheet, written) = (sheet("2 dots"), "1-1".parse().unwrap());
    let grid = |unit: &str, across, down| format!("{}\n", unit.repeat(across)).repeat(down);
    for flood in [
        grid("+", 22, 22),
        grid("+", 170, 170),
        grid("/\\", 15, 16),
        grid("- ", 499, 1),
        grid("-", 900_000, 1),
        grid("\t", 900_000, 1),
        grid("|", 1, 400_000),
        grid("a |", 300_000, 1),
        grid("1-2\n\n3\n", 1, 100_000),
        grid("9", 2_000_000, 1),
    ] {
        let sketch = Sketch::read(&format!("1-3  2\n{flood}"));
        assert_eq!(sketch.and_then(|sketch| sketch.reading(&sheet, &written)), None);
    }
}
