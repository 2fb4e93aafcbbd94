//! A child process that is killed when it is dropped.

use std::process::Child;

pub struct Running {
    pub process: Child,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
