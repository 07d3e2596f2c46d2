//! Finds what the text of a Sprouts mail may mean. It knows nothing of mail, or of the game's state.
//!
//! 1. `text` takes out boards and lists, and tokenises the rest once, into sentences of terms.
//! 2. `words` gives each term its roles, from one file in `languages/` for each language.
//! 3. `moves` and `requests` read the roles, and never the words, into a [`Meaning`].
//! 4. `guesses` compares the talk that is left with the examples in `sentences/`, and `likely` its
//!    numbers and letters with those in `mails/`. These two are the tolerant reader.
//!
//! Each move in it has a [`Stance`], and each [`Request`] a [`Form`]. The referee chooses among
//! them with the position.

pub mod forms;

/// What `examples/fit` needs.
#[doc(hidden)]
pub mod fitting {
    pub use crate::likely::{Features, Task, WEIGHT_STEP, WEIGHTS, options};
}

mod command;
mod date;
mod guesses;
mod likely;
mod meaning;
mod moves;
mod quote;
mod reading;
mod request;
mod requests;
mod text;
mod topic;
mod typos;
mod words;

pub use command::{Command, Scope};
pub use date::WrittenDate;
pub use guesses::Guess;
pub use likely::picks::Pick;
pub use meaning::Meaning;
pub use moves::candidate::{Candidate, Choice, Stance};
pub use moves::curve::{Curve, Holds};
pub use moves::play::Play;
pub use quote::Quote;
pub use request::{Argument, Form, Request};
pub use requests::answers::Answer;
pub use requests::questions::Questions;
pub use requests::set_up::{Level, Wishes};
pub use text::blocks::Blocks;
pub use text::prose::Names;
pub use topic::Topic;
pub use words::lexicon::is_title;
pub use words::translation::translated;
