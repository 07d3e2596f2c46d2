//! Keeps the Sprouts referee's games, inbox ledger and outbox in one SQLite file.
//!
//! All reading and writing goes through a [`Transaction`], so that a handled mail, the game that it
//! changed and the replies to it are stored together or not at all.
//!
//! ```
//! # use persistence::Store;
//! # #[tokio::main(flavor = "current_thread")]
//! # async fn main() -> Result<(), persistence::Error> {
//! let store = Store::in_memory().await?;
//! let mail = "6f1ed002ab5595859014ebf0951522d9";
//!
//! let mut transaction = store.write().await?;
//! transaction.mark_handled(mail, "moved", jiff::Timestamp::UNIX_EPOCH).await?;
//! transaction.commit().await?;
//!
//! assert!(store.read().await?.was_handled(mail).await?);
//! # Ok(()) }
//! ```

mod asides;
mod club;
mod columns;
mod copies;
mod correspondents;
mod dossier;
mod error;
mod forget;
mod games;
mod inbox;
mod notices;
mod outbox;
mod provider;
mod pulse;
mod replays;
mod schema;
mod sent;
mod store;
mod studies;
mod tournaments;
mod traces;
mod transaction;

pub use error::Error;
pub use forget::Forgotten;
pub use games::Page;
pub use inbox::Cursor;
pub use notices::Unrendered;
pub use outbox::{Backlog, Outgoing, Queued};
pub use pulse::{Pulse, Server};
pub use replays::Replays;
pub use store::Store;
pub use transaction::Transaction;
