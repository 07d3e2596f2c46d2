//! Time per move, from raw mail to a settled outbox, with few stored games and with very many.

use std::time::Instant;

use fastrand::Rng;

use crate::stage::{Home, Reply};
use crate::{games, quantile};

const PLAYED: usize = 100;
const COPIES: usize = 999;
const MOVES: usize = 1000;

pub(crate) fn run() {
    let homes = [Home::offline(), Home::offline()];
    for home in &homes {
        let (referee, mut rng) = (games::open(home), Rng::with_seed(1));
        for game in 0..PLAYED {
            games::play(&referee, if game % 10 == 0 { 3 } else { usize::MAX }, &mut rng);
        }
    }
    homes[1].sql(&multiply());

    // The two take turns with the same moves, so that the machine's moods hit both alike.
    let mut tables =
        homes.each_ref().map(|home| (games::open(home), Rng::with_seed(2), None, Vec::new()));
    for _ in 0..MOVES {
        for (referee, rng, last, times) in &mut tables {
            let (mail, start) = (games::next_mail(last.as_ref(), rng).raw(), Instant::now());
            let answer = games::answer(referee, mail);
            times.push(start.elapsed());
            *last = Some(Reply::new(&answer));
        }
    }

    let [few, many] =
        tables.map(|(.., mut times)| (quantile(&mut times, 0.5), quantile(&mut times, 0.9)));
    for ((median, most), games, home) in
        [(few, PLAYED, &homes[0]), (many, PLAYED * (COPIES + 1), &homes[1])]
    {
        assert!(home.export().len() >= games);
        let size = home.path("sprouts.db").metadata().unwrap().len() / 1_000_000;
        println!("  {games:6} games ({size} MB)  median {median:.2} ms, 90% under {most:.2} ms");
    }
    println!("  ratio {:.2}, over {MOVES} moves", many.0 / few.0);
}

/// Copies every row under random names. The finished copies are Ada's and Bob's too.
fn multiply() -> String {
    format!(
        "PRAGMA cache_size = -200000; BEGIN;
         CREATE TEMP TABLE copies AS
             WITH RECURSIVE counting (copy) AS (SELECT 1 UNION ALL SELECT copy + 1 FROM counting LIMIT {COPIES})
             SELECT copy, number AS original, id AS old_id, copy * {PLAYED} + number AS number,
                    lower(hex(randomblob(6))) AS id FROM counting, games;
         INSERT INTO games SELECT copies.number, copies.id, copies.id || thread, thinking, wakes_at,
             replace(state, old_id, copies.id) FROM copies JOIN games ON games.number = original;
         INSERT INTO people SELECT number, iif(part = 'played', address, id || address), part
             FROM copies JOIN people ON game = original;
         INSERT INTO correspondents SELECT id || address, state FROM copies, correspondents;
         INSERT INTO traces SELECT NULL, copies.id || traces.id, copies.id, mark, fingerprint
             FROM copies JOIN traces ON game = old_id;
         INSERT INTO ledger SELECT lower(hex(randomblob(16))), handled_at, outcome, edition
             FROM ledger, (SELECT DISTINCT copy FROM copies);
         COMMIT"
    )
}
