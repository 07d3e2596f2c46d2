//! The reader of numbers and letters, from the files in `mails/`.

use std::{fs, io};

use fastrand::Rng;
use meaning::fitting::{self, Features, Task, WEIGHT_STEP, WEIGHTS};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/mails");
/// Each file, with the tasks that its labels answer in full.
const FILES: [(&str, &[Task]); 3] = [
    ("moves", &[Task::Move]),
    ("set-ups", &[Task::Move, Task::Count, Task::Starter]),
    ("readings", &[Task::Move, Task::Pick]),
];
/// The share of mails that are taught again amid other chat, which teaches that it changes nothing.
const PADDED: f32 = 0.15;
const MOST_PADDING: usize = 6;
/// One move, as it is taught beside all kinds of chat.
const PLAIN: [&str; 4] = ["3-4", "Move: 3-4", "Move: 3-4 → 7", "I play 3-4."];
const PLAIN_EXAMPLES: usize = 1500;
/// The labels in `sentences/` of what leaves a move beside it standing.
const REMARKS: [&str; 3] = ["chat", "resign", "stop"];
const EPOCHS: u8 = 8;
/// Passing over smaller errors saves most of the time.
const NEGLIGIBLE: f32 = 0.001;
const RATE: f32 = 0.07;

/// All that one mail could mean for one task, and whether each is right. If none is, it means none.
type Example = Vec<(bool, Features)>;

pub(crate) fn fit() -> io::Result<()> {
    let examples = examples()?;
    let step = |weight: f32| ((weight / WEIGHT_STEP).round() as i8).cast_unsigned();
    let weights = descend(&examples).into_iter().map(step);
    println!("{} examples from mails", examples.len());
    fs::write(format!("{FOLDER}/fitted.bin"), Vec::from_iter(weights.chain(stamp(&examples))))
}

/// AdaGrad, on the probability of all the right options together.
fn descend(examples: &[Example]) -> Vec<f32> {
    let (mut weights, mut squares) = (vec![0.0; WEIGHTS], vec![0.1_f32; WEIGHTS]);
    let (mut order, mut rng) = (Vec::from_iter(examples), Rng::with_seed(1));
    for _ in 0..EPOCHS {
        rng.shuffle(&mut order);
        for example in &order {
            let odds = |(_, features): &(bool, Features)| {
                let sum: f32 =
                    features.iter().map(|&(at, value)| weights[at as usize] * value).sum();
                sum.clamp(-30.0, 30.0).exp()
            };
            let odds = Vec::from_iter(example.iter().map(odds));
            let total = 1.0 + odds.iter().sum::<f32>();
            let right: f32 =
                example.iter().zip(&odds).filter(|(one, _)| one.0).map(|(_, o)| o).sum();
            for ((is_right, features), odds) in example.iter().zip(odds) {
                let error = odds / total - if *is_right { odds / right } else { 0.0 };
                if error.abs() < NEGLIGIBLE {
                    continue;
                }
                for (at, value) in features.iter().map(|&(at, value)| (at as usize, value)) {
                    squares[at] += (error * value).powi(2);
                    weights[at] -= RATE * error * value / squares[at].sqrt();
                }
            }
        }
    }
    weights
}

fn examples() -> io::Result<Vec<Example>> {
    let (mut examples, mut rng) = (Vec::new(), Rng::with_seed(1));
    let mut teach = |labels: &str, text: &str, tasks: &[Task]| {
        lesson(labels, text, tasks).map(|lesson| examples.extend(lesson)).is_some()
    };
    let requests = crate::sentences::texts()?;
    let remarks = requests.iter().filter(|(label, _)| REMARKS.contains(&label.as_str()));
    let remarks = Vec::from_iter(remarks.map(|(_, text)| text.as_str()));
    for (name, tasks) in FILES {
        let file = fs::read_to_string(format!("{FOLDER}/{name}.tsv"))?;
        for (labels, text) in file.lines().filter_map(|line| line.split_once('\t')) {
            let text = text.replace("\\n", "\n");
            if labels.ends_with('?') {
                // A tentative move is taught both ways, which leaves it in doubt.
                teach("-", &text, tasks);
            }
            let labels = labels.trim_end_matches('?');
            if !teach(labels, &text, tasks) {
                return Err(io::Error::other(format!("{name}.tsv: no {labels} in {text:?}")));
            } else if rng.f32() < PADDED {
                teach(labels, &padded(&text, &remarks, &mut rng), tasks);
            }
        }
    }
    for plain in PLAIN.iter().cycle().take(PLAIN_EXAMPLES) {
        teach("3-4", &padded(plain, &remarks, &mut rng), &[Task::Move]);
    }
    // A request makes no move and picks no reading. All of them would outnumber the picks.
    for (_, text) in &requests {
        teach(
            "-",
            text,
            if rng.f32() < PADDED { &[Task::Move, Task::Pick] } else { &[Task::Move] },
        );
    }
    examples.retain(|example| !example.is_empty());
    Ok(examples)
}

/// The text among a few remarks, mostly one.
fn padded(text: &str, remarks: &[&str], rng: &mut Rng) -> String {
    let mut parts = vec![text];
    for _ in 0..if rng.bool() { 1 } else { rng.usize(1..=MOST_PADDING) } {
        parts.insert(if rng.bool() { 0 } else { parts.len() }, remarks[rng.usize(..remarks.len())]);
    }
    parts.join("\n\n")
}

/// An example for each task. `None` if a label is none of the text's options.
fn lesson(labels: &str, text: &str, tasks: &[Task]) -> Option<Vec<Example>> {
    let labels = Vec::from_iter(labels.split(", ").filter(|&label| label != "-"));
    let options = Vec::from_iter(tasks.iter().map(|&task| fitting::options(text, task)));
    let is_found = |label: &&str| options.iter().flatten().any(|(option, _)| option == label);
    let mark = |(option, features): (String, Features)| (labels.contains(&&*option), features);
    (labels.iter().all(is_found))
        .then(|| options.into_iter().map(|all| all.into_iter().map(mark).collect()).collect())
}

/// It changes with any example, and with the way that features are found.
fn stamp(examples: &[Example]) -> [u8; 4] {
    let add = |sum: u32, (is_right, features): &(bool, Features)| {
        features.iter().fold(sum ^ u32::from(*is_right), |sum, (at, _)| sum.wrapping_mul(31) ^ at)
    };
    examples.iter().flatten().fold(0, add).to_le_bytes()
}

#[test]
fn the_fitted_file_is_of_these_examples() {
    let fitted = fs::read(format!("{FOLDER}/fitted.bin")).unwrap();
    assert!(fitted.ends_with(&stamp(&examples().unwrap())), "run the example `fit`");
}
