//! What can go wrong in drawing.

use game_engine::Illegal;

/// Why there is no board or picture.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A move cannot be played where it stands.
    #[error("move {number} cannot be played: {cause}")]
    Illegal {
        /// The move, counted from 1.
        number: usize,
        /// The rule that it breaks.
        cause: Illegal,
    },
    /// A legal move found no route. This would be a bug.
    #[error("move {number} is legal, but no route for it was found")]
    NoRoute {
        /// The move, counted from 1.
        number: usize,
    },
    /// The picture could not be made into a PNG.
    #[error("the picture could not be encoded: {0}")]
    Encoding(String),
}
