//! The moves that a text names, and how firmly.

pub(crate) mod candidate;
pub(crate) mod curve;
mod curve_facts;
mod curve_items;
mod curve_words;
mod fields;
pub(crate) mod find;
mod lead;
mod mention;
pub(crate) mod play;
pub(crate) mod revision;
mod stance;
