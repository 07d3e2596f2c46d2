//! What an operator does first, with the real binary and real servers: `check` and `authorize`.

mod check;
mod oauth;
mod send;

use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, Output};

use tempfile::TempDir;

/// A process that is killed if the test fails.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A folder with a config in it.
struct Host(TempDir);

impl Host {
    fn new(config: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("config.toml"), config).unwrap();
        Self(folder)
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn sprouts(&self, command: &str) -> Command {
        let mut sprouts = Command::new(env!("CARGO_BIN_EXE_sprouts"));
        sprouts.env_clear().current_dir(self.0.path()).arg(command);
        sprouts
    }

    fn wait_until_healthy(&self) {
        let is_healthy = || self.sprouts("health").output().unwrap().status.success();
        mail_rig::eventually("the daemon", || is_healthy().then_some(()));
    }

    /// Runs `check` with these keys overridden.
    fn check(&self, keys: &[(&str, &str)]) -> Output {
        let variable = |key: &str| format!("SPROUTS_{}", key.replace('.', "__").to_uppercase());
        let variables = keys.iter().map(|(key, value)| (variable(key), value));
        self.sprouts("check").envs(variables).output().unwrap()
    }

    #[track_caller]
    fn passes(&self, keys: &[(&str, &str)]) -> String {
        let output = self.check(keys);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Expects `check` to fail, and to say each of `phrases`.
    #[track_caller]
    fn fails(&self, keys: &[(&str, &str)], phrases: &[&str]) -> String {
        let output = self.check(keys);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success(), "{keys:?} passed");
        for phrase in phrases {
            assert!(said.contains(phrase), "{keys:?}: no {phrase:?} in:\n{said}");
        }
        said
    }
}
