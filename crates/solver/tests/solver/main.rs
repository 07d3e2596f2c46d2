//! The solver, checked against published results and a plain search on the engine's own moves.
#![allow(clippy::unwrap_used)]

mod book;
mod levels;
mod limits;
mod plain;
mod published;

use fastrand::Rng;
use game_engine::{Position, Setup};
use solver::{Budget, Goal, Progress, Solution, Solver};

fn solver() -> Solver {
    Solver::new(64 << 20, 1)
}

fn start(dots: u32, misere: bool) -> Position {
    Position::new(Setup::new(dots, false, misere).unwrap())
}

fn solve(solver: &Solver, position: &Position, goal: Goal) -> Solution {
    solver.solve(position, goal, &Budget::unlimited(), &Progress::default()).unwrap()
}

fn is_won(solver: &Solver, position: &Position) -> bool {
    solve(solver, position, Goal::Outcome).winner == position.to_move()
}

/// Every position of a random game, the first and last included.
fn random_game(start: Position, rng: &mut Rng) -> Vec<Position> {
    let next = |position: &Position| Some(position.play(&position.random_move(rng)?).unwrap());
    std::iter::successors(Some(start), next).collect()
}
