//! A text as TF-IDF features. `examples/fit` shares this file, so both see a text alike.

/// The fitted file gives each feature's IDF in these steps, and each weight in these.
pub(crate) const IDF_STEP: f32 = 0.05;
pub(crate) const WEIGHT_STEP: f32 = 0.1;
/// The IDF of a feature that no example has. It only dilutes the others.
pub(crate) const UNSEEN_IDF: f32 = 10.0;
/// Counts towards every text's length, so that a scrap such as `I` is no sure match for anything.
const LEAST_LENGTH: f32 = 15.0;
/// How much more a whole word or a pair of words counts than a few letters do.
const WORD_EMPHASIS: f32 = 1.5;

/// The features of a folded text, each once: its words, their stems, each pair of neighbours, and
/// each run of three or four letters. All numbers are alike, and addresses are left out.
pub(crate) fn of(text: &str) -> Vec<u32> {
    let words = words(text);
    let stem = |word: &[char], length: usize| word[..word.len().min(length)].to_vec();
    let mut features = Vec::new();
    for word in &words {
        let padded = [&[' '], &word[..], &[' ']].concat();
        features.extend(padded.windows(3).chain(padded.windows(4)).map(|run| hash(run) & !1));
        features.push(hash(&padded) | 1);
        features.extend((word.len() > 4).then(|| hash(&word[..4]) | 1));
    }
    let stems = words.iter().map(|word| stem(word, 5));
    let stems: Vec<_> = [vec!['^']].into_iter().chain(stems).chain([vec!['$']]).collect();
    features.extend(stems.windows(2).map(|pair| hash(&pair.join(&'+')) | 1));
    features.sort_unstable();
    features.dedup();
    features
}

/// Each feature's value, given its IDF, in a vector whose length is nearly one.
pub(crate) fn values(features: &[u32], idf: impl Fn(u32) -> f32) -> Vec<f32> {
    let value = |&feature: &u32| idf(feature) * if feature & 1 == 1 { WORD_EMPHASIS } else { 1.0 };
    let values: Vec<_> = features.iter().map(value).collect();
    let length = values.iter().map(|value| value * value).sum::<f32>().sqrt().hypot(LEAST_LENGTH);
    values.into_iter().map(|value| value / length).collect()
}

/// Turns each label's sum of weights into its probability.
pub(crate) fn softmax(sums: &mut [f32]) {
    let top = sums.iter().copied().fold(f32::MIN, f32::max);
    sums.iter_mut().for_each(|sum| *sum = (*sum - top).exp());
    let total: f32 = sums.iter().sum();
    sums.iter_mut().for_each(|sum| *sum /= total);
}

/// `(` and `*` are words, since players ask about `2(0)` and `1-1*`.
fn words(text: &str) -> Vec<Vec<char>> {
    let kept = text.split(' ').filter(|word| !word.contains('@'));
    let letters: Vec<_> = kept.flat_map(|word| word.chars().chain([' '])).collect();
    let is_alike = |a: &char, b: &char| {
        a.is_alphabetic() && b.is_alphabetic() || a.is_numeric() && b.is_numeric()
    };
    let word = |run: &[char]| match run[0] {
        c if c.is_numeric() => Some(vec!['0']),
        c => (c.is_alphabetic() || "(*".contains(c)).then(|| run.to_vec()),
    };
    letters.chunk_by(is_alike).filter_map(word).collect()
}

/// FNV-1a. The lowest bit of a feature then says whether it is made of whole words.
pub(crate) fn hash(letters: &[char]) -> u32 {
    let step = |hash: u32, &c: &char| (hash ^ u32::from(c)).wrapping_mul(0x0100_0193);
    letters.iter().fold(0x811c_9dc5, step).rotate_left(16)
}
