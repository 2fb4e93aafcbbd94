//! Helpers for the benchmarks: generated boards, a simple breadth-first search to compare with, and timing.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The RON of a random puzzle that is about a tenth wall and a fifth machines, with its start and goal in
/// opposite corners. Boards are drawn from a fixed seed until one can be solved, so the result is always the
/// same.
pub fn factory(
    rows: usize,
    cols: usize,
    parcels: usize,
    has_switch: bool,
) -> Result<String, parbot::ReadError> {
    factory_with((rows, cols), parcels, has_switch, false)
}

/// Like [`factory`], with a twin that starts in a third corner and has its goal in the fourth.
pub fn twins(side: usize, parcels: usize, has_switch: bool) -> Result<String, parbot::ReadError> {
    factory_with((side, side), parcels, has_switch, true)
}

fn factory_with(
    (rows, cols): (usize, usize),
    parcels: usize,
    has_switch: bool,
    has_twin: bool,
) -> Result<String, parbot::ReadError> {
    let mut random = ChaCha8Rng::from_seed([1; 32]);
    let tiles: &[u8] = if has_switch { b"#####^>v<LR~~=-" } else { b"#####^>v<^>v<LR~" };
    loop {
        let mut below = |bound: usize| random.next_u32() as usize % bound;
        let mut map: Vec<u8> = (0..rows * cols).map(|_| *tiles.get(below(50)).unwrap_or(&b'.')).collect();
        let specials = [b"*".repeat(parcels), b"o".repeat(usize::from(has_switch))].concat();
        let share = (map.len() - 2) / specials.len().max(1);
        for (index, &special) in specials.iter().enumerate() {
            map[1 + index * share + below(share)] = special;
        }
        map[0] = b'.';
        map[rows * cols - 1] = b'.';
        let mut twin = String::new();
        if has_twin {
            map[cols - 1] = b'.';
            map[(rows - 1) * cols] = b'.';
            twin = format!(
                ", twin: (start: (row: 1, col: {cols}, facing: South), goal: (row: {rows}, col: 1, facing: Any))"
            );
        }
        let lines: String =
            map.chunks(cols).map(|row| format!("\"{}\",\n", String::from_utf8_lossy(row))).collect();
        let pieces =
            format!("start: (row: 1, col: 1, facing: East), goal: (row: {rows}, col: {cols}, facing: South)");
        let text = format!("Puzzle(name: \"Factory\", map: [\n{lines}], {pieces}{twin})");
        let levels = parbot::read_levels("factory", text.as_bytes())?;
        if levels[0].setup.puzzle().and_then(parbot::par).is_some() {
            return Ok(text);
        }
    }
}

/// A puzzle as flat arrays. A pose is `4 * cell + facing`, with facings clockwise from north.
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    pub wall: Vec<bool>,
    pub start: usize,
    pub goal: usize,
}

impl Grid {
    /// A square board with its start and goal in opposite corners. `kind` is `open`, `scattered` (a quarter
    /// of the cells are wall) or `maze`.
    pub fn generated(kind: &str, side: usize) -> Self {
        let mut random = ChaCha8Rng::from_seed([1; 32]);
        let mut wall: Vec<bool> = (0..side * side)
            .map(|_| kind == "maze" || kind == "scattered" && random.next_u32() % 4 == 0)
            .collect();
        let last = (side - 1) / 2 * 2;
        let mut way = vec![(0_usize, 0_usize)];
        wall[0] = false;
        while kind == "maze"
            && let Some(&(y, x)) = way.last()
        {
            let mut next = vec![(y + 2, x), (y, x + 2), (y.wrapping_sub(2), x), (y, x.wrapping_sub(2))];
            next.retain(|&(y, x)| y <= last && x <= last && wall[y * side + x]);
            match next.get(random.next_u32() as usize % next.len().max(1)) {
                None => way.truncate(way.len() - 1),
                Some(&(to_y, to_x)) => {
                    wall[to_y * side + to_x] = false;
                    wall[(y + to_y) / 2 * side + (x + to_x) / 2] = false;
                    way.push((to_y, to_x));
                }
            }
        }
        if kind == "scattered" {
            for (y, x) in (0..16).map(|n| (n / 4, n % 4)) {
                wall[y * side + x] = false;
                wall[(last - y) * side + last - x] = false;
            }
        }
        Self { rows: side, cols: side, wall, start: 1, goal: 4 * (last * side + last) + 2 }
    }

    /// A board with one corridor that winds over all of it: in straight rows, or, if `has_corners`, in a
    /// zigzag with a corner on every other cell.
    pub fn serpentine(side: usize, has_corners: bool) -> Self {
        let pitch = if has_corners { 4 } else { 2 };
        let strips = (side - pitch + 1) / pitch + 1;
        let last_x = (side - 1) / 4 * 4;
        let mut wall = vec![true; side * side];
        for strip in 0..strips {
            let top = strip * pitch;
            for x in 0..=last_x {
                let rows: &[usize] = match x % 4 {
                    _ if !has_corners => &[0],
                    0 | 2 => &[0, 1, 2],
                    1 => &[2],
                    _ => &[0],
                };
                for down in rows {
                    wall[(top + down) * side + x] = false;
                }
            }
            if strip + 1 < strips {
                wall[(top + pitch - 1) * side + if strip % 2 == 0 { last_x } else { 0 }] = false;
            }
        }
        let goal = (strips - 1) * pitch * side + last_x / 2;
        Self { rows: side, cols: side, wall, start: 1, goal: 4 * goal + 2 }
    }

    /// The board as judge text: a puzzle, or else a sandbox with the car in the middle.
    pub fn judge_text(&self, is_puzzle: bool) -> String {
        let row = |row: &[bool]| {
            row.iter().map(|&wall| if wall { "1" } else { "0" }).collect::<Vec<_>>().join(" ") + "\n"
        };
        let (rows, cols, grid) =
            (self.rows, self.cols, self.wall.chunks(self.cols).map(row).collect::<String>());
        let pose = |pose: usize| {
            format!("{} {} {}\n", pose / 4 / cols + 1, pose / 4 % cols + 1, [4, 1, 3, 2][pose % 4])
        };
        if is_puzzle {
            format!("{rows} {cols}\n{grid}{}{}", pose(self.start), pose(self.goal))
        } else {
            format!("{rows} {cols}\n{} {} 0\n{grid}", rows / 2, cols / 2)
        }
    }

    /// Finds par by a simple breadth-first search. The board is given a border of wall, so that no move needs
    /// to check for the edge.
    pub fn queue_search(&self) -> Option<u32> {
        let width = self.cols + 2;
        let mut wall = vec![true; width * (self.rows + 2)];
        for (y, row) in self.wall.chunks(self.cols).enumerate() {
            wall[(y + 1) * width + 1..][..self.cols].copy_from_slice(row);
        }
        let bordered =
            |pose: usize| 4 * ((pose / 4 / self.cols + 1) * width + pose / 4 % self.cols + 1) + pose % 4;
        let (steps, goal) = ([-(width as isize), 1, width as isize, -1], bordered(self.goal));
        // Each entry is the distance plus one, so that zero can mean "not reached".
        let mut distance = vec![0_u32; 4 * wall.len()];
        let mut queue = std::collections::VecDeque::from([bordered(self.start) as u32]);
        distance[bordered(self.start)] = 1;
        while let Some(pose) = queue.pop_front().map(|pose| pose as usize) {
            let (mut cell, facing, here) = (pose / 4, pose % 4, distance[pose]);
            if pose == goal {
                return Some(here - 1);
            }
            let mut visit = |next: usize| {
                if distance[next] == 0 {
                    distance[next] = here + 1;
                    queue.push_back(next as u32);
                }
            };
            visit(4 * cell + (facing + 1) % 4);
            visit(4 * cell + (facing + 3) % 4);
            for _ in 0..3 {
                cell = cell.wrapping_add_signed(steps[facing]);
                if wall[cell] {
                    break;
                }
                visit(4 * cell + facing);
            }
        }
        None
    }
}

/// Runs `work`, and returns how many milliseconds it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    std::hint::black_box(work());
    began.elapsed().as_secs_f64() * 1000.0
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The median time of each of `works`, in milliseconds. They run in turn, so that changes in the machine's
/// speed affect all alike, for at least five rounds and at least one second.
pub fn side_by_side<const N: usize>(works: [&dyn Fn(); N]) -> [f64; N] {
    let (mut times, began): ([Vec<f64>; N], Instant) = (std::array::from_fn(|_| Vec::new()), Instant::now());
    while times[0].len() < 5 || began.elapsed() < Duration::from_secs(1) {
        for (times, work) in times.iter_mut().zip(works) {
            times.push(timed(work));
        }
    }
    times.map(median)
}
