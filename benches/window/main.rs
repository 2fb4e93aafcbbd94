//! Measures the window: its time to start, its time for a frame, and its use of the processor when idle. Each
//! figure comes from a separate process. Linux only.

#[path = "../common/mod.rs"]
mod common;
#[path = "../../tests/window/running.rs"]
mod running;
mod start;
mod waiting;

use std::error::Error;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};
use std::{env, fs};

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use common::{Grid, median};

const WARM_UP: usize = 80;
const MEASURED: usize = 50;
const ROUNDS: usize = 5;

fn main() -> Result<(), Box<dyn Error>> {
    if let [_, flag, measure, level, verbs @ ..] = &env::args().collect::<Vec<_>>()[..]
        && flag == "--child"
    {
        child(measure, level, verbs);
        return Ok(());
    }
    if env::args().any(|argument| argument == "waiting") {
        return waiting::table();
    }
    if env::args().any(|argument| argument == "--empty") {
        let camera = |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off));
        App::new().add_plugins(DefaultPlugins).add_systems(Startup, camera).run();
        return Ok(());
    }
    let home = tempfile::tempdir()?;
    for (name, side, is_puzzle) in [
        ("puzzle-10", 10, true),
        ("puzzle-1024", 1024, true),
        ("car-10", 10, false),
        ("car-1024", 1024, false),
    ] {
        fs::write(
            home.path().join(name),
            Grid::generated(if is_puzzle { "scattered" } else { "open" }, side).judge_text(is_puzzle),
        )?;
    }
    for (name, text) in [
        ("serpentine", Grid::serpentine(2048, false).judge_text(true)),
        ("zigzag", Grid::serpentine(2048, true).judge_text(true)),
        ("scattered", Grid::generated("scattered", 2048).judge_text(true)),
        ("open", Grid::generated("open", 2048).judge_text(true)),
        ("belts", common::factory(2048, 2048, 0, false)?),
        ("car-2048", Grid::generated("open", 2048).judge_text(false)),
    ] {
        fs::write(home.path().join(name), text)?;
    }
    let run = |line: &str| -> Result<String, Box<dyn Error>> {
        let mut child = Command::new(env::current_exe()?);
        // Use a fresh profile each time, so that asking for help always takes two presses: one to ask and one
        // to confirm.
        let profile = tempfile::tempdir()?;
        child
            .arg("--child")
            .args(line.split_whitespace())
            .current_dir(&home)
            .env("PARBOT_HOME", profile.path());
        Ok(String::from_utf8(child.stderr(Stdio::null()).output()?.stdout)?.trim().to_owned())
    };

    let frame = |line: &str| -> Result<(f64, u32), Box<dyn Error>> {
        let answer = run(&format!("frames {line}"))?;
        let (time, memory) = answer.split_once(' ').ok_or("the window did not open")?;
        Ok((time.parse()?, memory.parse()?))
    };

    // Turn animation off. The start is timed by comparing pictures, and a pointer over the board would set
    // the fans turning, so that no two pictures would match.
    fs::write(home.path().join("settings.ron"), "(version: 1, data: (animation: 0))")?;
    let game = |arguments: &[&str]| {
        let mut game = Command::new(env!("CARGO_BIN_EXE_parbot"));
        game.args(arguments).current_dir(&home).env("PARBOT_HOME", home.path());
        game
    };
    let mut empty = Command::new(env::current_exe()?);
    empty.arg("--empty");
    let [empty, level, menu] = start::side_by_side([empty, game(&["puzzle-10"]), game(&[])])?;
    println!(
        "Start: an empty window {empty:.0} ms, a level {level:.0} ms ({:.2}x), the menu {menu:.0} ms ({:.2}x)\n",
        level / empty,
        menu / empty
    );

    println!(
        "| a frame of | 10x10, ms | 1024x1024, whole | close up | MB |\n| --- | --- | --- | --- | --- |"
    );
    for (name, level, verbs, whole, close) in [
        ("play", "puzzle", "", "do-zoom-fit", ""),
        ("the search view", "puzzle", "do-search do-search do-slower", "", "do-zoom-fit"),
        ("the sandbox", "car", "do-slower", "", "do-zoom-fit"),
    ] {
        let frame = |side: u32, zoom: &str| frame(&format!("{level}-{side} {verbs} {zoom}"));
        let (mut times, mut memory) = ([const { Vec::new() }; 3], 0);
        // Measure the three in turn, since the machine's speed drifts.
        for _ in 0..ROUNDS {
            for (times, (side, zoom)) in times.iter_mut().zip([(10, ""), (1024, whole), (1024, close)]) {
                let (time, megabytes) = frame(side, zoom)?;
                times.push(time);
                memory = megabytes.max(memory);
            }
        }
        let [small, whole, close] = times.map(median);
        println!("| {name} | {small:.1} | {:.2}x | {:.2}x | {} |", whole / small, close / small, memory);
    }

    println!("\n| at 2048x2048 | on | ms | against 10x10 | MB |\n| --- | --- | --- | --- | --- |");
    let routes = ["serpentine", "zigzag"];
    // Delay the heat map until the car's ordinary run is on the board, so that its data has to replace that
    // run's.
    let heat_later = format!("{}do-heat do-to-end", "do-to-start ".repeat(100));
    let strokes = format!("do-edit do-edit{}", " do-cursor-right do-apply".repeat(200));
    for (name, small, levels, verbs) in [
        ("the whole hint", "puzzle-10", &routes[..], "do-hint do-hint do-hint do-zoom-fit"),
        ("the whole hint, close up", "puzzle-10", &routes, "do-hint do-hint do-hint"),
        ("Why par", "puzzle-10", &routes, "do-routes do-routes"),
        ("the solution", "puzzle-10", &routes, "do-solution do-solution do-zoom-fit"),
        (
            "the search, after a hint",
            "puzzle-10",
            &["zigzag", "open", "belts"],
            "do-hint do-hint do-search do-to-end",
        ),
        ("the editor, after 200 strokes", "puzzle-10", &["scattered", "open", "belts"], &strokes),
        ("the heat map", "car-10", &["car-2048"], &heat_later),
    ] {
        let (small, _) = frame(&format!("{small} {verbs}"))?;
        for level in levels {
            let (time, memory) = frame(&format!("{level} {verbs}"))?;
            println!("| {name} | {level} | {time:.1} | {:.2}x | {memory} |", time / small);
        }
    }

    println!("\n| at rest | % of a core |\n| --- | --- |");
    for (name, line) in [
        ("menu", "menu"),
        ("settings", "menu do-settings"),
        ("play", "puzzle-10 do-turn-left"),
        ("solution", "puzzle-10 do-solution do-solution do-to-end"),
        ("search view", "puzzle-10 do-search do-search do-to-end"),
        ("sandbox", "car-10 do-to-end"),
        ("editor, typing a name", "puzzle-10 do-edit do-edit do-details"),
    ] {
        println!("| {name} | {} |", run(&format!("rest {line}"))?);
    }
    waiting::table()
}

/// Runs in the child process. Opens `level`, performs `verbs`, and prints the figure that `measure` names.
fn child(measure: &str, level: &str, verbs: &[String]) {
    let (mut app, is_ready) =
        parbot::internal::scripted_app((level != "menu").then(|| Path::new(level)), verbs);
    if measure == "rest" {
        std::thread::spawn(rest);
    } else if measure == "longest" {
        waiting::report_the_longest_frame(&mut app, is_ready);
    } else {
        app.add_systems(
            Last,
            move |mut times: Local<Vec<Instant>>, mut redraw: MessageWriter<RequestRedraw>| {
                // Start timing frames only when every verb has been performed.
                if is_ready.load(Relaxed) {
                    times.push(Instant::now());
                }
                redraw.write(RequestRedraw);
                if times.len() == WARM_UP + MEASURED {
                    let gaps = times
                        .windows(2)
                        .rev()
                        .take(MEASURED)
                        .map(|pair| (pair[1] - pair[0]).as_secs_f64() * 1000.0);
                    println!("{} {}", median(gaps.collect()), peak_megabytes().unwrap_or(0));
                    std::process::exit(0);
                }
            },
        );
    }
    app.run();
}

/// Waits for the window to settle, and then prints the percentage of a core that the process uses.
fn rest() {
    const SECONDS: u64 = 6;
    let hundredths_used = || {
        std::thread::sleep(Duration::from_secs(SECONDS));
        let stat = fs::read_to_string("/proc/self/stat").unwrap_or_default();
        stat.split(' ').skip(13).take(2).filter_map(|ticks| ticks.parse::<f64>().ok()).sum::<f64>()
    };
    let before = hundredths_used();
    println!("{:.1}", (hundredths_used() - before) / SECONDS as f64);
    std::process::exit(0);
}

fn peak_megabytes() -> Option<u32> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    Some(status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse::<u32>().ok()? / 1000)
}
