//! Finds positions that are won by few moves, in random games.

use std::ops::RangeInclusive;

use fastrand::Rng;
use game_engine::{Setup, Sheet};
use serde::{Deserialize, Serialize};

use crate::areas::lives_in_play;
use crate::judge::{Coach, Verdict, after, sequels};
use crate::likeness::Likeness;

const MOST_WINS: usize = 2;

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// The end of a game, which can be worked out in the head.
    Easy,
    /// Some moves earlier.
    #[default]
    Medium,
    /// The middle of a larger game.
    Hard,
}

/// A position that the player to move wins.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The game so far.
    pub sheet: Sheet,
    /// How many readings the legal moves have.
    pub moves: usize,
    /// How many of those win: one or two.
    pub wins: usize,
}

/// What a position must be like.
struct Recipe {
    dots: RangeInclusive<u32>,
    lives: RangeInclusive<usize>,
    moves_for_each_win: usize,
}

impl Difficulty {
    fn recipe(self) -> Recipe {
        match self {
            Self::Easy => Recipe { dots: 3..=4, lives: 4..=6, moves_for_each_win: 3 },
            Self::Medium => Recipe { dots: 4..=4, lives: 7..=9, moves_for_each_win: 8 },
            Self::Hard => Recipe { dots: 5..=6, lives: 11..=14, moves_for_each_win: 16 },
        }
    }
}

impl Coach<'_> {
    /// A puzzle that is not like the `last`, unless the budget ends first.
    pub fn puzzle(&self, level: Difficulty, last: Option<&Likeness>, seed: u64) -> Option<Puzzle> {
        let (recipe, mut rng) = (level.recipe(), Rng::with_seed(seed));
        while !self.budget.is_spent() {
            let sheet = random_position(&recipe, &mut rng);
            let new = sheet.filter(|sheet| last != Some(&Likeness::of(sheet.position())));
            if let Some(puzzle) = new.and_then(|sheet| self.examine(sheet, &recipe)) {
                return Some(puzzle);
            }
        }
        None
    }

    fn examine(&self, sheet: Sheet, recipe: &Recipe) -> Option<Puzzle> {
        let mover = sheet.to_move();
        (self.verdict(&sheet) == Verdict::Wins(mover)).then_some(())?;
        let (mut moves, mut wins) = (0, 0);
        for next in sequels(&sheet) {
            let is_win = self.verdict(&next).winner()? == mover;
            (moves, wins) = (moves + 1, wins + usize::from(is_win));
            if wins > MOST_WINS || is_win && next.is_over() {
                return None;
            }
        }
        (moves >= wins * recipe.moves_for_each_win).then_some(Puzzle { sheet, moves, wins })
    }
}

/// Plays at random until the lives in play are as the recipe wants them.
fn random_position(recipe: &Recipe, rng: &mut Rng) -> Option<Sheet> {
    let mut sheet = Sheet::new(Setup::new(rng.u32(recipe.dots.clone()), false, false).ok()?);
    let lives = rng.usize(recipe.lives.clone());
    while lives_in_play(sheet.position()) > lives {
        let curve = sheet.position().random_move(rng)?;
        sheet = after(&sheet, &sheet.reading_of(&curve).ok()?)?;
    }
    recipe.lives.contains(&lives_in_play(sheet.position())).then_some(sheet)
}
