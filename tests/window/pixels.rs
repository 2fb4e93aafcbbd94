//! Tests of how the board is drawn, which read pixels back from the display.

use std::fs;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use super::{Window, until};

/// The size of the part of the window that is captured, which is all that lies above the row of commands.
const WIDTH: usize = 1280;
const HEIGHT: usize = 580;
/// The colours by which things are found. The robot's nose and the inside of the goal each have a colour that
/// nothing else has.
const NOSE: [u8; 3] = [0xff, 0xed, 0xc9];
const GOAL: [u8; 3] = [0x0e, 0x7c, 0x55];
const SHUT_GATE: [u8; 3] = [0xee, 0x5c, 0xb4];
const ROUTE_AT_PAR: [u8; 3] = [0x0a, 0x9a, 0x86];
/// How far the nose is ahead of the robot's centre, in cells.
const NOSE_AHEAD: f32 = 0.27;

struct Photo {
    pixels: Vec<[u8; 3]>,
}

impl Photo {
    fn of(window: &Window) -> Self {
        let (connection, _) = x11rb::connect(Some(&window.display)).unwrap();
        let root = connection.setup().roots[0].root;
        let request =
            connection.get_image(ImageFormat::Z_PIXMAP, root, 0, 0, WIDTH as u16, HEIGHT as u16, !0);
        let data = request.unwrap().reply().unwrap().data;
        Self { pixels: data.chunks(4).map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect() }
    }

    /// The average position of the pixels that have `colour`, or `None` if there are hardly any.
    fn find(&self, colour: [u8; 3]) -> Option<(f32, f32)> {
        let (mut x, mut y, mut count) = (0.0, 0.0, 0.0);
        for (index, pixel) in self.pixels.iter().enumerate() {
            if pixel.iter().zip(colour).all(|(seen, wanted)| seen.abs_diff(wanted) <= 1) {
                x += (index % WIDTH) as f32;
                y += (index / WIDTH) as f32;
                count += 1.0;
            }
        }
        (count > 5.0).then(|| (x / count, y / count))
    }

    fn count(&self, colour: [u8; 3]) -> usize {
        self.pixels
            .iter()
            .filter(|pixel| pixel.iter().zip(colour).all(|(seen, wanted)| seen.abs_diff(wanted) <= 1))
            .count()
    }

    /// True if the robot's nose is `right` cells to the right of the goal and `down` cells below it, when a
    /// cell is `scale` pixels wide.
    fn has_nose_at(&self, right: f32, down: f32, scale: f32) -> bool {
        let (Some(nose), Some(goal)) = (self.find(NOSE), self.find(GOAL)) else { return false };
        (nose.0 - goal.0 - right * scale).abs() < 3.0 && (nose.1 - goal.1 - down * scale).abs() < 3.0
    }

    /// True if most of the pixels around a point are as light as floor.
    fn is_floor(&self, x: f32, y: f32) -> bool {
        let mut blue = Vec::new();
        for row in y as usize - 20..y as usize + 20 {
            blue.extend(self.pixels[row * WIDTH + x as usize - 20..][..40].iter().map(|pixel| pixel[2]));
        }
        blue.sort_unstable();
        blue[blue.len() / 2] > 0xb8
    }
}

/// Opens a window on a level whose robot starts in the top left corner, facing east.
fn open(map: &[&str], goal: (usize, usize)) -> (Window, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    let (row, col) = goal;
    let text = format!(
        "Puzzle(name: \"\", map: {map:?}, start: (row: 1, col: 1, facing: East), goal: (row: {row}, col: {col}, facing: Any))"
    );
    fs::write(home.path().join("level.ron"), text).unwrap();
    // A tip would take room from the board, so the player has seen them all.
    let tips = r#"["aim", "go", "turn", "undo", "hint", "switch"]"#;
    let resume = format!("(version: 4, data: (last: None, runs: {{}}, endless: {{}}, introduced: {tips}))");
    fs::write(home.path().join("resume.ron"), resume).unwrap();
    (Window::open(home.path(), &["level.ron"]), home)
}

#[test]
fn tiles_and_pieces_are_drawn_where_the_level_has_them() {
    let map = ["...#.", ".#...", "#...."];
    let scale = 130.0;
    let (window, _home) = open(&map, (3, 5));
    until(|| Photo::of(&window).has_nose_at(-4.0 + NOSE_AHEAD, -2.0, scale));
    window.xdotool("key 2 Right 1");
    until(|| Photo::of(&window).has_nose_at(-2.0, -1.0 + NOSE_AHEAD, scale));

    let photo = Photo::of(&window);
    let goal = photo.find(GOAL).unwrap();
    // These cells have no piece, trail or marker on them.
    for (y, x) in [(0, 3), (0, 4), (1, 0), (2, 0), (2, 1), (1, 4)] {
        let is_floor = photo.is_floor(goal.0 - (4 - x) as f32 * scale, goal.1 - (2 - y) as f32 * scale);
        assert_eq!(is_floor, map[y].as_bytes()[x] == b'.', "row {y}, column {x}");
    }
}

#[test]
fn the_camera_follows_the_robot_along_a_wide_board_and_zooms() {
    let row = ".".repeat(200);
    let (window, _home) = open(&[&row, &row, &row], (3, 63));
    until(|| Photo::of(&window).find(NOSE).is_some());
    assert_eq!(Photo::of(&window).find(GOAL), None);

    window.xdotool("key --repeat 20 3");
    until(|| Photo::of(&window).has_nose_at(-2.0 + NOSE_AHEAD, -2.0, 40.0));
    window.xdotool("key equal");
    until(|| Photo::of(&window).has_nose_at(-2.0 + NOSE_AHEAD, -2.0, 56.0));
}

#[test]
fn a_switch_opens_the_gates_on_the_screen_and_undo_shuts_them() {
    let (window, _home) = open(&[".o==."], (1, 5));
    // Count shut gates by their area of colour. A switch has that colour too, but less than half as much as a
    // gate.
    let shut_gates = || Photo::of(&window).count(SHUT_GATE) / 8000;
    until(|| shut_gates() == 2);
    window.xdotool("key 1");
    until(|| shut_gates() == 0);
    window.xdotool("key z");
    until(|| shut_gates() == 2);
}

#[test]
fn why_par_on_the_largest_serpentine_is_drawn_in_600_megabytes() {
    let wall = "#".repeat(2047);
    let rows = [".".repeat(2048), format!("{wall}."), ".".repeat(2048), format!(".{wall}")];
    let map: Vec<&str> = rows.iter().cycle().take(2047).map(String::as_str).collect();
    let (window, _home) = open(&map, (2047, 1));
    until(|| Photo::of(&window).find(NOSE).is_some());
    window.xdotool("key w w");
    until(|| Photo::of(&window).count(ROUTE_AT_PAR) > 100_000);

    let status = fs::read_to_string(format!("/proc/{}/status", window.game.process.id())).unwrap();
    let peak = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
    assert!(peak.parse::<u32>().unwrap() < 600_000, "{peak} kB");
}

#[test]
fn a_block_has_no_seam_where_its_cells_are_an_odd_number_of_pixels() {
    // With eleven columns a cell is 109 pixels wide, so a row of pixels lies exactly on the middle of a cell.
    let (window, _home) = open(&[".....######", "####.######", "####.######", "####......."], (4, 11));
    until(|| Photo::of(&window).find(GOAL).is_some() && Photo::of(&window).find(NOSE).is_some());
    let photo = Photo::of(&window);
    let (right, bottom) = photo.find(GOAL).unwrap();
    // Look along the join between the last two columns, where no scenery is drawn.
    for y in (bottom - 3.4 * 109.0) as usize..(bottom - 0.8 * 109.0) as usize {
        assert!(photo.pixels[y * WIDTH + right as usize - 54][0] < 0x90, "row {y}");
    }
}
