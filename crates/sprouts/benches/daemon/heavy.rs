//! Time and memory for mails at the limits, from the daemon's start to the reply's leaving.

use std::time::Instant;

use mail_rig::Rig;

use crate::megabytes;
use crate::stage::{Draft, Home};

pub(crate) fn run() {
    let nested_quotes =
        (1..=10_000).step_by(10).map(|depth| ">".repeat(depth + 9) + " 1-3\n").collect();
    for (name, filler) in [
        ("25 MB of text", "The quick brown fox jumps over the lazy dog.\n".repeat(25_000_000 / 46)),
        ("10,000 nested quotes", nested_quotes),
        ("a 1 MB line", "word ".repeat(200_000)),
    ] {
        let rig = Rig::start();
        let home = Home::new(&rig.config());
        home.serve().stop();
        rig.player("referee")
            .append("INBOX", &[Draft::new("ada", &format!("Move: 1-2\n\n{filler}")).raw()]);

        let (started, daemon) = (Instant::now(), home.start());
        home.await_log(r#""message":"sent""#, 1);
        let (seconds, peak) = (started.elapsed().as_secs_f64(), megabytes(&daemon, "VmHWM"));
        assert_eq!(home.export()[0]["moves"], 2);
        println!(
            "  {name:20}  {seconds:.2} s, peak {peak:.0} MB, then {:.0} MB",
            megabytes(&daemon, "VmRSS")
        );
    }
    println!("  (target: no mail over 1 s)");
}
