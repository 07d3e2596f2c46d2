//! Questions for the coach that have yet to be answered.

use referee::{GameId, Study};
use sqlx::{query, query_as};

use crate::columns::{decode, to_json};
use crate::{Result, Transaction};

/// Stores a new study.
pub async fn add(tx: &mut Transaction, study: &Study) -> Result<()> {
    query("INSERT INTO studies (id, asker, game, state) VALUES (?, ?, ?, ?)")
        .bind(study.id().as_str())
        .bind(study.asker().as_str())
        .bind(study.game().map(GameId::as_str))
        .bind(to_json(study)?)
        .execute(tx.sql())
        .await?;
    Ok(())
}

/// The study with this id.
pub async fn get(tx: &mut Transaction, id: &str) -> Result<Option<Study>> {
    let sql = "SELECT id, CAST(state AS BLOB) FROM studies WHERE id = ?";
    let Some(row) = query_as(sql).bind(id).fetch_optional(tx.sql()).await? else { return Ok(None) };
    decode("study", row).await.map(Some)
}

/// Deletes a study that has been answered.
pub async fn delete(tx: &mut Transaction, id: &str) -> Result<()> {
    query("DELETE FROM studies WHERE id = ?").bind(id).execute(tx.sql()).await?;
    Ok(())
}
