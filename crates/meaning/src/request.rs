//! One thing that a text asks for, and how plainly.

use game_engine::WrittenMove;

use crate::command::Command;
use crate::date::WrittenDate;
use crate::requests::set_up::{Level, Wishes};
use crate::topic::Topic;

/// A text's later requests are not read.
const MOST_REQUESTS: usize = 64;

/// A command, as a text gives it.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    /// What is asked for.
    pub command: Command,
    /// How plainly.
    pub form: Form,
    /// What goes with the command.
    pub argument: Argument,
    /// The index of its sentence in the body. `None` for the subject.
    pub sentence: Option<usize>,
}

/// How plainly a request is made, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// It may be meant: `You win`. The writer is asked before anything is done.
    Guess,
    /// Plain words that ask for it in the right place, and are talk elsewhere: `Fancy a game?`
    Phrase,
    /// The command on a line of its own, or a clause that can mean nothing else: `I resign`. What
    /// cannot be taken back is an order only in a text that has nothing but orders and courtesy.
    Order,
}

/// What goes with a command.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// The command stands alone.
    None,
    /// A language's code, which may be one that the referee lacks.
    Language(String),
    /// What a question is about.
    Topic(Topic),
    /// Whom to add, remove, block or unblock: addresses, or else the words of a name, in lower case.
    Names(Vec<String>),
    /// The date after `away until`.
    Date(WrittenDate),
    /// The game that a command names.
    Game {
        /// Its id, in lower case.
        id: String,
        /// The address or name that follows it, in lower case.
        player: Option<String>,
    },
    /// The set-up in the sentence of a request to a club.
    SetUp(Wishes),
    /// The moves that `what if` supposes, in order.
    Moves(Vec<WrittenMove>),
    /// A puzzle's level.
    Level(Level),
    /// A lesson's number.
    Number(usize),
}

impl Request {
    /// A request with no argument.
    pub fn new(command: Command, form: Form, sentence: Option<usize>) -> Self {
        Self { command, form, argument: Argument::None, sentence }
    }

    /// Whether it is an order.
    pub fn is_order(&self) -> bool {
        self.form == Form::Order
    }

    /// Whether it is this command, and no guess.
    pub fn is(&self, command: Command) -> bool {
        self.command == command && self.form != Form::Guess
    }

    /// Amid talk, what cannot be taken back is only a guess.
    pub(crate) fn doubt_if_binding(&mut self) {
        if self.command.is_binding() {
            self.form = Form::Guess;
        }
    }

    pub(crate) fn with(self, argument: Argument) -> Self {
        Self { argument, ..self }
    }

    /// Adds it to a list, unless it repeats a request there or the list is full.
    pub(crate) fn add_to(self, requests: &mut Vec<Self>) {
        let names_target = matches!(self.argument, Argument::Names(_) | Argument::Game { .. });
        let is_repeat = |known: &Self| {
            (known.command, known.form) == (self.command, self.form)
                && (!names_target || known.argument == self.argument)
        };
        if requests.len() < MOST_REQUESTS && !requests.iter().any(is_repeat) {
            requests.push(self);
        }
    }
}
