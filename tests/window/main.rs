//! Runs the real binary in a real window under Xvfb, and sends it keys and clicks with xdotool.

#![cfg(all(target_os = "linux", feature = "game"))]
#![allow(clippy::unwrap_used, clippy::expect_used, reason = "a test's helper fails as the test does")]

#[path = "../common/mod.rs"]
mod common;
mod pixels;
mod running;

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use common::{SAMPLE, TOWN, parbot};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use running::Running;

const AT_PAR: &str = "key --delay 1 Right 1 Right 3 Right 3 Right 1 Left";

/// The game, running on an X display of its own. The fields are in this order so that the game is ended
/// before its display.
struct Window {
    game: Running,
    display: String,
    id: String,
    _server: Running,
}

fn server() -> (Running, String) {
    let server = Command::new("Xvfb")
        .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24"])
        .stdout(Stdio::piped())
        .spawn();
    let mut server = Running { process: server.expect("Xvfb is missing: scripts/test installs it") };
    let number = BufReader::new(server.process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (server, format!(":{number}"))
}

/// Polls until `has_happened` is true. The time limit is long enough for a slow machine, and is not a test of
/// speed.
#[track_caller]
fn until(mut has_happened: impl FnMut() -> bool) {
    for _ in 0..1200 {
        sleep(Duration::from_millis(100));
        if has_happened() {
            return;
        }
    }
    panic!("it never happened");
}

impl Window {
    fn open(home: &Path, arguments: &[&str]) -> Self {
        let (_server, display) = server();
        let game = Running {
            process: parbot(home)
                .args(arguments)
                .env("DISPLAY", &display)
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        };
        let mut window = Self { game, display, id: String::new(), _server };
        until(|| {
            window.id = window.xdotool("search --onlyvisible --name Parbot");
            !window.id.is_empty()
        });
        window.xdotool(&format!("windowmove {0} 0 0 windowfocus --sync {0}", window.id));
        window
    }

    fn xdotool(&self, arguments: &str) -> String {
        let output =
            Command::new("xdotool").args(arguments.split(' ')).env("DISPLAY", &self.display).output();
        String::from_utf8(output.expect("xdotool is missing: scripts/test installs it").stdout)
            .unwrap()
            .trim()
            .to_owned()
    }

    #[track_caller]
    fn until_titled(&self, title: &str) {
        until(|| self.xdotool(&format!("getwindowname {}", self.id)) == title);
    }
}

fn results(home: &Path) -> Vec<(u64, u64)> {
    let out = parbot(home).args(["progress", "--json"]).output().unwrap().stdout;
    let objects =
        serde_json::Deserializer::from_slice(&out).into_iter::<serde_json::Value>().map(Result::unwrap);
    objects.map(|object| (object["best"].as_u64().unwrap(), object["stars"].as_u64().unwrap())).collect()
}

#[test]
fn two_windows_win_by_keys_1_ms_apart_and_both_results_are_kept_beside_garbled_files() {
    let home = tempfile::tempdir().unwrap();
    let garbled = ["progress.ron", "settings.ron"].map(|name| home.path().join(name));
    for file in &garbled {
        fs::write(file, "(version: 1, da").unwrap();
    }
    let (robot, car) = (Window::open(home.path(), &[SAMPLE]), Window::open(home.path(), &[TOWN]));
    robot.until_titled("Factory floor - Parbot");
    car.until_titled("Town square - Parbot");
    robot.xdotool(AT_PAR);
    car.xdotool("key --delay 1 c Return");
    until(|| results(home.path()).len() == 2);
    assert_eq!(results(home.path()), [(9, 3), (57, 2)]);
    for file in &garbled {
        assert_eq!(fs::read_to_string(file).unwrap(), "(version: 1, da");
    }
}

/// A folder of levels named "1", "2" and so on, each of which is won by the key `1`. A different number of
/// `rows` gives boards that no other pack has.
fn easy_pack(rows: usize, levels: usize) -> tempfile::TempDir {
    let pack = tempfile::tempdir().unwrap();
    for level in 1..=levels {
        let grid = format!("0{}\n", " 0".repeat(level + 3)).repeat(rows);
        let text = format!("{rows} {}\n{grid}1 1 1\n1 2 1\n", level + 4);
        fs::write(pack.path().join(format!("{level}.txt")), text).unwrap();
    }
    pack
}

#[test]
fn play_goes_on_where_nothing_can_be_stored() {
    let (home, pack) = (tempfile::tempdir().unwrap(), easy_pack(1, 2));
    // Make saving fail by putting folders where the files go. Taking away permissions would not stop root.
    for name in [".lock", "progress.ron", "resume.ron"] {
        fs::create_dir(home.path().join(name)).unwrap();
    }
    let window = Window::open(home.path(), &[pack.path().to_str().unwrap()]);
    // Enter goes on to the next level only after a win, so the title shows that the win counted.
    window.xdotool("key 1 Return");
    window.until_titled("2 - Parbot");
    assert_eq!(results(home.path()), []);
}

#[test]
#[ignore = "takes minutes: scripts/test --release --test window -- --ignored"]
fn a_window_killed_200_times_while_saving_keeps_every_earlier_result() {
    let home = tempfile::tempdir().unwrap();
    let stored = || fs::read_to_string(home.path().join("progress.ron")).unwrap_or_default();
    let (mut dice, mut kept) = (ChaCha8Rng::from_seed([7; 32]), 0);
    for round in 1..=200 {
        let (pack, before) = (easy_pack(round, 8), stored());
        let mut window = Window::open(home.path(), &[pack.path().to_str().unwrap()]);
        window.xdotool(&format!("key --delay 0{}", " 1 n".repeat(8)));
        let mut seen = None;
        for _ in 0..200_000 {
            let now = stored();
            sleep(Duration::from_micros(200));
            if now != before {
                seen = Some(now);
                break;
            }
        }
        sleep(Duration::from_micros(dice.next_u64() % 10_000));
        window.game.process.kill().unwrap();
        window.game.process.wait().unwrap();

        let after = stored();
        let lines: HashSet<&str> = after.lines().collect();
        assert!(before.lines().chain(seen.unwrap().lines()).all(|line| lines.contains(line)));
        assert!(std::mem::replace(&mut kept, results(home.path()).len()) < kept);
    }
    let is_cut_short = |name: &OsString| name.to_string_lossy().starts_with(".parbot-");
    let names = fs::read_dir(home.path()).unwrap().map(|entry| entry.unwrap().file_name());
    let cut_short = names.filter(is_cut_short).count();
    assert!(cut_short > 0, "no kill fell within a save");
    println!("{cut_short} saves were cut short, and {kept} results kept");
}

#[test]
fn quick_clicks_on_the_buttons_win_a_level() {
    let home = tempfile::tempdir().unwrap();
    let window = Window::open(home.path(), &[SAMPLE]);
    // Wait until the buttons are laid out. The unfinished run is saved only after the robot's turn has been
    // drawn, so the file is a sign of that.
    window.xdotool("key Right z");
    until(|| home.path().join("resume.ron").exists());
    let x = |command: char| 444 + 98 * "L123R".find(command).unwrap();
    window.xdotool(
        &"R1R3R3R1L"
            .chars()
            .map(|command| format!("mousemove {} 680 click 1", x(command)))
            .collect::<Vec<_>>()
            .join(" "),
    );
    until(|| !results(home.path()).is_empty());
    assert_eq!(results(home.path()), [(9, 3)]);
}

#[test]
fn a_click_counts_after_the_window_has_slept_under_a_still_pointer() {
    let home = tempfile::tempdir().unwrap();
    let window = Window::open(home.path(), &[SAMPLE]);
    window.xdotool("key Right z mousemove 444 670");
    until(|| home.path().join("resume.ron").exists());
    window.xdotool("sleep 6 click 1 sleep 6 click 1");
    until(|| fs::read_to_string(home.path().join("resume.ron")).is_ok_and(|text| text.contains("\"LL\"")));
}

#[test]
fn a_typed_run_is_whole_when_enter_follows_at_once() {
    let home = tempfile::tempdir().unwrap();
    let window = Window::open(home.path(), &[SAMPLE]);
    window.xdotool("key Right z t");
    until(|| home.path().join("resume.ron").exists());
    window.xdotool("key --delay 1 r 1 r 3 r 3 r 1 l Return");
    until(|| results(home.path()) == [(9, 3)]);
}

#[test]
fn a_chord_within_one_frame_selects_the_text_and_types_nothing() {
    let home = tempfile::tempdir().unwrap();
    let window = Window::open(home.path(), &[SAMPLE]);
    window.xdotool("key Right z t");
    until(|| home.path().join("resume.ron").exists());
    window.xdotool("sleep 3 key --delay 0 l l ctrl+a r 1 r 3 r 3 r 1 l Return");
    until(|| results(home.path()) == [(9, 3)]);
}

#[test]
fn keys_within_one_frame_reach_the_text_field_that_they_follow() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("level.ron");
    fs::copy(SAMPLE, &file).unwrap();
    let window = Window::open(home.path(), &["edit", file.to_str().unwrap()]);
    window.xdotool("key --delay 0 n x Return n r u m o r Return ctrl+s");
    until(|| fs::read_to_string(&file).unwrap().contains("name: \"rumor\""));
}

#[test]
fn a_resting_window_follows_its_file_and_remembers_its_size() {
    let home = tempfile::tempdir().unwrap();
    let (file, next) = (home.path().join("level.ron"), home.path().join("next"));
    fs::copy(SAMPLE, &file).unwrap();
    let mut window = Window::open(home.path(), &["level.ron"]);
    window.until_titled("Factory floor - Parbot");
    window.xdotool(&format!("windowsize --sync {} 800 600", window.id));
    fs::copy(TOWN, &next).unwrap();
    fs::rename(&next, &file).unwrap();
    window.until_titled("Town square - Parbot");
    window.xdotool("key Escape");
    window.until_titled("Parbot");
    window.xdotool("key ctrl+q");
    until(|| window.game.process.try_wait().unwrap().is_some_and(|status| status.success()));
    assert!(fs::read_to_string(home.path().join("settings.ron")).unwrap().contains("window: (800, 600)"));
}

/// macOS ends a program in this way on Cmd+Q.
#[test]
fn a_window_that_is_ended_with_no_warning_has_stored_its_size_and_its_run() {
    let home = tempfile::tempdir().unwrap();
    let window = Window::open(home.path(), &[SAMPLE]);
    window.until_titled("Factory floor - Parbot");
    window.xdotool(&format!("key Right 1 windowsize --sync {} 800 600", window.id));
    let holds = |file: &str, text: &str| {
        fs::read_to_string(home.path().join(file)).is_ok_and(|stored| stored.contains(text))
    };
    until(|| holds("settings.ron", "window: (800, 600)") && holds("resume.ron", "\"R1\""));
}

#[test]
fn ctrl_c_in_the_terminal_quits_a_resting_window_as_ctrl_q_does() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::open(home.path(), &[SAMPLE]);
    window.xdotool("key Right");
    until(|| home.path().join("resume.ron").exists());
    window.xdotool("sleep 3");
    assert!(
        Command::new("kill")
            .args(["-INT", &window.game.process.id().to_string()])
            .status()
            .unwrap()
            .success()
    );
    until(|| window.game.process.try_wait().unwrap().is_some());
    assert!(window.game.process.wait().unwrap().success());
}

#[test]
fn with_no_display_or_no_driver_it_says_what_is_missing() {
    let (home, (_server, display)) = (tempfile::tempdir().unwrap(), server());
    let no_display = parbot(home.path()).env_remove("DISPLAY").output();
    let no_driver = parbot(home.path()).env("DISPLAY", display).env("WGPU_BACKEND", "metal").output();
    for (output, words) in
        [(no_display.unwrap(), "no display"), (no_driver.unwrap(), "no usable graphics driver")]
    {
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && said.contains(words) && !said.contains("panicked"),
            "{said}"
        );
    }
}
