//! Times the search for par in Cones, and compares it with running `Track`, the fastest car, among every set
//! of cones.

mod common;

use std::collections::HashSet;
use std::error::Error;
use std::hint::black_box;

use common::side_by_side;
use parbot::internal::{Track, cones};
use parbot::{Board, Cell, Facing, Pose, Sandbox, Tile};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// How many boards of each par are timed together.
const BOARDS: usize = 5;

fn main() -> Result<(), Box<dyn Error>> {
    println!("| road | par | Parbot, ms a board | slowest, ms | every set |");
    println!("| --- | --- | --- | --- | --- |");
    let mut random = ChaCha8Rng::from_seed([1; 32]);
    for (side, road, par) in [
        (7, 40, Some(3)),
        (7, 40, Some(4)),
        (9, 64, Some(3)),
        (9, 64, Some(4)),
        (9, 64, None),
        (13, 150, None),
    ] {
        let mut boards = Vec::new();
        while boards.len() < if road > 64 { 1 } else { BOARDS } {
            boards.extend(town(side, road, &mut random).filter(|(sandbox, _)| cones(sandbox).0 == par));
        }
        let (mut ours, mut slowest, mut theirs) = (0.0, 0.0_f64, 0.0);
        for (sandbox, free) in &boards {
            assert_eq!(every_set(sandbox, free), cones(sandbox));
            let [own, other] = side_by_side([&|| _ = black_box(cones(sandbox)), &|| {
                _ = black_box(every_set(sandbox, free));
            }]);
            ours += own;
            theirs += other;
            slowest = slowest.max(own);
        }
        let par = par.map_or("over 4".to_owned(), |par| par.to_string());
        println!(
            "| {road} | {par} | {:.2} | {slowest:.2} | {:.1}x |",
            ours / boards.len() as f64,
            theirs / ours
        );
    }
    Ok(())
}

/// A sandbox whose road is grown at random from the middle of a square, so that it is all joined. Also
/// returns the cells on which a cone can go, which are all the road but the start.
fn town(side: usize, road: usize, random: &mut ChaCha8Rng) -> Option<(Sandbox, Vec<Cell>)> {
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut cells = vec![(side / 2, side / 2)];
    let mut taken = HashSet::from([cells[0]]);
    while cells.len() < road {
        let ((row, col), (down, right)) =
            (cells[below(cells.len())], [(0, 1), (1, 0), (0, -1), (-1, 0)][below(4)]);
        let next = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        if next.0 < side && next.1 < side && taken.insert(next) {
            cells.push(next);
        }
    }
    let tile =
        |index: usize| if taken.contains(&(index / side, index % side)) { Tile::Floor } else { Tile::Wall };
    let board = Board::new(side, (0..side * side).map(tile).collect())?;
    let mut free: Vec<Cell> = cells.iter().filter_map(|&(row, col)| Cell::new(row + 1, col + 1)).collect();
    let start = Pose { cell: free.swap_remove(below(road)), facing: Facing::North };
    Some((Sandbox::new(board, start).ok()?, free))
}

/// Par and the number of answers at par, by trying every set of up to four cones.
fn every_set(sandbox: &Sandbox, free: &[Cell]) -> (Option<u32>, u32) {
    let mut track = Track::new(sandbox.board());
    for size in 0..=4 {
        let answers = count(&mut track, sandbox.start(), free, size, free.len() as u32 + 1 - size);
        if answers > 0 {
            return (Some(size), answers);
        }
    }
    (None, 0)
}

/// Counts the ways to put `left` more cones on the cells `free` so that the car cleans `wanted` cells.
fn count(track: &mut Track, start: Pose, free: &[Cell], left: u32, wanted: u32) -> u32 {
    if left == 0 {
        return u32::from(track.cleaned(start) == wanted);
    }
    let mut answers = 0;
    for (index, &cell) in free.iter().enumerate() {
        track.set_kerb(cell, true);
        answers += count(track, start, &free[index + 1..], left - 1, wanted);
        track.set_kerb(cell, false);
    }
    answers
}
