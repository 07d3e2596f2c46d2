//! Budgets, the memory cap, and the largest games.

use std::thread;
use std::time::Duration;

use fastrand::Rng;
use solver::{Budget, Goal, Level, Outlook, Progress, Solver, Unsolved};

use crate::{is_won, random_game, solver, start};

#[test]
fn a_spent_budget_still_gives_a_legal_move_throughout_the_largest_games() {
    let (solver, mut rng) = (solver(), Rng::with_seed(1));
    for misere in [false, true] {
        for position in random_game(start(50, misere), &mut rng).iter().step_by(3) {
            let choice = solver.choose(position, Level::Perfect, &Budget::new(Duration::ZERO), 1);
            assert_eq!(choice.is_none(), position.is_over());
            let Some(choice) = choice else { continue };
            assert!(position.play(&choice.curve).is_ok());
            assert_eq!(choice.out_of_time, choice.outlook == Outlook::Unknown);
            assert!(choice.out_of_time || position.moves_played() > 40);
        }
    }
}

#[test]
fn the_lower_levels_finish_the_largest_game_with_no_time_limit() {
    let (solver, mut position) = (solver(), start(50, false));
    for (seed, level) in (0..).zip([Level::Easy, Level::Medium].into_iter().cycle()) {
        let Some(choice) = solver.choose(&position, level, &Budget::unlimited(), seed) else {
            break;
        };
        assert!(!choice.out_of_time);
        position = position.play(&choice.curve).unwrap();
    }
    assert!(position.is_over());
}

#[test]
fn the_budget_ends_a_search_on_every_thread() {
    let (solver, budget) = (Solver::new(64 << 20, 2), Budget::new(Duration::from_millis(500)));
    let solved = solver.solve(&start(50, false), Goal::Outcome, &budget, &Progress::default());
    assert_eq!(solved, Err(Unsolved::OutOfTime));
}

#[test]
fn the_cache_starts_empty_and_a_full_one_gives_the_same_answers() {
    let cap = 140 << 10;
    let (small, large) = (Solver::new(cap, 1), solver());
    assert_eq!(large.cache_size().bytes, 0);
    for position in [start(8, false), start(9, true), start(10, false), start(11, false)] {
        assert_eq!(is_won(&small, &position), is_won(&large, &position));
    }
    assert!(small.cache_size().bytes <= cap);
    assert!(small.cache_size().positions < large.cache_size().positions);
}

#[test]
fn a_second_game_reuses_the_first_ones_proof() {
    let solver = solver();
    let positions = || {
        let progress = Progress::default();
        solver.solve(&start(7, false), Goal::Outcome, &Budget::unlimited(), &progress).unwrap();
        progress.positions()
    };
    assert!(positions() > 100);
    assert_eq!(positions(), 0);
}

#[test]
fn many_callers_share_one_solver() {
    let solver = &Solver::new(1 << 20, 2);
    thread::scope(|scope| {
        for dots in 6..=11 {
            scope.spawn(move || assert_eq!(is_won(solver, &start(dots, false)), dots >= 9));
        }
    });
}
