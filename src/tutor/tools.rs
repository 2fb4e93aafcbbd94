//! Finds and runs the compilers and interpreters that are installed.

use std::process::{Command, Stdio};

use super::encoding::decode;
use super::error::TestError;

/// The first of `names` that succeeds when it is run with the arguments in `probe`, and what it printed.
///
/// Being on the `PATH` is not enough, since Windows has a placeholder for Python, and macOS has ones for Java
/// and the C compilers.
pub fn find(names: &'static [&'static str], probe: &[&str]) -> Result<(&'static str, String), TestError> {
    for name in names {
        if let Ok(output) = Command::new(name).args(probe).stdin(Stdio::null()).output()
            && output.status.success()
        {
            return Ok((name, decode(&output.stdout)));
        }
    }
    Err(TestError::NoTool { names })
}

/// Runs a compiler to its end.
pub fn compile(compiler: &mut Command) -> Result<(), TestError> {
    let output = compiler.stdin(Stdio::null()).output()?;
    if output.status.success() {
        return Ok(());
    }
    Err(TestError::DoesNotBuild { errors: decode(&output.stderr) + &decode(&output.stdout) })
}
