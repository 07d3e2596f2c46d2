//! `sprouts forget`: erases a person.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use persistence::forget::{self, Forgotten};
use referee::Address;

use crate::config::Config;
use crate::database;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Whom to erase. Their games are deleted, for their opponents too
    address: Address,
}

pub(crate) fn run(Args { address }: Args, config: Option<&Path>) -> Result<()> {
    let config = Config::load(config)?;
    database::ensure_exists(&config.database)?;
    let forgotten = super::block_on(async {
        let store = database::open(&config.database).await?;
        let mut tx = store.write().await?;
        let forgotten = forget::person(&mut tx, &address).await?;
        tx.commit().await?;
        store
            .scrub()
            .await
            .context("the address is erased, but traces may be left in the file; run this again")?;
        store.close().await;
        Ok(forgotten)
    })?;
    let Forgotten { games_played, games_watched, unreadable, .. } = &forgotten;
    let mut out = io::stdout();
    if forgotten == Forgotten::default() {
        writeln!(out, "Nothing is stored about {address}.")?;
    } else {
        writeln!(
            out,
            "Forgot {address}. Games deleted: {games_played}. Games they only watched: {games_watched}."
        )?;
    }
    ensure!(
        unreadable.is_empty(),
        "these games cannot be read, and still hold the address: {unreadable:?}"
    );
    Ok(())
}
