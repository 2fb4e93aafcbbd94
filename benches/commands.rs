//! Measures the time and memory of whole runs of the binary: compared with a minimal solver, on boards of
//! growing size, and on input that is past the limits.
//!
//! Memory is the peak that GNU `time` reports.

mod common;

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};

use common::{Grid, side_by_side};

const PARBOT: &str = env!("CARGO_BIN_EXE_parbot");

fn main() -> Result<(), Box<dyn Error>> {
    if std::env::args().any(|argument| argument == "small-program") {
        return Ok(small_program()?);
    }
    let folder = tempfile::tempdir()?;
    let file = |name: &str, text: String| {
        fs::write(folder.path().join(name), text).map(|()| folder.path().join(name))
    };
    let small = std::env::current_exe()?.display().to_string();

    println!("| `solve`, 1024x1024 | ms | MB | the small program |\n| --- | --- | --- | --- |");
    for kind in ["open", "scattered", "maze"] {
        let input = file(kind, Grid::generated(kind, 1024).judge_text(true))?;
        let (ours, theirs) = ([PARBOT, "solve"], [&small, "small-program"]);
        assert_eq!(run(&ours, &input)?, run(&theirs, &input)?);
        let [time, their_time] = side_by_side([&|| _ = run(&ours, &input), &|| _ = run(&theirs, &input)]);
        println!("| {kind} | {time:.1} | {} | {:.1}x |", megabytes(&ours, &input), their_time / time);
    }

    println!(
        "\n| command | 200x200, ms | 2000x2000, ms | 200x200, MB | 2000x2000, MB |\n| --- | --- | --- | --- | --- |"
    );
    for (command, kind) in [("solve", "scattered"), ("clean", "open"), ("check", "scattered")] {
        let [small, large] = [200, 2000]
            .map(|side| file(&side.to_string(), Grid::generated(kind, side).judge_text(command != "clean")));
        let (small, large, line) = (small?, large?, [PARBOT, command, "-"]);
        let [short, long] = side_by_side([&|| _ = run(&line, &small), &|| _ = run(&line, &large)]);
        println!(
            "| `{command}` | {short:.1} | {long:.0} | {} | {} |",
            megabytes(&line, &small),
            megabytes(&line, &large)
        );
    }

    println!("\n| case | ms | MB |\n| --- | --- | --- |");
    let solve: &[&str] = &[PARBOT, "solve"];
    let best: &[&str] = &[PARBOT, "clean", "--best"];
    let level = file("level", Grid::generated("open", 10).judge_text(true))?.display().to_string();
    let score: &[&str] = &[PARBOT, "score", &level, "-"];
    let longest_run = file("run", "L".repeat(5_000_000))?;
    let belts = file("belts", common::factory(2048, 2048, 0, false)?)?;
    for (name, line, input) in [
        (
            "`clean --best` on an open 50x50 board",
            best,
            file("50", Grid::generated("open", 50).judge_text(false))?,
        ),
        (
            "`clean --best` on an open 200x200 board",
            best,
            file("200", Grid::generated("open", 200).judge_text(false))?,
        ),
        ("`clean --best` on 50x50 of road in 2048x2048", best, file("island", island().judge_text(false))?),
        (
            "`check` on an open 2048x2048 board",
            &[PARBOT, "check", "-"],
            file("2048", Grid::generated("open", 2048).judge_text(true))?,
        ),
        ("`solve --json` on 2048x2048 with belts", &[PARBOT, "solve", "--json"], belts.clone()),
        ("`check` on 2048x2048 with belts", &[PARBOT, "check", "-"], belts),
        (
            "`check` on 64x128 with 8 parcels and a switch",
            &[PARBOT, "check", "-"],
            file("parcels", common::factory(64, 128, 8, true)?)?,
        ),
        (
            "`check` on 32x32 with 8 parcels, a switch and 200 more machines",
            &[PARBOT, "check", "-"],
            file("idle", common::factory(32, 32, 8, true)?)?,
        ),
        (
            "`solve --json` on twins at 32x32",
            &[PARBOT, "solve", "--json"],
            file("twins", common::twins(32, 0, false)?)?,
        ),
        ("`check` on twins at 32x32", &[PARBOT, "check", "-"], file("twins", common::twins(32, 0, false)?)?),
        ("`score` of 5,000,000 commands", score, longest_run.clone()),
        ("`score --json` of 5,000,000 commands", &[PARBOT, "score", &level, "-", "--json"], longest_run),
        ("refusing a run of 30,000,000 commands", score, file("long run", "L".repeat(30_000_000))?),
        ("refusing a name of 30 MB", solve, file("name", long_name())?),
        ("refusing a header of 99999x99999", solve, file("header", "99999 99999\n0 0\n".to_owned())?),
        (
            "refusing 100,000 nested brackets",
            solve,
            file("deep", format!("Puzzle(map: {}", "[".repeat(100_000)))?,
        ),
        (
            "refusing 32 MiB of one-cell rows",
            solve,
            file("rows", format!("Puzzle(map: [{}])", "\".\",".repeat(8_000_000)))?,
        ),
        ("refusing an endless stream", solve, "/dev/zero".into()),
    ] {
        println!(
            "| {name} | {:.0} | {} |",
            side_by_side([&|| _ = run(line, &input)])[0],
            megabytes(line, &input)
        );
    }
    Ok(())
}

/// A board of the largest size, which is all wall except for a 50x50 square of road near its middle.
fn island() -> Grid {
    let road = 1000..1050;
    let is_road = |cell: usize| road.contains(&(cell / 2048)) && road.contains(&(cell % 2048));
    Grid { wall: (0..2048 * 2048).map(|cell| !is_road(cell)).collect(), ..Grid::generated("open", 2048) }
}

fn long_name() -> String {
    let name = "n".repeat(30_000_000);
    format!(r#"Sandbox(name: "{name}", map: ["."], start: (row: 1, col: 1, facing: East))"#)
}

fn run(line: &[&str], input: &Path) -> io::Result<Vec<u8>> {
    Ok(Command::new(line[0])
        .args(&line[1..])
        .stdin(File::open(input)?)
        .stderr(Stdio::null())
        .output()?
        .stdout)
}

fn megabytes(line: &[&str], input: &Path) -> String {
    let output = File::open(input)
        .and_then(|input| Command::new("time").args(["-f", "%M"]).args(line).stdin(input).output());
    let kilobytes = output
        .ok()
        .and_then(|output| String::from_utf8_lossy(&output.stderr).lines().last()?.parse::<u32>().ok());
    kilobytes.map_or("?".to_owned(), |kilobytes| (kilobytes / 1000).to_string())
}

/// The minimal solver that `parbot solve` is compared with. It is what a careful contestant would write: read
/// all the input, parse the bytes by hand, and run a breadth-first search.
fn small_program() -> io::Result<()> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let mut bytes = bytes.into_iter();
    let mut number = || {
        let digits = bytes.by_ref().skip_while(|byte| !byte.is_ascii_digit()).take_while(u8::is_ascii_digit);
        digits.fold(0, |number, digit| 10 * number + usize::from(digit - b'0'))
    };
    let (rows, cols) = (number(), number());
    let wall = (0..rows * cols).map(|_| number() == 1).collect();
    let mut pose = || 4 * ((number() - 1) * cols + number() - 1) + [0, 1, 3, 2, 0][number()];
    let grid = Grid { rows, cols, wall, start: pose(), goal: pose() };
    println!("{}", grid.queue_search().map_or(-1, i64::from));
    Ok(())
}
