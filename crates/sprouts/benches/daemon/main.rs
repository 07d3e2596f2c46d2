//! The daemon's benchmarks. `cargo bench --bench daemon -- NAME` runs one, and no name runs all.
//!
//! With `BASELINE` set to another `sprouts` binary, `latency` and `backlog` measure that one too.

#![allow(clippy::unwrap_used)]

mod backlog;
mod echo;
mod games;
mod heavy;
mod large;
mod latency;
mod memory;
mod scale;
#[allow(dead_code, unused_imports)]
#[path = "../../tests/daemon/stage/mod.rs"]
mod stage;

use std::time::Duration;

const BENCHMARKS: [(&str, fn()); 6] = [
    ("latency", latency::run),
    ("backlog", backlog::run),
    ("scale", scale::run),
    ("memory", memory::run),
    ("heavy", heavy::run),
    ("large", large::run),
];

fn main() {
    let (flags, names): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|arg| arg.starts_with('-'));
    // `cargo test --all-targets` runs this too, without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    for (name, run) in BENCHMARKS {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            println!("{name}");
            run();
        }
    }
}

/// Each binary to measure by name, with servers and an installation of its own.
fn contenders() -> Vec<(&'static str, mail_rig::Rig, stage::Home)> {
    let baseline = std::env::var("BASELINE").ok().map(|binary| ("baseline", Some(binary)));
    let install = |(name, binary): (_, Option<String>)| {
        let rig = mail_rig::Rig::start();
        let mut home = stage::Home::new(&rig.config());
        home.binary = binary.unwrap_or(home.binary.clone());
        (name, rig, home)
    };
    [("referee", None)].into_iter().chain(baseline).map(install).collect()
}

/// The time that this share of the samples is under, in milliseconds.
fn quantile(samples: &mut [Duration], share: f64) -> f64 {
    samples.sort();
    samples[(samples.len() as f64 * share) as usize].as_secs_f64() * 1000.0
}

/// A figure of the daemon's `/proc/PID/status`, such as `VmRSS`, in MB.
fn megabytes(daemon: &stage::Running, figure: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", daemon.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with(figure)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}
