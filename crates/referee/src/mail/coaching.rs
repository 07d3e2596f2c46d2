//! What the coach adds to a notice.

use catalogue::Message;
use game_engine::{Sheet, WrittenMove};
use serde::{Deserialize, Serialize};

/// Labelled lines and boards. Its messages are worded in the notice's language.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Coaching {
    /// What the mail is headed with.
    pub title: Option<Message>,
    /// The position that the notice's paragraphs are about. It comes before them.
    pub position: Option<Panel>,
    /// For `Verdict:`.
    pub verdict: Option<String>,
    /// For `Winning moves:`.
    pub winning_moves: Option<String>,
    /// For `Mistakes:`.
    pub mistakes: Option<String>,
    /// These come after the paragraphs.
    pub exhibits: Vec<Exhibit>,
}

/// Boards that belong side by side.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exhibit {
    /// What they show.
    pub heading: Message,
    /// The boards.
    pub panels: Vec<Panel>,
    /// A paragraph under them.
    pub note: Option<Message>,
}

/// A board, with its latest curve highlighted.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Panel {
    /// What it shows.
    pub caption: Message,
    /// The game to draw.
    pub sheet: Sheet,
    /// A move that the reader can play now, to get there.
    pub play: Option<WrittenMove>,
}

impl Panel {
    pub(crate) fn new(caption: Message, sheet: &Sheet) -> Self {
        Self { caption, sheet: sheet.clone(), play: None }
    }
}
