//! Draws random games, for judging the looks by eye. It writes each board of each game into a
//! folder, with the game's history and animation, and prints the records.
//!
//! `cargo run -p sprouts-drawing --example gallery -- FOLDER DOTS GAMES [brussels]`

use std::error::Error;
use std::fs;
use std::path::Path;

use drawing::{Board, Picture};
use game_engine::{Setup, Sheet};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, dots, games, variant @ ..] = &arguments[..] else {
        return Err("usage: gallery FOLDER DOTS GAMES [brussels]".into());
    };
    let (folder, setup) =
        (Path::new(folder), Setup::new(dots.parse()?, variant == ["brussels"], false)?);
    fs::create_dir_all(folder)?;
    for seed in 0..games.parse()? {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut sheet = Sheet::new(setup);
        loop {
            let board = Board::of(&sheet)?;
            fs::write(folder.join(format!("{seed}-{:03}.png", sheet.len())), board.png(2)?.bytes)?;
            let Some(curve) = sheet.position().random_move(&mut random) else {
                let history = board.history_png(|_, last| last.to_string(), Picture::MOST_BYTES)?;
                fs::write(folder.join(format!("history-{seed}.png")), history.bytes)?;
                fs::write(folder.join(format!("game-{seed}.gif")), board.gif()?.bytes)?;
                break;
            };
            // Every other game is played as the referee plays: on neighbouring dots.
            let curve = if seed % 2 == 0 { board.simplest(&curve) } else { curve };
            sheet.play(&sheet.reading_of(&curve)?)?;
        }
        println!("{seed}: {}", sheet.record());
    }
    Ok(())
}
