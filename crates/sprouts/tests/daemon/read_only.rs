//! A command that only reads works on an older release's database, and never changes it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::stage::Home;

const SCHEMA: &str = "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name";
const GAMES: &str = "SELECT state FROM games ORDER BY number";

/// Every database that a release wrote, in any folder of these tests.
fn fixtures() -> Vec<PathBuf> {
    let entries = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/daemon");
    let files = entries(&tests).flat_map(|folder| entries(&folder.path())).map(|file| file.path());
    let found: Vec<_> = files.filter(|file| file.extension() == Some("db".as_ref())).collect();
    assert!(found.len() >= 2);
    found
}

fn restored(database: &Path) -> Home {
    let home = Home::offline();
    fs::copy(database, home.path("sprouts.db")).unwrap();
    home
}

#[test]
fn each_reading_command_works_on_an_old_file_and_leaves_it_as_it_is() {
    for fixture in fixtures() {
        let home = restored(&fixture);
        // As if the older release's daemon were running.
        home.sql(
            "PRAGMA journal_mode = WAL; DELETE FROM pulses;
             INSERT INTO pulses VALUES ('IMAP', unixepoch() * 1000, NULL)",
        );
        let lock = File::create(home.path("sprouts.db.lock")).unwrap();
        lock.lock().unwrap();
        let games = home.query(GAMES).len();
        let before = fs::read(home.path("sprouts.db")).unwrap();

        assert_eq!(home.export().len(), games);
        assert_eq!(home.run(&["games"]).lines().count(), games + 1);
        assert!(home.run(&["standings"]).starts_with("tournament"));
        assert!(home.run(&["health"]).contains("Mail is flowing"));
        let check = home.command(&["check"]).output().unwrap();
        assert!(String::from_utf8(check.stdout).unwrap().contains("can be written"));
        home.run(&["backup", "copy.db"]);

        assert!(fs::read(home.path("sprouts.db")).unwrap() == before, "{fixture:?} changed");
        assert!(fs::read(home.path("sprouts.db-wal")).unwrap_or_default().is_empty());
    }
}

#[test]
fn a_backup_is_the_old_file_as_it_is() {
    for fixture in fixtures() {
        let (home, original) = (restored(&fixture), restored(&fixture));
        home.run(&["backup", "copy.db"]);
        let copy = restored(&home.path("copy.db"));
        for sql in [SCHEMA, GAMES, "SELECT version || hex(checksum) FROM _sqlx_migrations"] {
            assert_eq!(copy.query(sql), original.query(sql), "{fixture:?}");
        }
    }
}
