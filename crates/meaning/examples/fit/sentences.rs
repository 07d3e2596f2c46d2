//! The reader of requests, from the files in `sentences/`.

#[path = "../../src/guesses/features.rs"]
mod features;
#[path = "../../src/words/split.rs"]
#[allow(dead_code, reason = "only `fold` is needed")]
mod split;

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, io};

use fastrand::Rng;

use self::features::{IDF_STEP, UNSEEN_IDF, WEIGHT_STEP};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/sentences");
const LANGUAGES: [&str; 4] = ["en", "de", "es", "fr"];
const EPOCHS: u8 = 8;
const FIRST_RATE: f32 = 4.0;
/// The share of an example's features that each step leaves out.
const DROPOUT: f32 = 0.3;
/// The share of examples that get a phrase from `[padding]`, which teaches that it means nothing.
const PADDED: f32 = 0.3;
/// Leaving out the smaller weights halves the file, and changes almost no guess.
const LEAST_WEIGHT: f32 = 0.5;

/// A label and its features.
type Example = (String, Vec<u32>);

pub(crate) fn fit() -> io::Result<()> {
    let examples = examples()?;
    let labels = Vec::from_iter(BTreeSet::from_iter(examples.iter().map(|(label, _)| &label[..])));
    let mut counts = BTreeMap::new();
    for &feature in examples.iter().flat_map(|(_, features)| features) {
        *counts.entry(feature).or_insert(0.0) += 1.0;
    }
    let idf = |feature| {
        let share: f32 = (1.0 + counts[&feature]) / (1.0 + examples.len() as f32);
        (1.0 - share.ln()).min(UNSEEN_IDF)
    };
    let known = Vec::from_iter(counts.keys().copied());
    let rows = examples.iter().map(|(label, features)| {
        let places = features.iter().map(|feature| known.partition_point(|one| one < feature));
        let values = places.zip(features::values(features, idf)).collect();
        (labels.partition_point(|one| *one < &label[..]), values)
    });
    let weights = descend(rows.collect(), known.len(), labels.len());

    let mut file = format!("{}\n{}\n", stamp(&examples), labels.join(" ")).into_bytes();
    for (&feature, weights) in known.iter().zip(weights) {
        let kept = (0..).zip(weights).filter(|(_, weight)| weight.abs() >= LEAST_WEIGHT);
        let step = |weight: f32| ((weight / WEIGHT_STEP).round() as i8).cast_unsigned();
        let pairs: Vec<[u8; 2]> = kept.map(|(label, weight)| [label, step(weight)]).collect();
        if !pairs.is_empty() || counts[&feature] > 2.0 {
            file.extend(feature.to_le_bytes());
            file.extend([(idf(feature) / IDF_STEP).round() as u8, pairs.len() as u8]);
            file.extend(pairs.as_flattened());
        }
    }
    println!("{} examples, {} labels, {} bytes", examples.len(), labels.len(), file.len());
    fs::write(format!("{FOLDER}/fitted.bin"), file)
}

/// Each feature's weight for each label. A row is a label's index, and its features' indexes and values.
fn descend(
    mut rows: Vec<(usize, Vec<(usize, f32)>)>,
    features: usize,
    labels: usize,
) -> Vec<Vec<f32>> {
    let (mut weights, mut rng) = (vec![vec![0.0; labels]; features], Rng::with_seed(1));
    for epoch in 0..EPOCHS {
        let rate = FIRST_RATE * f32::from(EPOCHS - epoch) / f32::from(EPOCHS);
        rng.shuffle(&mut rows);
        for (label, values) in &rows {
            let kept = values.iter().filter(|_| rng.f32() >= DROPOUT);
            let kept: Vec<_> = kept.map(|&(at, value)| (at, value / (1.0 - DROPOUT))).collect();
            let mut errors = vec![0.0; labels];
            for &(at, value) in &kept {
                errors
                    .iter_mut()
                    .zip(&weights[at])
                    .for_each(|(sum, weight)| *sum += value * weight);
            }
            features::softmax(&mut errors);
            errors[*label] -= 1.0;
            for &(at, value) in &kept {
                let pairs = weights[at].iter_mut().zip(&errors);
                pairs.for_each(|(weight, error)| *weight -= rate * value * error);
            }
        }
    }
    weights
}

fn examples() -> io::Result<Vec<Example>> {
    let example = |(label, text): (String, String)| (label, features::of(&split::fold(&text)));
    Ok(texts()?.into_iter().map(example).collect())
}

/// Each example's label and text.
pub(crate) fn texts() -> io::Result<Vec<(String, String)>> {
    let (mut texts, mut rng) = (Vec::new(), Rng::with_seed(1));
    for language in LANGUAGES {
        let file = fs::read_to_string(format!("{FOLDER}/{language}.txt"))?.to_lowercase();
        let sections = file.split("\n[").skip(1).filter_map(|section| section.split_once("]\n"));
        let (padding, sections): (Vec<_>, Vec<_>) =
            sections.partition(|(label, _)| *label == "padding");
        let padding: Vec<_> = padding.iter().flat_map(|(_, lines)| lines.lines()).collect();
        for (label, lines) in sections {
            for mut text in
                lines.lines().flat_map(|line| spellings(line, &mut rng)).collect::<Vec<_>>()
            {
                if let Some(pad) = rng.choice(&padding).filter(|_| rng.f32() < PADDED) {
                    text =
                        if rng.bool() { format!("{pad} {text}") } else { format!("{text} {pad}") };
                }
                texts.push((label.to_owned(), text));
            }
        }
    }
    Ok(texts)
}

/// The fewest sentences that use each choice of each `{a,b,}` in a line.
fn spellings(line: &str, rng: &mut Rng) -> Vec<String> {
    let choices =
        |(at, part)| if at % 2 == 0 { vec![part] } else { str::split(part, ',').collect() };
    let mut parts: Vec<Vec<&str>> = line.split(['{', '}']).enumerate().map(choices).collect();
    parts.iter_mut().for_each(|choices| rng.shuffle(choices));
    let count = parts.iter().map(Vec::len).max().unwrap_or(0);
    (0..count).map(|n| parts.iter().map(|choices| choices[n % choices.len()]).collect()).collect()
}

/// It changes with any example, and with the way that features are found.
fn stamp(examples: &[Example]) -> u32 {
    let hashes = |(label, features): &Example| {
        let label = features::hash(&Vec::from_iter(label.chars()));
        features.iter().fold(label, |sum, &feature| sum.rotate_left(1) ^ feature)
    };
    examples.iter().map(hashes).fold(0, u32::wrapping_add)
}

#[test]
fn the_fitted_file_is_of_these_examples() {
    let stamp = format!("{}\n", stamp(&examples().unwrap()));
    let fitted = fs::read(format!("{FOLDER}/fitted.bin")).unwrap();
    assert!(fitted.starts_with(stamp.as_bytes()), "run the example `fit`");
}
