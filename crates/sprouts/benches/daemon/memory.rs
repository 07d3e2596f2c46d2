//! The memory of one daemon that plays the soak test's games, through server restarts.

use std::thread::sleep;
use std::time::Duration;

use fastrand::Rng;
use mail_rig::{Rig, Server};

use crate::megabytes;
use crate::stage::{Client, Club, Draft, Home, Running};

const ROUNDS: usize = 12;

/// Long enough for the threads that drew and searched to end, and their memory to go back.
const IDLE: Duration = Duration::from_secs(15);

pub(crate) fn run() {
    let mut rig = Rig::start();
    let home = Home::new(&rig.config());
    let (daemon, mut club) = (home.serve(), Club::new(&rig, 50, Rng::with_seed(1)));
    report("at the start", &daemon);
    for round in 1..=ROUNDS {
        club.play(true);
        rig.restart_server([Server::Imap, Server::Smtp][round % 2], Duration::ZERO);
        club.finish();
        if round % 4 == 0 || round == 1 {
            sleep(IDLE);
            report(&format!("after {} games", club.finished.len()), &daemon);
        }
    }
    club.audit(&home.export());

    Client::new(&rig, "cy")
        .ask(&Draft::new("cy", "Sprouts with 20 dots, misère, perfect.\n\nMove: 1-2"));
    sleep(IDLE);
    report("after a hard search", &daemon);
    println!("  peak {:.1} MB (target: under 60 when idle)", megabytes(&daemon, "VmHWM"));
}

fn report(moment: &str, daemon: &Running) {
    let (resident, data) = (megabytes(daemon, "VmRSS"), megabytes(daemon, "RssAnon"));
    println!("  {moment:20} {resident:.1} MB, of which {data:.1} is data and the rest code");
}
