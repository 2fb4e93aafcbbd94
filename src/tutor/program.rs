//! Runs a learner's program on one input, with limits on its time and its output.
//!
//! The program's standard input, output and error are files rather than pipes. So the program can never block
//! on a full pipe, and Parbot cannot block if the program leaves behind a child that holds a pipe open.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::encoding::decode;
use super::response::Response;

/// The most bytes that one run may print, on standard output and standard error together.
pub const MAX_OUTPUT: u64 = 32 << 20;
/// How many bytes are read back from the end of the program's output or errors.
const TAIL_BYTES: u64 = 16 << 10;

pub struct Program {
    pub command: OsString,
    pub arguments: Vec<OsString>,
    /// If the program reads its input from a file, the path of that file, relative to its working folder.
    pub input_file: Option<PathBuf>,
    /// Set when the user interrupts the test. From then on, every run fails with
    /// [`io::ErrorKind::Interrupted`].
    pub is_interrupted: Arc<AtomicBool>,
}

/// Why a run ended.
enum RunEnd {
    Exit(ExitStatus),
    Timeout,
    TooMuchOutput,
}

impl Program {
    pub fn run(&self, input: &str, limit: Duration) -> io::Result<Response> {
        let scratch = tempfile::Builder::new().prefix("parbot-").tempdir()?;
        let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(|name| scratch.path().join(name));
        fs::write(&stdin, input)?;
        let mut command = self.prepare(input, &scratch.path().join("work"))?;
        // On Windows, Python writes to a file in the system's code page, and crashes on any letter outside it,
        // though the same program runs in a console and on the judge.
        command.env("PYTHONIOENCODING", "utf-8");
        let streams = [File::create(&stdout)?, File::create(&stderr)?];
        command.stdin(File::open(&stdin)?).stdout(streams[0].try_clone()?).stderr(streams[1].try_clone()?);

        let mut group = in_own_process_group(command).spawn()?;
        let end = self.wait(group.inner_mut(), &streams, limit);
        // Kill the program and whatever it started. These calls fail only if nothing is left to kill.
        group.start_kill().ok();
        group.inner_mut().kill().ok();
        Ok(match end? {
            RunEnd::Exit(status) if status.success() => Response::of_output(&tail(&stdout)?),
            RunEnd::Exit(status) => Response::Crash { exit: status.into(), errors: tail(&stderr)? },
            RunEnd::Timeout => Response::Timeout(limit),
            RunEnd::TooMuchOutput => Response::TooMuchOutput,
        })
    }

    /// Builds the command. If the program reads its input from a file, it is run in the scratch `folder` with
    /// that file. Its own path, and any arguments that are paths, are then made absolute so that they still
    /// work from there.
    fn prepare(&self, input: &str, folder: &Path) -> io::Result<Command> {
        let Some(name) = &self.input_file else {
            let mut command = Command::new(&self.command);
            command.args(&self.arguments);
            return Ok(command);
        };
        let file = folder.join(name);
        fs::create_dir_all(file.parent().unwrap_or(folder))?;
        fs::write(&file, input)?;
        let made_absolute = |word: &OsString| match std::path::absolute(word) {
            Ok(path) if path.exists() && folder.join(word) != file => path.into_os_string(),
            Ok(_) | Err(_) => word.clone(),
        };
        // A bare name such as `python3` is left as it is, to be looked up in `PATH`.
        let is_a_path = Path::new(&self.command).components().count() > 1;
        let mut command = Command::new(if is_a_path {
            std::path::absolute(&self.command)?.into()
        } else {
            self.command.clone()
        });
        command.args(self.arguments.iter().map(made_absolute)).current_dir(folder);
        Ok(command)
    }

    /// Polls until the program exits or breaks a limit. The pause between polls grows with the time taken, so
    /// that a quick program is not kept waiting.
    fn wait(&self, child: &mut dyn ChildWrapper, streams: &[File; 2], limit: Duration) -> io::Result<RunEnd> {
        let began = Instant::now();
        loop {
            let status = child.try_wait()?;
            if self.is_interrupted.load(Ordering::Relaxed) {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if streams[0].metadata()?.len() + streams[1].metadata()?.len() > MAX_OUTPUT {
                return Ok(RunEnd::TooMuchOutput);
            }
            if let Some(status) = status {
                return Ok(RunEnd::Exit(status));
            }
            if began.elapsed() > limit {
                return Ok(RunEnd::Timeout);
            }
            std::thread::sleep(
                (began.elapsed() / 20).clamp(Duration::from_micros(300), Duration::from_millis(10)),
            );
        }
    }
}

/// Makes the command start in its own process group (a job object on Windows), so that any processes that it
/// starts can be killed with it.
fn in_own_process_group(command: Command) -> CommandWrap {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command
}

/// The last [`TAIL_BYTES`] bytes of a file, as text.
fn tail(file: &Path) -> io::Result<String> {
    let (mut file, mut bytes) = (File::open(file)?, Vec::new());
    let start = file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(TAIL_BYTES)))?;
    file.take(TAIL_BYTES).read_to_end(&mut bytes)?;
    // The cut may fall inside a letter, which would make the whole text invalid in its own encoding. Such a
    // letter's last bytes are left out. No byte below the digits is ever part of a longer letter.
    let whole = if start == 0 { 0 } else { bytes.iter().position(|&byte| byte < b'0').unwrap_or(0) };
    Ok(decode(&bytes[whole..]))
}
