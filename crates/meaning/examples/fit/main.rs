//! Fits the tolerant readers to their examples, and writes `fitted.bin` beside those.
//!
//!     cargo run -p sprouts-meaning --example fit
//!
//! Both are logistic regressions, by stochastic gradient descent. The crates for that take a dense
//! matrix, which would have billions of cells here.

mod mails;
mod sentences;

fn main() -> std::io::Result<()> {
    let sentences = std::thread::spawn(sentences::fit);
    mails::fit()?;
    sentences.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
