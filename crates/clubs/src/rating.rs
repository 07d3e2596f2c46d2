//! Glicko-2 ratings. They are worked out from the results each time, and never stored.

use std::collections::HashMap;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

/// The games of one week count as simultaneous.
const PERIOD_SECONDS: i64 = 7 * 24 * 60 * 60;

/// A rating with a larger deviation is provisional.
const SETTLED: f64 = 110.0;

/// After this many idle periods a deviation is as large as a newcomer's, or nearly.
const MOST_IDLE_PERIODS: i64 = 1000;

/// A result that counts for ratings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rated {
    /// Who won, by any name that is theirs alone.
    pub winner: String,
    /// Who lost.
    pub loser: String,
    /// When it ended, in seconds since 1970.
    pub ended: i64,
}

/// One player's strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// 1500 for a newcomer.
    pub value: i64,
    /// Whether it rests on too few recent games to be trusted.
    pub is_provisional: bool,
    /// How many games it rests on.
    pub games: usize,
}

impl Rating {
    /// A player's rating at a time, from everybody's results, oldest first.
    pub fn of(player: &str, results: &[Rated], now: i64) -> Self {
        let mut ladder = Ladder::default();
        for games in results.chunk_by(|one, next| period(one.ended) == period(next.ended)) {
            ladder.rate(games);
        }
        let Glicko2Rating { rating, deviation, .. } = ladder.before(player, period(now));
        Self {
            value: rating.round() as i64,
            is_provisional: deviation > SETTLED,
            games: results
                .iter()
                .filter(|game| game.winner == player || game.loser == player)
                .count(),
        }
    }
}

fn period(seconds: i64) -> i64 {
    seconds.div_euclid(PERIOD_SECONDS)
}

/// Each player's rating, and the period at whose end it held.
#[derive(Default)]
struct Ladder<'a>(HashMap<&'a str, (Glicko2Rating, i64)>);

impl<'a> Ladder<'a> {
    /// A rating as a period begins. It grows less certain with each one that its owner sat out.
    fn before(&self, player: &str, period: i64) -> Glicko2Rating {
        let Some(&(rating, last)) = self.0.get(player) else { return Glicko2Rating::new() };
        let idle = (period - last - 1).min(MOST_IDLE_PERIODS);
        (0..idle).fold(rating, |rating, _| decay_deviation(&rating))
    }

    /// Takes in the games of one period.
    fn rate(&mut self, games: &'a [Rated]) {
        let Some(period) = games.first().map(|game| period(game.ended)) else { return };
        let mut met: HashMap<&str, Vec<_>> = HashMap::new();
        for Rated { winner, loser, .. } in games {
            met.entry(winner).or_default().push((self.before(loser, period), Outcomes::WIN));
            met.entry(loser).or_default().push((self.before(winner, period), Outcomes::LOSS));
        }
        for (player, results) in met {
            let before = self.before(player, period);
            let after = glicko2_rating_period(&before, &results, &Glicko2Config::new());
            self.0.insert(player, (after, period));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn won(winner: &str, loser: &str, week: i64) -> Rated {
        Rated { winner: winner.into(), loser: loser.into(), ended: week * PERIOD_SECONDS }
    }

    /// From Mark Glickman's "Example of the Glicko-2 system", which rounds as it goes.
    #[test]
    fn glickmans_worked_example() {
        let players = [("p", 1500, 200), ("a", 1400, 30), ("b", 1550, 100), ("c", 1700, 300)];
        let entry = |(name, rating, deviation): (_, i32, i32)| {
            let (rating, deviation) = (rating.into(), deviation.into());
            (name, (Glicko2Rating { rating, deviation, volatility: 0.06 }, 0))
        };
        let games = [won("p", "a", 1), won("b", "p", 1), won("c", "p", 1)];
        let mut ladder = Ladder(players.map(entry).into());
        ladder.rate(&games);

        let Glicko2Rating { rating, deviation, volatility } = ladder.before("p", 2);
        assert!((rating - 1464.06).abs() < 0.01, "{rating}");
        assert!((deviation - 151.52).abs() < 0.01, "{deviation}");
        assert!((volatility - 0.05999).abs() < 0.00001, "{volatility}");
    }

    #[test]
    fn a_rating_settles_with_games_and_is_provisional_again_after_years_without() {
        let rating = |results: &[Rated], week| Rating::of("ada", results, week * PERIOD_SECONDS);
        assert_eq!(rating(&[], 0), Rating { value: 1500, is_provisional: true, games: 0 });

        let week =
            |week| [won("ada", "bob", week), won("ada", "bob", week), won("bob", "ada", week)];
        let results: Vec<_> = (0..10).flat_map(week).collect();
        assert!(rating(&results[..3], 0).is_provisional);
        let settled = rating(&results, 10);
        assert!(!settled.is_provisional && settled.value > 1500, "{settled:?}");
        assert_eq!(rating(&results, 200), Rating { is_provisional: true, ..settled });
    }
}
