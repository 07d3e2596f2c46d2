//! Who wins a position with best play.

use fastrand::Rng;
use game_engine::{Move, Player, Position};

use crate::follow::{book_move, is_covered};
use crate::options::{Options, shape};
use crate::search::{Prover, Stop};
use crate::shape::Sum;

/// How much to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The winner and a winning move.
    Outcome,
    /// The nimber as well, in normal play. This costs more.
    Nimber,
}

/// The proven result of best play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Who wins.
    pub winner: Player,
    /// The position's nimber, if it was asked for. Misère has none.
    pub nimber: Option<u8>,
    /// A move that wins, if the player to move has one.
    pub winning_move: Option<Move>,
}

/// Why a position was not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    /// The budget was spent first.
    #[error("time ran out before the position was solved")]
    OutOfTime,
    /// No amount of time would be enough.
    #[error("the position has too many moves to be solved")]
    TooBig,
}

impl From<Stop> for Unsolved {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::TooBig => Self::TooBig,
            Stop::Budget | Stop::Enough => Self::OutOfTime,
        }
    }
}

pub(crate) fn solve(
    prover: &mut Prover,
    position: &Position,
    goal: Goal,
) -> Result<Solution, Stop> {
    let won = is_won(prover, position, u64::MAX)?;
    let winning_move = if won && !position.is_over() {
        Some(winning_move(prover, position, &mut Rng::with_seed(0))?)
    } else {
        None
    };
    let nimber = match goal {
        Goal::Nimber if position.setup().misere() => None,
        Goal::Nimber if !won || position.setup().crosses() => Some(won.into()),
        Goal::Nimber => Some(nimber(prover, &shape(position))?),
        Goal::Outcome => None,
    };
    let winner = if won { position.to_move() } else { position.to_move().other() };
    Ok(Solution { winner, nimber, winning_move })
}

/// Whether the player to move wins.
pub(crate) fn is_won(
    prover: &mut Prover,
    position: &Position,
    allowance: u64,
) -> Result<bool, Stop> {
    let setup = position.setup();
    if let Some(length) = setup.fixed_length() {
        let moves_left = length - position.moves_played();
        return Ok((moves_left % 2 == 1) != setup.misere());
    }
    let sum = shape(position);
    if !is_covered(prover, &sum)? && book_move(prover, position, &mut Rng::with_seed(0))?.is_some()
    {
        return Ok(true);
    }
    Ok(prover.find_lost(&[&sum], allowance)?.is_none())
}

/// A winning move in a position that is won and not over.
pub(crate) fn winning_move(
    prover: &mut Prover,
    position: &Position,
    rng: &mut Rng,
) -> Result<Move, Stop> {
    if position.setup().crosses() {
        return position.random_move(rng).ok_or(Stop::TooBig);
    }
    if let Some(curve) = book_move(prover, position, rng)? {
        return Ok(curve);
    }
    let mut options = Options::of(position, prover.crew.budget, rng);
    match prover.find_lost(&options.sums(), u64::MAX)? {
        Some(index) => Ok(options.list.swap_remove(index).0),
        None if prover.crew.budget.is_spent() => Err(Stop::Budget),
        None => Err(Stop::TooBig),
    }
}

/// The exclusive or of the lands' nimbers, each the size of the heap beside which it is lost.
fn nimber(prover: &mut Prover, sum: &Sum) -> Result<u8, Stop> {
    sum.lands.list.iter().try_fold(sum.heap as u8, |nimber, &land| {
        let mut alone = sum.part(land, 0);
        while prover.find_lost(&[&alone], u64::MAX)?.is_none() {
            alone.heap += 1;
        }
        Ok(nimber ^ alone.heap as u8)
    })
}
