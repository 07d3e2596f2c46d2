//! CPU, memory and bytes for the mails of the largest games. Each mail gets a new process, which
//! remembers no board. It needs GNU `time`.

use std::fs;

use game_engine::{Pair, Ply, Resolution, Setup, Sheet, WrittenMove};

use crate::stage::{Draft, Home, Reply};

const OPEN_LOOP: &str = "50 crosses; 1n-1e around 2-13; 2n-2e?";

/// Seconds of CPU, megabytes of memory, and kilobytes of the largest answer.
type Cost = [f64; 3];

pub(crate) fn run() {
    let mut most = report("an open loop", OPEN_LOOP, &[]);
    for (count, crosses) in
        [(10, false), (14, false), (20, false), (30, false), (50, false), (12, true), (50, true)]
    {
        let setup = Setup::new(count, crosses, false).unwrap();
        for (style, mut sheet) in [
            ("settled", random_game(setup, false)),
            ("open", random_game(setup, true)),
            ("held open", game_held_open(setup)),
        ] {
            let length = sheet.len();
            for moves in [length - 4, length / 2] {
                sheet.truncate(moves);
                let name = format!("{}, {moves} moves, {style}", sheet.setup());
                most = larger(most, report(&name, &record(&sheet), &next_moves(&sheet)));
            }
        }
    }
    let [seconds, megabytes, kilobytes] = most;
    println!("  at most {seconds:.2} s, {megabytes:.0} MB and {kilobytes:.0} KB");
    println!("  (target: no mail over 1 s)");
}

/// Starts a game from a record, asks for its history, and sends the moves.
fn report(name: &str, record: &str, moves: &[String]) -> Cost {
    let home = Home::offline();
    let challenge = Draft::new("ada", &format!("Sprouts?\n\nRecord: {record}.")).to("bob");
    let (mut last, mut most) = deliver(&home, &challenge);
    print!("  {name:33} {} {:.2}", last.event, most[0]);
    for text in ["history".to_owned()].iter().chain(moves) {
        let (reply, cost) = deliver(&home, &Draft::new("bob", text).to("ada").answering(&last));
        print!(", {} {:.2}", reply.event, cost[0]);
        (last, most) = (reply, larger(most, cost));
    }
    println!(" s; {:.0} MB, {:.0} KB", most[1], most[2]);
    most
}

fn deliver(home: &Home, mail: &Draft) -> (Reply, Cost) {
    fs::write(home.path("in.eml"), mail.raw()).unwrap();
    let mut timed = home.program("time");
    timed.args(["-o", "cost", "-f", "%U %S %M", &home.binary, "deliver", "--out", "out", "in.eml"]);
    assert!(timed.output().unwrap().status.success());
    let cost = fs::read_to_string(home.path("cost")).unwrap();
    let cost: Vec<f64> = cost.split_whitespace().map(|figure| figure.parse().unwrap()).collect();
    let answers = home.files_in("out").into_iter().map(|file| fs::read(file).unwrap());
    let largest = answers.max_by_key(Vec::len).unwrap();
    fs::remove_dir_all(home.path("out")).unwrap();
    (Reply::new(&largest), [cost[0] + cost[1], cost[2] * 1024.0 / 1e6, largest.len() as f64 / 1e3])
}

fn larger(one: Cost, other: Cost) -> Cost {
    std::array::from_fn(|index| one[index].max(other[index]))
}

/// A move that gets a question with as many cards as can be found, and then its answer.
fn next_moves(sheet: &Sheet) -> Vec<String> {
    let mut pairs = sheet.legal_pairs();
    fastrand::Rng::with_seed(1).shuffle(&mut pairs);
    let cards = |written: &WrittenMove| match sheet.resolve(written, None) {
        Ok(Resolution::Several(readings)) if readings.count() <= 6 => readings.count(),
        _ => 0,
    };
    pairs.sort_by_key(|pair| !pair.several);
    let moves = pairs.iter().take(60).map(|pair| WrittenMove::new(pair.one, pair.other));
    let written = moves.max_by_key(cards).unwrap();
    let is_asked = matches!(sheet.resolve(&written, None), Ok(Resolution::Several(_)));
    [format!("Move: {written}")].into_iter().chain(is_asked.then(|| "any".into())).collect()
}

/// The record, with `outside` wherever it changes nothing: that word makes the referee consult a board.
fn record(sheet: &Sheet) -> String {
    let is_free = |ply: &Ply| sheet.fits() == 1 && !ply.open && !ply.written.has_qualifiers();
    let spelt = |ply: &Ply| format!("; {ply}{}", if is_free(ply) { " outside" } else { "" });
    format!("{}{}", sheet.setup(), sheet.plies().iter().map(spelt).collect::<String>())
}

/// An open loop with as many readings as are allowed, and then moves that rule none of them out.
fn game_held_open(setup: Setup) -> Sheet {
    let opened = |last: u32| {
        let [wall, open] = if setup.crosses() { ["1n-1e", "2n-2e"] } else { ["1-1", "2-2"] };
        let record = format!("{setup}; {wall} around 2-{last}; {open}?").parse().ok()?;
        Sheet::from_record_within(&record, setup.quick_fits()).ok()
    };
    let mut sheet = (3..=setup.count()).rev().find_map(opened).unwrap();
    loop {
        let played = |pair: &Pair| {
            let written = format!("{}-{} around nothing any", pair.one, pair.other).parse().ok()?;
            let Resolution::One(reading) = sheet.resolve(&written, None).ok()? else { return None };
            let mut after = sheet.clone();
            after.play(&reading).ok().filter(|()| after.fits() == sheet.fits()).map(|()| after)
        };
        let Some(after) = sheet.position().legal_pairs().iter().rev().find_map(played) else {
            return sheet;
        };
        sheet = after;
    }
}

/// Random moves, which ring scattered dots. They are left open where that is asked for and allowed.
fn random_game(setup: Setup, leaves_open: bool) -> Sheet {
    let (mut sheet, mut random) = (Sheet::new(setup), fastrand::Rng::with_seed(1));
    while let Some(curve) = sheet.position().random_move(&mut random) {
        let bare = WrittenMove::new(curve.pair().0, curve.pair().1);
        if !leaves_open || sheet.leave_open_within(&bare, setup.quick_fits()).is_err() {
            sheet.play(&sheet.reading_of(&curve).unwrap()).unwrap();
        }
    }
    sheet
}
