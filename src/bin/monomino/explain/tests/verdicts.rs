//! How a verdict and its input are reached: shrinking, fuzzing, warm runs and time limits.

use std::collections::HashSet;

use super::*;

#[test]
fn a_long_failure_shrinks_the_same_way_on_any_number_of_jobs() {
    let problem = Problem::P19235;
    let mut judge = Judge::new(problem);
    judge.only("tour");
    let mutant = Mutant([None, Some(Mistake::LowerRowFirst)]);
    let [one, many] = [1, 5].map(|jobs| {
        judge.jobs = jobs;
        judge.check(|blocks| Some(mutant.answer(problem, blocks)?.to_string())).unwrap()
    });
    assert_eq!((&one.trial.blocks, one.explained()), (&many.trial.blocks, many.explained()));
    assert!(one.trial.blocks.len() <= 12, "{}", one.trial.blocks.len());
    assert_eq!(one.explained().1.unwrap().0, "lower-row-first");
}

#[test]
fn a_crash_does_not_shrink_into_a_wrong_answer() {
    let mut judge = Judge::new(Problem::P20061);
    judge.only("uniform");
    let failure = judge.check(|blocks| (blocks.len() < 50).then(|| "1 1".into())).unwrap();
    assert_eq!((failure.trial.verdict, failure.trial.blocks.len()), (Verdict::RE, 50));
}

#[test]
fn fuzzing_finds_what_the_tests_miss_and_finds_it_again() {
    let problem = Problem::P20061;
    let mut judge = Judge::new(problem);
    let taken: HashSet<usize> = (judge.plan.tests().iter())
        .flat_map(|test| judge.plan.graph.path(Side::Blue, &test.blocks))
        .map(|at| at.index())
        .collect();
    let rare =
        judge.plan.graph.transitions().filter(|at| !taken.contains(&at.index())).nth(5000).unwrap();
    let graph = StateGraph::new(problem);
    let subject = fake(|Request { blocks, .. }: Request| {
        let meets = graph.path(Side::Blue, blocks).any(|at| at == rare);
        printing((!meets).then(|| right(problem, blocks).to_string()))
    });
    assert!(judge.judge(&subject).failure.is_none());

    judge.fuzzing = Some(Fuzzing { time: Duration::MAX, seed: 0 });
    let [one, other] = [1, 3].map(|jobs| {
        judge.jobs = jobs;
        let Judgement { fuzzed, failure, .. } = judge.judge(&subject);
        (fuzzed.unwrap().runs, failure.unwrap().trial.blocks.clone())
    });
    assert_eq!(one, other);
    assert_eq!(one.1.len(), graph.path_through(rare).len());
}

/// A subject that is right, except for its warm run of one number, and its fresh runs that `fails` picks.
struct Flaky {
    runs: [AtomicU64; 2],
    fails: fn(u64) -> bool,
    program: Program,
}

impl Flaky {
    fn new(fails: fn(u64) -> bool) -> Self {
        Self { runs: Default::default(), fails, program: unused_program() }
    }

    fn run(&self, input: &str, is_warm: bool) -> Run {
        let blocks = &blocks_in(input);
        let number = self.runs[usize::from(is_warm)].fetch_add(1, Relaxed);
        let is_wrong = if is_warm { number == 20 } else { (self.fails)(number) };
        let output =
            if is_wrong { "7 7".into() } else { right(Problem::P20061, blocks).to_string() };
        Run { is_warm, ..printing(Some(output)) }
    }
}

impl Subject for Flaky {
    fn program(&self) -> &Program {
        &self.program
    }

    fn respond(&self, input: &str, _: Option<&str>, _: Duration) -> io::Result<Run> {
        Ok(self.run(input, false))
    }

    fn respond_warm(&self, input: &str, _: Duration) -> io::Result<Option<Run>> {
        Ok(Some(self.run(input, true)))
    }

    fn starts_slowly(&self) -> bool {
        true
    }
}

#[test]
fn a_warm_failure_is_no_verdict_but_is_repeated_and_reported() {
    let judge = Judge::new(Problem::P20061);
    let steady = Flaky::new(|_| false);
    let judgement = judge.judge(&steady);
    assert!(judgement.failure.is_none() && judgement.unrepeated.is_some());
    // No run is warm after the one that failed.
    assert_eq!(steady.runs.map(AtomicU64::into_inner), [300 - 20 + RETRIES as u64, 21]);

    let judgement = judge.judge(&Flaky::new(|number| number == 60));
    assert_eq!(judgement.tests, 22);
    assert!(matches!(judgement.failure.unwrap().manner, Manner::Unstable(_)));
}

#[test]
fn a_program_that_always_hangs_gets_the_whole_limit_only_twice() {
    let waited = AtomicU64::new(0);
    let hangs = fake(|request: Request| {
        waited.fetch_add(request.time_limit.as_millis() as u64, Relaxed);
        Run { exit: Exit::OutOfTime, ..Run::default() }
    });
    let failure = Judge::new(Problem::P20061).judge(&hangs).failure.unwrap();
    assert_eq!((failure.verdict, waited.load(Relaxed)), (Verdict::TLE, 2000));
}
