//! Boards are tested as a player or a program meets them: through their text and their pictures.

#![allow(clippy::unwrap_used)]

mod agreement;
mod games;
mod geometry;
mod looks;
mod pictures;
mod reader;
mod size;
mod sketches;
mod stored;
mod svg;
mod truth;
