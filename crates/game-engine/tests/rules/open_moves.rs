//! People play on: moves left open, narrowed by later ones.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use game_engine::{Key, OpenError, Position, Resolution, Setup, Sheet, WrittenMove};

use crate::games::{answer, dots, every_curve, one, paper_game, seeds, sheet, written};

fn keys(sheet: &Sheet) -> BTreeSet<Key> {
    sheet.positions().map(Position::key).collect()
}

/// Whether the game is over in some positions that fit, and not in others.
fn is_undecided(sheet: &Sheet) -> bool {
    sheet.positions().any(Position::is_over) && !sheet.is_over()
}

/// A sheet's record and its stored form both hold all of it.
fn check_round_trips(game: &Sheet) {
    let record = game.record().to_string();
    assert_eq!(keys(&sheet(&record)), keys(game), "{record}");
    assert_eq!(record.contains('?'), game.fits() > 1, "{record}");

    let stored: Sheet = serde_json::from_str(&serde_json::to_string(game).unwrap()).unwrap();
    assert_eq!(&stored, game);
    assert!(stored.positions().eq(game.positions()));
    assert_eq!(Sheet::from_moves(game.setup(), game.moves()).unwrap().position(), game.position());
    assert_eq!(game.positions().next(), Some(game.position()));
}

#[test]
fn bare_moves_are_refused_exactly_when_they_fit_no_position() {
    let mut most = 0;
    for seed in seeds(200) {
        let setup = dots(2 + seed as u32 % 4);
        let mut game = Sheet::new(setup);
        let mut model = BTreeMap::from([(game.position().key(), game.position().clone())]);
        let mut earlier = Vec::new();
        for (truth, curve) in paper_game(setup, seed) {
            let curves: Vec<_> =
                model.values().map(|position| (position, every_curve(position))).collect();
            let mut legal = BTreeMap::new();
            for (&pair, games) in curves.iter().flat_map(|(_, pairs)| pairs) {
                *legal.entry(pair).or_insert(false) |= games.len() > 1;
            }
            assert!(
                game.legal_pairs().iter().map(|p| ((p.one, p.other), p.several)).eq(legal.clone())
            );
            for (low, high) in truth
                .dots()
                .flat_map(|high| truth.dots().take(high.index() + 1).map(move |low| (low, high)))
            {
                let accepted = game.resolve(&WrittenMove::new(low, high), None).is_ok();
                assert_eq!(
                    accepted,
                    legal.contains_key(&(low, high)),
                    "{low}-{high}: {}",
                    game.record()
                );
            }

            earlier.push(game.clone());
            let bare = WrittenMove::new(curve.pair().0, curve.pair().1);
            match game.resolve(&bare, None).unwrap() {
                Resolution::One(reading) => game.play(&reading).unwrap(),
                Resolution::Several(_) => game.leave_open(&bare).unwrap(),
            }
            let next = curves.iter().flat_map(|(position, pairs)| {
                let games = pairs.get(&curve.pair()).into_iter().flatten();
                games.map(|(key, curves)| (key.clone(), position.play(&curves[0]).unwrap()))
            });
            model = next.collect();
            assert!(keys(&game).iter().eq(model.keys()), "{}", game.record());
            assert_eq!(game.fits(), model.len());
            assert!(model.contains_key(&truth.play(&curve).unwrap().key()));
            check_round_trips(&game);
            most = most.max(game.fits());
        }
        assert!(game.is_over() || is_undecided(&game));
        while let Some(expected) = earlier.pop() {
            game.truncate(earlier.len());
            assert_eq!(game, expected);
        }
    }
    assert!(most > 50);
}

/// Players who sometimes play on, sometimes qualify their moves and sometimes answer by letter.
#[test]
fn every_answer_to_a_question_is_playable_and_together_they_cover_it() {
    for seed in seeds(750) {
        let mut rng = Rng::with_seed(seed);
        let mut game = Sheet::new(Setup::new(2 + seed as u32 % 3, seed % 5 == 0, false).unwrap());
        while let Some(pair) = rng.choice(game.legal_pairs()) {
            let bare = WrittenMove::new(pair.one, pair.other);
            let readings = match game.resolve(&bare, None).unwrap() {
                Resolution::One(reading) => {
                    game.play(&reading).unwrap();
                    continue;
                }
                Resolution::Several(readings) => readings,
            };
            let mut open = game.clone();
            open.leave_open(&bare).unwrap();
            assert_eq!(readings.decides_end(), is_undecided(&open));
            let mut answers = Vec::new();
            for reading in readings.first(12) {
                let (mut by_letter, mut in_full) = (game.clone(), game.clone());
                by_letter.play(&reading).unwrap();
                in_full.play(&one(game.resolve(reading.written(), None).unwrap())).unwrap();
                assert_eq!(
                    keys(&by_letter),
                    keys(&in_full),
                    "{}: {}",
                    game.record(),
                    reading.written()
                );
                assert_eq!(by_letter.position(), reading.position());
                assert!(!is_undecided(&by_letter));
                answers.push(by_letter);
            }
            assert!(answers.len() > 1, "{}; {bare}", game.record());
            if answers.len() < 12 {
                assert_eq!(readings.count(), answers.len() as u64);
                assert_eq!(answers.iter().flat_map(keys).collect::<BTreeSet<_>>(), keys(&open));
            }
            game = if rng.bool() { open } else { rng.choice(answers).unwrap() };
            check_round_trips(&game);
        }
    }
}

#[test]
fn a_later_move_settles_an_open_one_and_undo_opens_it_again() {
    let mut game = sheet("3 dots; 1-1?; 2-3");
    assert_eq!(game.record().to_string(), "3 dots; 1-1 → 4 around nothing; 2-3 → 5");
    game.truncate(1);
    assert_eq!((game.fits(), game.record().to_string()), (2, "3 dots; 1-1 → 4?".to_owned()));
}

#[test]
fn a_move_settled_after_one_that_is_still_open_loses_its_mark() {
    let game = sheet("8 dots; 1-1 [2-4]; 2-2?; 5-5?; 6-7; 8-12; 1-8");
    assert!(game.plies()[1].open);
    assert_eq!(game.plies()[2].to_string(), "5-5 → 11 around nothing");
}

#[test]
fn a_move_with_one_reading_in_each_position_needs_no_question() {
    assert_eq!(answer("4 dots; 1-1?", "1-2"), "1-2 → 6");
}

#[test]
fn the_shown_line_stays_until_it_is_ruled_out() {
    for seed in seeds(60) {
        let mut game = Sheet::new(dots(4));
        for (_, curve) in paper_game(dots(4), seed) {
            let (shown, (low, high)) = (game.clone(), curve.pair());
            game.leave_open(&WrittenMove::new(low, high)).unwrap();
            let stayed = game.moves().starts_with(shown.moves());
            assert_eq!(stayed, shown.position().readings(low, high).is_ok());
        }
    }
}

#[test]
fn thirty_dots_never_hold_more_than_4096_positions() {
    let mut game = sheet("30 dots");
    assert_eq!(game.leave_open(&written("1-1")), Err(OpenError::TooMany));
    assert_eq!(game, sheet("30 dots"));

    game = sheet("30 dots; 1-1 [2-14]; 2-2?");
    assert_eq!(game.fits(), Sheet::MOST_FITS);
    let mut rng = Rng::with_seed(1);
    for _ in 0..6 {
        let far =
            game.legal_pairs().into_iter().filter(|pair| (15..=30).contains(&pair.one.number()));
        let pair = rng.choice(far.collect::<Vec<_>>()).unwrap();
        let bare = WrittenMove::new(pair.one, pair.other);
        assert_eq!(game.clone().leave_open(&bare).is_err(), pair.several);
        game.play(&one(game.resolve(&bare.with_any(), None).unwrap())).unwrap();
        assert_eq!(game.fits(), Sheet::MOST_FITS);
    }
    assert!(serde_json::to_string(&game).unwrap().len() < 500_000);
}

#[test]
fn a_lower_limit_refuses_what_would_be_slow_and_lets_a_full_sheet_go_on() {
    let record: game_engine::Record = "50 crosses; 1n-1e around 2-13; 2n-2e?".parse().unwrap();
    let error = Sheet::from_record_within(&record, record.setup().quick_fits()).unwrap_err();
    assert_eq!((error.index, error.fault), (1, game_engine::Fault::TooMany));

    let mut game = sheet("9 dots; 1-1 around 2 3 4 5; 2-2?");
    assert_eq!(game.leave_open_within(&"6-7".parse().unwrap(), 2), Ok(()));
    assert!(game.leave_open_within(&"8-8".parse().unwrap(), 2).is_err());
}
