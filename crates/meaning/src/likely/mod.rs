//! The tolerant reader of numbers and letters: which two are the move, which is the count of dots,
//! who starts, and which reading is picked.
//!
//! Rules list all that a text could mean, and a model that is fitted to the files in `mails/` gives
//! each its odds by the words around it.

pub(crate) mod context;
pub(crate) mod moves;
pub(crate) mod picks;
pub(crate) mod set_up;

use self::context::Context;
use crate::moves::find;
use crate::requests::find_commands;
use crate::text::blocks::Blocks;
use crate::text::prose::{Names, Prose};

/// How many weights there are. Features whose hashes collide share one.
pub const WEIGHTS: usize = 1 << 19;
/// What one unit of a stored weight is worth.
pub const WEIGHT_STEP: f32 = 0.02;

/// The weights, a byte each, and then a stamp of the examples.
const FITTED: &[u8] = include_bytes!("../../mails/fitted.bin");

/// The indexes of weights, each with how much it counts.
pub type Features = Vec<(u32, f32)>;

/// One thing that a text could mean.
pub(crate) struct Possible<T> {
    pub(crate) value: T,
    features: Features,
}

impl<T> Possible<T> {
    /// How many times likelier it is than that the text means none of its kind.
    pub(crate) fn odds(&self) -> f32 {
        let weight = |at: u32| f32::from(FITTED[at as usize].cast_signed()) * WEIGHT_STEP;
        let sum: f32 = self.features.iter().map(|&(at, value)| weight(at) * value).sum();
        sum.min(30.0).exp()
    }
}

/// The distinct values with at least this probability, the likeliest first.
fn ranked<T: Clone + PartialEq>(possible: &[Possible<T>], least: f32) -> Vec<T> {
    let mut values: Vec<(T, f32)> = Vec::new();
    for one in possible {
        let odds = one.odds();
        match values.iter_mut().find(|(value, _)| *value == one.value) {
            Some((_, sum)) => *sum += odds,
            None => values.push((one.value.clone(), odds)),
        }
    }
    let total = 1.0 + values.iter().map(|(_, odds)| odds).sum::<f32>();
    values.retain(|(_, odds)| odds / total >= least);
    values.sort_by(|one, other| other.1.total_cmp(&one.1));
    values.into_iter().map(|(value, _)| value).collect()
}

/// What the reader is asked of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Which move it makes: `2-3`.
    Move,
    /// How many dots it wants: `5`.
    Count,
    /// Who is to start: `me` or `you`.
    Starter,
    /// Which reading it picks: `B`, `last`, `around 2 3` or `around nothing`.
    Pick,
}

/// For the fitting: all that a mail from Ada to Bob could mean, as the files in `mails/` label it.
pub fn options(text: &str, task: Task) -> Vec<(String, Features)> {
    fn labelled<T>(all: Vec<Possible<T>>, label: fn(T) -> String) -> Vec<(String, Features)> {
        all.into_iter().map(|one| (label(one.value), one.features)).collect()
    }
    let lines: Vec<_> = text.lines().map(String::from).collect();
    let mut prose = Prose::of(&Blocks::of(&lines).rest, &Names::new("ada", "bob"));
    find_commands(&mut prose);
    let context = Context::of(&prose);
    match task {
        Task::Move => labelled(moves::possible(&context, find::written(&prose)), |one| {
            let (from, to) = one.candidate.written.pair();
            format!("{from}-{to}")
        }),
        Task::Count => labelled(set_up::possible_counts(&context), |count| count.to_string()),
        Task::Starter => labelled(set_up::possible_starters(&context), |is_own| {
            if is_own { "me" } else { "you" }.into()
        }),
        Task::Pick => labelled(picks::possible(&context), |pick| pick.to_string()),
    }
}
