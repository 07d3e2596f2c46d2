//! How values are written into columns, and read back.

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Error, Result};

pub(crate) const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// A row's id, and its `state` as bytes, since damage may leave the state no valid text.
pub(crate) type StateRow = (String, Vec<u8>);

/// Reads a row's state, off the runtime: a game in it is replayed. An error names the row.
pub(crate) async fn decode<T>(kind: &str, (id, state): StateRow) -> Result<T>
where
    T: DeserializeOwned + Send + 'static,
{
    let cause = match tokio::task::spawn_blocking(move || serde_json::from_slice(&state)).await {
        Ok(Ok(value)) => return Ok(value),
        Ok(Err(error)) => error.to_string(),
        Err(_) => "it caused a panic".to_owned(),
    };
    Err(Error::Unreadable(format!("{kind} {id:?}: {cause}")))
}

/// Decodes each row. One that cannot be read is logged and left out.
pub(crate) async fn readable<T>(kind: &str, rows: impl IntoIterator<Item = StateRow>) -> Vec<T>
where
    T: DeserializeOwned + Send + 'static,
{
    let mut values = Vec::new();
    for row in rows {
        match decode(kind, row).await {
            Ok(value) => values.push(value),
            Err(error) => tracing::error!("skipped: {error}"),
        }
    }
    values
}

pub(crate) fn to_json(value: &(impl Serialize + ?Sized)) -> Result<String> {
    serde_json::to_string(value).map_err(unreadable)
}

/// For small values that hold no game.
pub(crate) fn from_json<T: DeserializeOwned>(json: impl AsRef<[u8]>) -> Result<T> {
    serde_json::from_slice(json.as_ref()).map_err(unreadable)
}

/// An id or an address, from the bare text of its column.
pub(crate) fn from_text<T: DeserializeOwned>(text: String) -> Result<T> {
    serde_json::from_value(text.into()).map_err(unreadable)
}

pub(crate) fn to_time(milliseconds: i64) -> Result<Timestamp> {
    Timestamp::from_millisecond(milliseconds).map_err(unreadable)
}

pub(crate) fn unreadable(error: impl ToString) -> Error {
    Error::Unreadable(error.to_string())
}
