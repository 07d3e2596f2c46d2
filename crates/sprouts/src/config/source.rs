//! Reads the file and the environment into flat lists of known keys.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use config::{Environment, File, FileFormat, Map, Source, Value, ValueKind};

use super::keys;

/// The keys from one source.
#[derive(Clone, Default)]
pub(super) struct Layer {
    pub(super) values: BTreeMap<String, ValueKind>,
    pub(super) file: Option<PathBuf>,
}

impl Layer {
    fn add(&mut self, prefix: &str, table: Map<String, Value>) -> Result<()> {
        for (name, value) in BTreeMap::from_iter(table) {
            let key = format!("{prefix}{name}");
            match value.kind {
                ValueKind::Table(table) if !table.is_empty() && !keys::exists(&key) => {
                    self.add(&format!("{key}."), table)?;
                }
                ValueKind::Table(_) if keys::is_section(&key) => {}
                _ if keys::is_section(&key) => bail!("`{key}` is a heading: write it as [{key}]"),
                value if keys::exists(&key) => drop(self.values.insert(key, value)),
                _ => bail!("unknown key `{}`; {}", key.escape_debug(), suggestion(&key)),
            }
        }
        Ok(())
    }
}

fn suggestion(key: &str) -> String {
    match keys::nearest(key).0 {
        nearest if key.contains('.') && !nearest.contains('.') => {
            format!("did you mean `{nearest}`, above the first [heading]?")
        }
        nearest => format!("did you mean `{nearest}`?"),
    }
}

pub(super) fn file(path: &Path) -> Result<Layer> {
    toml(&read_text(path)?, Some(path)).with_context(|| path.display().to_string())
}

pub(super) fn toml(text: &str, file: Option<&Path>) -> Result<Layer> {
    let table = File::from_str(text, FileFormat::Toml).collect().map_err(without_the_line)?;
    let mut layer = Layer { file: file.map(Into::into), ..Layer::default() };
    layer.add("", table)?;
    Ok(layer)
}

/// The parser quotes the line that it stumbled on, and that may be the password's.
fn without_the_line(error: config::ConfigError) -> anyhow::Error {
    let error = error.to_string();
    let is_quote =
        |line: &str| line.trim_start_matches(|c| "0123456789 ".contains(c)).starts_with('|');
    let lines: Vec<_> = error.lines().filter(|line| !line.is_empty() && !is_quote(line)).collect();
    let hint = match &error {
        text if text.contains('\u{a0}') => " (the line holds a no-break space: type it again)",
        text if text.contains(['“', '”', '‘', '’']) => {
            " (use straight quotes, not curly ones)"
        }
        text if text.contains('\\') => " (put text with a backslash in 'single quotes')",
        _ => "",
    };
    anyhow!("{}{hint}", lines.join(": "))
}

/// Values stay text until a key asks for a number, so the password `007` keeps its zeros.
pub(super) fn environment(variables: impl Iterator<Item = (OsString, OsString)>) -> Result<Layer> {
    let mut ours = Map::new();
    for (name, value) in variables {
        let Some(name) = name.to_str().filter(|name| name.starts_with("SPROUTS_")) else {
            continue;
        };
        let value = value.into_string().map_err(|_| anyhow!("{name} is not UTF-8 text"))?;
        // An env file that was saved on Windows leaves a carriage return.
        ours.insert(name.to_owned(), value.trim_end_matches(['\r', '\n']).to_owned());
    }
    let source = Environment::with_prefix("SPROUTS").prefix_separator("_").separator("__");
    let mut layer = Layer::default();
    for (key, value) in source.ignore_empty(true).source(Some(ours)).collect()? {
        if keys::exists(&key) {
            layer.values.insert(key, value.kind);
            continue;
        }
        // The prefix is not ours alone: Kubernetes sets SPROUTS_PORT for a service of that name.
        let (nearest, is_slip) = keys::nearest(&key);
        if is_slip || key.contains('.') {
            let (wrong, right) = (keys::variable(&key), keys::variable(&nearest));
            bail!("unknown variable {}; did you mean {right}?", wrong.escape_debug());
        }
    }
    Ok(layer)
}

/// Reads UTF-8, or the UTF-16 that PowerShell writes.
pub(super) fn read_text(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_damaged, "{} is not UTF-8: save it as UTF-8", path.display());
    Ok(text.into_owned())
}
