//! The rules that a move can break.

use crate::{Dot, Spot};

/// Why a move cannot be played. `Display` gives the rule broken, as sentences for a player.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// No move is left.
    #[error("The game is over: no move is left.")]
    GameOver,
    /// The move names a dot that is not on the board.
    #[error("There is no dot {}. The highest number on the board is {last}.", name(*dot))]
    NoSuchDot {
        /// The dot named.
        dot: Dot,
        /// The highest dot there is.
        last: Dot,
    },
    /// One end has three lines already.
    #[error("Dot {dot} is dead: it has 3 lines, and no dot can have more.")]
    DeadDot {
        /// The dead dot.
        dot: Dot,
    },
    /// A loop at a dot with two lines.
    #[error("Dot {dot} has 2 lines. A loop would add 2 more, and no dot can have more than 3.")]
    NoRoomForLoop {
        /// The dot with two lines.
        dot: Dot,
    },
    /// The two ends share no region.
    #[error("Curves separate {one} from {other}, and a curve cannot cross another.")]
    Separated {
        /// The lower end.
        one: Spot,
        /// The higher end.
        other: Spot,
    },
    /// The new dot was given a number out of sequence.
    #[error("The new dot is number {right}, not {}: dots are numbered in sequence.", other(*given))]
    WrongNewDot {
        /// The number written.
        given: Dot,
        /// The number that comes next.
        right: Dot,
    },
    /// Every arm of a cross is in use.
    #[error("Cross {dot} is dead: it has no free arm.")]
    DeadCross {
        /// The cross.
        dot: Dot,
    },
    /// The arm is in use, or the dot has no arm of that name.
    #[error("{spot} is not a free arm. {}", free_arms(spot.dot, free))]
    NoFreeArm {
        /// The arm named.
        spot: Spot,
        /// The free arms of the same cross. Empty for a plain dot.
        free: Vec<Spot>,
    },
    /// A loop at a cross that has no two free arms in one region.
    #[error("A loop at cross {dot} needs two of its free arms in the same region.")]
    NoArmsForLoop {
        /// The cross.
        dot: Dot,
    },
    /// A [`Move`](crate::Move) whose corners or groups belong to another position.
    #[error("That curve does not fit this position.")]
    NoSuchCurve,
}

pub(crate) fn name(dot: Dot) -> String {
    if dot == Dot::HUGE { "with so high a number".to_owned() } else { dot.to_string() }
}

fn other(dot: Dot) -> String {
    if dot == Dot::HUGE { "the one given".to_owned() } else { dot.to_string() }
}

fn free_arms(dot: Dot, free: &[Spot]) -> String {
    if free.is_empty() {
        return "Only the crosses of Brussels Sprouts have arms.".to_owned();
    }
    let names: Vec<String> = free.iter().map(Spot::to_string).collect();
    format!("Cross {dot} has {} free.", names.join(", "))
}
