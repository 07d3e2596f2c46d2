//! Makes glibc's allocator give freed memory back.
//!
//! Left alone, it keeps what each thread has freed: after one large mail and one hard search, the
//! idle daemon holds 200 MB. Without `unsafe`, only the environment at start-up can change that.

use std::env;
use std::os::unix::process::CommandExt;
use std::process::Command;

/// All threads share one heap, and a freed block of 128 KiB or more goes back to the system.
const SETTINGS: [(&str, &str); 2] =
    [("MALLOC_ARENA_MAX", "1"), ("MALLOC_MMAP_THRESHOLD_", "131072")];

/// Marks the restarted process. The settings cannot, since glibc hides them from a privileged one.
const RESTARTED: &str = "SPROUTS_MALLOC_IS_SET";

/// Restarts this process in place, once, with the settings in its environment.
pub(crate) fn restart_with_settings() {
    if env::var_os(RESTARTED).is_none()
        && let Ok(program) = env::current_exe()
    {
        let mut restart = Command::new(program);
        // `exec` returns only if it fails, and the daemon then runs as it is.
        let _ = restart.args(env::args_os().skip(1)).envs(SETTINGS).env(RESTARTED, "1").exec();
    }
}
