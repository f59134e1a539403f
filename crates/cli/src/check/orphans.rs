//! A process can leave its group. On Linux it still becomes our child when its parent dies.

use std::fs;

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitOptions, getpid, kill_process, set_child_subreaper,
    waitid, waitpid,
};

pub struct Orphanage {
    /// Children that a shell started before it became this process. They are not ours to stop.
    inherited: Vec<Pid>,
}

impl Orphanage {
    pub fn open() -> Self {
        // Without this, the group is still stopped.
        let _ = set_child_subreaper(Some(getpid()));
        Self {
            inherited: children(),
        }
    }

    pub fn stop_all(&self) {
        loop {
            let mut orphans = children();
            orphans.retain(|&child| {
                !self.inherited.contains(&child) && kill_process(child, Signal::KILL).is_ok()
            });
            if orphans.is_empty() {
                return;
            }
            // As each ends, its own children come to us for the next round.
            orphans
                .into_iter()
                .for_each(|orphan| _ = waitpid(Some(orphan), WaitOptions::empty()));
        }
    }
}

fn children() -> Vec<Pid> {
    // Usually there are none, which is far cheaper to ask than to read from /proc.
    let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    let processes = waitid(WaitId::All, peek)
        .ok()
        .and_then(|_| fs::read_dir("/proc").ok());
    let child = |entry: fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // The name in brackets may hold anything. The state and the parent follow it.
        let parent = String::from_utf8_lossy(&stat)
            .rsplit_once(')')?
            .1
            .split_whitespace()
            .nth(1)?
            .parse()
            .ok()?;
        (Pid::from_raw(parent)? == getpid()).then_some(pid)
    };
    processes
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(child)
        .collect()
}
