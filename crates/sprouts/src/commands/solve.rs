//! `sprouts solve`: who wins with best play, and how.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::bail;
use game_engine::{Move, Player, Position, Resolution, Sheet, WrittenMove};
use serde::Serialize;
use solver::{Budget, Goal, Progress, Solution, Solver, Unsolved};

/// With the search's own stacks, this keeps the process within 2 GB.
const CACHE_BYTES: usize = 1536 << 20;
const MOST_THREADS: u64 = 1024;
const REDRAW: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
    /// Skip the nimber, which costs more
    #[arg(long)]
    outcome: bool,
    /// Start from the rules alone, without the book of proven positions
    #[arg(long)]
    no_book: bool,
    /// Search on this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MOST_THREADS))]
    threads: Option<u64>,
    /// Give up after this long [default: never]
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,
    /// A game so far, such as "3 dots; 1-2", or - to read it from stdin
    record: String,
}

#[derive(Serialize)]
struct Answer {
    winner: u8,
    nimber: Option<u8>,
    winning_move: Option<String>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let sheet = super::read_record(&args.record)?;
    let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let solver = Solver::new(CACHE_BYTES, args.threads.map_or_else(cores, |n| n as usize));
    let attempt = Attempt {
        solver: if args.no_book { solver.without_book() } else { solver },
        budget: args.seconds.map_or_else(Budget::unlimited, Budget::new),
        progress: Progress::default(),
        began: Instant::now(),
    };
    let goal = if args.outcome { Goal::Outcome } else { Goal::Nimber };
    let answer = attempt.with_status_line(|| attempt.answer(&sheet, goal))?;

    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&answer)?)?;
        return Ok(());
    }
    let (winner, to_move) = (answer.winner, sheet.to_move().number());
    if sheet.is_over() {
        writeln!(out, "The game is over. Player {winner} has won.")?;
    } else {
        writeln!(out, "Player {to_move} is to move. Player {winner} wins with best play.")?;
    }
    if let Some(winning_move) = answer.winning_move {
        writeln!(out, "Winning move: {winning_move}")?;
    }
    if let Some(nimber) = answer.nimber {
        writeln!(out, "Nimber: {nimber}")?;
    }
    writeln!(out, "Searched {}.", attempt.counts())?;
    Ok(())
}

/// One run of the solver, from an empty cache.
struct Attempt {
    solver: Solver,
    budget: Budget,
    progress: Progress,
    began: Instant,
}

impl Attempt {
    /// The answer, if it is the same in every position that fits the record.
    fn answer(&self, sheet: &Sheet, goal: Goal) -> anyhow::Result<Answer> {
        let shown = self.solve(sheet.position(), goal)?;
        for position in sheet.positions().skip(1) {
            let other = self.solve(position, goal)?;
            let (what, or_else) = match other {
                _ if other.winner != shown.winner => ("winners", ""),
                _ if other.nimber != shown.nimber => ("nimbers", ", or pass --outcome"),
                _ => continue,
            };
            bail!(
                "the open moves (marked ?) leave {} positions, with different {what}: \
                 say which reading was played{or_else}",
                sheet.fits()
            );
        }
        let written = shown.winning_move.map(|curve| self.write(sheet, &curve, shown.winner));
        let winning_move = written.transpose()?.map(|written| written.to_string());
        Ok(Answer { winner: shown.winner.number(), nimber: shown.nimber, winning_move })
    }

    /// Writes a winning move so that it leaves no open reading in which it loses.
    fn write(&self, sheet: &Sheet, curve: &Move, winner: Player) -> anyhow::Result<WrittenMove> {
        let reading = sheet.reading_of(curve)?;
        let written = reading.written().clone();
        let mut safe = sheet.fits() == 1;
        if !safe && let Resolution::One(read_back) = sheet.resolve(&written, None)? {
            let mut after = sheet.clone();
            after.play(&read_back)?;
            safe = true;
            for position in after.positions() {
                safe &= self.solve(position, Goal::Outcome)?.winner == winner;
            }
        }
        Ok(if safe { written } else { written.with_leaving(reading.position().regions()) })
    }

    fn solve(&self, position: &Position, goal: Goal) -> anyhow::Result<Solution> {
        self.solver.solve(position, goal, &self.budget, &self.progress).map_err(|unsolved| {
            let advice = match (unsolved, goal) {
                (Unsolved::OutOfTime, Goal::Nimber) if !position.setup().misere() => {
                    "; raise --seconds, or skip the nimber with --outcome"
                }
                (Unsolved::OutOfTime, _) => "; raise --seconds",
                _ => "",
            };
            anyhow::anyhow!("{unsolved} (searched {}){advice}", self.counts())
        })
    }

    fn counts(&self) -> String {
        let (positions, cache) = (self.progress.positions(), self.solver.cache_size());
        let (seconds, megabytes) = (self.began.elapsed().as_secs_f64(), cache.bytes as f64 / 1e6);
        format!(
            "{positions} positions in {seconds:.2} s, keeping {} in {megabytes:.1} MB",
            cache.positions
        )
    }

    /// Does the work, meanwhile keeping a line of counts up to date if stderr is a terminal.
    fn with_status_line<T>(&self, work: impl FnOnce() -> T) -> T {
        if !io::stderr().is_terminal() {
            return work();
        }
        const ERASE_LINE: &str = "\r\x1b[K";
        thread::scope(|scope| {
            let (_working, done) = mpsc::channel::<()>();
            scope.spawn(move || {
                while done.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                    let _ = write!(io::stderr(), "{ERASE_LINE}Searching: {}", self.counts());
                }
                let _ = write!(io::stderr(), "{ERASE_LINE}");
            });
            work()
        })
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|number| Duration::try_from_secs_f64(number).ok());
    seconds.filter(|limit| !limit.is_zero()).ok_or("expected a number of seconds above 0")
}
