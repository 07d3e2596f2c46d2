//! How fast a mailbox full of moves is cleared, up to the last reply's arrival.

use std::thread::sleep;
use std::time::{Duration, Instant};

use fastrand::Rng;
use mail_rig::Rig;

use crate::stage::{Home, Running};
use crate::{contenders, echo, games};

const MOVES: usize = 2000;
/// The games have had from one move to this many.
const LONGEST: usize = 5;
/// The machine's speed drifts by more than the ratio's margin, so the contenders take turns.
const ROUNDS: usize = 5;

pub(crate) fn run() {
    let prepare = |(name, _, home): (_, _, Home)| (name, waiting_moves(&home), home);
    let prepared: Vec<_> = contenders().into_iter().map(prepare).collect();
    // Deleting a run's mail would slow the file system for the next, so all are kept to the end.
    let mut kept = Vec::new();
    let (mut bare, mut refereed) = (Vec::new(), vec![Vec::new(); prepared.len()]);
    for _ in 0..ROUNDS {
        let rig = Rig::start();
        bare.push(rate(&rig, "echo", &prepared[0].1, || echo::start(&rig, MOVES)).0);
        kept.push(rig);
        for ((_, moves, games), runs) in prepared.iter().zip(&mut refereed) {
            let rig = Rig::start();
            runs.push(clear(&rig, games, moves));
            kept.push(rig);
        }
    }
    let mean = |figures: &[f64]| figures.iter().sum::<f64>() / ROUNDS as f64;
    println!("  bare loop  {:.0} mails a second, over {MOVES}: {bare:.0?}", mean(&bare));
    for ((name, ..), runs) in prepared.iter().zip(refereed) {
        let (rates, cpu): (Vec<_>, Vec<_>) = runs.into_iter().unzip();
        let ratios: Vec<_> = rates.iter().zip(&bare).map(|(rate, bare)| rate / bare).collect();
        println!(
            "  {name:9}  {:.0} moves a second, at {:.1} ms of CPU each: ratio {:.2} (target: at least 0.7): {ratios:.2?}",
            mean(&rates),
            mean(&cpu),
            mean(&rates) / mean(&bare)
        );
    }
}

/// The rate of a daemon on a copy of these games, and its milliseconds of CPU for each move.
fn clear(rig: &Rig, games: &Home, moves: &[Vec<u8>]) -> (f64, f64) {
    let mut home = Home::new(&rig.config());
    home.binary.clone_from(&games.binary);
    std::fs::copy(games.path("sprouts.db"), home.path("sprouts.db")).unwrap();
    home.serve().stop();
    let (rate, daemon) = rate(rig, "referee", moves, || home.start());
    assert_eq!(home.count(r#""message":"received""#) - home.count("refused"), MOVES);
    (rate, cpu_seconds(&daemon) * 1000.0 / MOVES as f64)
}

/// Plays the games so far, and gives the next mail of each.
fn waiting_moves(home: &Home) -> Vec<Vec<u8>> {
    let mut rng = Rng::with_seed(1);
    let mut next: Vec<_> = (0..MOVES).map(|_| games::next_mail(None, &mut rng)).collect();
    for round in 0..LONGEST {
        let going_on = &mut next[round * MOVES / LONGEST..];
        let replies = home.deliver(&Vec::from_iter(going_on.iter()));
        assert_eq!(replies.len(), going_on.len());
        for (mail, reply) in going_on.iter_mut().zip(&replies) {
            *mail = games::next_mail(Some(reply), &mut rng);
        }
    }
    rng.shuffle(&mut next);
    next.iter().map(|mail| mail.raw()).collect()
}

/// Fills a mailbox, starts its reader, and waits until both players have all the replies.
fn rate<T>(rig: &Rig, mailbox: &str, mails: &[Vec<u8>], start: impl FnOnce() -> T) -> (f64, T) {
    rig.player(mailbox).append("INBOX", mails);
    let started = Instant::now();
    let reader = start();
    for mut player in ["ada", "bob"].map(|name| rig.player(name)) {
        while !player.imap("SEARCH RETURN (COUNT) ALL").concat().contains(&format!("COUNT {MOVES}"))
        {
            assert!(started.elapsed().as_secs() < 900, "not all replies came");
            sleep(Duration::from_millis(200));
        }
    }
    (MOVES as f64 / started.elapsed().as_secs_f64(), reader)
}

/// User and system time, which `/proc/PID/stat` gives in hundredths of a second.
fn cpu_seconds(daemon: &Running) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", daemon.id())).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}
