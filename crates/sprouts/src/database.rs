//! Opens the database file, and keeps a second referee off it.

use std::fs::{File, OpenOptions, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use persistence::Store;

/// Opens the database for writing, and creates or upgrades it as needed.
pub(crate) async fn open(path: &Path) -> Result<Store> {
    create(path)?;
    Store::open(path).await.with_context(|| cannot_open(path))
}

/// Opens the database for a command that only reads. The file is never changed.
pub(crate) async fn open_read_only(path: &Path) -> Result<Store> {
    ensure_exists(path)?;
    Store::open_read_only(path).await.with_context(|| cannot_open(path))
}

/// For a command that would mislead if it worked on a new, empty database.
pub(crate) fn ensure_exists(path: &Path) -> Result<()> {
    ensure!(
        path.exists(),
        "there is no database at {}: `sprouts serve` creates it",
        path.display()
    );
    Ok(())
}

/// Options for a new file that only its owner can read, since it will hold people's addresses.
pub(crate) fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true);
    options
}

/// Leaves a file that exists unopened: closing it would drop SQLite's locks on it.
fn create(path: &Path) -> Result<()> {
    match private_file().open(path) {
        Err(error) if !path.exists() => Err(error).with_context(|| cannot_open(path)),
        _ => Ok(()),
    }
}

fn cannot_open(path: &Path) -> String {
    format!("cannot open the database {}", path.display())
}

/// The sole right to handle and send a database's mail. It ends with the process, however that ends.
pub(crate) struct Lock {
    _file: File,
}

impl Lock {
    /// Takes the lock, and waits this long for another process to let go of it.
    pub(crate) fn take(database: &Path, patience: Duration) -> Result<Self> {
        create(database)?;
        let path = lock_path(database)?;
        let file = OpenOptions::new().append(true).create(true).open(&path);
        let file = file.with_context(|| format!("cannot open {}", path.display()))?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self { _file: file }),
                Err(TryLockError::WouldBlock) if start.elapsed() < patience => {
                    std::thread::sleep(Duration::from_millis(20));
                }
                Err(TryLockError::WouldBlock) => bail!(
                    "another `sprouts` is already running on the database {}",
                    database.display()
                ),
                Err(TryLockError::Error(error)) => {
                    return Err(error).with_context(|| format!("cannot lock {}", path.display()));
                }
            }
        }
    }

    /// Whether some process holds the lock.
    pub(crate) fn is_held(database: &Path) -> Result<bool> {
        let file = File::open(lock_path(database)?);
        Ok(file.is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock))))
    }
}

/// Beside the real file, whichever link leads to it.
fn lock_path(database: &Path) -> Result<PathBuf> {
    let mut path = database.canonicalize().with_context(|| cannot_open(database))?.into_os_string();
    path.push(".lock");
    Ok(path.into())
}
