//! Starts the game on Windows with no console.
//!
//! A program either always gets a console or is never waited for by one. So the archive has the game as
//! `parbot.com`, which is what a terminal runs for `parbot`, and this as `parbot.exe`, for a double click.

#![windows_subsystem = "windows"]

use std::process::{Command, ExitCode, Stdio};
use std::{env, io};

fn main() -> ExitCode {
    let (code, complaint) =
        run().unwrap_or_else(|error| (2, format!("parbot.com could not be started: {error}")));
    if code != 0 && !complaint.is_empty() {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Parbot")
            .set_description(complaint)
            .show();
    }
    ExitCode::from(code)
}

/// The game's exit status, and what it had to say if there was nowhere to say it.
fn run() -> io::Result<(u8, String)> {
    let mut game = Command::new(env::current_exe()?.with_file_name("parbot.com"));
    game.args(env::args_os().skip(1)).stdin(Stdio::inherit()).stdout(Stdio::inherit());
    #[cfg(windows)]
    {
        use std::os::windows::io::AsRawHandle;
        use std::os::windows::process::CommandExt;
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        game.creation_flags(CREATE_NO_WINDOW);
        if !io::stderr().as_raw_handle().is_null() {
            game.stderr(Stdio::inherit());
        }
    }
    let output = game.output()?;
    let code = output.status.code().and_then(|code| u8::try_from(code).ok()).unwrap_or(2);
    Ok((code, String::from_utf8_lossy(&output.stderr).into_owned()))
}
