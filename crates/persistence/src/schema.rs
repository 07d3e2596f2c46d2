//! Creates the tables, or brings them up to date.

use std::path::Path;

use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions};
use sqlx::{ConnectOptions, SqlitePool};

use crate::Error;
use crate::transaction::BUSY_TIMEOUT;

#[cfg(not(without_links))]
static MIGRATOR: Migrator = sqlx::migrate!();
#[cfg(without_links)]
static MIGRATOR: Migrator = sqlx::migrate!("../../migrations");

pub(crate) async fn set_up(path: &Path) -> Result<(), Error> {
    let options = SqliteConnectOptions::new().filename(path).create_if_missing(true);
    let options = options.busy_timeout(BUSY_TIMEOUT).disable_statement_logging();
    let pool = SqlitePoolOptions::new().max_connections(1).connect_lazy_with(options);
    let migrated = migrate(&pool).await;
    pool.close().await;
    migrated
}

async fn migrate(pool: &SqlitePool) -> Result<(), Error> {
    let foreign = "SELECT count(*) > 0 AND NOT max(name = '_sqlx_migrations') FROM sqlite_schema";
    if sqlx::query_scalar(foreign).fetch_one(pool).await? {
        return Err(Error::Foreign);
    }
    sqlx::query("PRAGMA journal_mode = WAL").execute(pool).await?;
    Ok(MIGRATOR.run(pool).await?)
}
