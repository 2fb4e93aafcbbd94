//! Processes that have left a program's process group, as a daemon does.
//!
//! Linux can hand them to Parbot when their parents end. On Windows none can leave its job, and macOS has no way.

#[cfg(target_os = "linux")]
mod linux {
    use nix::sys::signal::{Signal, kill};
    use nix::sys::{prctl, wait};
    use nix::unistd::{Pid, getpid};

    pub fn adopt() {
        // Without it, only the process group is ended.
        prctl::set_child_subreaper(true).ok();
    }

    /// Ends every child of this process, so it must be called only while no program runs.
    pub fn end() {
        let is_ended =
            |&child: &Pid| kill(child, Signal::SIGKILL).is_ok() && wait::waitpid(child, None).is_ok();
        // Each that is ended hands over its own children.
        while children().iter().filter(|child| is_ended(child)).count() > 0 {}
    }

    fn children() -> Vec<Pid> {
        let child = |entry: std::fs::DirEntry| {
            let process: i32 = entry.file_name().to_str()?.parse().ok()?;
            let stat = std::fs::read(entry.path().join("stat")).ok()?;
            // After its name in brackets come its state and its parent.
            let parent: i32 =
                String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.split(' ').nth(1)?.parse().ok()?;
            (parent == getpid().as_raw()).then(|| Pid::from_raw(process))
        };
        std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }
}

#[cfg(target_os = "linux")]
pub use linux::{adopt, end};

#[cfg(not(target_os = "linux"))]
pub fn adopt() {}

#[cfg(not(target_os = "linux"))]
pub fn end() {}
