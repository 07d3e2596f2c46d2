//! From a move's arrival in the referee's mailbox to its reply's arrival in the player's.

use std::thread::sleep;
use std::time::{Duration, Instant};

use fastrand::Rng;
use mail_rig::{Player, Rig};

use crate::stage::{Home, Reply};
use crate::{contenders, echo, games, quantile};

const MOVES: usize = 80;

pub(crate) fn run() {
    let (bare_rig, contenders) = (Rig::start(), contenders());
    let echo = echo::start(&bare_rig, MOVES);
    let [mut echoer, mut listener] = ["echo", "ada"].map(|name| bare_rig.player(name));
    let sit_down = |(_, rig, home): &(_, Rig, Home)| {
        (
            home.serve(),
            ["referee", "ada"].map(|name| rig.player(name)),
            Rng::with_seed(1),
            None,
            Vec::new(),
        )
    };
    let mut tables: Vec<_> = contenders.iter().map(sit_down).collect();

    // All take turns, so that the machine's moods hit them alike.
    let mut echoed = Vec::new();
    for _ in 0..MOVES {
        let mut mail = Vec::new();
        for (_, [referee, ada], rng, last, times) in &mut tables {
            mail = games::next_mail(last.as_ref(), rng).raw();
            let (time, raw) = round_trip(&mail, referee, ada);
            assert!(String::from_utf8_lossy(&raw).contains("image/png"));
            times.push(time);
            *last = Some(Reply::new(&raw));
        }
        echoed.push(round_trip(&mail, &mut echoer, &mut listener).0);
    }
    echo.join().unwrap();

    let bare = quantile(&mut echoed, 0.5);
    println!("  bare echo  median {bare:.0} ms, over {MOVES} moves");
    for ((name, ..), (.., times)) in contenders.iter().zip(&mut tables) {
        let (median, most) = (quantile(times, 0.5), quantile(times, 0.9));
        println!(
            "  {name:9}  median {median:.0} ms, 90% under {most:.0} ms: adds {:.0} (target: under 30)",
            median - bare
        );
    }
}

fn round_trip(mail: &[u8], mailbox: &mut Player, reader: &mut Player) -> (Duration, Vec<u8>) {
    mailbox.append("INBOX", &[mail]);
    let arrived = Instant::now();
    loop {
        if let Some(reply) = reader.new_mails().pop() {
            return (arrived.elapsed(), reply);
        }
        assert!(arrived.elapsed().as_secs() < 60, "no reply came");
        sleep(Duration::from_millis(2));
    }
}
