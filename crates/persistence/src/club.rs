//! Who waits for an opponent, and the results behind the ratings.

use clubs::Rated;
use referee::{Address, Game, GameResult, Seek};
use sqlx::{query, query_as};

use crate::columns::{readable, to_json};
use crate::{Result, Transaction};

/// Stores what someone waits for, or that they no longer wait.
pub async fn save_seek(tx: &mut Transaction, address: &Address, seek: Option<&Seek>) -> Result<()> {
    let sql = "DELETE FROM seeks WHERE address = ?1;
               INSERT INTO seeks (address, state) SELECT ?1, ?2 WHERE ?2 IS NOT NULL";
    let state = seek.map(to_json).transpose()?;
    query(sql).bind(address.as_str()).bind(state).execute(tx.sql()).await?;
    Ok(())
}

/// Everyone who waits, the longest first.
pub(crate) async fn seeks(tx: &mut Transaction) -> Result<Vec<Seek>> {
    let sql = "SELECT address, CAST(state AS BLOB) FROM seeks ORDER BY number";
    Ok(readable("seek", query_as(sql).fetch_all(tx.sql()).await?).await)
}

/// Takes a game's result into the ratings, and makes its tournament due for a step.
pub(crate) async fn save_result(
    tx: &mut Transaction,
    game: &Game,
    result: &GameResult,
) -> Result<()> {
    if let (true, Some(winner), Some(loser)) = (result.is_rated, &result.winner, &result.loser) {
        query("INSERT OR IGNORE INTO rated_results VALUES (?, ?, ?, ?)")
            .bind(game.id().as_str())
            .bind(winner.as_str())
            .bind(loser.as_str())
            .bind(result.ended.as_millisecond())
            .execute(tx.sql())
            .await?;
    }
    if let Some(tournament) = game.tournament() {
        let sql = "UPDATE tournaments SET is_due = 1 WHERE id = ?";
        query(sql).bind(tournament.as_str()).execute(tx.sql()).await?;
    }
    Ok(())
}

pub(crate) async fn rated_results(tx: &mut Transaction) -> Result<Vec<Rated>> {
    let sql = "SELECT winner, loser, ended_at / 1000 FROM rated_results ORDER BY ended_at, game";
    let rows = query_as(sql).fetch_all(tx.sql()).await?;
    Ok(rows.into_iter().map(|(winner, loser, ended)| Rated { winner, loser, ended }).collect())
}
