//! Jobs that are prepared on many threads, then committed one at a time, in order.
//!
//! No thread is set aside to commit. Whoever finds the next job ready commits it, which is
//! usually the thread that has just prepared it and still has it in cache.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::{hint, thread};

/// How many prepared jobs may wait for their turn, besides one for each thread. This bounds memory.
const LEAD: usize = 4;
/// The address space that a thread may take on Linux, most of it set aside by the allocator.
const THREAD_SPACE: usize = 72 << 20;

/// The number of threads to use when nobody says. It is kept, as asking Linux takes as long as
/// solving a small file.
pub fn default_threads() -> usize {
    static THREADS: OnceLock<usize> = OnceLock::new();
    *THREADS.get_or_init(|| thread::available_parallelism().map_or(1, NonZeroUsize::get))
}

/// The most jobs that have been started and not yet committed.
pub fn in_hand(threads: usize) -> usize {
    if threads > 1 { LEAD + threads } else { 1 }
}

/// Prepares and commits jobs `0..jobs` until a commit breaks, and returns what it broke with.
///
/// Each job is prepared in a slot. Slots are reused as they are, so they can hold buffers.
pub fn run<S: Default + Send, B: Send>(
    threads: usize,
    jobs: usize,
    prepare: impl Fn(usize, &mut S) + Sync,
    commit: impl FnMut(usize, &mut S) -> ControlFlow<B> + Send,
) -> Option<B> {
    let threads = affordable(threads.min(jobs));
    let slots: Vec<Mutex<S>> = (0..in_hand(threads)).map(|_| Mutex::default()).collect();
    let commit = Mutex::new(commit);
    let outcome = Mutex::new(None);
    let prepare = |job: usize, slot: usize| prepare(job, &mut lock(&slots[slot]));
    let commit = |job: usize, slot: usize| {
        let flow = lock(&commit)(job, &mut lock(&slots[slot]));
        flow.map_break(|found| *lock(&outcome) = Some(found))
    };
    run_in_slots(threads, jobs, &prepare, &commit);
    lock(&outcome).take()
}

/// Prepares a job in the slot with some number.
type Prepare<'a> = &'a (dyn Fn(usize, usize) + Sync);
/// Commits one from there.
type Commit<'a> = &'a (dyn Fn(usize, usize) -> ControlFlow<()> + Sync);

/// The part that has no types of the caller's, and so is compiled only once.
fn run_in_slots(threads: usize, jobs: usize, prepare: Prepare, commit: Commit) {
    let queue = Queue {
        jobs,
        started: 0,
        committed: 0,
        ready: BTreeMap::new(),
        spare: (0..in_hand(threads)).collect(),
        waiting: 0,
    };
    let pool = Pool { queue: Mutex::new(queue), wake: Condvar::new() };
    let work = || pool.work(prepare, commit);
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no more threads to give, the others do the work.
            if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                break;
            }
        }
        work();
    });
}

/// The same for jobs that each make a value, or fail. The work ends at the first failure, or
/// once `commit` has found something.
#[cfg(feature = "cli")]
pub fn try_until<T: Send, B: Send>(
    threads: usize,
    jobs: usize,
    make: impl Fn(usize) -> std::io::Result<T> + Sync,
    mut commit: impl FnMut(usize, T) -> Option<B> + Send,
) -> std::io::Result<Option<B>> {
    let prepare = |job: usize, slot: &mut Option<std::io::Result<T>>| *slot = Some(make(job));
    let outcome = run(threads, jobs, prepare, |job, slot| {
        let made = slot.take().expect("a job is prepared before it is committed");
        match made.map(|value| commit(job, value)) {
            Ok(None) => ControlFlow::Continue(()),
            Ok(Some(found)) => ControlFlow::Break(Ok(found)),
            Err(error) => ControlFlow::Break(Err(error)),
        }
    });
    outcome.transpose()
}

/// How many of `threads` there is room for under `ulimit -v`, or else 1. A thread that starts and
/// then cannot allocate ends the whole process, so this asks first.
fn affordable(mut threads: usize) -> usize {
    let has_room = |threads: usize| {
        let mut probe = Vec::<u8>::new();
        hint::black_box(&mut probe).try_reserve_exact(threads.saturating_mul(THREAD_SPACE)).is_ok()
    };
    while cfg!(target_os = "linux") && threads > 1 && !has_room(threads) {
        threads /= 2;
    }
    threads.max(1)
}

struct Pool {
    queue: Mutex<Queue>,
    wake: Condvar,
}

struct Queue {
    /// Set to 0 to stop every thread.
    jobs: usize,
    started: usize,
    committed: usize,
    /// The slot of each job that has been prepared.
    ready: BTreeMap<usize, usize>,
    /// The free slots. The last to be freed is used first, as it is likeliest to be in the cache.
    spare: Vec<usize>,
    waiting: usize,
}

impl Pool {
    fn work(&self, prepare: Prepare, commit: Commit) {
        let _guard = StopOnPanic(self);
        let mut queue = lock(&self.queue);
        while queue.committed < queue.jobs {
            let turn = queue.committed;
            if let Some(slot) = queue.ready.remove(&turn) {
                drop(queue);
                let flow = commit(turn, slot);
                queue = lock(&self.queue);
                queue.committed += 1;
                queue.spare.push(slot);
                if flow.is_break() {
                    queue.jobs = 0;
                }
                if queue.waiting > 0 {
                    self.wake.notify_all();
                }
            } else if queue.started == queue.jobs {
                return;
            } else if let Some(slot) = queue.spare.pop() {
                let job = queue.started;
                queue.started += 1;
                drop(queue);
                prepare(job, slot);
                queue = lock(&self.queue);
                queue.ready.insert(job, slot);
            } else {
                queue.waiting += 1;
                queue = self.wake.wait(queue).unwrap_or_else(PoisonError::into_inner);
                queue.waiting -= 1;
            }
        }
    }
}

/// Keeps the other threads from waiting for ever on a job that panicked.
struct StopOnPanic<'a>(&'a Pool);

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            lock(&self.0.queue).jobs = 0;
            self.0.wake.notify_all();
        }
    }
}

/// A panic is passed on when the threads are joined, so poison adds nothing.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commits_come_in_order_and_stop_at_the_first_break() {
        for threads in [1, 2, 7] {
            let mut seen = Vec::new();
            let prepare = |job: usize, slot: &mut usize| {
                (0..job % 5).for_each(|_| thread::yield_now());
                *slot = job * job;
            };
            let outcome = run(threads, 1000, prepare, |job, slot| {
                seen.push(*slot);
                if job >= 500 { ControlFlow::Break(job) } else { ControlFlow::Continue(()) }
            });
            assert_eq!(outcome, Some(500));
            assert!(seen.into_iter().eq((0..=500).map(|job| job * job)));
        }
    }

    #[test]
    #[should_panic]
    fn a_panic_in_one_job_is_passed_on() {
        run(3, 100, |job, (): &mut ()| assert_ne!(job, 2), |_, ()| ControlFlow::<()>::Continue(()));
    }
}
