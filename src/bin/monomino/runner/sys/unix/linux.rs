//! The launcher's descendants, as `/proc` shows them. Even those that leave their group count.
//! `man proc_pid_stat` has the fields that are read.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::time::Duration;

use super::calls::Pid;
use crate::runner::sys::Reading;

/// The unit of CPU time in `/proc`.
const CLOCK_TICK: Duration = Duration::from_millis(10);

/// A process or a thread.
struct Stat {
    id: i32,
    parent: i32,
    /// Whether it is running, or only waiting for a CPU or a disk.
    is_busy: bool,
    /// Its own time, and that of the children that it has reaped.
    cpu: Duration,
    resident_bytes: u64,
}

impl Stat {
    /// The one of this id in a folder, unless it has gone.
    fn read(folder: &str, id: i32) -> Option<Self> {
        let bytes = fs::read(format!("{folder}/{id}/stat")).ok()?;
        // The second field is a name in brackets, which may hold anything.
        let after_name = bytes.rsplit(|&byte| byte == b')').next()?;
        let fields: Vec<&str> = str::from_utf8(after_name).ok()?.split_ascii_whitespace().collect();
        let number = |field: usize| fields.get(field - 3)?.parse::<u32>().ok();
        Some(Self {
            id,
            parent: number(4)? as i32,
            is_busy: matches!(fields[0], "R" | "D"),
            cpu: CLOCK_TICK * (number(14)? + number(15)? + number(16)? + number(17)?),
            resident_bytes: u64::from(number(24)?) * rustix::param::page_size() as u64,
        })
    }
}

/// Makes orphans our children rather than init's, so that none gets away.
pub fn adopt_orphans() {
    // If this fails, orphans are still killed with their group.
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

/// Every process below this one.
pub fn descendants() -> Vec<Pid> {
    family(|_| true).into_iter().filter_map(|stat| Pid::from_raw(stat.id)).collect()
}

/// What the descendants are using.
pub fn sample(child: Pid) -> Reading {
    let family = family_since(child);
    let mut sample = Reading::default();
    for process in &family {
        sample.cpu += process.cpu;
        // Forks share pages, which must count once. That figure is slower to get.
        let share = if family.len() > 1 { share_of_memory(process.id) } else { None };
        sample.resident_bytes += share.unwrap_or(process.resident_bytes);
        sample.is_busy = sample.is_busy || has_busy_thread(process.id);
    }
    sample
}

/// The bytes in files that the descendants have open, but that no longer have a name, as a
/// temporary file often does not. A file in memory is no file on a disk, so it is left out.
pub fn bytes_in_deleted_files(child: Pid) -> u64 {
    let mut sizes = HashMap::new();
    for process in family_since(child) {
        let open = fs::read_dir(format!("/proc/{}/fd", process.id)).into_iter().flatten().flatten();
        for link in open.map(|entry| entry.path()) {
            if let Ok(file) = fs::metadata(&link)
                && file.is_file()
                && file.nlink() == 0
                && fs::read_link(&link).is_ok_and(|to| !to.to_string_lossy().starts_with("/memfd:"))
            {
                sizes.insert((file.dev(), file.ino()), super::bytes_held(&file));
            }
        }
    }
    sizes.into_values().sum()
}

/// How many processes the kernel has killed for want of memory since the machine started.
pub fn out_of_memory_kills() -> u64 {
    let counts = fs::read_to_string("/proc/vmstat").unwrap_or_default();
    counts.lines().find_map(|line| line.strip_prefix("oom_kill ")?.parse().ok()).unwrap_or(0)
}

/// `child` and the descendants that were started after it.
fn family_since(child: Pid) -> Vec<Stat> {
    // Ids are handed out in a cycle, so only those from the child's to the newest are worth a read.
    let newest = newest_id().unwrap_or(i32::MAX);
    let age = |id: i32| id.wrapping_sub(child.as_raw_pid()) as u32;
    family(|id| age(id) <= age(newest))
}

/// The descendants among the processes whose id `may_belong`.
fn family(may_belong: impl Fn(i32) -> bool) -> Vec<Stat> {
    let ids = ids_in("/proc").filter(|&id| may_belong(id));
    let mut others: Vec<Stat> = ids.filter_map(|id| Stat::read("/proc", id)).collect();
    let mut family = Vec::new();
    let mut parents = vec![std::process::id() as i32];
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |stat| stat.parent == parent) {
            parents.push(child.id);
            family.push(child);
        }
    }
    family
}

fn ids_in(folder: &str) -> impl Iterator<Item = i32> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn newest_id() -> Option<i32> {
    fs::read_to_string("/proc/loadavg").ok()?.split_ascii_whitespace().last()?.parse().ok()
}

fn has_busy_thread(process: i32) -> bool {
    let threads = format!("/proc/{process}/task");
    ids_in(&threads).filter_map(|id| Stat::read(&threads, id)).any(|thread| thread.is_busy)
}

/// A process's resident bytes, with each shared page divided among those that share it.
fn share_of_memory(process: i32) -> Option<u64> {
    let sums = fs::read_to_string(format!("/proc/{process}/smaps_rollup")).ok()?;
    let kibibytes = sums.lines().find_map(|line| line.strip_prefix("Pss:")?.strip_suffix("kB"))?;
    Some(kibibytes.trim().parse::<u64>().ok()? << 10)
}
