//! The book that comes with the crate. The `book` example checks every entry of it.

use std::ops::RangeInclusive;

use fastrand::Rng;
use game_engine::{Player, Position};
use solver::workshop::{Flaw, check_book};
use solver::{Budget, Goal, Level, Outlook, Progress, Solver};

use crate::{solver, start};

const NORMAL: RangeInclusive<u32> = 1..=32;
const MISERE: RangeInclusive<u32> = 1..=18;

/// The winner of a position, and how many positions were searched to find it.
fn outcome(solver: &Solver, position: &Position) -> (Player, u64) {
    let progress = Progress::default();
    let solution = solver.solve(position, Goal::Outcome, &Budget::unlimited(), &progress);
    (solution.unwrap().winner, progress.positions())
}

#[test]
fn a_sample_of_entries_follows_from_their_children() {
    assert_eq!(check_book(include_bytes!("../../data/normal.book"), false, 100, 1), Ok(100));
    assert_eq!(check_book(include_bytes!("../../data/misere.book"), true, 100, 1), Ok(100));
}

#[test]
fn the_check_refuses_a_wrong_value_a_missing_step_and_a_damaged_file() {
    // A book whose one entry gives a start this nimber.
    let book = |dots, nimber| {
        miniz_oxide::deflate::compress_to_vec_zlib(&[0, 5, 2, dots, 0, 0, nimber], 1)
    };
    assert_eq!(check_book(&book(5, 1), false, 1, 1), Ok(1));
    assert_eq!(check_book(&book(5, 2), false, 1, 1), Err(Flaw::Unproven(0)));
    assert_eq!(check_book(&book(9, 1), false, 1, 1), Err(Flaw::Unproven(0)));
    assert_eq!(check_book(&book(5, 1)[..6], false, 1, 1), Err(Flaw::Damaged));
}

#[test]
fn its_starts_have_the_published_winners_with_hardly_a_search() {
    let solver = solver();
    let normal = NORMAL.chain([34, 35]).map(|dots| (dots, false, dots % 6 >= 3));
    let misere = MISERE.map(|dots| (dots, true, [1, 5, 6, 10, 11, 12, 16, 17, 18].contains(&dots)));
    for (dots, misere, first_wins) in normal.chain(misere) {
        let (winner, positions) = outcome(&solver, &start(dots, misere));
        assert_eq!(winner == Player::First, first_wins, "{dots} dots");
        assert!(positions < 300_000, "{dots} dots took {positions} positions");
    }
}

#[test]
fn it_is_loaded_neither_for_small_games_nor_for_medium() {
    let (solver, budget) = (solver(), Budget::unlimited());
    solver.choose(&start(20, false), Level::Medium, &budget, 1).unwrap();
    assert_eq!(outcome(&solver, &start(1, false)), (Player::Second, 0));
    assert_eq!(solver.cache_size().bytes, 0);
    assert_eq!(outcome(&solver, &start(20, false)), (Player::Second, 0));
    assert!(solver.cache_size().bytes > 0);
}

#[test]
fn without_it_the_same_answer_is_searched_for() {
    assert_eq!(outcome(&solver(), &start(13, false)), (Player::Second, 0));
    let (winner, positions) = outcome(&solver().without_book(), &start(13, false));
    assert_eq!(winner, Player::Second);
    assert!(positions > 10_000);
}

#[test]
fn perfect_wins_the_largest_starts() {
    let (mut rng, budget) = (Rng::with_seed(1), Budget::unlimited());
    for mut position in [start(*NORMAL.end(), false), start(*MISERE.end(), true)] {
        let (side, _) = outcome(&solver(), &position);
        while let Some(mut curve) = position.random_move(&mut rng) {
            if position.to_move() == side {
                // By mail, nothing is remembered from one move to the next.
                assert!(outcome(&solver(), &position).1 < 300_000, "{}", position.regions());
                let choice =
                    solver().choose(&position, Level::Perfect, &budget, rng.u64(..)).unwrap();
                assert_eq!(choice.outlook, Outlook::Winning);
                curve = choice.curve;
            }
            position = position.play(&curve).unwrap();
        }
        assert_eq!(position.winner(), Some(side));
    }
}

#[test]
fn perfect_knows_a_large_lost_start_without_running_out_of_time() {
    let (solver, budget, lost) = (solver(), Budget::unlimited(), start(24, false));
    let choice = solver.choose(&lost, Level::Perfect, &budget, 1).unwrap();
    assert_eq!((choice.outlook, choice.out_of_time), (Outlook::Losing, false));
    assert!(lost.play(&choice.curve).is_ok());
}
