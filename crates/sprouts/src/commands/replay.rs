//! `sprouts replay`: check a record and show its last position.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use drawing::Board;
use game_engine::{Pair, Player, Reading, Resolution, Sheet, Spot, WrittenMove};
use serde::Serialize;

/// The most readings that `--json` lists for a pair.
const MOST_READINGS: usize = 64;

/// With more positions than this, checking every pair's readings in all of them takes too long.
const MOST_FITS_SEARCHED: usize = 256;

const WIDTH: usize = 78;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Print the position as JSON
    #[arg(long)]
    json: bool,
    /// Also save a picture of the board
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Also save the board as SVG
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Also save the game as an animation
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// A game, such as "3 dots; 1-2", or - to read it from stdin
    record: String,
}

#[derive(Serialize)]
struct Report {
    dots: u32,
    variant: &'static str,
    misere: bool,
    record: String,
    to_move: u8,
    over: bool,
    winner: Option<u8>,
    fits: usize,
    lines: Vec<u8>,
    regions: Vec<Vec<Vec<u16>>>,
    board: String,
    moves: Vec<Choices>,
}

#[derive(Serialize)]
struct Choices {
    pair: [u16; 2],
    readings: Vec<String>,
    more: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let sheet = super::read_record(&args.record)?;
    let board = Board::of(&sheet)?;
    if let Some(path) = &args.png {
        save(path, &board.png(1)?.bytes)?;
    }
    if let Some(path) = &args.svg {
        save(path, board.svg(1).as_bytes())?;
    }
    if let Some(path) = &args.gif {
        save(path, &board.gif()?.bytes)?;
    }
    let output = match args.json {
        true => serde_json::to_string(&report(&sheet, &board)?)?,
        false => page(&sheet, &board),
    };
    writeln!(io::stdout(), "{output}")?;
    Ok(())
}

fn save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn report(sheet: &Sheet, board: &Board) -> anyhow::Result<Report> {
    let (setup, position) = (sheet.setup(), sheet.position());
    let numbers = |walk: &Vec<Spot>| walk.iter().map(|spot| spot.dot.number()).collect();
    let moves = sheet.legal_pairs().into_iter().map(|pair| choices(sheet, pair));
    Ok(Report {
        dots: setup.count(),
        variant: match (setup.crosses(), setup.misere()) {
            (true, _) => "brussels",
            (false, true) => "misere",
            (false, false) => "normal",
        },
        misere: setup.misere(),
        record: sheet.record().to_string(),
        to_move: sheet.to_move().number(),
        over: sheet.is_over(),
        winner: sheet.winner().map(Player::number),
        fits: sheet.fits(),
        lines: position.dots().map(|dot| position.lines(dot)).collect(),
        regions: position
            .regions()
            .iter()
            .map(|walks| walks.iter().map(numbers).collect())
            .collect(),
        board: board.text(),
        moves: moves.collect::<anyhow::Result<_>>()?,
    })
}

fn choices(sheet: &Sheet, pair: Pair) -> anyhow::Result<Choices> {
    let bare = WrittenMove::new(pair.one, pair.other);
    let searched = sheet.fits() <= MOST_FITS_SEARCHED;
    let resolution = if searched {
        sheet.resolve(&bare, None)?
    } else {
        let mut legal = sheet.positions().filter_map(|position| position.resolve(&bare, None).ok());
        let typical = |found: &Resolution| matches!(found, Resolution::Several(_)) == pair.several;
        legal.find(typical).with_context(|| format!("{bare} is listed but not legal"))?
    };
    let (listed, more) = match resolution {
        Resolution::One(reading) => (vec![reading], false),
        Resolution::Several(readings) => {
            let listed = readings.first(MOST_READINGS);
            let more = !searched || readings.count() > listed.len() as u64;
            (listed, more)
        }
    };
    let readings = listed.iter().map(Reading::written).map(ToString::to_string).collect();
    Ok(Choices { pair: [pair.one.number(), pair.other.number()], readings, more })
}

/// The board and the labelled lines, as a mail has them.
fn page(sheet: &Sheet, board: &Board) -> String {
    let position = sheet.position();
    let status = |dot| {
        let dead = if position.lives(dot) == 0 { "-DEAD" } else { "" };
        format!("{dot}({}{dead})", position.lines(dot))
    };
    let indent = |line: &str| if line.is_empty() { String::new() } else { format!("    {line}") };

    let mut facts = Vec::new();
    if let Some(winner) = sheet.winner() {
        let rule = if sheet.setup().misere() { "loses" } else { "wins" };
        facts.push(format!("Winner: player {} (the last move {rule})", winner.number()));
    } else {
        facts.push(format!("Turn: player {}", sheet.to_move().number()));
        facts.push(labelled("Legal moves", sheet.legal_pairs(), ","));
    }
    let regions = Some(position.regions()).filter(|regions| !regions.is_empty());
    let regions = regions.map_or("none".to_owned(), |regions| regions.to_string());
    facts.push(labelled("Regions", regions.split(' '), ""));
    facts.push(labelled("Record", format!("{}.", sheet.record()).split(' '), ""));

    let last = sheet.plies().last().map(|ply| ply.written.to_string());
    let open = format!("This is one of {} positions that fit the moves marked ?.", sheet.fits());
    let paragraphs = [
        last.map(|written| labelled("Move", written.split(' '), "")),
        Some(board.text().lines().map(indent).collect::<Vec<_>>().join("\n")),
        Some(labelled("Dot status", position.dots().map(status), ",")),
        (sheet.fits() > 1).then_some(open),
        Some(facts.join("\n")),
    ];
    paragraphs.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

/// `Label: item, item`, wrapped between items onto indented lines.
fn labelled(label: &str, items: impl IntoIterator<Item = impl ToString>, comma: &str) -> String {
    let mut text = format!("{label}:");
    let mut column = text.len();
    for (index, item) in items.into_iter().map(|item| item.to_string()).enumerate() {
        let width = comma.len() + 1 + item.chars().count();
        if index > 0 {
            text += comma;
        }
        if column + width + comma.len() > WIDTH {
            text += "\n ";
            column = 1;
        }
        text += &format!(" {item}");
        column += width;
    }
    text
}
