//! Questions for the coach that have yet to be answered.

use referee::{GameId, Study};
use rusqlite::params;

use crate::columns::{from_json, to_json};
use crate::{Error, Transaction};

impl Transaction {
    /// Stores a study, which is then among the [`thinking_games`](Self::thinking_games).
    pub async fn save_study(&mut self, study: &Study) -> Result<(), Error> {
        self.run(
            "INSERT INTO studies (id, asker, game, state) VALUES (?, ?, ?, ?)",
            params![
                study.id().as_str(),
                study.asker().as_str(),
                study.game().map(GameId::as_str),
                to_json(study)?
            ],
        )?;
        Ok(())
    }

    /// The study with this id.
    pub async fn study(&mut self, id: &GameId) -> Result<Option<Study>, Error> {
        let state: Option<Vec<u8>> = self
            .find("SELECT CAST(state AS BLOB) FROM studies WHERE id = ?", params![id.as_str()])?;
        state.map(from_json).transpose()
    }

    /// Deletes a study that has been answered.
    pub async fn drop_study(&mut self, id: &GameId) -> Result<(), Error> {
        self.run("DELETE FROM studies WHERE id = ?", params![id.as_str()])?;
        Ok(())
    }
}
