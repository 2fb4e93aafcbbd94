//! Measures the time from starting a process until its picture is on the screen, by reading pixels from the X
//! server.

use std::error::Error;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};
use x11rb::rust_connection::RustConnection;

use crate::common::median;
use crate::running::Running;

const ROUNDS: usize = 21;
/// Long enough for any of the windows to open and stop changing.
const SETTLED: Duration = Duration::from_secs(3);

type Fallible<T> = Result<T, Box<dyn Error>>;

/// For each program, the median time in milliseconds until its window shows its final picture. The programs
/// are started in turn.
pub fn side_by_side<const N: usize>(mut programs: [Command; N]) -> Fallible<[f64; N]> {
    let (connection, _) = x11rb::connect(None)?;
    let screen = Screen { connection };
    let mut at_rest = Vec::new();
    for program in &mut programs {
        let _running = Running { process: program.stderr(Stdio::null()).spawn()? };
        sleep(SETTLED);
        at_rest.push(screen.middle_row()?);
    }
    let mut times: [Vec<f64>; N] = std::array::from_fn(|_| Vec::new());
    for turn in (0..N).cycle().take(N * ROUNDS) {
        // Wait until the previous window has gone. If a program's final picture is just the empty screen,
        // this fails.
        screen.wait_until(|row| !at_rest.iter().any(|picture| picture == row))?;
        let began = Instant::now();
        let _running = Running { process: programs[turn].spawn()? };
        screen.wait_until(|row| row == at_rest[turn])?;
        times[turn].push(began.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(times.map(median))
}

struct Screen {
    connection: RustConnection,
}

impl Screen {
    /// The row of pixels across the middle of the screen. In the game it crosses the board and the side
    /// panel, or the menu's pictures.
    fn middle_row(&self) -> Fallible<Vec<u8>> {
        let screen = &self.connection.setup().roots[0];
        let (y, width) = (screen.height_in_pixels as i16 / 2, screen.width_in_pixels);
        Ok(self
            .connection
            .get_image(ImageFormat::Z_PIXMAP, screen.root, 0, y, width, 1, u32::MAX)?
            .reply()?
            .data)
    }

    fn wait_until(&self, is_wanted: impl Fn(&[u8]) -> bool) -> Fallible<()> {
        let began = Instant::now();
        while !is_wanted(&self.middle_row()?) {
            if began.elapsed() > SETTLED {
                return Err("the screen did not change as expected".into());
            }
            sleep(Duration::from_millis(2));
        }
        Ok(())
    }
}
