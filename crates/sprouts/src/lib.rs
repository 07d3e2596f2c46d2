//! A referee for the pencil game Sprouts, played by mail.
//!
//! This library is the inside of the `sprouts` command. It has no stable API.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod allocator;
mod backoff;
mod cli;
mod commands;
#[doc(hidden)]
pub mod config;
mod database;
mod logging;
mod offline;
mod pipeline;
mod serve;

#[doc(hidden)]
pub use cli::main;
#[doc(hidden)]
pub use offline::Offline;
