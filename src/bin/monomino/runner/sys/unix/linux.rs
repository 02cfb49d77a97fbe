//! The launcher's descendants, as `/proc` shows them. Even those that leave their group count.

use std::time::Duration;

use procfs::process::{Process, Stat};
use procfs::{Current, LoadAverage};

use super::calls::Pid;
use crate::runner::sys::Reading;

/// The unit of CPU time in `/proc`.
const CLOCK_TICK: Duration = Duration::from_millis(10);

/// Makes orphans our children rather than init's, so that none gets away.
pub fn adopt_orphans() {
    // If this fails, orphans are still killed with their group.
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

/// Every process below this one.
pub fn descendants() -> Vec<Pid> {
    family(|_| true).into_iter().filter_map(|stat| Pid::from_raw(stat.pid)).collect()
}

/// What the descendants are using.
pub fn sample(child: Pid) -> Reading {
    // Ids are handed out in a cycle, so only those from the child's to the newest are worth a read.
    let newest = LoadAverage::current().map_or(i32::MAX, |load| load.latest_pid as i32);
    let age = |pid: i32| pid.wrapping_sub(child.as_raw_pid()) as u32;
    let (family, mut sample) = (family(|&pid| age(pid) <= age(newest)), Reading::default());
    for stat in &family {
        let Ok(process) = Process::new(stat.pid) else { continue };
        // Its own time, and that of the children that it has reaped.
        let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
        sample.cpu += CLOCK_TICK * ticks as u32;
        // Forks share pages, which must count once. That figure is slower to get.
        let maps = (family.len() > 1).then(|| process.smaps_rollup().ok()).flatten();
        let share =
            maps.and_then(|it| it.memory_map_rollup.0.first()?.extension.map.get("Pss").copied());
        sample.resident_bytes += share.unwrap_or(stat.rss * procfs::page_size());
        let mut threads = process.tasks().into_iter().flatten().flatten().flat_map(|it| it.stat());
        sample.is_busy = sample.is_busy || threads.any(|it| matches!(it.state, 'R' | 'D'));
    }
    sample
}

fn family(may_belong: impl Fn(&i32) -> bool) -> Vec<Stat> {
    // Not `all_processes`, which opens every process on the machine, a hundred times a second.
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids = entries.filter_map(|it| it.file_name().to_str()?.parse().ok()).filter(may_belong);
    let mut others: Vec<Stat> = pids.flat_map(|pid| Process::new(pid)?.stat()).collect();
    let (mut family, mut parent, mut visited) = (Vec::new(), Some(std::process::id() as i32), 0);
    while let Some(pid) = parent {
        family.extend(others.extract_if(.., |stat| stat.ppid == pid));
        parent = family.get(visited).map(|stat: &Stat| stat.pid);
        visited += 1;
    }
    family
}
