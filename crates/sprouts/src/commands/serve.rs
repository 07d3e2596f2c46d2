//! `sprouts serve`: the daemon.

use std::path::Path;
use std::time::Duration;

use crate::config::Config;
use crate::database::Lock;
use crate::{logging, serve};

/// Enough for a daemon that was just killed to be gone.
const PATIENCE: Duration = Duration::from_secs(1);

pub(crate) fn run(config: Option<&Path>) -> anyhow::Result<()> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    crate::allocator::restart_with_settings();
    let config = Config::load(config)?;
    let servers = config.servers()?;
    logging::start(config.log);
    let _lock = Lock::take(&config.database, PATIENCE)?;
    super::block_on(serve::run(config, servers))
}
