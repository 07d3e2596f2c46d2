//! Finds who wins a Sprouts position, and how.
//!
//! A [`Solver`] proves results ([`Solver::solve`]) and plays at a [`Level`] ([`Solver::choose`]),
//! each within a [`Budget`].
//!
//! Inside, `options` turns the engine's position into a `shape`, `search` proves shapes won or
//! lost in the order that `guess` suggests, and `table` remembers them. `book` holds the proofs of
//! the large starts, and `follow` keeps play within them.

mod book;
mod budget;
mod choose;
mod follow;
mod guess;
mod heaps;
mod level;
mod numbers;
mod options;
mod progress;
mod quick_math;
mod search;
mod shape;
mod solve;
mod solver;
mod table;
mod values;
#[doc(hidden)]
pub mod workshop;

pub use budget::Budget;
pub use choose::{Choice, Outlook};
pub use level::Level;
pub use progress::Progress;
pub use solve::{Goal, Solution, Unsolved};
pub use solver::{CacheSize, Solver};
