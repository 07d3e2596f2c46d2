//! The logistic regression that `examples/fit` has fitted to the files in `sentences/`.

use std::sync::LazyLock;

use super::features::{self, IDF_STEP, UNSEEN_IDF, WEIGHT_STEP};
use crate::words::split::fold;

/// A line with a stamp of the examples, a line of labels, and then each feature in rising order: its
/// four bytes, its IDF, a count, and that many pairs of a label's index and a weight.
const FITTED: &[u8] = include_bytes!("../../sentences/fitted.bin");

struct Model {
    labels: Vec<&'static str>,
    rows: Vec<Row>,
}

struct Row {
    feature: u32,
    idf: u8,
    weights: &'static [[u8; 2]],
}

static MODEL: LazyLock<Model> = LazyLock::new(|| {
    let mut parts = FITTED.splitn(3, |&byte| byte == b'\n').skip(1);
    let labels = parts.next().and_then(|line| str::from_utf8(line).ok()).unwrap_or_default();
    let (mut rest, mut rows) = (parts.next().unwrap_or_default(), Vec::new());
    while let Some((&[a, b, c, d, idf, count], after)) = rest.split_first_chunk() {
        let (weights, after) = after.split_at(2 * usize::from(count));
        let feature = u32::from_le_bytes([a, b, c, d]);
        rows.push(Row { feature, idf, weights: weights.as_chunks().0 });
        rest = after;
    }
    Model { labels: labels.split(' ').collect(), rows }
});

pub(super) fn labels() -> &'static [&'static str] {
    &MODEL.labels
}

/// The probability of each of the [`labels`] for a lower-case text.
pub(super) fn probabilities(text: &str) -> Vec<f32> {
    let rows = &MODEL.rows;
    let row = |feature| rows.get(rows.binary_search_by_key(&feature, |row| row.feature).ok()?);
    let features = features::of(&fold(text));
    let idf = |feature| row(feature).map_or(UNSEEN_IDF, |row| f32::from(row.idf) * IDF_STEP);
    let mut sums = vec![0.0; MODEL.labels.len()];
    for (&feature, value) in features.iter().zip(features::values(&features, idf)) {
        for &[label, weight] in row(feature).map_or(&[][..], |row| row.weights) {
            sums[usize::from(label)] += value * f32::from(weight.cast_signed()) * WEIGHT_STEP;
        }
    }
    features::softmax(&mut sums);
    sums
}
