//! Measures the longest frame while the slowest levels are opened, hinted at, won, listed and graded.

use std::error::Error;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};
use std::{env, fs};

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::common::{self, median};

/// The frames that are left out at the start, in which shaders are compiled. The script idles for twice as many.
const WARM_UP: usize = 20;
/// How long frames are still timed after the last verb, so that the searches end within the measurement.
const AFTERWARDS: Duration = Duration::from_secs(5);

pub fn table() -> Result<(), Box<dyn Error>> {
    println!(
        "\n| longest frame, less the usual one, ms | opening | a hint | winning | the Workshop | Grade |"
    );
    println!("| --- | --- | --- | --- | --- | --- |");
    for (name, text) in [
        ("64x128, 8 parcels and a switch", common::factory(64, 128, 8, true)?),
        ("512x512, 3 parcels and a switch", common::factory(512, 512, 3, true)?),
        ("twins at 32x32", common::twins(32, 0, false)?),
        ("2048x2048 with belts", common::factory(2048, 2048, 0, false)?),
    ] {
        let home = tempfile::tempdir()?;
        let folder = home.path().join("levels/slow");
        fs::create_dir_all(&folder)?;
        // The first level is the one that is played. The others differ from it in their facings.
        let facings = ["East", "South", "West", "North"];
        for number in 0..if text.len() > 1_000_000 { 1 } else { 10 } {
            let start = format!("col: 1, facing: {}), goal", facings[number % 4]);
            let text = text.replacen("col: 1, facing: East), goal", &start, 1);
            let goal = format!("facing: {})", ["South", "North", "Any"][number / 4]);
            let end = text.find("goal: (row").unwrap_or(0);
            fs::write(
                folder.join(format!("{number}.ron")),
                format!("{}{}", &text[..end], text[end..].replacen("facing: South)", &goal, 1)),
            )?;
        }
        let level = parbot::read_levels("slow", text.as_bytes())?.remove(0);
        let solution = level.setup.puzzle().and_then(parbot::solve).ok_or("no route")?;
        let win: String = solution
            .iter()
            .map(|command| format!(" do-{}", command.to_string().to_lowercase().replace(' ', "-")))
            .collect();

        let longest = |verbs: &str| -> Result<String, Box<dyn Error>> {
            let line = format!("--child longest menu {} {verbs}", "do-zoom-fit ".repeat(2 * WARM_UP));
            let mut child = Command::new(env::current_exe()?);
            child.args(line.split_whitespace()).env("PARBOT_HOME", home.path()).stderr(Stdio::null());
            Ok(String::from_utf8(child.output()?.stdout)?.trim().to_owned())
        };
        let open = format!("open:{}", folder.join("0.ron").display());
        let [opening, hint] = [longest(&open)?, longest(&format!("{open} do-hint do-hint do-hint"))?];
        let winning = longest(&format!("{open}{win}"))?;
        let workshop = longest("do-workshop")?;
        let mut hand_in = Command::new(env!("CARGO_BIN_EXE_parbot"));
        hand_in.arg("progress").arg(&folder).args(["--hand-in", "Student"]).env("PARBOT_HOME", home.path());
        let paper = home.path().join("hand-in.txt");
        fs::write(&paper, hand_in.output()?.stdout)?;
        let grade = longest(&format!("open:{}", paper.display()))?;
        println!("| {name} | {opening} | {hint} | {winning} | {workshop} | {grade} |");
    }
    Ok(())
}

/// Runs in the child process. Prints by how much the longest frame exceeds the median one, in milliseconds.
pub fn report_the_longest_frame(app: &mut App, is_ready: Arc<AtomicBool>) {
    let mut ready_at = None;
    app.add_systems(Last, move |mut times: Local<Vec<Instant>>, mut redraw: MessageWriter<RequestRedraw>| {
        times.push(Instant::now());
        redraw.write(RequestRedraw);
        if is_ready.load(Relaxed) && ready_at.get_or_insert_with(Instant::now).elapsed() > AFTERWARDS {
            let gaps: Vec<f64> =
                times[WARM_UP..].windows(2).map(|pair| (pair[1] - pair[0]).as_secs_f64() * 1000.0).collect();
            println!("{:.0}", gaps.iter().copied().fold(0.0, f64::max) - median(gaps));
            std::process::exit(0);
        }
    });
}
