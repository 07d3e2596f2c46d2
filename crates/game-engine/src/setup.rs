//! How a game starts, and who plays it.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The start of a game: how many dots or crosses, and whether the last move wins or loses.
///
/// ```
/// let setup = game_engine::Setup::new(4, false, true)?;
/// assert_eq!(setup.to_string(), "4 dots misère");
/// # Ok::<(), game_engine::SetupError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Setup {
    count: u16,
    crosses: bool,
    misere: bool,
}

/// A number of dots that no game can start with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("A game starts with 1 to {} dots or crosses.", Setup::MOST)]
pub struct SetupError {
    /// The number that was asked for.
    pub count: u32,
}

impl Setup {
    /// The most dots or crosses that a game can start with.
    pub const MOST: u32 = 50;

    /// The highest number that any game reaches: n crosses gain 5n − 2 more.
    pub const HIGHEST_DOT: u32 = 6 * Setup::MOST - 2;

    /// A game of `count` dots, or of `count` crosses for Brussels Sprouts.
    pub fn new(count: u32, crosses: bool, misere: bool) -> Result<Setup, SetupError> {
        if !(1..=Setup::MOST).contains(&count) {
            return Err(SetupError { count });
        }
        Ok(Setup { count: count as u16, crosses, misere })
    }

    /// How many dots or crosses the game starts with.
    pub fn count(self) -> u32 {
        self.count.into()
    }

    /// How many moves every game of these crosses lasts, however it is played. `None` for dots.
    pub fn fixed_length(self) -> Option<usize> {
        self.crosses.then(|| 5 * usize::from(self.count) - 2)
    }

    /// How many positions may fit a game of this size if each turn is to take well under a second.
    pub fn quick_fits(self) -> usize {
        let size = usize::from(self.count) * if self.crosses { 4 } else { 1 };
        // The number of moves and the cost of each both grow with the size.
        (75_000 / size.pow(2)).clamp(8, 4096)
    }

    /// Whether this is Brussels Sprouts.
    pub fn crosses(self) -> bool {
        self.crosses
    }

    /// Whether the player who makes the last move loses.
    pub fn misere(self) -> bool {
        self.misere
    }
}

/// The standard game: 3 dots, and the last move wins.
impl Default for Setup {
    fn default() -> Setup {
        Setup { count: 3, crosses: false, misere: false }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = match (self.crosses, self.count) {
            (false, 1) => "dot",
            (false, _) => "dots",
            (true, 1) => "cross",
            (true, _) => "crosses",
        };
        write!(f, "{} {noun}{}", self.count, if self.misere { " misère" } else { "" })
    }
}

#[derive(Deserialize)]
struct Unchecked {
    count: u32,
    crosses: bool,
    misere: bool,
}

impl TryFrom<Unchecked> for Setup {
    type Error = SetupError;

    fn try_from(stored: Unchecked) -> Result<Setup, SetupError> {
        Setup::new(stored.count, stored.crosses, stored.misere)
    }
}

/// One of the two players, by who moved first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// Makes the first move.
    First,
    /// Makes the second move.
    Second,
}

impl Player {
    /// The player whose turn it is after this many moves.
    pub fn after(moves: usize) -> Player {
        if moves.is_multiple_of(2) { Player::First } else { Player::Second }
    }

    /// The opponent.
    pub fn other(self) -> Player {
        match self {
            Player::First => Player::Second,
            Player::Second => Player::First,
        }
    }

    /// 1 or 2.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}
