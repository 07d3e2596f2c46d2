//! The log: one line an event, on stderr.

use std::io::{self, IsTerminal};

use tracing_subscriber::filter::LevelFilter;
use tracing_subscriber::prelude::*;

use crate::config::Log;

/// Starts the log, and sends panics to it.
pub(crate) fn start(settings: Log) {
    let log = tracing_subscriber::fmt()
        .with_max_level(LevelFilter::TRACE)
        .with_writer(io::stderr)
        .with_target(false)
        // A log on a full disk must not take the daemon down.
        .log_internal_errors(false);
    if settings.json {
        log.json().flatten_event(true).finish().with(settings.filter()).init();
    } else {
        let has_colour = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
        log.with_ansi(has_colour).finish().with(settings.filter()).init();
    }
    // A panic's message may quote a mail, so only its place is logged.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(ToString::to_string), "panicked");
    }));
}
