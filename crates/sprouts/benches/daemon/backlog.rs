//! How fast a mailbox full of moves is cleared, up to the last reply's arrival.

use std::thread::sleep;
use std::time::{Duration, Instant};

use fastrand::Rng;
use mail_rig::Rig;

use crate::stage::{Home, Running};
use crate::{contenders, games};

const MOVES: usize = 2000;
/// The games have had from one move to this many.
const LONGEST: usize = 5;

pub(crate) fn run() {
    for (name, rig, home) in contenders() {
        let moves = waiting_moves(&home);
        home.serve().stop();
        rig.player("referee").append("INBOX", &moves);
        let (started, daemon) = (Instant::now(), home.start());
        await_replies(&rig, started);
        let rate = MOVES as f64 / started.elapsed().as_secs_f64();
        assert_eq!(home.count(r#""message":"received""#) - home.count("refused"), MOVES);
        let cpu = cpu_seconds(&daemon) * 1000.0 / MOVES as f64;
        println!("  {name:9}  {rate:.0} moves a second, over {MOVES}, at {cpu:.1} ms of CPU each");
    }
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

/// Waits until both players have all the replies.
fn await_replies(rig: &Rig, started: Instant) {
    for mut player in ["ada", "bob"].map(|name| rig.player(name)) {
        while !player.imap("SEARCH RETURN (COUNT) ALL").concat().contains(&format!("COUNT {MOVES}"))
        {
            assert!(started.elapsed().as_secs() < 900, "not all replies came");
            sleep(Duration::from_millis(200));
        }
    }
}

/// User and system time, which `/proc/PID/stat` gives in hundredths of a second.
fn cpu_seconds(daemon: &Running) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", daemon.id())).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}
