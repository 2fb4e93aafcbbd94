//! Kills the processes that a learner's program leaves behind outside its process group, as a daemon does.
//!
//! On Linux, Parbot can ask to become the parent of such a process when its own parent exits. On Windows
//! nothing is needed, since a process cannot leave its job object. macOS offers no way to do it.

#[cfg(target_os = "linux")]
mod linux {
    use nix::sys::signal::{Signal, kill};
    use nix::sys::{prctl, wait};
    use nix::unistd::{Pid, getpid};

    /// Asks the kernel to make this process the parent of any descendant whose own parent exits.
    pub fn adopt() {
        // If this fails, the program's process group is still killed, and only the processes that left it
        // survive.
        prctl::set_child_subreaper(true).ok();
    }

    /// Kills every child of this process, so it must be called only while no program is being tested.
    pub fn kill_all() {
        // The children of a killed process become our children, so repeat until there are none left to kill.
        loop {
            let mut killed_any = false;
            for child in children() {
                killed_any |= kill(child, Signal::SIGKILL).is_ok() && wait::waitpid(child, None).is_ok();
            }
            if !killed_any {
                return;
            }
        }
    }

    fn children() -> Vec<Pid> {
        let child = |entry: std::fs::DirEntry| {
            let process: i32 = entry.file_name().to_str()?.parse().ok()?;
            let stat = std::fs::read(entry.path().join("stat")).ok()?;
            // The line is `pid (name) state parent ...`, and the name may itself contain spaces or brackets.
            let parent: i32 =
                String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.split(' ').nth(1)?.parse().ok()?;
            (parent == getpid().as_raw()).then(|| Pid::from_raw(process))
        };
        std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }
}

#[cfg(target_os = "linux")]
pub use linux::{adopt, kill_all};

#[cfg(not(target_os = "linux"))]
pub fn adopt() {}

#[cfg(not(target_os = "linux"))]
pub fn kill_all() {}
