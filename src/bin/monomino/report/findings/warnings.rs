//! What changes no verdict, in sentences.

use crate::explain::review::Review;
use crate::judge::RETRIES;
use crate::report::messages::{key, say};
use crate::runner::program::{Concern, Warning};

/// Parts of AddressSanitizer's names for the common faults, and our plainer kind for each. Any other
/// is shown by its own name.
const KINDS: [(&str, &str); 7] = [
    ("overflow", "OutOfBounds"),
    ("underflow", "OutOfBounds"),
    ("use-after", "GivenUp"),
    ("overlap", "Overlap"),
    ("SEGV", "SEGV"),
    ("FPE", "FPE"),
    ("ABRT", "ABRT"),
];

/// What is amiss, as a clause.
pub fn concern(concern: &Concern) -> String {
    let (plainer, text) = match concern {
        Concern::Memory(name) => (KINDS.iter().find(|(part, _)| name.contains(part)), &**name),
        Concern::Compiler(text) | Concern::Undefined(text) | Concern::Assertion(text) => {
            (None, &**text)
        }
        Concern::StackOverflow => (None, ""),
    };
    say!(
        "concern",
        kind = plainer.map_or_else(|| key(concern), |(_, kind)| (*kind).into()),
        text = text
    )
}

/// A warning as a sentence that starts with its line.
pub fn located(warning: &Warning) -> String {
    let line = warning.line.map_or("unknown".into(), |line| line.to_string());
    say!("at-line", line = line, text = concern(&warning.concern))
}

/// What there is to say of how a solution was judged.
pub fn remarks(review: &Review) -> Vec<String> {
    let mut remarks = Vec::new();
    if let Some(judgement) = review.judgement.as_ref().ok().filter(|it| it.failure.is_none()) {
        remarks.extend(judgement.ran_alone.then(|| say!("ran-alone")));
        remarks.extend(judgement.unrepeated.as_ref().map(|trial| {
            say!("unrepeated", blocks = say!("blocks", count = trial.blocks.len()), runs = RETRIES)
        }));
    }
    remarks.extend(review.no_sanitizers.map(|why| say!("no-sanitizers", why = key(why))));
    remarks
}
