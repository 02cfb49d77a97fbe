//! The launcher's descendants, as `/proc` shows them. Even those that leave their group count.

use std::time::Duration;
use std::{fs, process};

use super::{Sample, calls};

/// A process, as `/proc` numbers it.
type Pid = i32;

/// The unit of CPU time in `/proc`.
const CLOCK_TICK: Duration = Duration::from_millis(10);

/// Makes orphans our children rather than init's, so that none gets away.
pub fn adopt_orphans() {
    // If this fails, orphans are still killed with their group.
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

/// Every process below this one.
pub fn descendants() -> Vec<calls::Pid> {
    family(|_| true).into_iter().filter_map(|(pid, _)| calls::Pid::from_raw(pid)).collect()
}

/// What the descendants are using.
pub fn sample(child: calls::Pid) -> Sample {
    let child = child.as_raw_pid();
    // Ids are handed out in a cycle, so only those from the child's to the newest are worth a read.
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let newest = load.split_whitespace().last().and_then(|id| id.parse().ok()).unwrap_or(Pid::MAX);
    let family = family(|pid| pid.wrapping_sub(child) as u32 <= newest.wrapping_sub(child) as u32);
    let mut sample = Sample::default();
    for (pid, stat) in &family {
        sample.cpu += CLOCK_TICK * stat.cpu_ticks;
        // Forks share pages, which must count once. That figure is slower to get.
        let shared = (family.len() > 1).then(|| kibibytes(*pid, "smaps_rollup", "Pss:")).flatten();
        sample.resident_bytes +=
            1024 * shared.or_else(|| kibibytes(*pid, "status", "VmRSS:")).unwrap_or(0);
        let is_busy = |thread: Pid| {
            Stat::read(&format!("{pid}/task/{thread}")).is_some_and(|stat| stat.is_busy)
        };
        sample.is_busy =
            sample.is_busy || stat.is_busy || ids(&format!("/proc/{pid}/task")).any(is_busy);
    }
    sample
}

fn family(may_belong: impl Fn(Pid) -> bool) -> Vec<(Pid, Stat)> {
    let stat = |pid: Pid| Some((pid, Stat::read(&pid.to_string())?));
    let mut others: Vec<(Pid, Stat)> =
        ids("/proc").filter(|&pid| may_belong(pid)).filter_map(stat).collect();
    let mut family = Vec::new();
    let (mut parent, mut visited) = (Some(process::id() as Pid), 0);
    while let Some(pid) = parent {
        family.extend(others.extract_if(.., |(_, stat)| stat.parent == pid));
        parent = family.get(visited).map(|&(pid, _)| pid);
        visited += 1;
    }
    family
}

fn ids(folder: &str) -> impl Iterator<Item = Pid> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn read(path: &str) -> Option<String> {
    // A process's name, which these files hold, may be in any encoding.
    Some(String::from_utf8_lossy(&fs::read(format!("/proc/{path}")).ok()?).into_owned())
}

fn kibibytes(pid: Pid, file: &str, label: &str) -> Option<u64> {
    let text = read(&format!("{pid}/{file}"))?;
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}

struct Stat {
    is_busy: bool,
    parent: Pid,
    /// Its own time, and that of the children it has reaped.
    cpu_ticks: u32,
}

impl Stat {
    fn read(folder: &str) -> Option<Self> {
        let text = read(&format!("{folder}/stat"))?;
        let fields: Vec<&str> = text.rsplit_once(')')?.1.split_whitespace().collect();
        Some(Self {
            cpu_ticks: fields
                .get(11..15)?
                .iter()
                .filter_map(|ticks| ticks.parse().ok())
                .fold(0, u32::saturating_add),
            is_busy: matches!(fields[0], "R" | "D"),
            parent: fields[1].parse().ok()?,
        })
    }
}
