//! Jobs that are prepared on many threads, then committed one at a time, in order.
//!
//! No thread is set aside to commit. Whoever finds the next job ready commits it, which is
//! usually the thread that has just prepared it and still has it in cache.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::{hint, iter, thread};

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
    let pool = Pool {
        queue: Mutex::new(Queue {
            jobs,
            started: 0,
            committed: 0,
            ready: BTreeMap::new(),
            spare: Vec::new(),
            waiting: 0,
            outcome: None,
        }),
        wake: Condvar::new(),
        window: in_hand(threads),
    };
    let commit = Mutex::new(commit);
    let work = || pool.work(&prepare, &|job, slot| lock(&commit)(job, slot));
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no more threads to give, the others do the work.
            if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                break;
            }
        }
        work();
    });
    lock(&pool.queue).outcome.take()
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
        let found = made.map(|value| commit(job, value)).transpose();
        found.map_or(ControlFlow::Continue(()), ControlFlow::Break)
    });
    outcome.transpose()
}

/// How many of `threads` there is room for under `ulimit -v`, or else 1. A thread that starts and
/// then cannot allocate ends the whole process, so this asks first.
fn affordable(threads: usize) -> usize {
    let has_room = |threads: usize| {
        let mut probe = Vec::<u8>::new();
        hint::black_box(&mut probe).try_reserve_exact(threads.saturating_mul(THREAD_SPACE)).is_ok()
    };
    let mut halves =
        iter::successors(Some(threads), |threads| Some(threads / 2)).take_while(|&it| it > 1);
    halves.find(|&threads| !cfg!(target_os = "linux") || has_room(threads)).unwrap_or(1)
}

struct Pool<S, B> {
    queue: Mutex<Queue<S, B>>,
    wake: Condvar,
    window: usize,
}

struct Queue<S, B> {
    /// Set to 0 to stop every thread.
    jobs: usize,
    started: usize,
    committed: usize,
    ready: BTreeMap<usize, S>,
    spare: Vec<S>,
    waiting: usize,
    outcome: Option<B>,
}

impl<S: Default, B> Pool<S, B> {
    fn work(
        &self,
        prepare: &dyn Fn(usize, &mut S),
        commit: &dyn Fn(usize, &mut S) -> ControlFlow<B>,
    ) {
        let _guard = StopOnPanic(self);
        let mut queue = lock(&self.queue);
        while queue.committed < queue.jobs {
            let turn = queue.committed;
            if let Some(mut slot) = queue.ready.remove(&turn) {
                drop(queue);
                let flow = commit(turn, &mut slot);
                queue = lock(&self.queue);
                queue.committed += 1;
                queue.spare.push(slot);
                if let ControlFlow::Break(outcome) = flow {
                    queue.outcome = Some(outcome);
                    queue.jobs = 0;
                }
                if queue.waiting > 0 {
                    self.wake.notify_all();
                }
            } else if queue.started == queue.jobs {
                return;
            } else if queue.started - turn < self.window {
                let job = queue.started;
                queue.started += 1;
                let mut slot = queue.spare.pop().unwrap_or_default();
                drop(queue);
                prepare(job, &mut slot);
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
struct StopOnPanic<'a, S, B>(&'a Pool<S, B>);

impl<S, B> Drop for StopOnPanic<'_, S, B> {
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
