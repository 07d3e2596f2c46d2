//! The table.

use std::cmp::Reverse;

/// One row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Players who are level on both counts share it.
    pub place: usize,
    /// The player's number.
    pub player: usize,
    /// One for each win.
    pub points: usize,
    /// Sonneborn–Berger: the points of those whom they have beaten.
    pub tie_break: usize,
}

/// `wins` are winners with their losers. A bye has no loser.
pub(crate) fn table(players: usize, wins: &[(usize, Option<usize>)]) -> Vec<Standing> {
    let won = |player| wins.iter().filter(move |(winner, _)| *winner == player);
    let row = |player| Standing {
        place: 0,
        player,
        points: won(player).count(),
        tie_break: won(player)
            .filter_map(|&(_, loser)| loser)
            .map(|loser| won(loser).count())
            .sum(),
    };
    let score = |row: &Standing| (row.points, row.tie_break);
    let mut rows: Vec<_> = (0..players).map(row).collect();
    rows.sort_by_key(|row| Reverse(score(row)));
    let place = |row| 1 + rows.iter().filter(|other| score(other) > score(row)).count();
    rows.iter().map(|row| Standing { place: place(row), ..*row }).collect()
}
